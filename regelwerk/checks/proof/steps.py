"""Values and their steps for all games at once. It mirrors `Side` of calc/evaluate.py."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from regelwerk.checks.proof.formulas import FormulaTranslator, either, mapped
from regelwerk.checks.proof.inputs import Unknowns
from regelwerk.checks.proof.lists import Entry, ExactList, SampledList, aggregate_sampled
from regelwerk.checks.proof.products import product
from regelwerk.checks.proof.terms import (
    NO,
    ONE,
    YES,
    ZERO,
    SolverTerm,
    all_of,
    any_of,
    arithmetic,
    as_number,
    choose,
    compare,
    implies,
    limited,
    literal,
    negation,
    truth,
    within,
)
from regelwerk.checks.proof.totals import Total
from regelwerk.diagnostics import Place
from regelwerk.model.calculation import Calculation, Gives, Lookup, Loop, Step, Sum, Value
from regelwerk.model.formula import POSITION, ROUND, Expr
from regelwerk.model.table import Column, Pair, Table
from regelwerk.model.text import Text


@dataclass(frozen=True)
class TableReading:
    """In the games where `guard` holds, `keys` are looked up; `rows` says whether each row holds them."""

    table: Table
    guard: SolverTerm
    keys: tuple[SolverTerm, ...]
    rows: tuple[SolverTerm, ...]


@dataclass(frozen=True)
class Division:
    place: Place
    guard: SolverTerm
    divisor: SolverTerm


@dataclass
class Observations:
    """What came up while the calculation was put into terms.

    `later` states facts about the stand-ins, once all of them are known.
    """

    readings: list[TableReading] = field(default_factory=list)
    divisions: list[Division] = field(default_factory=list)
    comparisons: list[tuple[SolverTerm, SolverTerm, SolverTerm]] = field(default_factory=list)
    demands: dict[SolverTerm, list[SolverTerm]] = field(default_factory=dict)
    totals: list[Total] = field(default_factory=list)
    later: list[Callable[[], None]] = field(default_factory=list)
    compares_texts: bool = False


class SymbolicSides:
    """The games, cut off after `round_count` rounds, from every side."""

    def __init__(
        self,
        calculation: Calculation,
        unknowns: Unknowns,
        observations: Observations,
        round_count: SolverTerm,
    ) -> None:
        self.calculation, self.unknowns, self.observations = calculation, unknowns, observations
        self.round_count, self.rounds = round_count, unknowns.rounds(round_count)
        self.by_name = {name: SymbolicSide(name, self) for name in unknowns.once}

    def sides_for(self, per_player: bool) -> list["SymbolicSide"]:
        return [self.by_name[name] for name in self.unknowns.sides.owners(per_player)]


class SymbolicSide:
    def __init__(self, name: str, sides: SymbolicSides) -> None:
        self.name, self.sides = name, sides
        self.unknowns, self.observations, self.script = (
            sides.unknowns,
            sides.observations,
            sides.unknowns.script,
        )
        self._values: dict[str, tuple[Any, SolverTerm]] = {}
        self._aggregates: dict[str, SolverTerm] = {}

    def read(self, reference: str, name: str, guard: SolverTerm) -> Any:
        if name == ROUND:
            return self.sides.round_count
        owner = self.unknowns.sides.owner_meant(reference, self.name)
        if (entry := self.sides.calculation.named_inputs.get(name)) and entry.inferred:
            entered = self.unknowns.once[owner][entry.flag]
            left_out = all_of(guard, negation(entered))
            inferred = self.sides.by_name[owner].formula(entry.inferred, {}, left_out, entry.place)
            return choose(entered, self.unknowns.once[owner][name], inferred)
        if name in self.unknowns.once[owner]:
            return self.unknowns.once[owner][name]
        if name in self.sides.calculation.named_values:
            return self.sides.by_name[owner].value(self.sides.calculation.named_values[name], guard)

        def in_round(number: SolverTerm) -> Any:
            return self.unknowns.in_round[number.text][owner][name]

        return replace(mapped(self.sides.rounds, in_round), at=in_round)

    def value(self, value: Value, guard: SolverTerm) -> Any:
        """A value is restated once, for the games in which anything asks for it."""
        if value.name not in self._values:
            asked = self.script.unknown("Bool")
            self.observations.demands[asked] = []
            found = (
                self._looped(value.step, value.loop, asked)
                if value.loop
                else self.step(value.step, {}, asked)
            )
            self._values[value.name] = found, asked
        found, asked = self._values[value.name]
        self.observations.demands[asked].append(guard)
        return found

    def _looped(self, step: Step, loop: Loop, guard: SolverTerm) -> ExactList | SampledList:
        source = self.source(loop, {}, guard, step.place)
        done: dict[str, Any] = {}

        def repetition(entry: Any, guard: SolverTerm = NO) -> Any:
            position = (entry if loop.source is None else entry[POSITION]).text
            if position not in done or guard is not NO:
                done[position] = self.step(step, {loop.variable: entry}, guard)
            return done[position]

        for present, entry in source.entries if isinstance(source, ExactList) else [source.pick()]:
            repetition(entry, all_of(guard, present))
        records = self.unknowns.records
        return replace(
            mapped(source, repetition), at=lambda position: repetition(records.get(position.text, position))
        )

    def source(
        self, loop: Loop, variables: Mapping[str, Any], guard: SolverTerm, place: Place
    ) -> ExactList | SampledList:
        entries: ExactList | SampledList = (
            self.formula(loop.source, variables, guard, place) if loop.source else self.sides.rounds
        )
        return entries

    def repetitions(
        self,
        loops: Sequence[Loop],
        variables: Mapping[str, Any],
        guard: SolverTerm,
        place: Place,
        samples: Callable[[SampledList], list[Entry]],
    ) -> Iterator[tuple[SolverTerm, Mapping[str, Any]]]:
        """Whether there is such a repetition, and its variables."""
        if not loops:
            yield YES, variables
            return
        source = self.source(loops[0], variables, guard, place)
        for present, entry in source.entries if isinstance(source, ExactList) else samples(source):
            inner = {**variables, loops[0].variable: entry}
            for also, innermost in self.repetitions(loops[1:], inner, all_of(guard, present), place, samples):
                yield all_of(present, also), innermost

    def formula(self, expr: Expr, variables: Mapping[str, Any], guard: SolverTerm, place: Place) -> Any:
        return FormulaTranslator(self, place).formula(expr, variables, guard)

    def step(self, step: Step, variables: Mapping[str, Any], guard: SolverTerm) -> Any:
        holds, value = self._conditional(step, variables, guard)
        return value if holds is YES else self.script.short(choose(holds, value, ZERO))

    def _conditional(
        self, step: Step, variables: Mapping[str, Any], guard: SolverTerm
    ) -> tuple[SolverTerm, Any]:
        holds = YES
        if step.condition:
            holds = truth(self.formula(step.condition, variables, guard, step.place))
            self.compares(holds, YES, guard)
        guard = self.script.short(all_of(guard, holds))
        value = self._body(step, variables, guard)
        for limit, beyond in ((step.at_most, ">"), (step.at_least, "<")):
            if limit:
                bound = self.formula(limit, variables, guard, step.place)
                self.compares(value, bound, guard)
                value = self.script.short(limited(value, beyond, bound))
        return holds, value

    def _body(self, step: Step, variables: Mapping[str, Any], guard: SolverTerm) -> Any:
        body = step.body
        if isinstance(body, Gives):
            amount = self.formula(body.amount, variables, guard, step.place)
            if body.each is None:
                return amount
            count = self.formula(body.each, variables, guard, step.place)
            self.compares(count, ZERO, guard)
            return self.script.short(product(self.script, count, amount))
        if isinstance(body, Lookup):
            keys = [self.formula(key, variables, guard, step.place) for key in body.keys]
            gets_first = YES
            if body.first_number_if:
                gets_first = truth(self.formula(body.first_number_if, variables, guard, step.place))
            return self._look_up(body, tuple(map(self._key, body.table.columns, keys)), gets_first, guard)
        if isinstance(body, Sum):
            return self.script.short(
                arithmetic("+", ZERO, *(self.step(one, variables, guard) for one in body.parts))
            )
        cases = []
        for part in body.parts:
            cases.append(self._conditional(part, variables, guard))
            guard = self.script.short(all_of(guard, negation(cases[-1][0])))
        found: Any = ZERO
        for holds, value in reversed(cases):
            found = value if holds is YES else either(holds, value, found)
            found = self.script.short(found) if isinstance(found, SolverTerm) else found
        return found

    def _key(self, column: Column, key: SolverTerm) -> SolverTerm:
        number = ZERO if column.options else as_number(key)
        for position, option in enumerate(column.options):
            is_chosen = compare("=", key, self.word(option) if isinstance(option, str) else literal(option))
            number = self.script.short(choose(is_chosen, literal(position), number))
        return number

    def _look_up(
        self, lookup: Lookup, keys: tuple[SolverTerm, ...], gets_first: SolverTerm, guard: SolverTerm
    ) -> SolverTerm:
        """Where the table has no single answer, any of its cells will do: the game ends in a fault there."""
        table = lookup.table
        rows = tuple(self.script.short(all_of(*map(within, keys, row.keys))) for row in table.rows)
        if guard is not NO:
            self.observations.readings.append(TableReading(table, guard, keys, rows))

        def result(cells: Sequence[Any]) -> SolverTerm:
            if isinstance(cell := cells[lookup.column], Pair):
                return choose(gets_first, literal(cell.first), literal(cell.second))
            return self.word(cell.original) if isinstance(cell, Text) else literal(cell)

        found = result(table.otherwise or table.rows[-1].cells)
        for holds, row in zip(reversed(rows), reversed(table.rows), strict=True):
            found = self.script.short(choose(holds, result(row.cells), found))
        return found

    def group(self, name: str) -> list[str]:
        return self.unknowns.sides.group(name, self.name)

    def rounds_before(self, number: SolverTerm, only_the_last: bool) -> ExactList | SampledList:
        if self.unknowns.longest is not None:
            numbers = range(1, int(number.text))
            return ExactList([(YES, literal(one)) for one in (numbers[-1:] if only_the_last else numbers)])
        count = self.script.named(limited(arithmetic("-", number, ONE), "<", ZERO))
        earlier = self.unknowns.rounds(count)
        if isinstance(earlier, ExactList) or not only_the_last:
            return earlier
        present, last = earlier.pick()
        self.script.state(last, implies(present, compare("=", last, count)))
        return ExactList([(present, last)])

    def word(self, text: str) -> SolverTerm:
        return self.unknowns.word(text)

    def same(self, left: SolverTerm, right: SolverTerm) -> SolverTerm:
        self.observations.compares_texts = True
        spelt_otherwise = self.script.unknown("Bool") if self.unknowns.longest is None else NO
        return any_of(compare("=", left, right), spelt_otherwise)

    def divides(self, divisor: SolverTerm, guard: SolverTerm, place: Place) -> None:
        if guard is not NO:
            self.observations.divisions.append(Division(place, guard, divisor))

    def compares(self, left: SolverTerm, right: SolverTerm, guard: SolverTerm) -> None:
        if guard is not NO:
            self.observations.comparisons.append((left, right, guard))

    def aggregate(self, op: str, entries: SampledList, expr: Expr, identity: str) -> SolverTerm:
        if identity not in self._aggregates:
            result, says = aggregate_sampled(op, entries, self.script)
            result = self._aggregates[identity] = self.script.named(result)
            if op in ("sum", "count") and entries.origin:
                self.observations.totals.append(Total(expr, self.name + identity, result, entries.origin))

            def state_facts() -> None:
                self.script.state(result, *[implies(there, says(one)) for there, one in entries.watched()])

            self.observations.later.append(state_facts)
        return self._aggregates[identity]
