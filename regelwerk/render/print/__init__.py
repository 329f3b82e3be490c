"""Cards, score slips, decks and books as HTML for WeasyPrint."""
