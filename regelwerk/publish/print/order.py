"""One PDF of chosen parts, in as many copies as are asked for."""

from collections.abc import Sequence
from dataclasses import dataclass

from regelwerk.calc.voice import Voice
from regelwerk.model.book import Book, Deck, Scenario
from regelwerk.publish.print import handouts, sheets
from regelwerk.publish.print.downloads import download_tasks
from regelwerk.publish.print.imposition import Imposer, join
from regelwerk.publish.tasks import Progress, available_cores, run_tasks
from regelwerk.render.print.cards import deck_documents, scenario_card
from regelwerk.render.print.catalogue import Download, PrintKind
from regelwerk.render.print.slips import score_slip
from regelwerk.render.print.style import Style


@dataclass(frozen=True)
class Order:
    """`parts` suit the kind: scenarios, decks, or None for the whole book.

    `copies` counts cards, slips, decks or books, not sheets.
    """

    parts: Sequence[tuple[Book, Scenario | Deck | None]]
    kind: PrintKind
    copies: int
    style: Style


def fulfil(order: Order, voice: Voice, progress: Progress) -> bytes:
    if order.kind == "book":
        return _books(order, voice, progress)
    style = order.style
    imposer = Imposer(_title(order, voice), voice.language)
    pieces = []
    for done, (book, part) in enumerate(order.parts, 1):
        if isinstance(part, Deck):
            deck = deck_documents(book, part, voice, style)
            cards = handouts.deck_cards(imposer.faces(handouts.set_deck(deck)), deck)
            handouts.add_deck(imposer, cards * order.copies, style)
        elif part and order.kind == "slip":
            slip = handouts.set_slip(score_slip(book, part, voice, style), style)
            pieces += [imposer.faces(slip)] * order.copies
        elif part:
            card = handouts.set_card(scenario_card(book, part, voice, style), style)
            pieces += [imposer.faces(card)] * order.copies
        progress(done, len(order.parts), voice.plain((part or book).title))
    if order.kind == "sheet":
        sheets.add_card_sheets(imposer, pieces, style.sheet)
    elif order.kind == "slip" and not style.bleed:
        sheets.add_slip_sheets(imposer, [[face] for piece in pieces for face in piece], style.sheet)
    else:
        for piece in pieces:
            for face in piece:
                sheets.add_single_page(imposer, [face], style.bleed)
    return imposer.finish()


def _books(order: Order, voice: Voice, progress: Progress) -> bytes:
    downloads = [Download(voice.language, book.id, None, "book") for book, _ in order.parts]
    tasks = [task for download in downloads for task in download_tasks(voice.library, download, order.style)]
    files = run_tasks(tasks, progress, workers=available_cores())
    books = [files[download.path] for download in downloads for _ in range(order.copies)]
    return books[0] if len(books) == 1 else join(books, _title(order, voice), voice.language, two_sided=True)


def _title(order: Order, voice: Voice) -> str:
    titles = [voice.plain((part or book).title) for book, part in order.parts]
    return ", ".join(titles if len(titles) <= 3 else [*titles[:3], "…"])
