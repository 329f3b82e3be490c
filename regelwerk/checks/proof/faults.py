"""The ways in which a game can be left without a result."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from regelwerk.calc.evaluate import RulesFault, calculate
from regelwerk.calc.refusal import Refusal
from regelwerk.checks.coverage import gap_around, overlapping_rows
from regelwerk.checks.proof.games import Games
from regelwerk.checks.proof.terms import NO, ZERO, Term, all_of, any_of, compare, negation, within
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


@dataclass
class Trial:
    """What the evaluator makes of one game. `rows` are the places of the rows that it used."""

    legal: bool = False
    fault: Fault | None = None
    rows: set[Place] = field(default_factory=set)


def play(calculation: Calculation, given: Mapping[str, Datum]) -> Trial:
    try:
        outcome = calculate(calculation, given)
        _ = outcome.has_ended
    except Refusal:
        return Trial()
    except RulesFault as fault:
        table = fault.step.body.table if fault.step and isinstance(fault.step.body, Lookup) else None
        return Trial(fault=Fault(given, fault.diagnostics[0], table, fault.keys))
    rows, pending = set(), list(outcome.applied())
    while pending:
        applied = pending.pop()
        pending += applied.parts
        if isinstance(body := applied.step.body, Lookup) and applied.row is not None:
            rows.update(row.place for row in body.table.rows[applied.row : applied.row + 1])
    return Trial(True, rows=rows)


def risks(games: Games) -> dict[Place, Term]:
    """For each table and each step that divides: the games that fail there."""
    found: dict[Place, list[Term]] = {}
    for reading in games.record.readings:
        table, rows = reading.table, reading.rows
        gap = NO if table.otherwise else negation(any_of(*rows))
        overlaps = (all_of(rows[first], rows[second]) for first, second in overlapping_rows(table))
        found.setdefault(table.place, []).append(all_of(reading.guard, any_of(gap, *overlaps)))
    for division in games.record.divisions:
        found.setdefault(division.place, []).append(all_of(division.guard, compare("=", division.divisor, ZERO)))
    return {place: any_of(*ways) for place, ways in found.items()}


def repeats(games: Games, fault: Fault) -> Term:
    """The games that fail for the same mistake as `fault`."""
    return any_of(*_repeats(games, fault))


def _repeats(games: Games, fault: Fault) -> Iterator[Term]:
    if fault.table is None:
        for division in games.record.divisions:
            if division.place == fault.problem.place:
                yield all_of(division.guard, compare("=", division.divisor, ZERO))
        return
    holding = fault.table.rows_holding(fault.keys)
    for reading in games.record.readings:
        if reading.table.place != fault.table.place:
            continue
        if holding:
            yield all_of(reading.guard, *(reading.rows[index] for index in holding[:2]))
        elif fault.table.key_count == 1:
            yield all_of(reading.guard, within(reading.keys[0], gap_around(fault.table, fault.keys[0]).span))
        else:
            yield all_of(reading.guard, negation(any_of(*reading.rows)))
