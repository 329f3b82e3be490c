"""How things look. Every look has a pattern or an outline of its own, so none relies on colour.

Patterns are drawn line by line: that needs no ids, and stays sharp in every PDF viewer.
"""

import math
from dataclasses import replace
from itertools import pairwise

from regelwerk.calc.maps.geometry import (
    TOLERANCE,
    Box,
    Outline,
    Point,
    between,
    chord,
    edges,
    rounded,
    shared,
)
from regelwerk.model.map import Shape
from regelwerk.render.maps.canvas import INK, PAPER, Canvas

GROUND, GUIDE, ACCENT = "#f7f3e8", "#6b7076", "#8a5a00"
# Tint, hatching and outline.
PLAYERS = (("#d7e5f4", "#9dbbdc", "#1d4f86"), ("#f6dcd5", "#e0a99c", "#962d1c"))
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


def zone(canvas: Canvas, outline: Outline, player: int, hatched: bool = True) -> None:
    tint, hatching, border = PLAYERS[player]
    canvas.polygon(outline, canvas.colour(tint, PAPER))
    if hatched:
        lines = _hatching(outline, -1 if player else 1, 8 * canvas.size.pen)
        canvas.strokes(lines, canvas.colour(hatching, _GREY), 0.7)
    canvas.polygon(outline, stroke=canvas.colour(border), pens=1.2)


def surround(canvas: Canvas, cores: list[Box], radius: float) -> None:
    """Everything within `radius` of the cores. Where several overlap, only their common border is drawn."""
    outlines = [shared(rounded(core, radius), canvas.table.outline) for core in cores]
    if not canvas.low_ink:
        canvas.wash(outlines, "#eec24a")
    runs: list[list[Point]] = []
    for core, outline in zip(cores, outlines, strict=True):
        near = [other for other in cores if other is not core and other.overlaps(core.grown(2 * radius))]
        near.sort(key=lambda other: other.distance(core.centre))
        for start, end in edges(outline):
            steps = 1 + int(math.dist(start, end) / 3) if near else 1
            for here, there in pairwise(between(start, end, step / steps) for step in range(steps + 1)):
                spot = between(here, there)
                if any(other.distance(spot) < core.distance(spot) - TOLERANCE for other in near):
                    continue
                if not runs or math.dist(runs[-1][-1], here) > 0.01:
                    runs.append([here])
                runs[-1].append(there)
    canvas.strokes(runs, canvas.colour(ACCENT), dash="4 2")


def span(canvas: Canvas, box: Box) -> None:
    canvas.polygon(box.outline, canvas.colour("#e4e0d6", PAPER), INK, dash=SPAN_DASH)


def placing(canvas: Canvas, outline: Outline, index: int) -> None:
    colour, dash = placing_pen(canvas, index)
    canvas.polygon(outline, stroke=colour, pens=1.3, dash=dash)


def placing_pen(canvas: Canvas, index: int) -> tuple[str, str]:
    colour, dash = PLACINGS[index % len(PLACINGS)]
    return canvas.colour(colour), dash


def thing(canvas: Canvas, outline: Outline, look: str, patterned: bool = True) -> None:
    if not outline:
        return
    fill, pattern = _LOOKS[look]
    canvas.polygon(outline, fill if look == "solid" else canvas.colour(fill, PAPER))
    box, pen, colour = Box.around(*outline), canvas.size.pen, canvas.colour(pattern)
    if patterned and look == "crossed":
        lines = [chord(outline, box.centre, (box.right, y)) for y in (box.top, box.bottom)]
        canvas.strokes([line for line in lines if line], colour)
    elif patterned and look == "striped":
        count = max(2, round(box.height / (2 + 2.5 * pen)))
        rows = [box.top + box.height * row / count for row in range(1, count)]
        canvas.strokes([line for y in rows if (line := chord(outline, (0, y), (1, y)))], colour, 0.7)
    elif patterned and look == "dotted":
        step = max(3.5 * pen, min(box.width / 5, box.height / 5, 11 * pen))
        dots = [Box.centred(spot, 1.3 * pen, 1.3 * pen) for spot in _grid(box, step, step)]
        canvas.strokes([_across(dot) for dot in _within(outline, dots)], colour, 1.3)
    elif patterned and look == "water":
        step = max(9 * pen, min(box.width / 2, 22 * pen))
        waves = [Box.centred(spot, 7 * pen, 2 * pen) for spot in _grid(box, step, step / 2.6)]
        canvas.strokes([_wave(wave) for wave in _within(outline, waves)], colour, 0.8)
    canvas.polygon(outline, stroke=colour if look in ("water", "dotted") else INK)


def symbol(centre: Point, radius: float, shape: Shape | None) -> Outline:
    """Stands for a thing in a label or where it has no size (`shape` is None), as a diamond."""
    x, y = centre
    if shape is None:
        return (x, y - radius), (x + radius, y), (x, y + radius), (x - radius, y)
    return (
        rounded(Box.around(centre), 0.8 * radius)
        if shape == "round"
        else Box.around(centre).grown(0.8 * radius).outline
    )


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


def _hatching(outline: Outline, slope: int, step: float) -> list[tuple[Point, Point]]:
    if not outline:
        return []
    reach = [x + slope * y for x, y in outline]
    starts = (step * index for index in range(math.ceil(min(reach) / step), math.ceil(max(reach) / step)))
    return [line for x in starts if (line := chord(outline, (x, 0), (x - slope, 1)))]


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


def _within(outline: Outline, boxes: list[Box]) -> list[Box]:
    heights = {y for box in boxes for y in (box.top, box.bottom)}
    chords = {y: chord(outline, (0, y), (1, y)) for y in heights}

    def fits(box: Box, ends: tuple[Point, Point] | None) -> bool:
        return ends is not None and ends[0][0] <= box.left and box.right <= ends[1][0]

    return [box for box in boxes if fits(box, chords[box.top]) and fits(box, chords[box.bottom])]


def _across(box: Box) -> tuple[Point, Point]:
    return (box.left, box.centre[1]), (box.right, box.centre[1])


def _wave(box: Box) -> list[Point]:
    return [(box.left + box.width * step / 4, box.top if step % 2 else box.bottom) for step in range(5)]
