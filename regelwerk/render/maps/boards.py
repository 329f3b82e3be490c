"""A board's grid, and the letters and numbers that name its fields."""

import math

import shapely

from regelwerk.calc.maps.boards import all_fields, field_centre, field_region, fields_region
from regelwerk.calc.maps.geometry import Box, Region
from regelwerk.model.map import Board
from regelwerk.render.maps import paint
from regelwerk.render.maps.canvas import PAGE_INK, Canvas


def board_region(canvas: Canvas, board: Board) -> Region:
    return canvas.region(fields_region(board, all_fields(board)))


def draw_grid(canvas: Canvas, board: Board) -> None:
    borders = shapely.union_all([field_region(board, field).boundary for field in all_fields(board)])
    lines = shapely.get_parts(canvas.region(shapely.line_merge(borders)))
    canvas.strokes([tuple(line.coords) for line in lines], paint.GUIDE, 0.6)
    canvas.faint.append(canvas.table)


def name_fields(canvas: Canvas, board: Board) -> None:
    """Above each column and before each row. Of fields smaller than the type, only some are named."""
    font = canvas.size.font
    every = math.ceil(1.2 * font / (0.86 * canvas.scale))
    for column in range(0, board.columns, every):
        name, (x, _) = board.column_name(column), canvas.point(field_centre(board, (column, 0)))
        canvas.write([name], Box.centred((x, -0.8 * font), *canvas.extent([name])), PAGE_INK)
    for row in range(0, board.rows, every):
        name, (_, y) = board.row_name(row), canvas.point(field_centre(board, (0, row)))
        canvas.write([name], Box.centred((-font, y), *canvas.extent([name])), PAGE_INK)
