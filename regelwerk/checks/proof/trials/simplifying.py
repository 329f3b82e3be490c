"""From a random game that fails to a plain one that fails for the same mistake."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from regelwerk.checks.proof.faults import Fault
from regelwerk.checks.proof.trials.games import Entered, Slot, copied, inputs_of, series_of, slots
from regelwerk.checks.proof.trials.referee import Referee
from regelwerk.checks.proof.trials.values import nearest_allowed
from regelwerk.model.calculation import NUMBER_TYPES


def simplified(fault: Fault, referee: Referee) -> Fault:
    """Lists get short, numbers small and round, and what is at its default is left out."""
    calculation = referee.calculation
    game: Entered = copied(dict(fault.given))

    def still_fails() -> bool:
        nonlocal fault
        found = referee.play(copied(game)).fault if referee.work_left > 0 else None
        if found and found.mistake == fault.mistake:
            fault = found
        return found is fault

    for lists in series_of(calculation, game):
        for index in reversed(range(len(lists[0]))):
            removed = [entries.pop(index) for entries in lists]
            for entries, entry in zip(lists, () if still_fails() else removed, strict=False):
                entries.insert(index, entry)
    # From the last input, so that the first ones of player A do the work.
    for slot in reversed([one for one in slots(calculation, game) if one.entry.type != "list"] * 2):
        value = slot.holder[slot.key]
        for plainer in _plainer_values(slot, value):
            slot.holder[slot.key] = plainer
            if plainer == value or still_fails():
                break
            slot.holder[slot.key] = value
    rounds = [one for one in inputs_of(calculation, game) if one.entry.per_round and one.key in one.holder]
    for slot in reversed([*rounds, *(one for one in slots(calculation, game) if not one.entry.per_round)]):
        value, default = slot.holder[slot.key], slot.entry.default
        if all(one == default for one in (value if slot.entry.per_round else [value])):
            del slot.holder[slot.key]
            if not still_fails():
                slot.holder[slot.key] = value
    given = {name: value for name, value in fault.given.items() if value != {}}
    return Fault(given, fault.problem, fault.table, fault.keys)


def _plainer_values(slot: Slot, value: Any) -> Iterator[Any]:
    entry = slot.entry
    yield entry.default
    if entry.type in NUMBER_TYPES and value is not None:
        rounded = [round(Fraction(value), places) for places in (-3, -2, -1, 0, 1, 2)]
        for wanted in dict.fromkeys([*map(Fraction, (1, 2, 3, 5, 10, 100)), *rounded]):
            if abs(wanted) <= 2 * abs(value):
                yield nearest_allowed(entry, wanted)
