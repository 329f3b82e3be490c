"""The keys of a table's rows taken together: which dice they fit, and where each threshold ends."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import groupby, pairwise

from regelwerk.diagnostics import InputError, error
from regelwerk.load.dice_notation import readings
from regelwerk.load.figures import read_range
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.node import Node
from regelwerk.model.dice import Dice
from regelwerk.model.formula import Number
from regelwerk.model.table import Range, Row, Table


def split_key(key: Node, dice: Dice | None) -> list[Node]:
    """`1;3-6` has a range for each of two dice."""
    parts = key.text.split(";") if dice and key.text.count(";") == 1 else [key.text]
    return [replace(key, text=part.strip()) for part in parts]


def fitting_dice(dice: Dice, keys: Sequence[Sequence[Node]], has_otherwise: bool, scope: Scope) -> Dice:
    """The reading that leaves the fewest rolls without their one row. Among equals, the most usual."""
    candidates = list(readings(dice, len(keys[0])))
    faults: list[tuple[float, Dice]] = []
    for reading in candidates if len(candidates) > 1 else ():
        with suppress(InputError):
            spans = [tuple(read_range(key, scope, reading) for key in row) for row in keys]
            if all(len(row) == len(reading.by_key) for row in spans) and (
                reading is dice or _is_meant(reading, spans, keys)
            ):
                rows = tuple(Row(row, (), place=keys[0][0].place) for row in spans)
                table = Table("", None, (), len(spans[0]), rows, dice=reading, place=rows[0].place)
                counts = [len(table.rows_holding(roll)) for roll in table.rolls]
                wrong = sum(count > 1 or not (count or has_otherwise) for count in counts)
                faults.append((wrong / len(counts), reading))
    return min(faults, key=lambda fault: fault[0])[1] if faults else dice


def _is_meant(reading: Dice, spans: Sequence[tuple[Range, ...]], keys: Sequence[Sequence[Node]]) -> bool:
    """An unusual reading must not excuse a slip, so every number in the rows has to be one of its rolls."""
    if reading.lowest == 0 and not any(row[0].text.startswith("00") for row in keys):
        return False
    rolls_by_key = [{None, *one.rolls} for one in reading.by_key]
    return all(
        span.is_empty or {span.low, span.high} <= rolls
        for row in spans
        for span, rolls in zip(row, rolls_by_key, strict=True)
    )


def as_thresholds(rows: Sequence[Row]) -> tuple[Row, ...]:
    """Each `150+` or `150` ends where the next begins. With two keys, the thresholds are the second."""
    if not rows[0].keys:
        message = "Thresholds need rows that start with a number."
        raise InputError(error("row-shape", rows[0].place, message, "Write them like `150+: 1`."))
    cut: list[Row] = []
    for _, together in groupby(rows, key=lambda row: row.keys[:-1]):
        group = list(together)
        thresholds = [row for row in group if _is_threshold(row.keys[-1])]
        _require_order(thresholds)
        following = dict(pairwise(sorted(map(_start, thresholds))))
        for row in group:
            if _is_threshold(span := row.keys[-1]):
                high, is_included = following.get(_start(row), (None, True))
                span = replace(span, high=high, high_excluded=not is_included, is_threshold=True)
            cut.append(replace(row, keys=(*row.keys[:-1], span)))
    return tuple(cut)


def _is_threshold(span: Range) -> bool:
    return span.low is not None and span.high in (None, span.low) and not span.is_empty and span.label is None


def _start(row: Row) -> tuple[Number, bool]:
    return row.keys[-1].low or 0, row.keys[-1].low_excluded


def _require_order(rows: Sequence[Row]) -> None:
    """Thresholds leave no gap and no overlap, so their order is all that can show a mistyped one."""
    for before, row in pairwise(rows):
        rises = _start(rows[0]) < _start(rows[1])
        if not (_start(before) < _start(row) if rises else _start(before) > _start(row)):
            hint = "Look for a mistyped number here or in the row before. Thresholds rise or fall throughout."
            raise InputError(error("threshold-order", row.place, "This threshold is out of order.", hint))
