"""Everything on a map but its measures and labels, from the ground up."""

from dataclasses import replace

from regelwerk.calc.maps.geometry import Box, Region, between, common, inset
from regelwerk.calc.maps.pieces import MapPiece, sized_piece
from regelwerk.calc.maps.plan import MapPlan, PieceGroup
from regelwerk.render.maps import boards, paint
from regelwerk.render.maps.canvas import INK, Canvas
from regelwerk.render.maps.words import has_centre_line


def draw_shapes(canvas: Canvas, plan: MapPlan, detailed: bool) -> None:
    surface = boards.board_region(canvas, plan.board) if plan.board else canvas.table.region
    canvas.polygon(surface, paint.ground(canvas))
    _zones_and_areas(canvas, plan, detailed)
    if plan.board:
        boards.draw_grid(canvas, plan.board)
    _surrounds(canvas, plan)
    if has_centre_line(plan):
        start, end = map(canvas.point, plan.centre_line)
        canvas.strokes([(start, end)], paint.GUIDE, 0.8, paint.CENTRE_DASH)
        canvas.faint += canvas.trail(start, end)
    for index, group in enumerate(placed_groups(plan)):
        for border in placing_borders(canvas, group):
            paint.placing(canvas, border, index)
            canvas.lines += canvas.border_trail(border)
    canvas.polygon(surface, stroke=INK, pens=1.8)
    _marks(canvas, plan)
    for group in plan.groups:
        for piece in shown_pieces(plan, group):
            if len(piece.xs) > 1 or len(piece.ys) > 1:
                paint.span(canvas, span := canvas.box(piece.span))
                canvas.lines.append(span)
                canvas.spans.append(span)
            if not group.feature.is_area:
                paint.thing(canvas, region := piece_region(canvas, piece), group.feature.look, detailed)
                canvas.taken.append(Box.of(region))


def on_the_table(canvas: Canvas, region: Region) -> Region:
    return common(canvas.region(region), canvas.table.region)


def _zones_and_areas(canvas: Canvas, plan: MapPlan, detailed: bool) -> None:
    zones = [(on_the_table(canvas, zone.region), zone.player) for zone in plan.zones]
    areas = [
        (on_the_table(canvas, piece.region), group.feature.look)
        for group in plan.groups
        if group.feature.is_area
        for piece in group.pieces
    ]
    for region, player in zones:
        paint.zone_tint(canvas, region, player)
    for region, look in areas:
        paint.thing(canvas, region, look, detailed)
    for region, player in zones:
        paint.zone_lines(canvas, region, player, detailed)
    for region, _ in (*areas, *zones):
        if not region.is_empty:
            canvas.faint.append(Box.of(region))
            canvas.lines += canvas.border_trail(region)


def _surrounds(canvas: Canvas, plan: MapPlan) -> None:
    for group in plan.groups:
        if group.reach and (pieces := shown_pieces(plan, group)):
            cores = [canvas.region(piece.core) for piece in pieces]
            radius = (group.reach + pieces[0].radius) * canvas.scale
            paint.surround(canvas, cores, radius)
            canvas.lines += [Box.of(core).grown(radius) for core in cores]


def _marks(canvas: Canvas, plan: MapPlan) -> None:
    """Arrows, and the points that are measured from."""
    pen, deployment = canvas.size.pen, plan.map.deployment
    for zone in plan.zones:
        colour = canvas.colour(paint.PLAYERS[zone.player][2])
        if zone.point:
            canvas.polygon(paint.symbol(canvas.point(zone.point), 4 * pen, "round"), colour)
        if deployment and deployment.arrows:
            box, share = canvas.box(zone.box), 0.93 if zone.player else 0.07
            if deployment.at == "long edges":
                x = canvas.table.width * share
                start, end = (x, box.centre[1]), (x, canvas.table.bottom if zone.player else 0)
            else:
                y = canvas.table.height * share
                start, end = (box.centre[0], y), (0 if zone.player else canvas.table.right, y)
            paint.arrow(canvas, start, end, colour)
            canvas.taken.append(Box.around(start, between(start, end, 0.99)).grown(4 * pen))
    if any(offset.origin == "centre" for group in plan.groups for offset in group.feature.offsets):
        x, y = canvas.table.centre
        canvas.strokes([((x - 4 * pen, y), (x + 4 * pen, y)), ((x, y - 4 * pen), (x, y + 4 * pen))], INK, 1.2)


def placed_groups(plan: MapPlan) -> list[PieceGroup]:
    return [group for group in plan.groups if group.feature.placed]


def placing_borders(canvas: Canvas, group: PieceGroup) -> list[Region]:
    """A border that would lie on the table edge or on a zone's is drawn just inside it."""
    margin = 0 if group.feature.placed and group.feature.placed.from_edge else 2.5 * canvas.size.pen
    return [inner for region in group.borders if (inner := inset(canvas.region(region), margin)).area > 0]


def shown_pieces(plan: MapPlan, group: PieceGroup) -> tuple[MapPiece, ...]:
    """Of what the players place, one is shown as an example if it has an area around it."""
    if not (group.regions and group.reach):
        return group.pieces
    region = max(group.regions, key=lambda region: region.area)
    box = Box.of(region)
    x, y = between(box.centre, (box.left, box.centre[1]), 0.55)
    if not region.covers(Box.around((x, y)).region):
        x, y = Box.of(region.representative_point()).centre
    return (replace(sized_piece(replace(group.feature, is_area=False), plan), xs=(x,), ys=(y,)),)


def piece_region(canvas: Canvas, piece: MapPiece) -> Region:
    if piece.region.area:
        return canvas.region(piece.region)
    return paint.symbol(canvas.point(piece.centre), 0.42 * canvas.size.font, None)
