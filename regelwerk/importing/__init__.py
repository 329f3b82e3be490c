"""`regelwerk import`: many readers, one document tree, and one writer of YAML."""
