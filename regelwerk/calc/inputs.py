"""From what was entered to a complete game: types read, ranges held, defaults filled in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction

from regelwerk import limits
from regelwerk.calc.picks import filled_from_catalogues
from regelwerk.calc.refusal import Reason, Refusal
from regelwerk.calc.seating import seated
from regelwerk.diagnostics import closest
from regelwerk.language.numbers import NotationError, parse_answer, parse_number
from regelwerk.model.calculation import NUMBER_TYPES, Calculation, Input
from regelwerk.model.formula import POSITION, Datum, Number, simplest
from regelwerk.model.sides import GAME, Sides
from regelwerk.model.table import Range
from regelwerk.model.text import Text


@dataclass(frozen=True)
class Game:
    """Every input, under each of `sides` and `GAME`. Those per round are lists of length `rounds`.

    `entered` has the side and name of each single input that was not left out.
    """

    sides: Sides
    entries: Mapping[str, Mapping[str, Datum]]
    rounds: int = 0
    entered: frozenset[tuple[str, str]] = frozenset()


def read_game(calculation: Calculation, given: Mapping[str, object], strict: bool = True) -> Game:
    """Raises Refusal with every input that is at fault; without `strict`, keeps what can be read."""
    reader = _InputReader()
    sides, given, reader.reasons = seated(calculation, given)
    own = [entry for entry in calculation.inputs if entry.per_player]
    shared = [entry for entry in calculation.inputs if not entry.per_player]
    top = filled_from_catalogues(shared, {name: one for name, one in given.items() if name not in sides})
    given = {side: filled_from_catalogues(own, given.get(side, {})) for side in sides}
    elsewhere = {entry.name: f"{sides.names[0]}.{entry.name}" for entry in own}
    entries = {GAME: reader.record(shared, top, "", elsewhere)}
    for side in sides:
        elsewhere = {entry.name: entry.name for entry in shared}
        entries[side] = reader.record(own, given.get(side, {}), f"{side}.", elsewhere)
    if len(set(reader.round_counts.values())) > 1:
        counts = ", ".join(f"{path}: {count}" for path, count in reader.round_counts.items())
        reader.refuse("uneven_rounds", next(iter(reader.round_counts)), counts=counts)
    if strict and reader.reasons:
        raise Refusal(*reader.reasons)
    rounds = max(reader.round_counts.values(), default=0)
    for entry in calculation.inputs:
        if entry.per_round:
            for side in sides.owners(entry.per_player):
                entries[side][entry.name] = entries[side][entry.name] or [entry.default] * rounds
    entered = frozenset(
        (side, entry.name)
        for entry in calculation.inputs
        for side in sides.owners(entry.per_player)
        if _is_entered(entry, top if side == GAME else given.get(side), entries[side][entry.name])
    )
    return Game(sides, entries, rounds, entered)


def _is_entered(entry: Input, given: object, value: Datum) -> bool:
    """A box that nobody touched cannot be told from one that was left so on purpose. Nor can a choice."""
    if entry.type not in NUMBER_TYPES:
        return entry.is_single and value != entry.default
    return entry.is_single and isinstance(given, Mapping) and entry.name in given


def read_input(entry: Input, given: object) -> Datum:
    """One value of one input. Raises Refusal."""
    reader = _InputReader()
    value = reader.value(entry, given, entry.name)
    if reader.reasons:
        raise Refusal(*reader.reasons)
    return value


class _InputReader:
    def __init__(self) -> None:
        self.reasons: list[Reason] = []
        self.round_counts: dict[str, int] = {}

    def refuse(self, why: str, path: str, **details: Datum | Text | Range) -> None:
        self.reasons.append(Reason(f"refusal.{why}", {"name": path, **details}, path=path))

    def record(
        self, inputs: Sequence[Input], given: object, prefix: str, elsewhere: Mapping[str, str]
    ) -> dict[str, Datum]:
        if not isinstance(given, Mapping):
            self.refuse("not_a_record", prefix.rstrip("."))
            given = {}
        paths = {entry.name: prefix + entry.name for entry in inputs}
        for name in given:
            if name not in paths:
                known = {**elsewhere, **paths}
                if nearest := closest(str(name), known):
                    self.refuse("misspelt_input", f"{prefix}{name}", nearest=known[nearest])
                else:
                    self.refuse("unknown_input", f"{prefix}{name}", known=", ".join(known.values()))
        return {entry.name: self.entry(entry, given, paths[entry.name]) for entry in inputs}

    def entry(self, entry: Input, given: Mapping[str, object], path: str) -> Datum:
        if entry.name not in given:
            return [] if entry.per_round else entry.default
        value = given[entry.name]
        if not entry.per_round:
            return self.value(entry, value, path)
        rounds = self.sequence(value.split(",") if isinstance(value, str) else value, path)
        if rounds:
            self.round_counts[path] = len(rounds)
        return [self.value(entry, one, f"{path}[{number}]") for number, one in enumerate(rounds, 1)]

    def sequence(self, given: object, path: str) -> Sequence[object]:
        entries = given if isinstance(given, list | tuple) else [given]
        if len(entries) > limits.LIST_ENTRIES:
            self.refuse("too_many_entries", path, most=limits.LIST_ENTRIES)
            return []
        return entries

    def value(self, entry: Input, given: object, path: str) -> Datum:
        if entry.type == "list":
            return [
                {
                    **self.record(
                        entry.fields, filled_from_catalogues(entry.fields, one), f"{path}[{number}].", {}
                    ),
                    POSITION: number,
                }
                for number, one in enumerate(self.sequence(given, path), 1)
            ]
        written = _written(given)
        details: dict[str, Datum | Text | Range] = {"label": entry.label, "value": written[:40]}
        if entry.type == "text":
            if isinstance(given, str | int | float) and len(written) <= limits.TEXT_CHARACTERS:
                return written
            self.refuse("not_a_text", path, **details)
        elif entry.type == "choice":
            if written.casefold() in entry.choices:
                return written.casefold()
            self.refuse("not_a_choice", path, choices=", ".join(entry.choices), **details)
        elif entry.type == "yes/no":
            if (answer := {"0": False, "1": True}.get(written, parse_answer(written))) is not None:
                return answer
            self.refuse("not_an_answer", path, **details)
        else:
            return self.number(entry, given, path, details)
        return entry.default

    def number(
        self, entry: Input, given: object, path: str, details: dict[str, Datum | Text | Range]
    ) -> Number:
        try:
            number = _number(given)
        except NotationError as fault:
            self.refuse(fault.code.replace("-", "_"), path, **details)
            return 0
        if entry.type == "whole" and number.denominator != 1:
            self.refuse("not_whole", path, **details)
        elif number not in entry.range:
            self.refuse("out_of_range", path, range=entry.range, **details)
        elif entry.step and (number - (entry.range.low or 0)) % entry.step:
            self.refuse("off_step", path, step=entry.step, range=entry.range, **details)
        return number


def _written(given: object) -> str:
    if isinstance(given, int) and abs(given) > 10**40:
        return "9" * 40
    return str(given).strip() if isinstance(given, str | int | float | Fraction) else "…"


def _number(given: object) -> Number:
    if isinstance(given, Fraction) and abs(given) <= limits.NUMBER:
        return simplest(given)
    if isinstance(given, float) and abs(given) <= limits.NUMBER:
        # A program's 1.125 is not ambiguous, and its 0.1 + 0.2 means 0.3.
        return simplest(Fraction(round(Decimal(repr(given)), limits.DECIMAL_PLACES)))
    return parse_number(_written(given))
