"""Word files (.docx), in the usual and the strict format."""
