"""The PDFs of a build made the plain way, for the benchmark to compare with.

Each document is one call of WeasyPrint that shares nothing with the others: a book is laid out in one piece,
and a sheet lays its card out again. Type sizes are the first estimate, with no second try.
"""

from regelwerk.calc.voice import Voice
from regelwerk.model.library import Library
from regelwerk.publish import handouts
from regelwerk.publish.events import event_tasks
from regelwerk.publish.fitting import first_guess
from regelwerk.publish.pdf import Layout, lay_out
from regelwerk.publish.tasks import Files, run_tasks
from regelwerk.publish.typesetter import start_afresh
from regelwerk.render.print.books import whole_book
from regelwerk.render.print.cards import deck_documents, scenario_card
from regelwerk.render.print.catalogue import EVENT_KINDS, Download, catalogue
from regelwerk.render.print.slips import score_slip
from regelwerk.render.print.style import OFFICE


def plain_pdfs(library: Library) -> Files:
    return {download.path: _plain_pdf(library, download) for download in catalogue(library)}


def _plain_pdf(library: Library, download: Download) -> bytes:
    start_afresh()
    book, voice = library.books[download.book], Voice(library, download.language)
    if download.kind == "book":
        return _written([lay_out(whole_book(book, voice))])
    if download.kind in EVENT_KINDS:
        return run_tasks(event_tasks(voice, download, ".parts/", {}))[download.path]
    if download.kind == "deck":
        deck = deck_documents(book, next(deck for deck in book.decks if deck.id == download.part), voice)
        fronts = [first_guess(front, handouts.DECK_FRAME) for front, _ in deck.fronts]
        return handouts.impose_deck(_written([lay_out(deck.backs), *fronts]), deck, OFFICE)
    scenario = next(scenario for scenario in book.scenarios if scenario.id == download.part)
    if download.kind == "slip":
        slip = first_guess(score_slip(book, scenario, voice), handouts.slip_frame(OFFICE))
        return handouts.impose_slip(_written([slip]), OFFICE)
    card = first_guess(scenario_card(book, scenario, voice), handouts.card_frame(OFFICE))
    if download.kind == "card":
        return _written([card])
    sides = card.pages * 4
    return handouts.impose_card(
        card.rendered.copy(sides[: 4 if len(card.pages) > 2 else 2]).write_pdf(), OFFICE
    )


def _written(layouts: list[Layout]) -> bytes:
    return bytes(layouts[0].rendered.copy([page for layout in layouts for page in layout.pages]).write_pdf())
