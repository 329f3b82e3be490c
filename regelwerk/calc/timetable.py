"""When each round of an event starts and ends."""

from collections.abc import Mapping
from dataclasses import dataclass
from math import ceil

from regelwerk.calc.evaluate import calculate
from regelwerk.model.book import Book
from regelwerk.model.event import Event, Round
from regelwerk.model.formula import Datum


@dataclass(frozen=True)
class ScheduledRound:
    """Times are minutes after midnight, and None where the length of a game is not known."""

    number: int
    round: Round
    start: int | None
    minutes: int | None

    @property
    def end(self) -> int | None:
        return None if self.start is None or self.minutes is None else self.start + self.minutes


def timetable(event: Event, book: Book) -> list[ScheduledRound]:
    """Raises Refusal or RulesFault where the book has no game length for a round's settings."""
    slots: list[ScheduledRound] = []
    for number, played in enumerate(event.rounds, 1):
        start = played.start
        if start is None and (not slots or slots[-1].round.day != played.day):
            start = event.start
        elif start is None and (end := slots[-1].end) is not None:
            start = end + event.break_minutes
        slots.append(
            ScheduledRound(number, played, start, event.game_minutes or game_minutes(book, played.settings))
        )
    return slots


def game_minutes(book: Book, settings: Mapping[str, Datum]) -> int | None:
    if book.tournament is None or book.tournament.game_length is None:
        return None
    length = book.calculations[book.tournament.game_length]
    given = {name: value for name, value in settings.items() if name in length.named_inputs}
    minutes: int = ceil(calculate(length, given).value(None, length.results[0]))
    return minutes


def clock(minutes: int) -> str:
    return f"{minutes // 60}:{minutes % 60:02}"
