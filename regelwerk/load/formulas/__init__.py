"""From a formula's text to a typed tree."""
