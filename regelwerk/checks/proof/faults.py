"""The ways in which a game can be left without a result."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from regelwerk.calc.evaluate import RulesFault, calculate
from regelwerk.calc.refusal import Refusal
from regelwerk.checks.coverage import Gap, gap_around, overlapping_rows
from regelwerk.checks.proof.games import SymbolicGame
from regelwerk.checks.proof.terms import (
    NO,
    ONE,
    ZERO,
    SolverTerm,
    all_of,
    any_of,
    arithmetic,
    compare,
    is_whole,
    negation,
    within,
)
from regelwerk.diagnostics import Diagnostic, Place
from regelwerk.model.calculation import Calculation, Lookup
from regelwerk.model.formula import Datum, Number
from regelwerk.model.table import Table


@dataclass(frozen=True)
class Fault:
    """A game that the evaluator could not score, and what it said. `table` was asked for `keys`."""

    given: Mapping[str, Datum]
    problem: Diagnostic
    table: Table | None = None
    keys: tuple[Number, ...] = ()

    @property
    def gap(self) -> Gap | None:
        """Where a table with one key has no row."""
        if self.table and self.table.key_count == 1 and not self.table.rows_holding(self.keys):
            return gap_around(self.table, self.keys[0])
        return None

    @property
    def mistake(self) -> object:
        """The same for all games that fail for one mistake, in whichever scenario."""
        if (gap := self.gap) and not gap.has_only_decimals:
            return tuple(row and row.place for row in (gap.below, gap.above))
        return self.problem.code, self.problem.place


@dataclass
class PlayedGame:
    """What the evaluator makes of one game. `rows` are the places of the rows that it used.

    `keys` has the numbers that it looked up in each table with one key.
    """

    legal: bool = False
    fault: Fault | None = None
    rows: set[Place] = field(default_factory=set)
    keys: dict[Place, list[Number]] = field(default_factory=dict)


def play(calculation: Calculation, given: Mapping[str, Datum]) -> PlayedGame:
    """`calculation` is for one number of players, who need not all be named."""
    everybody: dict[str, Datum] = {
        side: {} for side in calculation.sides if len(calculation.player_counts) == 1
    }
    try:
        outcome = calculate(calculation, {**everybody, **given})
        _ = outcome.has_ended
    except Refusal:
        return PlayedGame()
    except RulesFault as fault:
        table = fault.step.body.table if fault.step and isinstance(fault.step.body, Lookup) else None
        return PlayedGame(fault=Fault(given, fault.diagnostics[0], table, fault.keys))
    played = PlayedGame(legal=True)
    pending = list(outcome.applied())
    while pending:
        applied = pending.pop()
        pending += applied.parts
        if isinstance(body := applied.step.body, Lookup) and applied.row is not None:
            played.rows.update(row.place for row in body.table.rows[applied.row : applied.row + 1])
            if body.table.key_count == 1:
                played.keys.setdefault(body.table.place, []).append(applied.keys[0])
    return played


def risks(games: SymbolicGame) -> dict[Place, SolverTerm]:
    """For each table and each step that divides: the games that fail there."""
    found: dict[Place, list[SolverTerm]] = {}
    for reading in games.observations.readings:
        table, rows = reading.table, reading.rows
        gap = NO if table.otherwise else negation(any_of(*rows))
        overlap = compare(">", arithmetic("+", *rows), ONE) if any(overlapping_rows(table)) else NO
        found.setdefault(table.place, []).append(all_of(reading.guard, any_of(gap, overlap)))
    for division in games.observations.divisions:
        found.setdefault(division.place, []).append(
            all_of(division.guard, compare("=", division.divisor, ZERO))
        )
    return {place: any_of(*ways) for place, ways in found.items()}


def repeats(games: SymbolicGame, fault: Fault) -> SolverTerm:
    """The games that fail for the same mistake as `fault`."""
    return any_of(*_repeats(games, fault))


def _repeats(games: SymbolicGame, fault: Fault) -> Iterator[SolverTerm]:
    if fault.table is None:
        for division in games.observations.divisions:
            if division.place == fault.problem.place:
                yield all_of(division.guard, compare("=", division.divisor, ZERO))
        return
    holding, gap = fault.table.rows_holding(fault.keys), fault.gap
    for reading in games.observations.readings:
        if reading.table.place != fault.table.place:
            continue
        if holding:
            yield all_of(reading.guard, *(reading.rows[index] for index in holding[:2]))
        elif gap and gap.has_only_decimals:
            yield all_of(reading.guard, negation(any_of(*reading.rows, is_whole(reading.keys[0]))))
        elif gap:
            yield all_of(reading.guard, within(reading.keys[0], gap.span))
        else:
            yield all_of(reading.guard, negation(any_of(*reading.rows)))
