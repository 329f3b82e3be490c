"""A board of squares or hexes, and the names of its fields."""

import re
from dataclasses import replace
from itertools import product

from regelwerk.load.yaml.node import Node
from regelwerk.model.map import Board, BoardField

_FIELD = re.compile(r"([A-Z]) ?([0-9]{1,3})")


def read_board(node: Node) -> Board:
    columns, rows = (int(node[key].number()) for key in ("columns", "rows"))
    counts_upwards = node.text_of("first_row") == "bottom"
    board = Board(node.text_of("grid", "squares"), columns, rows, counts_upwards, place=node.head)
    without = read_fields(node["without"], board) if "without" in node else ()
    if len(without) == columns * rows:
        raise node["without"].fault("map-bad-count", "No field is left of the board.", "Leave fewer out.")
    return replace(board, without=without)


def read_fields(node: Node, board: Board) -> tuple[BoardField, ...]:
    """`C3`, or `A1-H2` for all that the board has in the block between those two. Or a list of them."""
    fields: list[BoardField] = []
    for entry in node.items or [node]:
        ends = [_field(name, entry, board) for name in re.split(r"[-–:]", entry.text, maxsplit=1)]
        columns, rows = (range(min(along), max(along) + 1) for along in zip(*ends, strict=True))
        found = [
            (column, row) for row, column in product(rows, columns) if (column, row) not in board.without
        ]
        if not found:
            raise entry.fault("map-off-table", f"The board is without {entry.text}.", "Name another field.")
        fields += found
    return tuple(dict.fromkeys(fields))


def _field(name: str, node: Node, board: Board) -> BoardField:
    last = f"{board.column_name(board.columns - 1)}{board.rows}"
    found = _FIELD.fullmatch(name.strip().upper())
    if found is None:
        hint = f"Write a column's letter and a row's number, like A1, or a block like A1-{last}."
        raise node.fault("map-bad-field", f"`{node.text}` is not the name of a field.", hint)
    column, number = ord(found[1]) - ord("A"), int(found[2])
    if column >= board.columns or not 1 <= number <= board.rows:
        raise node.fault(
            "map-off-table", f"The board has no field {found[0]}.", f"It runs from A1 to {last}."
        )
    return column, board.rows - number if board.counts_upwards else number - 1
