"""Standings and pairings as a PDF to pin up."""

from pathlib import Path

from regelwerk.diagnostics import Diagnostic, Place
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book
from regelwerk.publish.print.pdf import to_pdf_with_stand_ins
from regelwerk.render.event.listings import Listing
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.print.document import render_document


def wall_pdf(listing: Listing, book: Book, locale: Locale, sheet: Path) -> tuple[bytes, list[Diagnostic]]:
    """With warnings about the names that are not printed as they were typed."""
    place, context = Place(str(sheet)), {"listing": listing, "book": book}
    return to_pdf_with_stand_ins(
        render_document("print/event/wall.html", HtmlWriter(locale), listing.title, place, **context)
    )
