"""An event has to keep to its book: games for its days, variants, times, and scenarios that can be ranked."""

from collections.abc import Collection, Iterator
from itertools import pairwise

from regelwerk.calc.evaluate import RulesFault
from regelwerk.calc.refusal import Refusal
from regelwerk.calc.timetable import clock, timetable
from regelwerk.checks.ranking_fit import misfit
from regelwerk.diagnostics import Diagnostic, did_you_mean, error, warning
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book
from regelwerk.model.event import Event
from regelwerk.model.event_books import (
    event_book,
    event_library,
    round_parts,
    scorings_of,
    why_not_for_a_table_of_two,
)
from regelwerk.model.formula import Number
from regelwerk.model.library import Library
from regelwerk.model.tournament import Tournament

_MIDNIGHT = 24 * 60


def check_event(
    library: Library, book: Book, event: Event, excused: Collection[str] = ()
) -> Iterator[Diagnostic]:
    book, locale = event.kept_book or book, Locale(event_library(library, event), "en")
    yield from _scenarios(book, event, locale, excused)
    if book.tournament or "tournament" not in excused:
        yield from _times(book, event)
    if book.tournament:
        yield from _number_of_games(book.tournament, event, locale)
        yield from _freedoms(book.tournament, event)


def _scenarios(book: Book, event: Event, locale: Locale, excused: Collection[str]) -> Iterator[Diagnostic]:
    books, seen = locale.library.books, set()
    for played in event.rounds:
        parts = round_parts(event_book(locale.library, event, played.book)) if played.book in books else None
        if parts is None or (played.scenario and played.scenario not in parts):
            if played.scenario not in excused and played.book not in excused:
                what, name = ("book", played.book) if parts is None else ("scenario", played.scenario)
                otherwise = "Check its id." if parts is None else "For a round without one, write `none`."
                hint = did_you_mean(name, books if parts is None else parts, otherwise)
                yield error(f"unknown-{what}", played.place, f"There is no {what} `{name}`.", hint, name)
        elif played.scenario and (why := why_not_for_a_table_of_two(parts[played.scenario])):
            message = (
                f"An event pairs two players against each other, and cannot use `{played.scenario}`: {why}"
            )
            hint = "Choose another scenario, or write `none` and enter the results by hand."
            yield error("not-for-two", played.place, message, hint)
        elif book.ranking and played.scenario and (played.book, played.scenario) not in seen:
            seen.add((played.book, played.scenario))
            misfits = (
                misfit(scoring, book.ranking, locale) for scoring in scorings_of(parts[played.scenario])
            )
            if why := next(filter(None, misfits), None):
                message = f"`{played.scenario}` cannot be ranked by the rules of `{book.id}`: {why}"
                hint = f"Choose another scenario, or hold the event under `book: {played.book}`."
                hint = hint if played.book != book.id else "Choose another scenario, or extend the ranking."
                yield error("unranked-result", played.place, message, hint)


def _times(book: Book, event: Event) -> Iterator[Diagnostic]:
    try:
        slots = timetable(event, book)
    except (Refusal, RulesFault):
        place = event.places.get("settings", event.place)
        yield error("bad-setting", place, "The book has no game length for these settings.", "Choose others.")
        return
    if slots[0].minutes is None:
        message = "The book sets no game length, so the timetable has gaps to fill in by hand."
        yield warning("no-game-length", event.places["start"], message, "Add `game_minutes:`.")
    for before, slot in pairwise(slots):
        busy_until = before.end or before.start
        if (
            before.round.day == slot.round.day
            and busy_until
            and slot.start is not None
            and slot.start < busy_until
        ):
            message = (
                f"Round {slot.number} starts at {clock(slot.start)}, before round {before.number} is over."
            )
            yield error(
                "rounds-overlap", slot.round.place, message, f"Start it at {clock(busy_until)} or later."
            )
    if late := next((slot for slot in slots if slot.end and slot.end > _MIDNIGHT), None):
        hint = f"Start earlier, or give a round `day: {late.round.day + 1}`."
        yield error("past-midnight", late.round.place, f"Round {late.number} would end after midnight.", hint)


def _number_of_games(tournament: Tournament, event: Event, locale: Locale) -> Iterator[Diagnostic]:
    table, days, games = tournament.games_per_days, event.rounds[-1].day, len(event.rounds)
    if table is None:
        return
    place, lasting = event.places["rounds"], "one day" if days == 1 else f"{days} days"
    cells = next((table.rows[row].cells for row in table.rows_holding([days])), table.otherwise)
    if cells is None:
        hint = f"Its events last these days: {', '.join(locale.range(row.keys[0]) for row in table.rows)}."
        yield error("number-of-games", place, f"The book has no event of {lasting}.", hint)
        return
    fewest, most = (cell for cell in cells if isinstance(cell, Number))
    if not fewest <= games <= most:
        message = (
            f"An event of {lasting} has {locale.show(fewest)} to {locale.show(most)} games, not {games}."
        )
        hint = "Add a round." if games < fewest else f"Remove a round, or give one `day: {days + 1}`."
        yield error("number-of-games", place, message, hint)


def _freedoms(tournament: Tournament, event: Event) -> Iterator[Diagnostic]:
    """What an organiser may only decide with a variant in force."""
    variants = tournament.variants
    changing, own_length = (
        (variants.changing_settings, variants.own_game_length) if variants else (None, None)
    )
    changed = next((one for one in event.rounds if one.settings != event.rounds[0].settings), None)
    if changed and changing and changing not in event.variants:
        message = f"Settings may only change between rounds with `{changing}`."
        yield error(
            "needs-variant", changed.place, message, "Add that under `variants`, or keep them the same."
        )
    if own_length in event.variants and event.game_minutes is None:
        message = f"With `{own_length}`, the organiser sets the length of a game."
        yield error("missing-key", event.places["variants"], message, "Add `game_minutes:`.")
    if event.game_minutes and tournament.game_length and own_length not in event.variants:
        hint = (
            f"Remove this line, or add `{own_length}` under `variants`."
            if own_length
            else "Remove this line."
        )
        yield error(
            "needs-variant", event.places["game_minutes"], "The book sets the length of a game.", hint
        )
