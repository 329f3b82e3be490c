"""Games to try: all of them, random ones, and small changes to a given one."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from random import Random
from typing import Any, TypeAlias

from regelwerk import limits
from regelwerk.calc.inputs import read_game
from regelwerk.checks.proof.inputs import told_from_left_out
from regelwerk.checks.proof.trials.values import every_value, nudged, random_value
from regelwerk.model.calculation import NUMBER_TYPES, Calculation, Input
from regelwerk.model.formula import POSITION, Expr
from regelwerk.model.sides import GAME
from regelwerk.model.walk import find_all

# Shaped like a calculation's input. Only those inputs are missing for which leaving out has a meaning.
Entered: TypeAlias = dict[str, Any]
_LENGTHS = (0, 1, 1, 2, 2, 3, 3, 4, 5, 7, 12)


@dataclass(frozen=True)
class Slot:
    """`holder[key]` is a value of `entry`."""

    holder: Any
    key: str | int
    entry: Input


def copied(entered: Any) -> Any:
    if isinstance(entered, dict):
        return {name: copied(one) for name, one in entered.items() if name != POSITION and one is not None}
    return [copied(one) for one in entered] if isinstance(entered, list) else entered


def filled_in(calculation: Calculation, given: Mapping[str, object]) -> Entered:
    game = read_game(calculation, given, strict=False)
    sides = copied(dict(game.entries))
    for entry in told_from_left_out(calculation):
        for side in game.sides.owners(entry.per_player):
            if (side, entry.name) not in game.entered:
                del sides[side][entry.name]
    return {**sides.pop(GAME), **sides}


def inputs_of(calculation: Calculation, game: Entered) -> Iterator[Slot]:
    """Each input as a whole, for each side that has it."""
    for entry in calculation.inputs:
        for holder in (
            [game[side] for side in calculation.sides if side in game] if entry.per_player else [game]
        ):
            yield Slot(holder, entry.name, entry)


def slots(calculation: Calculation, game: Entered) -> Iterator[Slot]:
    """Every list, and every single value in the game's inputs, rounds and lists."""
    pending = list(inputs_of(calculation, game))
    for slot in pending:
        entry, value = slot.entry, slot.holder.get(slot.key)
        if entry.per_round:
            yield from (Slot(value, index, entry) for index in range(len(value or ())))
        elif value is not None:
            yield slot
            pending += (
                [Slot(record, field.name, field) for record in value for field in entry.fields]
                if entry.fields
                else []
            )


def series_of(calculation: Calculation, game: Entered) -> list[list[list[Any]]]:
    """The lists that grow and shrink together: all per-round inputs, and each list input by itself."""
    rounds = [
        one.holder[one.key]
        for one in inputs_of(calculation, game)
        if one.entry.per_round and one.key in one.holder
    ]
    lists = [[slot.holder[slot.key]] for slot in slots(calculation, game) if slot.entry.type == "list"]
    return [rounds, *lists] if rounds else lists


def every_game(calculation: Calculation, most: int) -> Iterator[Entered] | None:
    """None where there are more than `most`."""
    game = filled_in(calculation, {})
    asked = list(inputs_of(calculation, game))
    options: list[Sequence[object]] = [
        () if slot.entry.per_round else every_value(slot.entry, most) or () for slot in asked
    ]
    optional = told_from_left_out(calculation)
    options = [
        [None, *one] if one and slot.entry in optional else one
        for slot, one in zip(asked, options, strict=True)
    ]
    if not 0 < math.prod(map(len, options)) <= most:
        return None

    def with_values(values: Sequence[object]) -> Any:
        for slot, value in zip(asked, values, strict=True):
            slot.holder[slot.key] = value
        return copied(game)

    return map(with_values, product(*options))


class RandomGames:
    """The series is the same on every run and every machine."""

    def __init__(self, calculation: Calculation) -> None:
        self.calculation, self.random = calculation, Random(0)
        formulas = find_all(
            (calculation.values, calculation.requirements, calculation.ends_when, calculation.all_win_when),
            Expr,
        )
        constants = (part.value for expr in formulas for part in expr.parts() if part.op == "constant")
        self._named = [one for one in dict.fromkeys(constants) if one is not None]
        self._blank = filled_in(calculation, {})

    def fresh(self) -> Entered:
        """Some games leave most inputs at their defaults, since requirements refuse few of those."""
        game: Entered = copied(self._blank)
        rounds, share = self.random.choice(_LENGTHS), self.random.choice((0.4, 0.8, 1, 1))
        for slot in inputs_of(self.calculation, game):
            values = [self._value(slot.entry, share) for _ in range(rounds if slot.entry.per_round else 1)]
            if slot.key in slot.holder or self.random.random() < 0.7:
                slot.holder[slot.key] = values if slot.entry.per_round else values[0]
        return game

    def changed(self, original: Entered) -> Entered:
        """A copy with one change, as a rule."""
        game: Entered = copied(original)
        random = self.random
        options, series = list(slots(self.calculation, game)), series_of(self.calculation, game)
        if not options or (series and random.random() < 0.25):
            return game if series and self._resize(random.choice(series)) else self.fresh()
        slot = random.choice(options)
        is_number = slot.entry.type in NUMBER_TYPES
        if is_number and random.random() < 0.5:
            slot.holder[slot.key] = nudged(slot.entry, slot.holder[slot.key], random)
        else:
            slot.holder[slot.key] = self._value(slot.entry, 1)
        # A total moves most when all its entries do, and a requirement may tie two numbers together.
        for other in options if random.random() < 0.2 else ():
            is_tied = is_number and other.entry.type in NUMBER_TYPES and random.random() < 0.3
            if is_tied or other.entry is slot.entry:
                other.holder[other.key] = copied(slot.holder[slot.key])
        return game

    def _resize(self, lists: list[list[Any]]) -> bool:
        if not (length := len(lists[0])):
            return False
        index, luck = self.random.randrange(length), self.random.random()
        for entries in lists:
            if luck < 0.35:
                del entries[index]
            else:
                entries += copied(entries if luck > 0.85 else [entries[index]])
                del entries[limits.LIST_ENTRIES :]
        return True

    def _value(self, entry: Input, share: float, longest: int = max(_LENGTHS)) -> Any:
        if entry.type == "list":
            return [
                {field.name: self._value(field, share, longest // 4) for field in entry.fields}
                for _ in range(min(self.random.choice(_LENGTHS), longest))
            ]
        return (
            random_value(entry, self.random, self._named) if self.random.random() < share else entry.default
        )
