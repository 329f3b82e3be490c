"""How things look. Every look has a pattern or an outline of its own, so none relies on colour.

Patterns are drawn line by line: that needs no ids, and stays sharp in every PDF viewer.
"""

import math
from dataclasses import replace

import shapely

from regelwerk.calc.maps.geometry import (
    Box,
    Outline,
    Point,
    Region,
    between,
    common,
    lines_within,
    within_reach,
)
from regelwerk.model.map import Shape
from regelwerk.render.maps.canvas import INK, PAPER, Canvas

GROUND, GUIDE, ACCENT = "#f7f3e8", "#6b7076", "#8a5a00"
# Tint, hatching and outline.
PLAYERS = (
    ("#d7e5f4", "#9dbbdc", "#1d4f86"),
    ("#f6dcd5", "#e0a99c", "#962d1c"),
    ("#dcedd6", "#a3c998", "#2a6420"),
    ("#f7ebc4", "#d9bf6a", "#755600"),
    ("#e7dcf1", "#c0a6da", "#5c3286"),
    ("#d3ecea", "#93c9c4", "#12605a"),
)
# The angles of each player's hatching, in degrees.
_HATCHINGS = ((135,), (45,), (0,), (90,), (45, 135), (0, 90))
PLACINGS = (("#2b6a3f", "5 3"), ("#6a3d8f", "1.5 2"), ("#8a5a00", "9 2.5"), ("#22262b", "6 2 1.5 2"))
CENTRE_DASH, SPAN_DASH = "9 3 1.5 3", "2.5 2"
_LOOKS = {
    "solid": ("#3c4249", INK),
    "open": (PAPER, INK),
    "crossed": (PAPER, INK),
    "striped": ("#e2c79a", "#6d4c1d"),
    "dotted": ("#e6ecd2", "#66753a"),
    "water": ("#bfe0e8", "#2c7a90"),
}
_GREY = "#8c8c8c"


def ground(canvas: Canvas) -> str:
    return canvas.colour(GROUND, PAPER)


def zone_tint(canvas: Canvas, region: Region, player: int) -> None:
    canvas.polygon(region, canvas.colour(PLAYERS[player][0], PAPER))


def zone_lines(canvas: Canvas, region: Region, player: int, hatched: bool = True) -> None:
    """They are drawn over any area that lies in the zone, so that both can be seen."""
    _, hatching, border = PLAYERS[player]
    if hatched and not region.is_empty:
        angles = _HATCHINGS[player]
        step = 5.7 * canvas.size.pen * (1 if len(angles) == 1 else 1.6)
        lines = [line for angle in angles for line in _parallels(Box.of(region), angle, step)]
        canvas.strokes(lines_within(region, lines), canvas.colour(hatching, _GREY), 0.7)
    canvas.polygon(region, stroke=canvas.colour(border), pens=1.2)


def surround(canvas: Canvas, cores: list[Region], radius: float) -> None:
    """Everything within `radius` of the cores. Where several overlap, only their common border is drawn."""
    region = common(within_reach(shapely.union_all(cores), radius), canvas.table.region)
    if not canvas.low_ink:
        canvas.wash(region, "#eec24a")
    canvas.polygon(region, stroke=canvas.colour(ACCENT), dash="4 2")


def span(canvas: Canvas, box: Box) -> None:
    canvas.polygon(box.outline, canvas.colour("#e4e0d6", PAPER), INK, dash=SPAN_DASH)


def placing(canvas: Canvas, region: Region, index: int) -> None:
    colour, dash = placing_pen(canvas, index)
    canvas.polygon(region, stroke=colour, pens=1.3, dash=dash)


def placing_pen(canvas: Canvas, index: int) -> tuple[str, str]:
    colour, dash = PLACINGS[index % len(PLACINGS)]
    return canvas.colour(colour), dash


def thing(canvas: Canvas, region: Region, look: str, patterned: bool = True) -> None:
    if region.is_empty:
        return
    fill, pattern = _LOOKS[look]
    canvas.polygon(region, fill if look == "solid" else canvas.colour(fill, PAPER))
    box, pen, colour = Box.of(region), canvas.size.pen, canvas.colour(pattern)
    if patterned and look == "crossed":
        canvas.strokes(lines_within(region, [box.outline[::2], box.outline[1::2]]), colour)
    elif patterned and look == "striped":
        count = max(2, round(box.height / (2 + 2.5 * pen)))
        rows = [box.top + box.height * row / count for row in range(1, count)]
        canvas.strokes(lines_within(region, [((box.left, y), (box.right, y)) for y in rows]), colour, 0.7)
    elif patterned and look == "dotted":
        step = max(3.5 * pen, min(box.width / 5, box.height / 5, 11 * pen))
        dots = [Box.centred(spot, 1.3 * pen, 1.3 * pen) for spot in _grid(box, step, step)]
        canvas.strokes([_across(dot) for dot in _within(region, dots)], colour, 1.3)
    elif patterned and look == "water":
        step = max(9 * pen, min(box.width / 2, 22 * pen))
        waves = [Box.centred(spot, 7 * pen, 2 * pen) for spot in _grid(box, step, step / 2.6)]
        canvas.strokes([_wave(wave) for wave in _within(region, waves)], colour, 0.8)
    canvas.polygon(region, stroke=colour if look in ("water", "dotted") else INK)


def symbol(centre: Point, radius: float, shape: Shape | None) -> Region:
    """Stands for a thing in a label or where it has no size (`shape` is None), as a diamond."""
    if shape == "square":
        return Box.around(centre).grown(0.8 * radius).region
    middle = shapely.Point(centre)
    return within_reach(middle, 0.8 * radius) if shape else middle.buffer(radius, quad_segs=1)


def on_top(canvas: Canvas) -> Canvas:
    """The same canvas, drawing among the labels."""
    return replace(canvas, shapes=canvas.labels)


def arrowhead(canvas: Canvas, tip: Point, tail: Point, colour: str, pens: float = 5.5) -> None:
    x, y = between(tip, tail, pens * canvas.size.pen / math.dist(tip, tail))
    dx, dy = (y - tip[1]) * 0.36, (tip[0] - x) * 0.36
    canvas.polygon((tip, (x + dx, y + dy), (x - dx, y - dy)), colour)


def arrow(canvas: Canvas, start: Point, end: Point, colour: str, head: float = 15) -> None:
    shaft = between(end, start, 0.8 * head * canvas.size.pen / math.dist(start, end))
    canvas.strokes([(start, shaft)], colour, head / 6)
    arrowhead(canvas, end, start, colour, head)


def _parallels(box: Box, degrees: float, step: float) -> list[Outline]:
    """Lines across the box. They keep their places on the table, so that neighbouring zones line up."""
    dx, dy = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    along, across = ([x * dx + y * dy for x, y in box.outline], [y * dx - x * dy for x, y in box.outline])
    lanes = (step * index for index in range(math.ceil(min(across) / step), math.ceil(max(across) / step)))
    return [
        tuple((end * dx - lane * dy, end * dy + lane * dx) for end in (min(along), max(along)))
        for lane in lanes
    ]


def _grid(box: Box, step_x: float, step_y: float) -> list[Point]:
    """Centred in the box, with every other row set in."""
    columns, rows = max(1, round(box.width / step_x)), max(1, round(box.height / step_y))
    return [
        (
            box.left + box.width * (column + 0.5 + row % 2 / 2) / columns,
            box.top + box.height * (row + 0.5) / rows,
        )
        for row in range(rows)
        for column in range(columns)
    ]


def _within(region: Region, boxes: list[Box]) -> list[Box]:
    shapely.prepare(region)
    fitting = shapely.covers(region, shapely.polygons([box.outline for box in boxes]))
    return [box for box, fits in zip(boxes, fitting, strict=True) if fits]


def _across(box: Box) -> tuple[Point, Point]:
    return (box.left, box.centre[1]), (box.right, box.centre[1])


def _wave(box: Box) -> list[Point]:
    return [(box.left + box.width * step / 4, box.top if step % 2 else box.bottom) for step in range(5)]
