"""Drawing measures so that they cover neither each other nor anything else."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count

from regelwerk.calc.maps.geometry import Box, Point, between
from regelwerk.model.map import Axis
from regelwerk.render.maps import paint
from regelwerk.render.maps.canvas import INK, PAGE_INK, Canvas

_SHIFTS = (0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6)
_ACROSS = {"top": -1, "left": -1, "bottom": 1, "right": 1}


@dataclass(frozen=True)
class Measure:
    """From `start` to `end` along `axis`, or straight across without one.

    It goes beside the table on `side`; without one, on the table if there is room.
    """

    label: str
    start: Point
    end: Point
    axis: Axis | None
    side: str | None = None
    slides: bool = False
    """Whether it holds anywhere along the table edge, and so needs no lines that point to its ends."""


def draw_measure(canvas: Canvas, measure: Measure) -> None:
    measure = replace(measure, start=canvas.point(measure.start), end=canvas.point(measure.end))
    if measure.axis is None:
        _oblique(canvas, measure)
    elif measure.side or not _on_table(canvas, measure, measure.axis):
        _beside_table(canvas, measure, measure.axis)


def _at(axis: Axis, along: float, across: float) -> Point:
    return (across, along) if axis else (along, across)


def _strip(canvas: Canvas, axis: Axis, low: float, high: float, across: float) -> Box:
    """What a line covers, short of its ends, where it may touch things."""
    pen = canvas.size.pen
    trim = min(2 * pen, (high - low) / 3)
    return Box.around(_at(axis, low + trim, across - 2 * pen), _at(axis, high - trim, across + 2 * pen))


def _line(canvas: Canvas, start: Point, end: Point, colour: str) -> None:
    length, pen = math.dist(start, end), canvas.size.pen
    dx, dy = (2.8 * pen * side / length for side in (end[1] - start[1], start[0] - end[0]))
    ticks = [((x - dx, y - dy), (x + dx, y + dy)) for x, y in (start, end)]
    canvas.strokes([(start, end), *ticks], colour)
    if length > 13 * pen:
        paint.arrowhead(canvas, start, end, colour)
        paint.arrowhead(canvas, end, start, colour)


def _on_table(canvas: Canvas, measure: Measure, axis: Axis) -> bool:
    """Takes the tidiest free place, if there is one."""
    low, high = sorted((measure.start[axis], measure.end[axis]))
    extent, font = canvas.extent([measure.label]), canvas.size.font
    step = canvas.table.width / 11 if measure.slides else 0.7 * font
    options = []
    lanes = [measure.end[1 - axis] + shift * step for shift in _SHIFTS]
    for rank, across in enumerate(dict.fromkeys([lanes[0], measure.start[1 - axis], *lanes])):
        strip = _strip(canvas, axis, low, high, across)
        if strip.overhang(canvas.table) or not canvas.is_free(strip):
            continue
        leaders = [] if measure.slides else _leaders(canvas, measure, axis, across)
        if any(_hits_label(canvas, leader) for leader in leaders):
            continue
        for detour, centre in _label_places(axis, low, high, across, extent, 3 * canvas.size.pen):
            box = Box.centred(centre, *extent)
            if canvas.has_room(box):
                crossed = sum(Box.around(*leader).grown(0.1).overlaps(box) for leader in leaders)
                cost = rank * (0.2 if measure.slides else 0.6) + detour + canvas.clutter(box) + 6 * crossed
                cost += sum(2.5 * strip.overlaps(span) + 5 * box.overlaps(span) for span in canvas.spans)
                options.append((cost, across, box, strip, leaders))
    if not options:
        return False
    _, across, box, strip, leaders = min(options)
    canvas.strokes(leaders, paint.GUIDE, 0.6)
    canvas.lines += [Box.around(*leader).grown(canvas.size.pen) for leader in leaders]
    _line(canvas, _at(axis, low, across), _at(axis, high, across), INK)
    canvas.taken.append(strip)
    write_on_table(canvas, measure.label, box)
    return True


def _leaders(canvas: Canvas, measure: Measure, axis: Axis, across: float) -> list[tuple[Point, Point]]:
    """From what is measured to the line, where that runs to one side."""
    return [
        (end, _at(axis, end[axis], across))
        for end in (measure.start, measure.end)
        if abs(end[1 - axis] - across) > canvas.size.pen and 0.1 < end[axis] < canvas.table[axis + 2] - 0.1
    ]


def _hits_label(canvas: Canvas, leader: tuple[Point, Point]) -> bool:
    return any(map(Box.around(*leader).grown(0.1).overlaps, canvas.written))


def _label_places(
    axis: Axis, low: float, high: float, across: float, extent: tuple[float, float], gap: float
) -> Iterator[tuple[float, Point]]:
    """Each with what speaks against it: best is beside the middle of the line."""
    along, aside = extent[axis] / 2, extent[1 - axis] / 2 + gap
    for side in (1, -1) if axis else (-1, 1):
        yield 0, _at(axis, (low + high) / 2, across + side * aside)
        for flush in (low + along + gap, high - along - gap):
            yield 1.5, _at(axis, flush, across + side * aside)
    yield 2.5, _at(axis, high + along + gap, across)
    yield 2.5, _at(axis, low - along - gap, across)


def write_on_table(canvas: Canvas, label: str, box: Box) -> None:
    if canvas.clutter(box):
        canvas.plate(box, paint.ground(canvas))
    canvas.write([label], box)


def _beside_table(canvas: Canvas, measure: Measure, axis: Axis) -> None:
    """In the nearest lane that is free. There always is one."""
    near_start = measure.end[1 - axis] <= canvas.table.centre[1 - axis]
    side = measure.side or (("top", "left") if near_start else ("bottom", "right"))[axis]
    outwards, pen = _ACROSS[side], canvas.size.pen
    edge = 0 if outwards < 0 else canvas.table[3 - axis]
    low, high = sorted((measure.start[axis], measure.end[axis]))
    extent = canvas.extent([measure.label], upright=not axis)
    overhang = max(0, extent[axis] - (high - low)) / 2
    # A label that is longer than its line leans towards the corner, away from its neighbours.
    lean = -overhang if low < pen else overhang if high > canvas.table[axis + 2] - pen else 0
    for lane in count():
        across = edge + outwards * (6 * pen + lane * (extent[1 - axis] + 7 * pen))
        strip = _strip(canvas, axis, low, high, across)
        for slide in (lean / 2, -overhang, overhang):
            centre = _at(
                axis, (low + high) / 2 + slide, across + outwards * (3.4 * pen + extent[1 - axis] / 2)
            )
            box = Box.centred(centre, *extent)
            if canvas.is_free(strip) and canvas.is_free(box):
                if not measure.side and not measure.slides:
                    leaders = _leaders(canvas, measure, axis, edge)
                    canvas.strokes([one for one in leaders if not _hits_label(canvas, one)], paint.GUIDE, 0.6)
                _line(canvas, _at(axis, low, across), _at(axis, high, across), PAGE_INK)
                canvas.taken.append(strip)
                canvas.write([measure.label], box, PAGE_INK, upright=not axis)
                return


def _oblique(canvas: Canvas, measure: Measure) -> None:
    start, end = measure.start, measure.end
    _line(canvas, start, end, INK)
    canvas.taken += canvas.trail(start, end)
    extent, step = canvas.extent([measure.label]), canvas.size.font / 3
    x, y = between(start, end)
    # The search widens until it leaves the table, where there is always room.
    for ring in count(1):
        spots = [(x + ring * step * dx, y + ring * step * dy) for dx in (1, -1, 0) for dy in (0, -1, 1)]
        boxes = [box for spot in spots if canvas.is_free(box := Box.centred(spot, *extent))]
        inside = [box for box in boxes if canvas.has_room(box)]
        outside = [box for box in boxes if not box.overlaps(canvas.table)]
        if inside:
            write_on_table(canvas, measure.label, min(inside, key=canvas.clutter))
            return
        if outside:
            canvas.write([measure.label], outside[0], PAGE_INK)
            return
