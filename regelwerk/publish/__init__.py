"""From rendered text to files: MkDocs, WeasyPrint, the cache and the output folder."""
