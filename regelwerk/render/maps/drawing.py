"""A map as SVG, to scale."""

from markupsafe import Markup, escape

from regelwerk.calc.maps.geometry import Box, Outline, area, between, edges, shared
from regelwerk.calc.maps.plan import Group, Piece, Plan
from regelwerk.calc.maps.zones import dividing_line
from regelwerk.calc.voice import NO_BREAK, Voice
from regelwerk.render.maps import labels, paint
from regelwerk.render.maps.description import describe
from regelwerk.render.maps.dimensions import draw_measure
from regelwerk.render.maps.measures import measures
from regelwerk.render.maps.sheet import INK, SIZES, WIDTH, Sheet, Size, short
from regelwerk.render.maps.words import has_centre_line, player_name

_THUMBNAIL = Size(font=26, pen=2, deepest_table=WIDTH)
_ATTEMPTS = 4
_PIECES_TO_TRY = 8


def drawing(plan: Plan, voice: Voice, size: str = "page", low_ink: bool = False) -> Markup:
    sheet = fitted_sheet(plan, voice, SIZES[size], low_ink)
    bounds = sheet.bounds
    view = Box.centred(bounds.centre, max(bounds.width, WIDTH), bounds.height)
    attributes = (
        f'class="map-drawing" role="img" aria-label="{escape(describe(plan, voice))}"'
        f' font-family="\'Source Sans 3\', sans-serif" font-size="{sheet.size.font}" text-anchor="middle"'
    )
    return svg(attributes, view, sheet)


def thumbnail(plan: Plan) -> Markup:
    sheet = _blank(plan, _THUMBNAIL, WIDTH / max(plan.table.width, plan.table.height), False)
    _shapes(sheet, plan, detailed=False)
    return svg('class="map-thumbnail" aria-hidden="true"', sheet.table.grown(sheet.size.pen), sheet)


def svg(attributes: str, view: Box, sheet: Sheet) -> Markup:
    box = " ".join(map(short, (view.left, view.top, view.width, view.height)))
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" {attributes} viewBox="{box}">{sheet.content}</svg>'
    )


def fitted_sheet(plan: Plan, voice: Voice, size: Size, low_ink: bool = False) -> Sheet:
    """The table as large as leaves room for the measures beside it, so that the labels keep their size."""
    found = measures(plan, voice)
    lanes = len({measure.side for measure in found} & {"left", "right"})
    width = WIDTH - lanes * (1.15 * size.font + 9.5 * size.pen) - 3.5 * size.pen
    for _ in range(_ATTEMPTS):
        scale = min(width / plan.table.width, size.deepest_table / plan.table.height)
        sheet = _blank(plan, size, scale, low_ink)
        _shapes(sheet, plan, detailed=True)
        # Slanting measures cannot give way, so they come first.
        for measure in (measure for measure in found if measure.axis is None):
            draw_measure(sheet, measure)
        _label_zones(sheet, plan, voice)
        for measure in (measure for measure in found if measure.axis is not None):
            draw_measure(sheet, measure)
        if sheet.bounds.width <= WIDTH:
            break
        width = max(WIDTH / 2, sheet.table.width - (sheet.bounds.width - WIDTH) - size.pen)
    _label_groups(sheet, plan, voice)
    return sheet


def _blank(plan: Plan, size: Size, scale: float, low_ink: bool) -> Sheet:
    return Sheet(size, scale, Box(0, 0, plan.table.width * scale, plan.table.height * scale), low_ink)


def _shapes(sheet: Sheet, plan: Plan, detailed: bool) -> None:
    sheet.polygon(sheet.table.outline, paint.ground(sheet))
    for group in (group for group in plan.groups if group.feature.is_area):
        for piece in group.pieces:
            paint.thing(sheet, outline := _clipped(sheet, piece.outline), group.feature.look, detailed)
            _note_ground(sheet, outline)
    for zone in plan.zones:
        paint.zone(sheet, outline := _clipped(sheet, zone.outline), zone.player, detailed)
        _note_ground(sheet, outline)
    _surrounds(sheet, plan)
    if has_centre_line(plan):
        start, end = map(sheet.point, dividing_line(plan.map.deployment, plan.table))
        sheet.strokes([(start, end)], paint.GUIDE, 0.8, paint.CENTRE_DASH)
        sheet.faint += sheet.trail(start, end)
    for index, group in enumerate(_placed(plan)):
        for outline in _borders(sheet, group):
            paint.placing(sheet, outline, index)
            sheet.lines += [box for edge in edges(outline) for box in sheet.trail(*edge)]
    sheet.polygon(sheet.table.outline, stroke=INK, pens=1.8)
    _marks(sheet, plan)
    for group in plan.groups:
        for piece in _shown(plan, group):
            if len(piece.xs) > 1 or len(piece.ys) > 1:
                paint.span(sheet, span := sheet.box(piece.span))
                sheet.lines.append(span)
                sheet.spans.append(span)
            if not group.feature.is_area:
                paint.thing(sheet, outline := _piece_outline(sheet, piece), group.feature.look, detailed)
                sheet.taken.append(Box.around(*outline))


def _clipped(sheet: Sheet, outline: Outline) -> Outline:
    return shared(sheet.outline(outline), sheet.table.outline)


def _note_ground(sheet: Sheet, outline: Outline) -> None:
    if outline:
        sheet.faint.append(Box.around(*outline))
        sheet.lines += [box for edge in edges(outline) for box in sheet.trail(*edge)]


def _surrounds(sheet: Sheet, plan: Plan) -> None:
    for group in plan.groups:
        if group.reach and (pieces := _shown(plan, group)):
            cores = [sheet.box(Box.around(piece.centre) if piece.is_round else piece.box) for piece in pieces]
            radius = (group.reach + (pieces[0].width / 2 if pieces[0].is_round else 0)) * sheet.scale
            paint.surround(sheet, cores, radius)
            sheet.lines += [core.grown(radius) for core in cores]


def _marks(sheet: Sheet, plan: Plan) -> None:
    """Arrows, and the points that are measured from."""
    pen, deployment = sheet.size.pen, plan.map.deployment
    for zone in plan.zones:
        colour = sheet.colour(paint.PLAYERS[zone.player][2])
        if zone.point:
            sheet.polygon(paint.symbol(sheet.point(zone.point), 4 * pen, True), colour)
        if deployment and deployment.arrows:
            box, share = sheet.box(zone.box), 0.93 if zone.player else 0.07
            if deployment.at == "long edges":
                x = sheet.table.width * share
                start, end = (x, box.centre[1]), (x, sheet.table.bottom if zone.player else 0)
            else:
                y = sheet.table.height * share
                start, end = (box.centre[0], y), (0 if zone.player else sheet.table.right, y)
            paint.arrow(sheet, start, end, colour)
            sheet.taken.append(Box.around(start, between(start, end, 0.99)).grown(4 * pen))
    if any(offset.origin == "centre" for group in plan.groups for offset in group.feature.offsets):
        x, y = sheet.table.centre
        sheet.strokes([((x - 4 * pen, y), (x + 4 * pen, y)), ((x, y - 4 * pen), (x, y + 4 * pen))], INK, 1.2)


def _placed(plan: Plan) -> list[Group]:
    return [group for group in plan.groups if group.feature.placed]


def _borders(sheet: Sheet, group: Group) -> list[Outline]:
    """A border that would lie on the table edge or on a zone's is drawn just inside it."""
    inset = 0 if group.feature.placed and group.feature.placed.from_edge else 2.5 * sheet.size.pen
    outlines = [sheet.outline(region) for region in group.borders]
    return [inner for outline in outlines if area(inner := shared(outline, outline, inset)) > 0]


def _shown(plan: Plan, group: Group) -> tuple[Piece, ...]:
    """Of what the players place, one is shown as an example if it has an area around it."""
    if not (group.regions and group.reach):
        return group.pieces
    region = max(group.regions, key=area)
    x, y = between(Box.around(*region).centre, min(region), 0.55)[0], Box.around(*region).centre[1]
    width, depth = plan.ruler.size(group.feature.width), plan.ruler.size(group.feature.depth)
    return (Piece((x,), (y,), width, depth, group.feature.is_round),)


def _piece_outline(sheet: Sheet, piece: Piece) -> Outline:
    if piece.width:
        return sheet.outline(piece.outline)
    return paint.symbol(sheet.point(piece.centre), 0.42 * sheet.size.font, None)


def _label_zones(sheet: Sheet, plan: Plan, voice: Voice) -> None:
    corners = plan.map.deployment.corner_names if plan.map.deployment else ()
    for zone in plan.zones:
        lines = [
            player_name(plan, zone.player, voice),
            *([voice.plain(corners[zone.corner])] if corners else []),
        ]
        if area(outline := _clipped(sheet, zone.outline)) > 0:
            labels.label_zone(sheet, outline, lines, zone.player)


def _label_groups(sheet: Sheet, plan: Plan, voice: Voice) -> None:
    for group in plan.groups:
        name = voice.say("map.example") if group.regions else voice.plain(group.feature.name)
        pieces = sorted(_shown(plan, group), key=lambda piece: abs(piece.centre[0] - plan.table.centre[0]))
        pieces = pieces[:_PIECES_TO_TRY]
        if group.feature.is_area:
            for piece in pieces:
                labels.label_area(sheet, sheet.box(piece.box), name)
            continue
        boxes = [Box.around(*_piece_outline(sheet, one), *sheet.box(one.span).outline) for one in pieces]
        around = [sheet.box(piece.box.grown(group.reach)) for piece in pieces if group.reach]
        labels.label_piece(sheet, boxes + around, name)
    placed = _placed(plan)
    for index, group in enumerate(placed):
        times, borders = f"{group.count}{NO_BREAK}×", _borders(sheet, group)
        for region in map(sheet.outline, group.regions):
            own = (border for border in borders if len(placed) > 1 and area(shared(region, border)) > 1)
            choices = [f"{times} {voice.plain(group.feature.name)}", times]
            labels.label_region(sheet, region, group, choices, index, next(own, None))
