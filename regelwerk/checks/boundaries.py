"""Legal games along a calculation's boundaries: where a change to the rules would show."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import chain, islice

from regelwerk import limits
from regelwerk.checks.player_counts import for_each_player_count
from regelwerk.checks.proof.faults import play
from regelwerk.checks.proof.games import SymbolicGame
from regelwerk.checks.proof.solver import Allowance, Solver
from regelwerk.checks.proof.terms import (
    ONE,
    OutOfReach,
    SolverTerm,
    all_of,
    arithmetic,
    compare,
    is_whole,
    literal,
    negation,
    times,
)
from regelwerk.checks.proof.trials.games import RandomGames
from regelwerk.model.calculation import NUMBER_TYPES, Calculation
from regelwerk.model.formula import Datum

_ENTRIES, _ROUNDS = 1, 3
_QUICK_GAMES = 80
# The count of questions ends the search long before the time does, so every machine finds the same games.
_QUESTIONS, _QUESTIONS_ABOUT_LISTS, _LAST_RESORT_SECONDS = 120, 20, 60


def boundary_games(calculation: Calculation) -> Iterator[Mapping[str, Datum]]:
    """The examples, then games at and beside each row's ends, each comparison and each input's ends.

    None of them is refused, but the rules may fail to score one. The series is the same on every run.
    """
    for counted in for_each_player_count(calculation):
        everybody: dict[str, Datum] = {side: {} for side in counted.sides if counted.player_counts}
        yield from ({**everybody, **given} for given in _games_of_one_count(counted))


def _games_of_one_count(calculation: Calculation) -> Iterator[Mapping[str, Datum]]:
    seen = set()
    examples = [example.given for example in calculation.examples]
    nearby = (one for given in examples for one in _one_changed(dict(given)) if isinstance(one, dict))
    for given in islice(chain([{}], examples, _solved(calculation), nearby), limits.BOUNDARY_GAMES):
        if repr(given) not in seen:
            seen.add(repr(given))
            if (played := play(calculation, given)).legal or played.fault:
                yield given


def quick_games(calculation: Calculation) -> Iterator[Mapping[str, Datum]]:
    """Legal games that need no solver: the examples with one number changed, and seeded random ones."""
    for counted in for_each_player_count(calculation):
        nearby = (one for example in counted.examples for one in _one_changed(dict(example.given)))
        random = RandomGames(counted)
        for given in chain(islice(nearby, _QUICK_GAMES), (random.fresh() for _ in range(_QUICK_GAMES))):
            if isinstance(given, dict) and ((played := play(counted, given)).legal or played.fault):
                yield given


def _one_changed(entered: Datum) -> Iterator[Datum]:
    """An example with one of its whole numbers one more or less. This helps where the solver gives up."""
    if isinstance(entered, dict):
        for name, value in entered.items():
            yield from ({**entered, name: changed} for changed in _one_changed(value))
    elif isinstance(entered, list):
        for index, value in enumerate(entered):
            yield from ([*entered[:index], changed, *entered[index + 1 :]] for changed in _one_changed(value))
    elif isinstance(entered, str) and entered.isdecimal() and len(entered) < 10:
        yield from (int(entered) + 1, int(entered) - 1)


def _solved(calculation: Calculation) -> Iterator[Mapping[str, Datum]]:
    has_lists = any(one.fields for one in calculation.inputs)
    with suppress(OutOfReach):
        games = SymbolicGame(calculation, _ENTRIES if has_lists else _ROUNDS)
        for _, unknown in games.unknowns.fields:
            games.script.state(unknown, is_whole(times(unknown, 100)))
        solver = Solver(games.script, Allowance(_LAST_RESORT_SECONDS))
        for goal in islice(
            dict.fromkeys(_boundaries(games)), _QUESTIONS_ABOUT_LISTS if has_lists else _QUESTIONS
        ):
            if solver.finds(games.legal, goal):
                yield games.unknowns.given(solver.value)


def _boundaries(games: SymbolicGame) -> Iterator[SolverTerm]:
    for reading in games.observations.readings:
        for row, holds in zip(reading.table.rows, reading.rows, strict=True):
            yield all_of(reading.guard, holds)
            for key, span in zip(reading.keys, row.keys, strict=True):
                for end in (span.low, span.high):
                    if end is not None and span.low != span.high:
                        yield all_of(reading.guard, holds, compare("=", key, literal(end)))
    for left, right, guard in games.observations.comparisons:
        for op in ("=", "<", ">"):
            yield all_of(guard, compare(op, left, right))
        for op in ("+", "-"):
            yield all_of(guard, compare("=", left, arithmetic(op, right, ONE)))
    for entry, unknown in games.unknowns.fields:
        yield negation(compare("=", unknown, games.unknowns.default(entry)))
        for choice in entry.choices:
            yield compare("=", unknown, games.unknowns.word(choice))
        for end in (entry.range.low, entry.range.high):
            if end is not None and entry.type in NUMBER_TYPES:
                yield compare("=", unknown, literal(end))
