"""A game's inputs as unknowns, and back from a solution to what a player would enter."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from regelwerk import limits
from regelwerk.checks.proof.bounds import Bounds, common_step, size_of
from regelwerk.checks.proof.lists import Entry, ExactList, Origin, SampledList
from regelwerk.checks.proof.script import SolverScript
from regelwerk.checks.proof.terms import (
    ONE,
    ZERO,
    SolverTerm,
    any_of,
    arithmetic,
    compare,
    implies,
    literal,
    negation,
    within,
)
from regelwerk.model.calculation import NUMBER_TYPES, Calculation, Input
from regelwerk.model.formula import POSITION, REFERENCES, Datum, Expr, Number, simplest
from regelwerk.model.sides import GAME, Sides
from regelwerk.model.table import Range
from regelwerk.model.walk import find_all

_NESTED_ENTRIES = 3


def told_from_left_out(calculation: Calculation) -> list[Input]:
    """The inputs for which entering the default is not the same as leaving them out."""
    formulas = find_all(replace(calculation, text=(), examples=()), Expr)
    read = {part.value for expr in formulas for part in expr.parts() if part.op in REFERENCES}
    return [
        entry
        for entry in calculation.inputs
        if entry.flag in read or entry.needed_when or entry.wanted_when or entry.inferred
    ]


def _bounds(entry: Input) -> Bounds:
    low, high = entry.range.low, entry.range.high
    step = common_step(entry.step, size_of(low or 0)) if entry.step else 1 if entry.type == "whole" else None
    return Bounds(-math.inf if low is None else low, math.inf if high is None else high, step)


class Unknowns:
    """With `longest`, lists and rounds are spelt out up to that length; without, they are sampled.

    A word is a number: its place in `words`, or any other for a text that the rules do not mention.
    """

    def __init__(
        self, calculation: Calculation, sides: Sides, script: SolverScript, longest: int | None
    ) -> None:
        self.sides, self.script, self.longest = sides, script, longest
        self.words = {"": 0}
        self.fields: list[tuple[Input, SolverTerm]] = []
        self.lengths: list[SolverTerm] = []
        self.watched_names: set[str] = set()
        self.has_nested_lists = False
        self.records: dict[str, dict[str, Any]] = {}
        self.inputs = {
            side: [entry for entry in calculation.inputs if entry.per_player == (side != GAME)]
            for side in (GAME, *sides)
        }
        has_rounds = any(entry.per_round for entry in calculation.inputs)
        self.round_count = self._length(longest) if has_rounds else ZERO
        self.once = {
            side: self._record([entry for entry in inputs if not entry.per_round], longest)
            for side, inputs in self.inputs.items()
        }
        for entry in told_from_left_out(calculation):
            for side in sides.owners(entry.per_player):
                self.once[side][entry.flag] = self._entered(entry, self.once[side][entry.name])
        self.in_round: dict[str, dict[str, dict[str, Any]]] = {}
        self._sampled_rounds: list[tuple[list[str], Entry]] = []
        for number in range(1, (longest or 0) + 1 if has_rounds else 0):
            self._round(literal(number))

    def word(self, text: str) -> SolverTerm:
        return literal(self.words.setdefault(text, len(self.words)))

    def rounds(self, count: SolverTerm) -> ExactList | SampledList:
        """The numbers of the first `count` rounds."""
        if self.longest is not None:
            numbers = [literal(int(number)) for number in self.in_round]
            if count.text.isdigit():
                return ExactList([(literal(True), number) for number in numbers[: int(count.text)]])
            return ExactList([(compare(">=", count, number), number) for number in numbers])

        def one() -> SolverTerm:
            number = self._round(replace(self.script.unknown("Int"), bounds=self.round_count.bounds))
            self.script.state(number, implies(compare(">", count, ZERO), compare("<=", ONE, number, count)))
            return number

        return self._sampled(count, one, self._sampled_rounds)

    def _round(self, number: SolverTerm) -> SolverTerm:
        self.in_round[number.text] = {
            side: self._record([entry for entry in inputs if entry.per_round], None)
            for side, inputs in self.inputs.items()
        }
        return number

    def _sampled(
        self, length: SolverTerm, make: Callable[[], Any], made: list[tuple[list[str], Entry]]
    ) -> SampledList:
        present = compare(">", length, ZERO)
        own: list[tuple[list[str], Entry]] = []

        def pick() -> Entry:
            first = len(self.script.unknowns)
            entry = present, make()
            own.append((self.script.unknowns[first:], entry))
            made.append(own[-1])
            return entry

        def watched() -> list[Entry]:
            # What holds for every round of the game also holds for those picked from its beginning.
            among = made if length is self.round_count else own
            return [entry for names, entry in among if not self.watched_names.isdisjoint(names)]

        return SampledList(pick, watched, length=length, origin=Origin(length, pick))

    def _length(self, longest: int | None) -> SolverTerm:
        length = replace(self.script.unknown("Int"), bounds=Bounds(0, longest or limits.LIST_ENTRIES, 1))
        self.script.state(length, within(length, Range(0, longest or limits.LIST_ENTRIES)))
        self.lengths.append(length)
        return length

    def _record(self, inputs: Sequence[Input], longest: int | None) -> dict[str, Any]:
        return {
            entry.name: self._list(entry, longest) if entry.type == "list" else self._single(entry)
            for entry in inputs
        }

    def _list(self, entry: Input, longest: int | None) -> ExactList | SampledList:
        length = self._length(longest)
        self.has_nested_lists |= any(field.type == "list" for field in entry.fields)

        def one() -> dict[str, Any]:
            # A position only serves to find the record again, so any name of its own will do.
            position = self.script.unknown("Int")
            record = self._record(entry.fields, longest and min(longest, _NESTED_ENTRIES))
            self.records[position.text] = record = {**record, POSITION: position}
            return record

        if longest is None:
            return self._sampled(length, one, [])
        entries = [(compare(">", length, literal(index)), one()) for index in range(longest)]
        return ExactList(entries, length=length)

    def _single(self, entry: Input) -> SolverTerm:
        script = self.script
        unknown = script.unknown(
            "Bool" if entry.type == "yes/no" else "Real" if entry.type == "decimal" else "Int"
        )
        if entry.type == "choice":
            script.state(
                unknown, any_of(*(compare("=", unknown, self.word(choice)) for choice in entry.choices))
            )
        elif entry.type in NUMBER_TYPES:
            unknown = replace(unknown, bounds=_bounds(entry))
            script.state(unknown, within(unknown, entry.range))
            if entry.step:
                steps = arithmetic("*", literal(entry.step), script.unknown("Int"))
                script.state(
                    unknown, compare("=", unknown, arithmetic("+", literal(entry.range.low or 0), steps))
                )
        self.fields.append((entry, unknown))
        return unknown

    def _entered(self, entry: Input, unknown: SolverTerm) -> SolverTerm:
        is_default = compare("=", unknown, self.default(entry))
        if entry.type not in NUMBER_TYPES:
            return negation(is_default)
        entered = self._single(replace(entry, name=entry.flag, type="yes/no", default=False))
        for bound in (unknown, entered):
            self.script.state(bound, any_of(entered, is_default))
        return entered

    def default(self, entry: Input) -> SolverTerm:
        assert not isinstance(entry.default, list | dict)
        return self.word(entry.default) if isinstance(entry.default, str) else literal(entry.default)

    def given(self, value: Callable[[SolverTerm], Number]) -> dict[str, Datum]:
        """What to enter for a solution. Lists have to be spelt out; what is at its default is left out."""
        words = {number: word for word, number in self.words.items()}

        def datum(entry: Input, unknown: Any) -> Datum:
            if entry.type == "list":
                records = unknown.entries[: int(value(unknown.length))]
                return [dict(changed(entry.fields, record)) for _, record in records]
            number = value(unknown)
            if entry.type in ("choice", "text"):
                return words.get(int(number), f"text{number}")
            return simplest(round(number, limits.DECIMAL_PLACES)) if isinstance(number, Fraction) else number

        def changed(inputs: Sequence[Input], record: Mapping[str, Any]) -> Iterator[tuple[str, Datum]]:
            for entry in inputs:
                if entry.per_round:
                    continue
                found, flag = datum(entry, record[entry.name]), record.get(entry.flag)
                if found != entry.default or (flag and entry.type in NUMBER_TYPES and value(flag)):
                    yield entry.name, found

        sides = {side: dict(changed(inputs, self.once[side])) for side, inputs in self.inputs.items()}
        rounds = list(self.in_round.values())[: int(value(self.round_count))] if self.in_round else []
        series = [
            (side, entry, [datum(entry, one[side][entry.name]) for one in rounds])
            for side, inputs in self.inputs.items()
            for entry in inputs
            if entry.per_round and rounds
        ]
        # One series has to stay, as it tells how many rounds there were.
        for side, entry, data in [
            one for one in series if one[2] != [one[1].default] * len(rounds)
        ] or series[:1]:
            sides[side][entry.name] = data
        return {**sides.pop(GAME), **{side: entered for side, entered in sides.items() if entered}}
