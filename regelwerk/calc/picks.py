"""Filling in what a picked entry of a catalogue says. `EnteredGame.filled` in entries.js mirrors this."""

from collections.abc import Mapping, Sequence
from typing import Any

from regelwerk.language.numbers import parse_answer
from regelwerk.model.calculation import NUMBER_TYPES, Input
from regelwerk.model.picks import name_key


def filled_from_catalogues(inputs: Sequence[Input], given: object) -> Any:
    """One record of `inputs`, as it was entered. What cannot be read is left for the reader to refuse."""
    if not isinstance(given, Mapping):
        return given
    filled = dict(given)
    for picker in inputs:
        name = given.get(picker.name)
        if picker.picks and isinstance(name, str | int) and (offer := picker.picks.by_name.get(_key(name))):
            left_out = (one.name for one in inputs if one.name in offer.fills and _is_left_out(one, filled))
            filled |= {name: offer.fills[name] for name in left_out}
    return filled


def _key(name: str | int) -> str:
    return name_key(name) if isinstance(name, str) else str(name) if abs(name) < 10**40 else ""


def _is_left_out(entry: Input, given: Mapping[str, object]) -> bool:
    """A form cannot tell an untouched box or choice from one that was left so on purpose."""
    if entry.name not in given or entry.type in NUMBER_TYPES:
        return entry.name not in given
    value = given[entry.name]
    if isinstance(value, str) and entry.type == "yes/no":
        value = {"0": False, "1": True}.get(value.strip(), parse_answer(value.strip()))
    elif isinstance(value, str):
        value = value.strip().casefold() if entry.type == "choice" else value.strip()
    return value == entry.default
