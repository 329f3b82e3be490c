"""Where things lie on a map. Checks and drawings both start from this."""
