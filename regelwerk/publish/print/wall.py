"""Standings and pairings as a PDF to pin up."""

from pathlib import Path

from regelwerk.calc.voice import Voice
from regelwerk.diagnostics import Place
from regelwerk.model.book import Book
from regelwerk.publish.print.pdf import to_pdf
from regelwerk.render.event.listings import Listing
from regelwerk.render.print.document import render_document
from regelwerk.render.prose import Prose


def wall_pdf(listing: Listing, book: Book, voice: Voice, sheet: Path) -> bytes:
    place, context = Place(str(sheet)), {"listing": listing, "book": book}
    return to_pdf(render_document("print/event/wall.html", Prose(voice), listing.title, place, **context))
