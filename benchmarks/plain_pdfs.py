"""The PDFs of a build made the plain way, for the benchmark to compare with.

Each document is one call of WeasyPrint that shares nothing with the others: a book or a deck is laid out in
one piece, and a sheet lays its card out again. Type sizes are the first estimate, with no second try and no
search for overflow. Only an event's pack is made as in a build.
"""

from regelwerk.language.locale import Locale
from regelwerk.model.library import Library
from regelwerk.publish.print import handouts
from regelwerk.publish.print.downloads import PARTS
from regelwerk.publish.print.events import event_tasks
from regelwerk.publish.print.fitting import PageFormat, aimed_size, estimate, type_sizes, without_extras
from regelwerk.publish.print.typesetter import new_font_configuration, weasyprint
from regelwerk.publish.tasks import Files, run_tasks
from regelwerk.render.print.books import BookDocuments, book_documents
from regelwerk.render.print.cards import DeckDocuments, deck_documents, scenario_card
from regelwerk.render.print.document import Document
from regelwerk.render.print.downloads import EVENT_KINDS, Download, all_downloads
from regelwerk.render.print.slips import score_slip
from regelwerk.render.print.style import OFFICE


def plain_pdfs(library: Library) -> Files:
    return {download.path: _plain_pdf(library, download) for download in all_downloads(library)}


def _plain_pdf(library: Library, download: Download) -> bytes:
    book, locale = library.books[download.book], Locale(library, download.language)
    if download.kind == "book":
        return _call(_whole_book(book_documents(book, locale)))
    if download.kind in EVENT_KINDS:
        return run_tasks(event_tasks(locale, download, PARTS, {}))[download.path]
    if download.kind == "deck":
        deck = deck_documents(book, next(deck for deck in book.decks if deck.id == download.part), locale)
        return handouts.impose_deck(_call(_whole_deck(deck)), deck, OFFICE)
    scenario = next(scenario for scenario in book.scenarios if scenario.id == download.part)
    if download.kind == "slip":
        slip = _call(_sized(score_slip(book, scenario, locale), handouts.slip_frame(OFFICE)))
        return handouts.impose_slip(slip, OFFICE)
    card = _call(_sized(scenario_card(book, scenario, locale), handouts.card_frame(OFFICE)))
    return card if download.kind == "card" else handouts.impose_card(card, OFFICE)


def _call(html: str) -> bytes:
    return bytes(weasyprint().HTML(string=html).write_pdf(font_config=new_font_configuration()))


def _sized(document: Document, frame: PageFormat) -> str:
    html, size, css = _first_guess(document, frame)
    return html.replace("</head>", f"<style>html {{ font-size: {size}pt }} {css}</style></head>")


def _first_guess(document: Document, frame: PageFormat) -> tuple[str, float, str]:
    """The HTML, type size and further CSS that the estimate alone would choose."""
    sides = next((n for n in frame.sides if estimate(document.html, frame, frame.smallest) < n * 1.2), 1)
    if estimate(document.html, frame, frame.roomy) > sides * frame.hope:
        document = without_extras(document)
    size = aimed_size(document, frame, type_sizes(frame), sides, 1)
    tight = frame.tight if estimate(document.html, frame, size) > sides else ""
    return document.html, size, tight


def _body(html: str) -> str:
    return html.partition("<body>")[2].partition("</body>")[0]


def _whole_book(documents: BookDocuments) -> str:
    folios = "<style>.folio::after { content: target-counter(attr(href), page) }</style>"
    parts = "".join(_body(part.html) for part in documents.parts.values())
    return documents.front.html.replace("</head>", f"{folios}</head>").replace("<!--leaves-->", parts)


def _whole_deck(deck: DeckDocuments) -> str:
    fronts = []
    for front, _ in deck.fronts:
        html, size, _css = _first_guess(front, handouts.DECK_FRAME)
        fronts.append(f'<div class="page" style="font-size: {size}pt">{_body(html)}</div>')
    return deck.backs.html.replace("</body>", f"{''.join(fronts)}</body>")
