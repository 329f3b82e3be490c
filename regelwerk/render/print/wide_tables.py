"""A table with too many columns for the paper is turned, or split into parts that stand below each other.

Widths are estimated, in ems. Where the estimate is too low, the typesetter narrows the cells.
"""

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import TypeVar

from regelwerk.language.locale import Locale
from regelwerk.model.table import Table

T = TypeVar("T")
_EMS_PER_COLUMN, _LEAST_ROOM = 3.5, 21
_EMS_PER_CHARACTER, _CELL_PADDING, _PROFILE_PADDING = 0.52, 1.0, 0.5
# A longer word is hyphenated. Running text is hard to read in a column that is narrower than that.
_LONGEST_PIECE, _RUNNING_TEXT = 12, 30


def turned_table(table: Table, locale: Locale, most_columns: int = 12) -> list[tuple[object, ...]]:
    """Its columns as rows, if it is too wide and that takes fewer lines than splitting. Otherwise nothing."""
    lines, parts = _lines(table, locale), len(split_table(table, locale, most_columns))
    if (
        parts == 1
        or len(table.columns) > parts * (len(lines) + 1)
        or any(row.subheadings for row in table.rows)
    ):
        return []
    fits = sum(_least_width(line, locale) + _CELL_PADDING for line in lines) <= _room(most_columns)
    return list(zip(*lines, strict=False)) if fits else []


def split_table(table: Table, locale: Locale, most_columns: int = 12) -> list[Table]:
    """Each part repeats the keys, or in a table without keys the first column."""
    columns = zip(*_lines(table, locale), strict=False)
    widths = [_least_width(column, locale) + _CELL_PADDING for column in columns]
    repeated = table.key_count or 1
    groups = _groups(widths[repeated:], _room(most_columns) - sum(widths[:repeated]))
    if len(groups) < 2:
        return [table]

    def kept(cells: Sequence[T], group: slice, repeated: int) -> tuple[T, ...]:
        return (*cells[:repeated], *cells[repeated:][group])

    in_cells = repeated - table.key_count
    return [
        replace(
            table,
            title=None if group.start else table.title,
            columns=kept(table.columns, group, repeated),
            rows=tuple(replace(row, cells=kept(row.cells, group, in_cells)) for row in table.rows),
            otherwise=table.otherwise and kept(table.otherwise, group, in_cells),
        )
        for group in groups
    ]


def split_profile(
    stats: Sequence[tuple[T, T]], locale: Locale, most_columns: int = 12
) -> list[Sequence[tuple[T, T]]]:
    widths = [_least_width(stat, locale) + _PROFILE_PADDING for stat in stats]
    return [stats[group] for group in _groups(widths, _room(most_columns))]


def _lines(table: Table, locale: Locale) -> list[Sequence[object]]:
    lines: list[Sequence[object]] = [[column.heading or "" for column in table.columns]]
    lines += [(*row.keys, *row.cells) for row in table.rows]
    if table.otherwise:
        lines.append((*[locale.say("otherwise")] * table.key_count, *table.otherwise))
    return lines


def _room(most_columns: int) -> float:
    return max(most_columns * _EMS_PER_COLUMN, _LEAST_ROOM)


def _least_width(cells: Iterable[object], locale: Locale) -> float:
    characters = 1
    for shown in map(locale.show, cells):
        pieces = (
            min(len(word), _LONGEST_PIECE) if word.isalpha() else len(word) for word in shown.split(" ")
        )
        characters = max(characters, *pieces, _LONGEST_PIECE * (len(shown) > _RUNNING_TEXT))
    return min(characters, 2 * _LONGEST_PIECE) * _EMS_PER_CHARACTER


def _groups(widths: Sequence[float], room: float) -> list[slice]:
    """As few as fit, with about equally many columns in each."""
    for count in range(1, len(widths) + 1):
        size = math.ceil(len(widths) / count)
        groups = [slice(start, start + size) for start in range(0, len(widths), size)]
        if size == 1 or all(sum(widths[group]) <= room for group in groups):
            return groups
    return [slice(0, 0)]
