"""A game as the command that works it out."""

import json
import shlex
from collections.abc import Iterator, Mapping
from fractions import Fraction

from regelwerk.calc.seating import is_shared_input, seated
from regelwerk.language.numbers import format_number
from regelwerk.model.calculation import Calculation
from regelwerk.model.formula import Datum
from regelwerk.model.sides import PLAYERS


def calc_command(
    book: str, calculation: Calculation, given: Mapping[str, Datum], rules: str = "rules"
) -> str:
    words = ["regelwerk", "calc", f"{book}/{calculation.id}", *_game(calculation, given)]
    return shlex.join(words if rules == "rules" else [*words, "--rules", rules])


def entered_words(calculation: Calculation, given: Mapping[str, Datum]) -> str:
    return shlex.join(_game(calculation, given))


def _game(calculation: Calculation, given: Mapping[str, Datum]) -> Iterator[str]:
    """A player who has entered nothing still has to be counted."""
    sides = seated(calculation, given)[0] if calculation.player_counts and PLAYERS not in given else ()
    silent = [side for side in sides if not given.get(side)]
    if silent and not is_shared_input(calculation, PLAYERS):
        yield f"{PLAYERS}={len(sides)}"
    elif entry := next((one for one in calculation.inputs if one.per_player and one.is_single), None):
        yield from (f"{side}.{entry.name}={_written(entry.default)}" for side in silent)
    yield from _assignments(calculation, given)


def _assignments(calculation: Calculation, given: Mapping[str, Datum], prefix: str = "") -> Iterator[str]:
    for name, value in given.items():
        if name in calculation.sides and isinstance(value, dict):
            yield from _assignments(calculation, value, f"{name}.")
        elif not isinstance(value, list):
            yield f"{prefix}{name}={_written(value)}"
        elif calculation.named_inputs[name].type in ("list", "text") or "," in "".join(map(_written, value)):
            yield f"{prefix}{name}={json.dumps(value, default=_written, ensure_ascii=False)}"
        else:
            yield f"{prefix}{name}={','.join(map(_written, value)) or '[]'}"


def _written(value: Datum) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, Fraction):
        written = format_number(value).replace("−", "-")
        # 1.125 might be a number in the thousands, and would be refused.
        return written + "0" if len(written.partition(".")[2]) == 3 else written
    return str(value)
