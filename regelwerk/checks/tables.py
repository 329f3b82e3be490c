"""Tables that can be judged by themselves: those for dice, and those that no calculation reads."""

import math
from collections.abc import Iterator
from fractions import Fraction

from regelwerk.checks.coverage import gap_around, inner_gaps, on_grid, overlapping_rows
from regelwerk.checks.table_faults import gap_message, overlap_message, table_name, unreached_message
from regelwerk.diagnostics import Diagnostic, error
from regelwerk.language.locale import Locale
from regelwerk.model.dice import Dice
from regelwerk.model.formula import Number, simplest
from regelwerk.model.table import Range, Table


def check_dice_table(table: Table, dice: Dice, locale: Locale) -> Iterator[Diagnostic]:
    """Every roll has one row."""
    missed: dict[object, list[tuple[int, ...]]] = {}
    doubled: dict[tuple[int, ...], None] = {}
    for roll in table.rolls:
        if len(rows := table.rows_holding(roll)) > 1:
            doubled[tuple(rows[:2])] = None
        elif not (rows or table.otherwise):
            missed.setdefault(roll if dice.apart else gap_around(table, roll[0]).span, []).append(roll)
    for rolls in missed.values():
        gap = gap_around(table, rolls[0][0])
        row = gap.above or gap.below or table
        span = "; ".join(map(locale.range, map(Range, rolls[0], rolls[-1])))
        message = f"No row of {table_name(table, locale)} covers a roll of {span} on {locale.dice(dice)}."
        yield error("table-gap", row.place, message, "Add a row, or widen one.")
    for pair in doubled:
        yield overlap_message(table, [table.rows[index] for index in pair], locale)


def check_rolled_rows(table: Table, dice: Dice, locale: Locale) -> Iterator[Diagnostic]:
    """Every row has a roll. Modifiers may lead to an open row such as `13+`."""
    rolls_by_key = [one.rolls for one in dice.by_key]
    for row in table.reachable_rows:
        if any(
            None not in (span.low, span.high) and not (span.is_threshold or any(one in span for one in rolls))
            for span, rolls in zip(row.keys, rolls_by_key, strict=True)
        ):
            yield unreached_message(table, row, locale, f"roll of {locale.dice(dice)}")


def check_shown_table(table: Table, locale: Locale) -> Iterator[Diagnostic]:
    """Nothing says what readers will look up, so the rows' own numbers have to."""
    for rows in overlapping_rows(table):
        yield overlap_message(table, rows, locale)
    is_list = all(row.keys[0].low == row.keys[0].high for row in table.rows)
    if table.key_count == 1 and not (is_list or table.otherwise):
        step = _step(table)
        for gap in inner_gaps(table):
            if on_grid(gap.span, step):
                yield gap_message(table, gap, step, locale)


def _step(table: Table) -> Number:
    """100 for `100-300, 400-500`, and 0.5 for `0-1.5, 2-3`."""
    ends = [end for row in table.rows for end in (row.keys[0].low, row.keys[0].high) if end is not None]
    scale = math.lcm(*(end.denominator for end in ends))
    return simplest(Fraction(math.gcd(*(int(end * scale) for end in ends)) or 1, scale))
