"""A table that is `pasted` or lies in a `file`, possibly once for each language."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeAlias

from regelwerk import limits
from regelwerk.diagnostics import InputError, error
from regelwerk.language.numbers import NotationError, is_numeral
from regelwerk.load.book_files import read_book_file
from regelwerk.load.decoding import decode
from regelwerk.load.dice_notation import parse_dice, readings
from regelwerk.load.figures import read_range
from regelwerk.load.layout import TABLE_ENDINGS
from regelwerk.load.notation import parse_range
from regelwerk.load.row_keys import fitting_dice, split_key
from regelwerk.load.scope import Scope
from regelwerk.load.table_grids import GridRow, csv_grid, pasted_grid
from regelwerk.load.texts import optional_text, read_text, versions
from regelwerk.load.yaml.node import Node
from regelwerk.model.dice import Dice
from regelwerk.model.table import Cell, Column, Range, Row, Table
from regelwerk.model.text import Text, folded

# One row or cell in each language, the book's first.
RowVersions: TypeAlias = Mapping[str, GridRow]
CellVersions: TypeAlias = Mapping[str, Node]

_BOLD = re.compile(r"\*\*([^*]+)\*\*")
_ANY_ROLL = Dice(1, 100)
_NO_RANGES = "If the first column holds no ranges, add `ranges: no` to the table."


def read_grid_table(name: str, node: Node, dice: Dice | None, scope: Scope) -> Table:
    source = node.get("pasted") or node["file"]
    headings, *body = _rows_in_each_language(source, "pasted" in node, scope)
    first_column = [_key_cell(_first(row).cells[0]) for row in body if not _is_subheading(_first(row))]
    rolled = parse_dice(_unbolded(_first(headings).cells[0].text))
    has_results = len(_first(headings).cells) > 1
    if "ranges" in node:
        has_ranges = node.answer_of("ranges")
    else:
        has_ranges = bool(dice or node.answer_of("thresholds")) or (
            has_results and _look_like_ranges(first_column, rolled)
        )
    if has_ranges and not has_results:
        raise source.key_fault("row-shape", "The result has no column.", "Put the results beside the ranges.")
    dice = dice or (rolled if has_ranges else None)
    written_keys = [split_key(cell, dice) for cell in first_column]
    key_count = max(map(len, written_keys), default=1) if has_ranges else 0
    if dice and has_ranges and written_keys:
        dice = fitting_dice(dice, written_keys, False, scope)

    def row(entry: tuple[Sequence[RowVersions], RowVersions]) -> Row:
        above, cells = entry[0], _cells(entry[1])
        if has_ranges and not _first(entry[1]).filled[1:]:
            place, hint = (
                _first(entry[1]).place,
                "Write the result beside its range, or `-` if there is none.",
            )
            raise InputError(error("row-shape", place, "This row has no result.", hint))
        keys = _keys(cells.pop(0), key_count, dice, scope) if has_ranges else ()
        subheadings = tuple(_text(_cells(one)[0], scope, unbolded=True) for one in above)
        results = tuple(_cell(cell, has_ranges, scope) for cell in cells)
        return Row(keys, results, subheadings, place=_first(entry[1]).place)

    rows = scope.each(_under_subheadings(body, has_ranges), row)
    title, columns = optional_text(node, "title", scope), _columns(headings, scope)
    if key_count == 2:
        columns = (*_columns_of_two_dice(_cells(headings)[0], dice, scope), *columns[1:])
    return Table(name, title, columns, key_count, rows, None, dice, place=source.head)


def _rows_in_each_language(source: Node, is_pasted: bool, scope: Scope) -> list[RowVersions]:
    written = versions(source, scope)
    grids = {key: pasted_grid(one) if is_pasted else _file_grid(one, scope) for key, one in written.items()}
    shapes = {key: f"{len(grid) - 1} rows of {len(grid[0].cells)} cells" for key, grid in grids.items()}
    for language, shape in shapes.items():
        if shape != (expected := next(iter(shapes.values()))):
            message = f"The `{language}` version has {shape}, where the original has {expected}."
            raise written[language].key_fault("row-shape", message, "Give both the same rows and columns.")
    return [dict(zip(grids, rows, strict=True)) for rows in zip(*grids.values(), strict=True)]


def _file_grid(node: Node, scope: Scope) -> list[GridRow]:
    file, content = read_book_file(node, scope, TABLE_ENDINGS, limits.FILE_BYTES)
    text, doubts = decode(content, str(file.path))
    scope.report.diagnostics.extend(doubts)
    return csv_grid(text, str(file.path))


def _columns(headings: RowVersions, scope: Scope) -> tuple[Column, ...]:
    """A step names a column by its heading, in small letters and with `_` for what is no letter or digit."""
    columns = []
    for cell in _cells(headings):
        original = next(iter(cell.values())).text
        name = "_".join(re.findall("[a-z0-9]+", folded(original)))
        columns.append(Column(name, _text(cell, scope, unbolded=True) if original else None))
    return tuple(columns)


def _columns_of_two_dice(heading: CellVersions, dice: Dice | None, scope: Scope) -> list[Column]:
    """A heading such as `1d6;1d6` is split like the rows below it."""
    halves = {language: split_key(_key_cell(node), dice) for language, node in heading.items()}
    cells = ({language: parts[index] for language, parts in halves.items()} for index in (0, -1))
    return [Column("", _text(cell, scope)) for cell in cells]


def _look_like_ranges(written: Sequence[Node], rolled: Dice | None) -> bool:
    """Most of them suffice, so that a slip in one is reported and does not switch the checks off."""
    spans = []
    for cell in written:
        for dice in readings(rolled, 1) if rolled else [None]:
            with suppress(NotationError):
                spans.append(parse_range(split_key(cell, dice)[0].text, dice))
                break
    return len(spans) * 2 > len(written) and bool(rolled or any(span.low != span.high for span in spans))


def _is_subheading(row: GridRow) -> bool:
    first = row.cells[0]
    return row.filled == [first] and len(row.cells) > (1 if _BOLD.fullmatch(first.text) else 2)


def _under_subheadings(
    body: Sequence[RowVersions], has_ranges: bool
) -> list[tuple[list[RowVersions], RowVersions]]:
    """The last row heads nothing, and neither does a range that lacks its result."""
    rows: list[tuple[list[RowVersions], RowVersions]] = []
    above: list[RowVersions] = []
    for row in body:
        is_range = has_ranges and _look_like_ranges([_key_cell(_first(row).cells[0])], _ANY_ROLL)
        if _is_subheading(_first(row)) and row is not body[-1] and not is_range:
            above.append(row)
        else:
            rows.append((above, row))
            above = []
    return rows


def _keys(cell: CellVersions, key_count: int, dice: Dice | None, scope: Scope) -> tuple[Range, ...]:
    spans = []
    for node in map(_key_cell, cell.values()):
        if len(keys := split_key(node, dice)) != key_count:
            raise node.fault("row-shape", "This row needs a range for each die.", "Write it like `1;3-6`.")
        spans.append(tuple(_key(key, dice, scope) for key in keys))
        if spans[-1] != spans[0]:
            message = f"`{node.text}` is another range than the original has in this row."
            raise InputError(error("translation-differs", node.place, message, "Give both the same ranges."))
    return spans[0]


def _key(node: Node, dice: Dice | None, scope: Scope) -> Range:
    try:
        parse_range(node.text, dice, lambda name: 0 if scope.figures.node(name) else None)
    except NotationError as fault:
        if fault.code != "backwards-range" or not re.search("[a-z]", node.text):
            hint = f"{fault.hint}\nA spreadsheet may have taken it for a date. {_NO_RANGES}"
            raise node.fault(fault.code, fault.message, hint) from None
    return read_range(node, scope, dice)


def _key_cell(node: Node) -> Node:
    return replace(node, text=_unbolded(node.text))


def _cell(cell: CellVersions, has_ranges: bool, scope: Scope) -> Cell:
    """What a number would not show as it is written, such as `+2` or `1,500`, stays a text."""
    if has_ranges and all(is_numeral(node.text) and node.text[0] != "+" for node in cell.values()):
        with suppress(InputError):
            if len(numbers := {node.number() for node in cell.values()}) == 1:
                return numbers.pop()
    return _text(cell, scope)


def _text(cell: CellVersions, scope: Scope, unbolded: bool = False) -> Text:
    place = next(iter(cell.values())).place
    filled = {
        language: replace(node, text=_unbolded(node.text)) if unbolded else node
        for language, node in cell.items()
        if node.text
    }
    if not filled:
        return Text({scope.language: ""}, scope.book, places={scope.language: place}, place=place)
    return read_text(Node("map", place, entries=filled), scope)


def _cells(row: RowVersions) -> list[CellVersions]:
    columns = zip(*(version.cells for version in row.values()), strict=True)
    return [dict(zip(row, cells, strict=True)) for cells in columns]


def _first(row: RowVersions) -> GridRow:
    return next(iter(row.values()))


def _unbolded(written: str) -> str:
    return found[1] if (found := _BOLD.fullmatch(written)) else written
