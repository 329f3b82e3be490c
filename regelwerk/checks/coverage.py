"""Which numbers a table's rows leave out, and which they hold twice."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from regelwerk.model.formula import Number
from regelwerk.model.table import Range, Row, Table


@dataclass(frozen=True)
class Gap:
    """The stretch between the rows `below` and `above`, one of which may be missing."""

    span: Range
    below: Row | None
    above: Row | None

    @property
    def has_only_decimals(self) -> bool:
        return on_grid(self.span, 1) is None


def gap_around(table: Table, key: Number) -> Gap:
    """`table` has one key, and no row for `key`."""
    rows = table.reachable_rows
    lower = [row for row in rows if row.keys[0].high is not None and row.keys[0].high <= key]
    higher = [row for row in rows if row.keys[0].low is not None and row.keys[0].low >= key]
    below = max(lower, key=lambda row: _high_end(row.keys[0]), default=None)
    above = min(higher, key=lambda row: _low_end(row.keys[0]), default=None)
    return _between(below, above)


def inner_gaps(table: Table) -> Iterator[Gap]:
    """Of a table with one key: every stretch between two rows, however narrow."""
    rows = sorted(table.reachable_rows, key=lambda row: _low_end(row.keys[0]))
    reach = rows[0]
    for row in rows[1:]:
        if _high_end(reach.keys[0]) < _low_end(row.keys[0]):
            yield _between(reach, row)
        reach = max(reach, row, key=lambda row: _high_end(row.keys[0]))


def overlapping_rows(table: Table) -> Iterator[tuple[Row, Row]]:
    """Each row that shares a number with one that starts no later, and that other row."""
    open_rows: list[Row] = []
    for row in sorted(table.reachable_rows, key=lambda row: _low_end(row.keys[0])):
        open_rows = [other for other in open_rows if _meet(other.keys[0], row.keys[0])]
        if clash := next((other for other in open_rows if _meet(other.keys[-1], row.keys[-1])), None):
            yield clash, row
        open_rows.append(row)


def common(one: Range, other: Range) -> Range:
    low, high = max(one, other, key=_low_end), min(one, other, key=_high_end)
    return Range(low.low, high.high, low.low_excluded, high.high_excluded, label=one.label)


def on_grid(span: Range, step: Number) -> Range | None:
    """The first and last multiple of `step` in `span`; None if it has none."""
    low = high = None
    if span.low is not None:
        low = (span.low // step + 1 if span.low_excluded else -(-span.low // step)) * step
    if span.high is not None:
        high = (-(-span.high // step) - 1 if span.high_excluded else span.high // step) * step
    return None if low is not None and high is not None and low > high else Range(low, high)


def _meet(one: Range, other: Range) -> bool:
    return _low_end(one) <= _high_end(other) and _low_end(other) <= _high_end(one)


def _between(below: Row | None, above: Row | None) -> Gap:
    low, high = below.keys[0] if below else Range(None, None), above.keys[0] if above else Range(None, None)
    return Gap(Range(low.high, high.low, not low.high_excluded, not high.low_excluded), below, above)


def _low_end(span: Range) -> tuple[Number | float, int]:
    return -math.inf if span.low is None else span.low, span.low_excluded


def _high_end(span: Range) -> tuple[Number | float, int]:
    return math.inf if span.high is None else span.high, -span.high_excluded
