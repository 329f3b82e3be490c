"""The tables of Word and HTML, whose cells can be merged and can hold anything."""

from collections.abc import Sequence
from dataclasses import dataclass

from regelwerk import limits
from regelwerk.importing.document import Block, Heading, Origin, Quote, Spans, Table, as_lines
from regelwerk.importing.notes import ImportNotes

_MOST_MERGED = 50


@dataclass(frozen=True)
class GridCell:
    blocks: Sequence[Block]
    columns: int = 1
    rows: int = 1
    continues_above: bool = False


def table_blocks(
    grid: Sequence[Sequence[GridCell]], has_headings: bool, origin: Origin, notes: ImportNotes
) -> list[Block]:
    """A table that only frames or arranges other things gives those things."""
    grid = [row for row in grid if row]
    contents = [block for row in grid for cell in row for block in cell.blocks]
    if not contents:
        return []
    holds_parts = any(isinstance(block, Table) for block in contents) or any(
        isinstance(block, Heading) for row in grid[1:] or grid for cell in row for block in cell.blocks
    )
    rows = None if holds_parts else _unmerged(grid)
    if rows is None:
        notes.guessed(
            origin, "This table seems to arrange the page, so its cells follow one another as text."
        )
        return contents
    if len(grid) == len(grid[0]) == 1:
        return [Quote(tuple(contents), origin)]
    if any(
        cell.columns > 1 or cell.rows > 1 or cell.continues_above
        for row in grid
        for cell in row
        if len(row) > 1
    ):
        message = (
            "Merged cells were split. Their text is repeated downwards, and stands in their first column."
        )
        notes.guessed(origin, message)
    return [Table(rows[0], rows[1:], origin) if has_headings else Table((), rows, origin)]


def _unmerged(grid: Sequence[Sequence[GridCell]]) -> tuple[tuple[Spans, ...], ...] | None:
    """None if it is wider than a table may be."""
    rows: list[list[Spans]] = []
    last_row_of: dict[int, int] = {}
    for index, cells in enumerate(grid):
        above, row = dict(enumerate(rows[-1] if rows else [])), list[Spans]()
        for cell in (*cells, None):
            while last_row_of.get(len(row), -1) >= index:
                row.append(above.get(len(row), ()))
            if cell:
                repeats = cell.continues_above and not cell.blocks
                spans = above.get(len(row), ()) if repeats else as_lines(cell.blocks)
                for offset in range(max(1, min(cell.columns, _MOST_MERGED))):
                    last_row_of[len(row)] = index + min(cell.rows, _MOST_MERGED) - 1
                    row.append(() if offset else spans)
            if len(row) > limits.SHEET_COLUMNS:
                return None
        rows.append(row)
    width = max(map(len, rows))
    return tuple((*row, *[()] * (width - len(row))) for row in rows)
