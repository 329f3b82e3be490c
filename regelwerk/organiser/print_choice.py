"""From names such as `BOOK` and `BOOK/ID` to what is printed."""

from regelwerk import pipeline
from regelwerk.diagnostics import CommandError
from regelwerk.model.book import Book, Deck, Scenario
from regelwerk.model.library import Library
from regelwerk.render.print.downloads import PrintKind


def choose_parts(
    library: Library, names: list[str], kind: PrintKind | None, bleed: bool
) -> tuple[PrintKind, list[tuple[Book, Scenario | Deck | None]]]:
    """Without a kind, the usual one for what is named. A part of None is the whole book."""
    named = [_find(library, name) for name in names]
    kind = kind or _usual_kind(named, bleed)
    return kind, [(book, chosen) for book, part in named for chosen in _of_kind(book, part, kind)]


def _find(library: Library, name: str) -> tuple[Book, Scenario | Deck | None]:
    book_id, _, part_id = name.partition("/")
    if book_id not in library.books:
        everything = [f"{book.id}/{part.id}" for book in library.books.values() for part in _printable(book)]
        if meant := [full for full in everything if full.endswith(f"/{name}")]:
            raise CommandError(f"Name the book of `{name}` too: {' or '.join(meant)}.")
        raise pipeline.unknown("book", book_id, library.books)
    book = library.books[book_id]
    parts = {part.id: part for part in _printable(book)}
    if part_id and part_id not in parts:
        raise pipeline.unknown("scenario or deck", part_id, parts)
    return book, parts.get(part_id)


def _printable(book: Book) -> tuple[Scenario | Deck, ...]:
    return (*book.scenarios, *book.decks)


def _usual_kind(named: list[tuple[Book, Scenario | Deck | None]], bleed: bool) -> PrintKind:
    parts = [chosen for book, part in named for chosen in ([part] if part else _printable(book))]
    if any(isinstance(part, Scenario) for part in parts):
        return "card" if bleed else "sheet"
    return "deck" if parts else "book"


def _of_kind(book: Book, part: Scenario | Deck | None, kind: PrintKind) -> list[Scenario | Deck | None]:
    if kind == "book":
        if part:
            raise CommandError(f"--kind book prints a whole book. Name `{book.id}` alone.")
        return [None]
    wanted = Deck if kind == "deck" else Scenario
    chosen: list[Scenario | Deck | None] = [
        candidate for candidate in ([part] if part else _printable(book)) if isinstance(candidate, wanted)
    ]
    if not chosen:
        what = f"`{book.id}/{part.id}` is" if part else f"`{book.id}` has"
        raise CommandError(
            f"{what} no {wanted.__name__.lower()}, so it has no {kind}. "
            "Print it by itself, or choose another --kind."
        )
    return chosen
