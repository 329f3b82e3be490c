"""A map as SVG, to scale."""

from dataclasses import dataclass

from markupsafe import Markup, escape

from regelwerk.calc.maps.geometry import Box, Outline, area, between, edges, shared
from regelwerk.calc.maps.plan import MapPiece, MapPlan, PieceGroup
from regelwerk.calc.maps.zones import dividing_line
from regelwerk.language.locale import NO_BREAK, Locale
from regelwerk.render.maps import labels, paint
from regelwerk.render.maps.canvas import INK, SIZES, WIDTH, Canvas, CanvasSize, short
from regelwerk.render.maps.description import describe
from regelwerk.render.maps.dimensions import draw_measure
from regelwerk.render.maps.measures import measures
from regelwerk.render.maps.words import has_centre_line, player_name

_THUMBNAIL = CanvasSize(font=26, pen=2, deepest_table=WIDTH)
_ATTEMPTS = 4
_PIECES_TO_TRY = 8


@dataclass(frozen=True)
class MapDrawing:
    svg: Markup
    height_per_width: float


def drawing(plan: MapPlan, locale: Locale, size: str = "page", low_ink: bool = False) -> MapDrawing:
    canvas = fitted_canvas(plan, locale, SIZES[size], low_ink)
    bounds = canvas.bounds
    view = Box.centred(bounds.centre, max(bounds.width, WIDTH), bounds.height)
    attributes = (
        f'class="map-drawing" role="img" aria-label="{escape(describe(plan, locale))}"'
        f' font-family="\'Source Sans 3\', sans-serif" font-size="{canvas.size.font}" text-anchor="middle"'
    )
    return MapDrawing(svg(attributes, view, canvas), view.height / view.width)


def thumbnail(plan: MapPlan) -> Markup:
    canvas = _blank(plan, _THUMBNAIL, WIDTH / max(plan.table.width, plan.table.height), False)
    _shapes(canvas, plan, detailed=False)
    return svg('class="map-thumbnail" aria-hidden="true"', canvas.table.grown(canvas.size.pen), canvas)


def svg(attributes: str, view: Box, canvas: Canvas) -> Markup:
    box = " ".join(map(short, (view.left, view.top, view.width, view.height)))
    return Markup(
        f'<svg xmlns="http://www.w3.org/2000/svg" {attributes} viewBox="{box}">{canvas.content}</svg>'
    )


def fitted_canvas(plan: MapPlan, locale: Locale, size: CanvasSize, low_ink: bool = False) -> Canvas:
    """The table as large as leaves room for the measures beside it, so that the labels keep their size."""
    found = measures(plan, locale)
    lanes = len({measure.side for measure in found} & {"left", "right"})
    width = WIDTH - lanes * (1.15 * size.font + 9.5 * size.pen) - 3.5 * size.pen
    for _ in range(_ATTEMPTS):
        scale = min(width / plan.table.width, size.deepest_table / plan.table.height)
        canvas = _blank(plan, size, scale, low_ink)
        _shapes(canvas, plan, detailed=True)
        # Slanting measures cannot give way, so they come first.
        for measure in (measure for measure in found if measure.axis is None):
            draw_measure(canvas, measure)
        _label_zones(canvas, plan, locale)
        for measure in (measure for measure in found if measure.axis is not None):
            draw_measure(canvas, measure)
        if canvas.bounds.width <= WIDTH:
            break
        width = max(WIDTH / 2, canvas.table.width - (canvas.bounds.width - WIDTH) - size.pen)
    _label_groups(canvas, plan, locale)
    return canvas


def _blank(plan: MapPlan, size: CanvasSize, scale: float, low_ink: bool) -> Canvas:
    return Canvas(size, scale, Box(0, 0, plan.table.width * scale, plan.table.height * scale), low_ink)


def _shapes(canvas: Canvas, plan: MapPlan, detailed: bool) -> None:
    canvas.polygon(canvas.table.outline, paint.ground(canvas))
    for group in (group for group in plan.groups if group.feature.is_area):
        for piece in group.pieces:
            paint.thing(canvas, outline := _clipped(canvas, piece.outline), group.feature.look, detailed)
            _note_ground(canvas, outline)
    for zone in plan.zones:
        paint.zone(canvas, outline := _clipped(canvas, zone.outline), zone.player, detailed)
        _note_ground(canvas, outline)
    _surrounds(canvas, plan)
    if has_centre_line(plan):
        start, end = map(canvas.point, dividing_line(plan.map.deployment, plan.table))
        canvas.strokes([(start, end)], paint.GUIDE, 0.8, paint.CENTRE_DASH)
        canvas.faint += canvas.trail(start, end)
    for index, group in enumerate(_placed(plan)):
        for outline in _borders(canvas, group):
            paint.placing(canvas, outline, index)
            canvas.lines += [box for edge in edges(outline) for box in canvas.trail(*edge)]
    canvas.polygon(canvas.table.outline, stroke=INK, pens=1.8)
    _marks(canvas, plan)
    for group in plan.groups:
        for piece in _shown(plan, group):
            if len(piece.xs) > 1 or len(piece.ys) > 1:
                paint.span(canvas, span := canvas.box(piece.span))
                canvas.lines.append(span)
                canvas.spans.append(span)
            if not group.feature.is_area:
                paint.thing(canvas, outline := _piece_outline(canvas, piece), group.feature.look, detailed)
                canvas.taken.append(Box.around(*outline))


def _clipped(canvas: Canvas, outline: Outline) -> Outline:
    return shared(canvas.outline(outline), canvas.table.outline)


def _note_ground(canvas: Canvas, outline: Outline) -> None:
    if outline:
        canvas.faint.append(Box.around(*outline))
        canvas.lines += [box for edge in edges(outline) for box in canvas.trail(*edge)]


def _surrounds(canvas: Canvas, plan: MapPlan) -> None:
    for group in plan.groups:
        if group.reach and (pieces := _shown(plan, group)):
            cores = [canvas.box(piece.core) for piece in pieces]
            radius = (group.reach + pieces[0].radius) * canvas.scale
            paint.surround(canvas, cores, radius)
            canvas.lines += [core.grown(radius) for core in cores]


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


def _placed(plan: MapPlan) -> list[PieceGroup]:
    return [group for group in plan.groups if group.feature.placed]


def _borders(canvas: Canvas, group: PieceGroup) -> list[Outline]:
    """A border that would lie on the table edge or on a zone's is drawn just inside it."""
    inset = 0 if group.feature.placed and group.feature.placed.from_edge else 2.5 * canvas.size.pen
    outlines = [canvas.outline(region) for region in group.borders]
    return [inner for outline in outlines if area(inner := shared(outline, outline, inset)) > 0]


def _shown(plan: MapPlan, group: PieceGroup) -> tuple[MapPiece, ...]:
    """Of what the players place, one is shown as an example if it has an area around it."""
    if not (group.regions and group.reach):
        return group.pieces
    region = max(group.regions, key=area)
    x, y = between(Box.around(*region).centre, min(region), 0.55)[0], Box.around(*region).centre[1]
    width, depth = plan.ruler.size(group.feature.width), plan.ruler.size(group.feature.depth)
    return (MapPiece((x,), (y,), width, depth, group.feature.shape),)


def _piece_outline(canvas: Canvas, piece: MapPiece) -> Outline:
    if piece.width:
        return canvas.outline(piece.outline)
    return paint.symbol(canvas.point(piece.centre), 0.42 * canvas.size.font, None)


def _label_zones(canvas: Canvas, plan: MapPlan, locale: Locale) -> None:
    corners = plan.map.deployment.corner_names if plan.map.deployment else ()
    for zone in plan.zones:
        lines = [
            player_name(plan, zone.player, locale),
            *([locale.plain(corners[zone.corner])] if corners else []),
        ]
        if area(outline := _clipped(canvas, zone.outline)) > 0:
            labels.label_zone(canvas, outline, lines, zone.player)


def _label_groups(canvas: Canvas, plan: MapPlan, locale: Locale) -> None:
    for group in plan.groups:
        name = locale.say("map.example") if group.regions else locale.plain(group.feature.name)
        pieces = sorted(_shown(plan, group), key=lambda piece: abs(piece.centre[0] - plan.table.centre[0]))
        pieces = pieces[:_PIECES_TO_TRY]
        if group.feature.is_area:
            for piece in pieces:
                labels.label_area(canvas, canvas.box(piece.box), name)
            continue
        boxes = [Box.around(*_piece_outline(canvas, one), *canvas.box(one.span).outline) for one in pieces]
        around = [canvas.box(piece.box.grown(group.reach)) for piece in pieces if group.reach]
        labels.label_piece(canvas, boxes + around, name)
    placed = _placed(plan)
    for index, group in enumerate(placed):
        times, borders = f"{group.count}{NO_BREAK}×", _borders(canvas, group)
        for region in map(canvas.outline, group.regions):
            own = (border for border in borders if len(placed) > 1 and area(shared(region, border)) > 1)
            choices = [f"{times} {locale.plain(group.feature.name)}", times]
            labels.label_region(canvas, region, group, choices, index, next(own, None))
