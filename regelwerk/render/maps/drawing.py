"""A map as SVG, to scale."""

from dataclasses import dataclass

from markupsafe import Markup, escape

from regelwerk.calc.maps.geometry import Box
from regelwerk.calc.maps.plan import MapPlan
from regelwerk.language.locale import NO_BREAK, Locale
from regelwerk.render.maps import boards, labels
from regelwerk.render.maps.canvas import SIZES, WIDTH, Canvas, CanvasSize, short
from regelwerk.render.maps.description import describe
from regelwerk.render.maps.dimensions import draw_measure
from regelwerk.render.maps.measures import measures
from regelwerk.render.maps.shapes import (
    draw_shapes,
    on_the_table,
    piece_region,
    placed_groups,
    placing_borders,
    shown_pieces,
)
from regelwerk.render.maps.words import player_name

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
    draw_shapes(canvas, plan, detailed=False)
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
        draw_shapes(canvas, plan, detailed=True)
        if plan.board:
            boards.name_fields(canvas, plan.board)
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


def _label_zones(canvas: Canvas, plan: MapPlan, locale: Locale) -> None:
    for zone in plan.zones:
        lines = [player_name(plan, zone.player, locale), *([locale.plain(zone.name)] if zone.name else [])]
        if (region := on_the_table(canvas, zone.region)).area > 0:
            labels.label_zone(canvas, region, lines, zone.player)


def _label_groups(canvas: Canvas, plan: MapPlan, locale: Locale) -> None:
    for group in plan.groups:
        name = locale.say("map.example") if group.regions else locale.plain(group.feature.name)
        pieces = sorted(
            shown_pieces(plan, group), key=lambda piece: abs(piece.centre[0] - plan.table.centre[0])
        )
        pieces = pieces[:_PIECES_TO_TRY]
        if group.feature.is_area:
            for piece in pieces:
                labels.label_area(canvas, canvas.region(piece.region), name)
            continue
        boxes = [
            Box.around(*Box.of(piece_region(canvas, one)).outline, *canvas.box(one.span).outline)
            for one in pieces
        ]
        around = [canvas.box(piece.box.grown(group.reach)) for piece in pieces if group.reach]
        labels.label_piece(canvas, boxes + around, name)
    placed = placed_groups(plan)
    for index, group in enumerate(placed):
        times, borders = f"{group.count}{NO_BREAK}×", placing_borders(canvas, group)
        for region in map(canvas.region, group.regions):
            own = (border for border in borders if len(placed) > 1 and region.intersection(border).area > 1)
            choices = [f"{times} {locale.plain(group.feature.name)}", times]
            labels.label_region(canvas, region, group, choices, index, next(own, None))
