"""Where a board's fields lie. Neighbouring fields are one unit apart."""

import math
from collections.abc import Iterable
from itertools import product

import shapely

from regelwerk.calc.maps.geometry import Box, Point, Region
from regelwerk.model.map import Board, BoardField

_HEX_RADIUS = 1 / math.sqrt(3)
_GRID_SIZE = 1e-7


def all_fields(board: Board) -> list[BoardField]:
    lacking = set(board.without)
    return [field for field in product(range(board.columns), range(board.rows)) if field not in lacking]


def board_box(board: Board) -> Box:
    """The last two columns and rows reach furthest, whichever of them is set in."""
    last = product(range(board.columns)[-2:], range(board.rows)[-2:])
    return Box(0, 0, *fields_region(board, last).bounds[2:])


def field_centre(board: Board, field: BoardField) -> Point:
    column, row = field
    if board.grid == "hexes in columns":
        return _HEX_RADIUS * (1 + 1.5 * column), row + 0.5 + column % 2 / 2
    if board.grid == "hexes in rows":
        return column + 0.5 + row % 2 / 2, _HEX_RADIUS * (1 + 1.5 * row)
    return column + 0.5, row + 0.5


def field_region(board: Board, field: BoardField) -> Region:
    x, y = field_centre(board, field)
    if board.grid == "squares":
        return Box.centred((x, y), 1, 1).region
    first = 0 if board.grid == "hexes in columns" else 30
    angles = [math.radians(first + 60 * corner) for corner in range(6)]
    # Rounded, so that neighbours share their corners exactly.
    corners = [(x + _HEX_RADIUS * math.cos(angle), y + _HEX_RADIUS * math.sin(angle)) for angle in angles]
    return shapely.set_precision(shapely.Polygon(corners), _GRID_SIZE, mode="pointwise")


def fields_region(board: Board, fields: Iterable[BoardField]) -> Region:
    return shapely.union_all([field_region(board, field) for field in fields]).simplify(0)
