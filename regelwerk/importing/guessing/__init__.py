"""What a document shows only by its looks or its wording: headings, lists, captions and language."""
