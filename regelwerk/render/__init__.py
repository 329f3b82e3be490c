"""From the model to Markdown, HTML and SVG text."""
