"""Warnings about results that are possible, but do not look like this event's."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from regelwerk.diagnostics import Diagnostic
from regelwerk.language.numbers import format_number
from regelwerk.load.spreadsheets.game_rows import GameRow
from regelwerk.model.book import Book
from regelwerk.model.event import Event
from regelwerk.model.formula import Number
from regelwerk.model.tournament import Ranking, ResultsSheetColumn


def doubts(
    game_rows: Sequence[GameRow], ranking: Ranking, book: Book, event: Event | None
) -> list[Diagnostic]:
    return [
        *(_rounds_too_many(game_rows, len(event.rounds)) if event else ()),
        *(doubt for game_row in game_rows for doubt in _unusual_numbers(game_row, ranking, book, event)),
        *_extra_points_too_many(game_rows, ranking),
    ]


def _rounds_too_many(game_rows: Sequence[GameRow], planned: int) -> Iterator[Diagnostic]:
    first_rows = {one.game.round: one.row for one in reversed(game_rows) if one.game.round > planned}
    for number, row in first_rows.items():
        message = f"This is round {number}, but the event ends with round {planned}. It counts all the same."
        yield row.warning("round-not-planned", message, "Check its number, or add the round to the event.")


def _unusual_numbers(
    game_row: GameRow, ranking: Ranking, book: Book, event: Event | None
) -> Iterator[Diagnostic]:
    game = game_row.game
    for column in ranking.columns:
        usual = _most_that_is_usual(column, game.round, book, event)
        for side, entries in (game.result or {}).items():
            value = entries.get(column.name)
            if usual is not None and isinstance(value, int | Fraction) and value > usual:
                heading = game_row.header.headings[side, column.name]
                message = (
                    f"`{heading}` is {format_number(value)}. More than {format_number(usual)} is unusual."
                )
                yield game_row.row.warning("unusual-result", message, "It counts. Compare it with the slip.")


def _most_that_is_usual(
    column: ResultsSheetColumn, number: int, book: Book, event: Event | None
) -> Number | None:
    """Without an event, a setting is taken at the most that the book allows."""
    if not isinstance(column.unusual_above, str):
        return column.unusual_above
    if event is None:
        return next(one.range.high for one in book.settings if one.name == column.unusual_above)
    setting = event.rounds[min(number, len(event.rounds)) - 1].settings[column.unusual_above]
    return setting if isinstance(setting, int | Fraction) else None


def _extra_points_too_many(game_rows: Sequence[GameRow], ranking: Ranking) -> Iterator[Diagnostic]:
    for extra in ranking.extra_points:
        totals: dict[str, Number] = {}
        for game_row in game_rows:
            for player, seat in zip(game_row.game.players, game_row.game.seats, strict=False):
                points = seat.extra_points.get(extra.name, 0)
                totals[player] = totals.get(player, 0) + points
                if points and extra.at_most is not None and totals[player] > extra.at_most:
                    message = (
                        f"`{player}` now has {format_number(totals[player])} points for "
                        f"`{extra.heading.original}`, and the book allows {format_number(extra.at_most)}."
                    )
                    hint = "Enter a player's points once. Those of all their rows are added up."
                    yield game_row.row.error("impossible-result", None, message, hint)
