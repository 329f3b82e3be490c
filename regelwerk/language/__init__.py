"""Texts, numbers and the interface's wording, in each language."""
