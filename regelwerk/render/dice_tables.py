"""What the site adds to a dice table: each row's chance, and the data that assets/dice/dice.js rolls."""

from dataclasses import dataclass
from fractions import Fraction
from math import floor, prod
from typing import Any

from regelwerk.language.locale import NO_BREAK, Locale
from regelwerk.model.table import Table

# Below a longer table, the button would be out of sight when a reader arrives.
_MOST_ROWS_ABOVE_THE_BUTTON = 10


@dataclass(frozen=True)
class Roller:
    """`chances` has one for each row, and then one for `otherwise`."""

    chances: list[str]
    data: dict[str, Any]
    stands_above: bool
    # For columns without a heading, as the chances have one.
    stand_in_headings: list[str]


def roller(table: Table, locale: Locale) -> Roller | None:
    if not (table.dice and table.is_rolled):
        return None
    dice = table.dice.by_key
    rolls_by_row: list[list[tuple[int, ...]]] = [[] for _ in range(len(table.rows) + 1)]
    for roll in table.rolls:
        rolls_by_row[next(iter(table.rows_holding(roll)), -1)].append(roll)
    ways = [
        sum(prod(one.ways[key] for one, key in zip(dice, roll, strict=True)) for roll in rolls)
        for rolls in rolls_by_row
    ]
    data = {
        "keys": [
            {"plus": one.plus, "dice": [[die.lowest, die.faces, die.times] for die in one.each_die]}
            for one in dice
        ],
        "rows": [
            [[min(keys), max(keys)] for keys in zip(*rolls, strict=True)] for rolls in rolls_by_row[:-1]
        ],
        "count": locale.wording("dice.count"),
    }
    total = sum(ways)
    chances = [_percent(Fraction(count, total), locale) for count in ways]
    headings = [*map(locale.dice, dice), *[locale.say("dice.result")] * len(table.columns)]
    return Roller(chances, data, len(table.rows) > _MOST_ROWS_ABOVE_THE_BUTTON, headings)


def _percent(chance: Fraction, locale: Locale) -> str:
    """To one decimal. Only what never or always happens reads 0 or 100."""
    tenths = floor(chance * 1000 + Fraction(1, 2))
    shown = min(max(tenths, 1), 999) if 0 < chance < 1 else tenths
    sign = "< " if shown > tenths else "> " if shown < tenths else ""
    return (sign + locale.say("dice.percent", amount=Fraction(shown, 10))).replace(" ", NO_BREAK)
