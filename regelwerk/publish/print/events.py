"""An event's pack as one PDF, and its empty results sheet."""

from collections.abc import Callable, Mapping
from io import BytesIO
from math import ceil

from regelwerk.language.locale import Locale
from regelwerk.load.spreadsheets.header import headings
from regelwerk.model.book import Book
from regelwerk.model.event import Event
from regelwerk.model.sides import TWO_SIDES
from regelwerk.publish.tasks import Files, Task
from regelwerk.render.event.listings import as_csv
from regelwerk.render.event.pack import pack
from regelwerk.render.print.document import Document, UnfinishedDocument
from regelwerk.render.print.downloads import Download
from regelwerk.render.print.options import OFFICE


def event_tasks(
    locale: Locale, download: Download, scratch: str, cards: Mapping[Document, str]
) -> list[Task]:
    """For a download of the kind `event` or `results`."""
    book, path = locale.library.books[download.book], download.path
    event = next(event for event in book.events if event.part == download.part)
    if download.kind == "results":
        return [Task(path, _file, (path, empty_sheet(book, event, locale)))]
    return pack_tasks(book, event, locale, path, scratch, cards)


def pack_tasks(
    book: Book, event: Event, locale: Locale, path: str, scratch: str, cards: Mapping[Document, str]
) -> list[Task]:
    """They make `path`, from parts under `scratch`. `cards` are the paths of those that other tasks make."""
    documents = pack(book, event, locale)
    tasks: list[Task] = []

    def part(function: Callable[..., Files], document: Document, *more: object) -> str:
        name = f"{scratch}{path}/{len(tasks)}.pdf"
        tasks.append(Task(f"{path}: {document.name}", function, (name, document, *more)))
        return name

    parts = {
        "announcement": [part(_announcement, documents.announcement)],
        "cards": [cards.get(one.card) or part(_card, one.card) for one in documents.rounds],
        "slips": [part(_slips, one.slip, one.labels, event.tables) for one in documents.rounds],
        "army_sheets": [part(_pages, documents.army_sheets)] if documents.army_sheets else [],
    }
    needs = tuple(name for names in parts.values() for name in names)
    arguments = (path, parts, documents.guide, event.tables, locale.language)
    return [*tasks, Task(path, _bound, arguments, needs)]


def empty_sheet(book: Book, event: Event, locale: Locale) -> bytes:
    """Under a book without a ranking, its columns are for the first scenario's final score."""
    columns = list(headings(book.ranking, locale).values())
    if book.ranking is None:
        first = event.rounds[0]
        scoring = locale.library.books[first.book].all_calculations[first.scenario]
        label = scoring.named_values[scoring.results[0]].step.label
        columns += [f"{locale.show(label or scoring.results[0])} {side.upper()}" for side in TWO_SIDES]
    return as_csv([columns], locale)


# The tasks import what they need themselves, so that a build from the cache loads no PDF library.


def _file(path: str, content: bytes) -> Files:
    return {path: content}


def _pages(path: str, document: Document) -> Files:
    from regelwerk.publish.print.pdf import to_pdf

    return {path: to_pdf(document)}


def _announcement(path: str, announcement: Document) -> Files:
    from regelwerk.publish.print.handouts import typeset_announcement

    return {path: typeset_announcement(announcement)}


def _card(path: str, card: Document) -> Files:
    from regelwerk.publish.print.handouts import typeset_card

    return {path: typeset_card(card, OFFICE)}


def _slips(path: str, slip: Document, labels: Document, count: int) -> Files:
    from regelwerk.publish.print.handouts import impose_labelled_slips, typeset_slip

    return {path: impose_labelled_slips(typeset_slip(slip, OFFICE), labels, count, OFFICE)}


def _bound(
    made: Files,
    path: str,
    parts: Mapping[str, list[str]],
    guide: UnfinishedDocument,
    tables: int,
    language: str,
) -> Files:
    from pypdf import PdfReader

    from regelwerk.publish.print.handouts import impose_card
    from regelwerk.publish.print.imposition import join
    from regelwerk.publish.print.pdf import to_pdf

    def page_count(pdf: bytes) -> int:
        return len(PdfReader(BytesIO(pdf)).pages)

    # A sheet holds two cards of two sides, but only one of four.
    folded = any(page_count(made[name]) > 2 for name in parts["cards"])
    pages: dict[str, tuple[int, int]] = {}
    pdfs: list[bytes] = []
    last = 0
    for kind, names in parts.items():
        sheets = [impose_card(made[name], OFFICE) if kind == "cards" else made[name] for name in names]
        first, last = last + 1, last + sum(map(page_count, sheets))
        pages[kind] = first, last
        pdfs += sheets
    finished = guide.finished(pages=pages, card_copies=tables if folded else ceil(tables / 2))
    return {path: join([*pdfs, to_pdf(finished)], finished.name, language)}
