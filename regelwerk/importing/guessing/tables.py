"""What a table's rows are: a title, headings, several tables in one, or one table in two halves."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeAlias

from regelwerk.importing.document import Spans, Table, is_bold, shows_something, text_of
from regelwerk.importing.notes import ImportNotes

Row: TypeAlias = tuple[Spans, ...]
_STARTS_WITH_A_NUMBER = re.compile(r"\s*[-+<>≤≥]?\s*[0-9]+(?![0-9]*[dDwW][0-9])")


def tidied_tables(table: Table, notes: ImportNotes) -> Iterator[Table]:
    """Each has at least one row, and no empty row or column."""
    rows = [row for row in (table.headings, *table.rows) if any(map(shows_something, row))]
    has_headings = any(map(shows_something, table.headings))
    parts = _stacked_tables(rows)
    if len(parts) > 1:
        notes.guessed(table.origin, f"This table is taken as {len(parts)} tables, each with its own title.")
    for index, part in enumerate(parts):
        title, is_marked = () if index else table.title, has_headings and not index
        starts_with_title = len(part) > 1 and _is_title(part[0]) and not _is_title(part[1])
        if (
            starts_with_title
            and not shows_something(title)
            and (not is_marked or _reads_like_headings(part[1:]))
        ):
            title, part, is_marked = (*title, *part[0][0]), part[1:], False
        used = [column for column in range(len(part[0])) if any(shows_something(row[column]) for row in part)]
        part = [tuple(row[column] for column in used) for row in part]
        is_unheaded = bool(table.headings) and not has_headings
        if len(part) > 1 and (is_marked or (not is_unheaded and _reads_like_headings(part))):
            if not is_marked and not all(is_bold(cell) for cell in part[0] if shows_something(cell)):
                notes.guessed(table.origin, "The first row of this table is taken as its headings.")
            yield _unfolded(Table(part[0], tuple(part[1:]), table.origin, title), notes)
        else:
            yield Table((), tuple(part), table.origin, title)


def _is_title(row: Row) -> bool:
    return len(row) > 1 and shows_something(row[0]) and not any(map(shows_something, row[1:]))


def _reads_like_headings(rows: Sequence[Row]) -> bool:
    first = [cell for cell in rows[0] if shows_something(cell)]
    if len(rows) < 2 or all(map(is_bold, first)):
        return len(rows) > 1
    are_labels = all(is_bold(row[0]) for row in rows) or text_of(rows[0][0]).strip().endswith(":")
    return not are_labels and not any(_STARTS_WITH_A_NUMBER.match(text_of(cell)) for cell in first[:2])


def _stacked_tables(rows: list[Row]) -> list[list[Row]]:
    """Below a title, a row of words above a row with numbers starts a table. A mere sub-heading has none."""
    if not rows or not _is_title(rows[0]):
        return [rows] if rows else []
    parts = [[rows[0]]]
    for index, row in enumerate(rows[1:], 1):
        below = rows[index + 1 : index + 3]
        numbered = [any(_STARTS_WITH_A_NUMBER.match(text_of(cell)) for cell in one) for one in below]
        if _is_title(row) and (numbered == [False, True] or (not below and len(parts) > 1)):
            parts.append([])
        parts[-1].append(row)
    return parts


def _unfolded(table: Table, notes: ImportNotes) -> Table:
    """To save paper, a long table of numbers is printed in halves side by side."""
    headings = [text_of(cell).strip() for cell in table.headings]
    width = next(
        (
            width
            for width in range(2, len(headings))
            if headings == headings[:width] * (len(headings) // width)
        ),
        0,
    )
    if not (width and all(headings) and _STARTS_WITH_A_NUMBER.match(text_of(table.rows[0][0]))):
        return table
    notes.guessed(table.origin, "The parts of this table that stand side by side are put below each other.")
    rows = (row[start : start + width] for start in range(0, len(headings), width) for row in table.rows)
    return replace(
        table,
        headings=table.headings[:width],
        rows=tuple(row for row in rows if any(map(shows_something, row))),
    )
