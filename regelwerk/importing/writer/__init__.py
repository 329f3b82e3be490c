"""From an outline to the files of a book."""
