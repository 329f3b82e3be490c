"""Maps as SVG, with their legend and their description in words."""
