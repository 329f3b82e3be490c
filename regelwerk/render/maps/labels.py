"""Names on the map. One that finds no free place is left to the legend."""

import math
from itertools import product

from regelwerk.calc.maps.geometry import Box, Point, Region, between, lines_within
from regelwerk.calc.maps.plan import PieceGroup
from regelwerk.render.maps import paint
from regelwerk.render.maps.canvas import INK, PAPER, Canvas
from regelwerk.render.maps.dimensions import write_on_table

_SHARES = [step / 16 for step in range(1, 16)]
# Where in its region each kind is labelled, as shares of width and height.
_BY_BORDER = ((0.26, 0.68), (0.5, 0.9), (0.5, 0.14), (0.74, 0.68))


def label_zone(canvas: Canvas, region: Region, lines: list[str], player: int) -> None:
    """Within the zone. One that is too small for its name has it close by."""
    tint, _, border = paint.PLAYERS[player]
    for within, upright in ((region, True), (region, False), (canvas.table.region, True)):
        for box in _places(canvas, within, canvas.extent(lines, upright), _middle(region))[:1]:
            near = Box.of(region).grown(canvas.size.font)
            if box.overlaps(near):
                canvas.plate(box, canvas.colour(tint, PAPER))
                canvas.write(lines, box, canvas.colour(border), upright, bold=True)
                return


def label_region(
    canvas: Canvas, region: Region, group: PieceGroup, choices: list[str], index: int, border: Region | None
) -> None:
    """Says what the players place here. Where borders could be confused, a line leads to its `border`."""
    colour, _ = paint.placing_pen(canvas, index)
    font, bounds = canvas.size.font, Box.of(region)
    in_band = (0.73, 0.5) if bounds.width > 2 * bounds.height else (0.5, 0.1)
    across, down = _BY_BORDER[index % len(_BY_BORDER)] if border else in_band
    wanted = (bounds.left + across * bounds.width, bounds.top + down * bounds.height)
    if not border and bounds.width <= 2 * bounds.height:
        wanted = between(wanted, (canvas.table.centre[0], wanted[1]), 0.4)
    for tidy, words in product((True, False), choices):
        width, height = canvas.extent([words])
        for box in _places(canvas, region, (width + 1.2 * font, height + 0.2 * font), wanted):
            leader = _leader(canvas, border, box) if border else None
            if (border and not leader) or (tidy and any(map(box.overlaps, canvas.lines))):
                continue
            if leader:
                canvas.strokes([leader], colour)
                canvas.polygon(paint.symbol(leader[1], 3 * canvas.size.pen, "round"), colour)
                canvas.taken.append(Box.around(*leader).grown(canvas.size.pen))
            canvas.plate(box, PAPER, colour)
            shape = group.feature.shape if group.feature.width else None
            mark = paint.symbol((box.left + 0.72 * font, box.centre[1]), 0.45 * font, shape)
            paint.thing(paint.on_top(canvas), mark, group.feature.look)
            canvas.write([words], box._replace(left=box.left + 1.1 * font), INK)
            canvas.taken.append(box.grown(2 * canvas.size.pen))
            return


def label_area(canvas: Canvas, region: Region, name: str) -> None:
    for upright in (True, False):
        for place in _places(canvas, region, canvas.extent([name], upright), _middle(region))[:1]:
            canvas.plate(place, paint.ground(canvas))
            canvas.write([name], place, upright=upright)
            return


def label_piece(canvas: Canvas, boxes: list[Box], name: str) -> None:
    """Beside whichever of the boxes has the clearest ground."""
    width, height = canvas.extent([name])
    gap, options = 1.5 * canvas.size.pen, []
    for box in boxes:
        x, y = box.centre
        spots = [(x, box.bottom + gap + height / 2), (x, box.top - gap - height / 2)]
        spots += [(box.right + gap + width / 2, y), (box.left - gap - width / 2, y)]
        options += [place for spot in spots if canvas.has_room(place := Box.centred(spot, width, height))]
    if options:
        write_on_table(canvas, name, min(options, key=canvas.clutter))


def _middle(region: Region) -> Point:
    """The centre of its area."""
    centre = region.centroid
    return centre.x, centre.y


def _places(canvas: Canvas, region: Region, extent: tuple[float, float], wanted: Point) -> list[Box]:
    """Free places inside the region, the best first."""
    bounds = Box.of(region)
    if extent[0] > bounds.width or extent[1] > bounds.height:
        return []
    room = Box.centred(bounds.centre, bounds.width - extent[0], bounds.height - extent[1])
    spots = [(room.left + room.width * x, room.top + room.height * y) for x in _SHARES for y in _SHARES]
    found: list[Box] = []
    for spot in sorted([wanted, *spots], key=lambda spot: math.dist(spot, wanted)):
        box = Box.centred(spot, *extent)
        if canvas.is_free(box.grown(canvas.size.pen)) and region.covers(box.region):
            found.append(box)
            if not any(map(box.overlaps, canvas.lines)):
                return [box, *found]
    return found


def _leader(canvas: Canvas, border: Region, box: Box) -> tuple[Point, Point] | None:
    """The shortest free way straight to the border."""
    x, y = box.centre
    table, ways = canvas.table, []
    for start, far in (
        ((x, box.top), (x, -1)),
        ((x, box.bottom), (x, table.bottom + 1)),
        ((box.left, y), (-1, y)),
        ((box.right, y), (table.right + 1, y)),
    ):
        stretches = lines_within(border, [(start, far)])
        ways += [(start, stretch[-1]) for stretch in stretches if math.dist(stretch[0], start) < 0.1]
    free = [way for way in ways if canvas.is_free(Box.around(*way).grown(0.1))]
    return min(free, key=lambda way: math.dist(*way), default=None)
