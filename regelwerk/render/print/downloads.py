"""Every PDF of a build, and where it lies."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal, TypeAlias

from regelwerk.model.book import Book
from regelwerk.model.library import Library

PrintKind: TypeAlias = Literal["book", "card", "sheet", "slip", "deck", "event", "results"]
EVENT_KINDS: tuple[PrintKind, ...] = ("event", "results")
SCENARIO_KINDS: tuple[PrintKind, ...] = ("card", "sheet", "slip")


@dataclass(frozen=True)
class Download:
    """`part` is the id of a scenario or deck or an event's `part`, and None for the whole book.

    The wording has its name under `print.kind.<kind>`, and how to print it under `print.hint.<kind>`.
    """

    language: str
    book: str
    part: str | None
    kind: PrintKind

    @property
    def path(self) -> str:
        """From the root of the output."""
        if self.part is None:
            return f"pdf/{self.language}/{self.book}.pdf"
        if self.kind == "results":
            return f"pdf/{self.language}/{self.book}/{self.part}-results.csv"
        suffix = f".{self.kind}" if self.kind in ("sheet", "slip") else ""
        return f"pdf/{self.language}/{self.book}/{self.part}{suffix}.pdf"


def all_downloads(library: Library) -> list[Download]:
    return [
        download
        for language in library.languages
        for book in library.books.values()
        for download in book_downloads(book, language)
    ]


def book_downloads(book: Book, language: str) -> Iterator[Download]:
    yield Download(language, book.id, None, "book")
    for scenario in book.scenarios:
        kinds = (kind for kind in SCENARIO_KINDS if scenario.scoring or kind != "slip")
        yield from (Download(language, book.id, scenario.id, kind) for kind in kinds)
    for deck in book.decks:
        yield Download(language, book.id, deck.id, "deck")
    yield from (Download(language, book.id, one.id, "deck") for one in book.catalogues if one.has_cards)
    for event in book.events:
        yield from (Download(language, book.id, event.part, kind) for kind in EVENT_KINDS)
