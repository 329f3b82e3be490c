"""Seeded games for a calculation, possible and impossible ones."""

from collections.abc import Iterator, Mapping, Sequence
from copy import deepcopy
from random import Random
from typing import Any

from regelwerk.calc.inputs import read_input
from regelwerk.calc.result import json_value
from regelwerk.model.calculation import Calculation, Input

NAMES = ["Hauptmann", "Ritter", "Späher", "Krähe", "Blitz", "Schild"]


def worked_examples(calculation: Calculation) -> list[dict[str, Any]]:
    def typed(inputs: Sequence[Input], given: Mapping[str, Any]) -> dict[str, Any]:
        named = {entry.name: entry for entry in inputs}
        return {
            name: value_of(named[name], value) if name in named else typed(inputs, value)
            for name, value in given.items()
        }

    def value_of(entry: Input, value: Any) -> Any:
        if isinstance(value, list):
            return [typed(entry.fields, one) if entry.fields else value_of(entry, one) for one in value]
        return json_value(read_input(entry, value))

    return [typed(calculation.inputs, example.given) for example in calculation.examples]


def random_games(calculation: Calculation, dice: Random) -> Iterator[dict[str, Any]]:
    """Lists made wholly by chance are hardly ever legal, so those are worked examples with a few changes."""
    while True:
        if any(entry.fields for entry in calculation.inputs) and calculation.players != 2:
            game = deepcopy(dice.choice(worked_examples(calculation)))
            for _ in range(dice.randint(1, 3)):
                _change(calculation.inputs, game, dice)
            yield game
            continue
        rounds, share = dice.randint(1, 5), dice.choice([0.6, 0.9, 1])
        game = _record([entry for entry in calculation.inputs if not entry.per_player], dice, rounds, share)
        for side in "ab" if calculation.players == 2 else "":
            game[side] = _record(
                [entry for entry in calculation.inputs if entry.per_player], dice, rounds, share
            )
        yield game


def _change(inputs: Sequence[Input], record: dict[str, Any], dice: Random) -> None:
    lists = [entry for entry in inputs if entry.fields and record.get(entry.name)]
    if lists and dice.random() < 0.5:
        entry = dice.choice(lists)
        _change(entry.fields, dice.choice(record[entry.name]), dice)
    else:
        entry = dice.choice([entry for entry in inputs if not entry.fields])
        record[entry.name] = _value(entry, dice)


def _record(inputs: Sequence[Input], dice: Random, rounds: int, share: float) -> dict[str, Any]:
    return {
        entry.name: [_value(entry, dice) for _ in range(rounds)] if entry.per_round else _value(entry, dice)
        for entry in inputs
        if dice.random() < share
    }


def _value(entry: Input, dice: Random) -> Any:
    if entry.fields:
        return [_record(entry.fields, dice, 0, 1) for _ in range(dice.randint(1, 3))]
    if entry.type == "yes/no":
        return dice.random() < 0.4
    if entry.type in ("choice", "text"):
        return dice.choice(list(entry.choices) or NAMES)
    low, step = entry.range.low or 0, entry.step or 1
    high = entry.range.high if entry.range.high is not None else low + dice.choice([3, 10, 60, 400])
    number = json_value(low + step * dice.randint(0, int((high - low) / step)))
    return number + dice.choice([0, 0.5]) if entry.type == "decimal" and number < high else number
