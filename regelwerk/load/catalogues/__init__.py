"""A catalogue: its fields, its entries in YAML or CSV, and the inputs that pick from it."""
