"""Standings and pairings as a PDF to pin up."""

from pathlib import Path

from regelwerk.diagnostics import Place
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book
from regelwerk.publish.print.pdf import to_pdf
from regelwerk.render.event.listings import Listing
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.print.document import render_document


def wall_pdf(listing: Listing, book: Book, locale: Locale, sheet: Path) -> bytes:
    place, context = Place(str(sheet)), {"listing": listing, "book": book}
    return to_pdf(
        render_document("print/event/wall.html", HtmlWriter(locale), listing.title, place, **context)
    )
