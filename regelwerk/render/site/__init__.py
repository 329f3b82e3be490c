"""The site of one language, as the text of a plain MkDocs project."""
