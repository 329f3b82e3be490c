"""What the patterns on a map stand for."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from regelwerk.calc.maps.geometry import Box
from regelwerk.calc.maps.plan import MapPlan, PieceGroup
from regelwerk.language.locale import Locale
from regelwerk.model.map import AXES
from regelwerk.model.text import Text
from regelwerk.render.maps import paint
from regelwerk.render.maps.canvas import INK, Canvas, CanvasSize
from regelwerk.render.maps.drawing import svg
from regelwerk.render.maps.words import given_length, has_centre_line, how_many, particulars

_SWATCH = Box(0, 0, 24, 15)
_STYLE = "width:1.6em;height:1em;vertical-align:-0.15em"


@dataclass(frozen=True)
class LegendEntry:
    swatch: Markup
    name: str | Text
    details: tuple[str | Text, ...]
    times: str


def legend(plan: MapPlan, locale: Locale, low_ink: bool = False) -> Iterator[LegendEntry]:
    deployment = plan.map.deployment
    if players := sorted({zone.player for zone in plan.zones})[:2]:
        canvas, width = _blank(low_ink), 23 / len(players)
        for index, player in enumerate(players):
            part = Box(0.5 + index * width, 0.5, 0.5 + (index + 1) * width, 14.5).region
            paint.zone_tint(canvas, part, player)
            paint.zone_lines(canvas, part, player)
        example = (locale.say("map.chosen_points"),) if deployment and deployment.radius else ()
        yield _key(canvas, locale.say("map.zones"), *example)
    if has_centre_line(plan):
        canvas = _blank(low_ink)
        canvas.strokes([((1, 7.5), (23, 7.5))], INK, 1, "7 3 2 3")
        yield _key(canvas, locale.say("map.centre_line"))
    if deployment and deployment.arrows:
        canvas = _blank(low_ink)
        paint.arrow(canvas, (2, 7.5), (22, 7.5), INK, 11)
        yield _key(canvas, deployment.arrows)
    placed = [group.feature.id for group in plan.groups if group.feature.placed]
    for group in plan.groups:
        yield from _group_keys(plan, group, placed, locale, low_ink)


def _group_keys(
    plan: MapPlan, group: PieceGroup, placed: list[str], locale: Locale, low_ink: bool
) -> Iterator[LegendEntry]:
    feature, canvas = group.feature, _blank(low_ink)
    if feature.placed:
        paint.placing(canvas, _SWATCH.grown(-0.8).region, placed.index(feature.id))
    shape = "round" if plan.board else feature.shape if feature.width or feature.corners else None
    radius = 4.6 if feature.placed else 6.5 if shape is None else 7.5
    whole = feature.is_area and not feature.placed
    outline = _SWATCH.grown(-0.5).region if whole else paint.symbol(_SWATCH.centre, radius, shape)
    paint.thing(canvas, outline, feature.look)
    yield _key(
        canvas,
        feature.name,
        *particulars(group, plan, locale),
        *filter(None, [feature.note]),
        times=how_many(group),
    )
    if rolls := [roll for axis in AXES if (roll := feature.roll(axis))]:
        canvas = _blank(low_ink)
        paint.span(canvas, _SWATCH.grown(-1))
        yield _key(canvas, locale.say("map.span"), *(given_length(roll, plan, locale) for roll in rolls))
    if feature.around:
        canvas = _blank(low_ink)
        paint.surround(canvas, [_SWATCH.grown(-7).region], 6)
        yield _key(canvas, feature.around.name, locale.say("map.reach", length=feature.around.range))


def _blank(low_ink: bool) -> Canvas:
    canvas = Canvas(CanvasSize(10, 0.9, _SWATCH.height), 1, _SWATCH, low_ink)
    canvas.polygon(_SWATCH.outline, paint.ground(canvas))
    return canvas


def _key(canvas: Canvas, name: str | Text, *details: str | Text, times: str = "") -> LegendEntry:
    return LegendEntry(
        svg(f'class="map-swatch" aria-hidden="true" style="{_STYLE}"', _SWATCH, canvas), name, details, times
    )
