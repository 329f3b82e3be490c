"""PO files for translators, out of the YAML and back into it."""
