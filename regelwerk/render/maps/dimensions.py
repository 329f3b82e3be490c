"""Drawing measures so that they cover neither each other nor anything else."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import count

from regelwerk.calc.maps.geometry import Box, Point, between
from regelwerk.model.map import Axis
from regelwerk.render.maps import paint
from regelwerk.render.maps.measures import Measure
from regelwerk.render.maps.sheet import INK, PAGE_INK, Sheet

_SHIFTS = (0, -1, 1, -2, 2, -3, 3, -4, 4, -5, 5, -6, 6)
_ACROSS = {"top": -1, "left": -1, "bottom": 1, "right": 1}


def draw_measure(sheet: Sheet, measure: Measure) -> None:
    measure = replace(measure, start=sheet.point(measure.start), end=sheet.point(measure.end))
    if measure.axis is None:
        _oblique(sheet, measure)
    elif measure.side or not _on_table(sheet, measure, measure.axis):
        _beside_table(sheet, measure, measure.axis)


def _at(axis: Axis, along: float, across: float) -> Point:
    return (across, along) if axis else (along, across)


def _strip(sheet: Sheet, axis: Axis, low: float, high: float, across: float) -> Box:
    """What a line covers, short of its ends, where it may touch things."""
    pen = sheet.size.pen
    trim = min(2 * pen, (high - low) / 3)
    return Box.around(_at(axis, low + trim, across - 2 * pen), _at(axis, high - trim, across + 2 * pen))


def _line(sheet: Sheet, start: Point, end: Point, colour: str) -> None:
    length, pen = math.dist(start, end), sheet.size.pen
    dx, dy = (2.8 * pen * side / length for side in (end[1] - start[1], start[0] - end[0]))
    ticks = [((x - dx, y - dy), (x + dx, y + dy)) for x, y in (start, end)]
    sheet.strokes([(start, end), *ticks], colour)
    if length > 13 * pen:
        paint.arrowhead(sheet, start, end, colour)
        paint.arrowhead(sheet, end, start, colour)


def _on_table(sheet: Sheet, measure: Measure, axis: Axis) -> bool:
    """Takes the tidiest free place, if there is one."""
    low, high = sorted((measure.start[axis], measure.end[axis]))
    extent, font = sheet.extent([measure.label]), sheet.size.font
    step = sheet.table.width / 11 if measure.slides else 0.7 * font
    options = []
    lanes = [measure.end[1 - axis] + shift * step for shift in _SHIFTS]
    for rank, across in enumerate(dict.fromkeys([lanes[0], measure.start[1 - axis], *lanes])):
        strip = _strip(sheet, axis, low, high, across)
        if strip.overhang(sheet.table) or not sheet.is_free(strip):
            continue
        leaders = [] if measure.slides else _leaders(sheet, measure, axis, across)
        if any(_hits_label(sheet, leader) for leader in leaders):
            continue
        for detour, centre in _label_places(axis, low, high, across, extent, 3 * sheet.size.pen):
            box = Box.centred(centre, *extent)
            if sheet.has_room(box):
                crossed = sum(Box.around(*leader).grown(0.1).overlaps(box) for leader in leaders)
                cost = rank * (0.2 if measure.slides else 0.6) + detour + sheet.clutter(box) + 6 * crossed
                cost += sum(2.5 * strip.overlaps(span) + 5 * box.overlaps(span) for span in sheet.spans)
                options.append((cost, across, box, strip, leaders))
    if not options:
        return False
    _, across, box, strip, leaders = min(options)
    sheet.strokes(leaders, paint.GUIDE, 0.6)
    sheet.lines += [Box.around(*leader).grown(sheet.size.pen) for leader in leaders]
    _line(sheet, _at(axis, low, across), _at(axis, high, across), INK)
    sheet.taken.append(strip)
    write_on_table(sheet, measure.label, box)
    return True


def _leaders(sheet: Sheet, measure: Measure, axis: Axis, across: float) -> list[tuple[Point, Point]]:
    """From what is measured to the line, where that runs to one side."""
    return [
        (end, _at(axis, end[axis], across))
        for end in (measure.start, measure.end)
        if abs(end[1 - axis] - across) > sheet.size.pen and 0.1 < end[axis] < sheet.table[axis + 2] - 0.1
    ]


def _hits_label(sheet: Sheet, leader: tuple[Point, Point]) -> bool:
    return any(map(Box.around(*leader).grown(0.1).overlaps, sheet.written))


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


def write_on_table(sheet: Sheet, label: str, box: Box) -> None:
    if sheet.clutter(box):
        sheet.plate(box, paint.ground(sheet))
    sheet.write([label], box)


def _beside_table(sheet: Sheet, measure: Measure, axis: Axis) -> None:
    """In the nearest lane that is free. There always is one."""
    near_start = measure.end[1 - axis] <= sheet.table.centre[1 - axis]
    side = measure.side or (("top", "left") if near_start else ("bottom", "right"))[axis]
    outwards, pen = _ACROSS[side], sheet.size.pen
    edge = 0 if outwards < 0 else sheet.table[3 - axis]
    low, high = sorted((measure.start[axis], measure.end[axis]))
    extent = sheet.extent([measure.label], upright=not axis)
    overhang = max(0, extent[axis] - (high - low)) / 2
    # A label that is longer than its line leans towards the corner, away from its neighbours.
    lean = -overhang if low < pen else overhang if high > sheet.table[axis + 2] - pen else 0
    for lane in count():
        across = edge + outwards * (6 * pen + lane * (extent[1 - axis] + 7 * pen))
        strip = _strip(sheet, axis, low, high, across)
        for slide in (lean / 2, -overhang, overhang):
            centre = _at(
                axis, (low + high) / 2 + slide, across + outwards * (3.4 * pen + extent[1 - axis] / 2)
            )
            box = Box.centred(centre, *extent)
            if sheet.is_free(strip) and sheet.is_free(box):
                if not measure.side and not measure.slides:
                    leaders = _leaders(sheet, measure, axis, edge)
                    sheet.strokes([one for one in leaders if not _hits_label(sheet, one)], paint.GUIDE, 0.6)
                _line(sheet, _at(axis, low, across), _at(axis, high, across), PAGE_INK)
                sheet.taken.append(strip)
                sheet.write([measure.label], box, PAGE_INK, upright=not axis)
                return


def _oblique(sheet: Sheet, measure: Measure) -> None:
    start, end = measure.start, measure.end
    _line(sheet, start, end, INK)
    sheet.taken += sheet.trail(start, end)
    extent, step = sheet.extent([measure.label]), sheet.size.font / 3
    x, y = between(start, end)
    # The search widens until it leaves the table, where there is always room.
    for ring in count(1):
        spots = [(x + ring * step * dx, y + ring * step * dy) for dx in (1, -1, 0) for dy in (0, -1, 1)]
        boxes = [box for spot in spots if sheet.is_free(box := Box.centred(spot, *extent))]
        inside = [box for box in boxes if sheet.has_room(box)]
        outside = [box for box in boxes if not box.overlaps(sheet.table)]
        if inside:
            write_on_table(sheet, measure.label, min(inside, key=sheet.clutter))
            return
        if outside:
            sheet.write([measure.label], outside[0], PAGE_INK)
            return
