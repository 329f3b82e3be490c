"""One organiser's tournament."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import TYPE_CHECKING

from regelwerk.diagnostics import Place
from regelwerk.model.formula import Datum
from regelwerk.model.located import Located
from regelwerk.model.text import Text
from regelwerk.model.walk import HELD_ELSEWHERE

if TYPE_CHECKING:
    from regelwerk.model.book import Book


@dataclass(frozen=True)
class Round(Located):
    """`scenario` is the id of a scenario or a deck, or empty where none is fixed.

    `settings` holds every setting of the event's book. Times are minutes after midnight.
    """

    book: str
    scenario: str
    settings: Mapping[str, Datum]
    day: int
    start: int | None


@dataclass(frozen=True)
class Event(Located):
    """`variants` has the organiser's note, if any, for each rule id. `places` are the file's keys.

    `kept_book` is the kept edition that the event names, if any. Ask event_books.py for an event's books.
    """

    id: str
    book: str
    name: Text
    date: date | None
    venue: Text | None
    text: Text | None
    start: int
    game_minutes: int | None
    break_minutes: int
    tables: int
    variants: Mapping[str, Text | None]
    rounds: tuple[Round, ...]
    all_against_all: bool = False
    kept_book: "Book | None" = field(default=None, metadata=HELD_ELSEWHERE)
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)

    @property
    def part(self) -> str:
        """Its name among a book's downloads, which no scenario or deck can have."""
        return f"events/{self.id}"
