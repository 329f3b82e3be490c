"""What the patterns on a map stand for."""

from collections.abc import Iterator
from dataclasses import dataclass

from markupsafe import Markup

from regelwerk.calc.maps.geometry import Box
from regelwerk.calc.maps.plan import Group, Plan
from regelwerk.calc.voice import Voice
from regelwerk.model.map import AXES
from regelwerk.model.text import Text
from regelwerk.render.maps import paint
from regelwerk.render.maps.drawing import svg
from regelwerk.render.maps.sheet import INK, Sheet, Size
from regelwerk.render.maps.words import given_length, has_centre_line, how_many, particulars

_SWATCH = Box(0, 0, 24, 15)
_STYLE = "width:1.6em;height:1em;vertical-align:-0.15em"


@dataclass(frozen=True)
class Key:
    swatch: Markup
    name: str | Text
    details: tuple[str | Text, ...]
    times: str


def legend(plan: Plan, voice: Voice, low_ink: bool = False) -> Iterator[Key]:
    if deployment := plan.map.deployment:
        sheet = _blank(low_ink)
        for player, half in enumerate((Box(0.5, 0.5, 12, 14.5), Box(12, 0.5, 23.5, 14.5))):
            paint.zone(sheet, half.outline, player)
        example = (voice.say("map.chosen_points"),) if deployment.radius else ()
        yield _key(sheet, voice.say("map.zones"), *example)
    if has_centre_line(plan):
        sheet = _blank(low_ink)
        sheet.strokes([((1, 7.5), (23, 7.5))], INK, 1, "7 3 2 3")
        yield _key(sheet, voice.say("map.centre_line"))
    if deployment and deployment.arrows:
        sheet = _blank(low_ink)
        paint.arrow(sheet, (2, 7.5), (22, 7.5), INK, 11)
        yield _key(sheet, deployment.arrows)
    placed = [group.feature.id for group in plan.groups if group.feature.placed]
    for group in plan.groups:
        yield from _group_keys(plan, group, placed, voice, low_ink)


def _group_keys(plan: Plan, group: Group, placed: list[str], voice: Voice, low_ink: bool) -> Iterator[Key]:
    feature, sheet = group.feature, _blank(low_ink)
    if feature.placed:
        paint.placing(sheet, _SWATCH.grown(-0.8).outline, placed.index(feature.id))
    is_round = feature.is_round if feature.width else None
    radius = 4.6 if feature.placed else 6.5 if is_round is None else 7.5
    whole = feature.is_area and not feature.placed
    outline = _SWATCH.grown(-0.5).outline if whole else paint.symbol(_SWATCH.centre, radius, is_round)
    paint.thing(sheet, outline, feature.look)
    yield _key(
        sheet, feature.name, *particulars(group, voice), *filter(None, [feature.note]), times=how_many(group)
    )
    if rolls := [roll for axis in AXES if (roll := feature.roll(axis))]:
        sheet = _blank(low_ink)
        paint.span(sheet, _SWATCH.grown(-1))
        yield _key(sheet, voice.say("map.span"), *(given_length(roll, plan, voice) for roll in rolls))
    if feature.around:
        sheet = _blank(low_ink)
        paint.surround(sheet, [_SWATCH.grown(-7)], 6)
        yield _key(sheet, feature.around.name, voice.say("map.reach", length=feature.around.range))


def _blank(low_ink: bool) -> Sheet:
    sheet = Sheet(Size(10, 0.9, _SWATCH.height), 1, _SWATCH, low_ink)
    sheet.polygon(_SWATCH.outline, paint.ground(sheet))
    return sheet


def _key(sheet: Sheet, name: str | Text, *details: str | Text, times: str = "") -> Key:
    return Key(
        svg(f'class="map-swatch" aria-hidden="true" style="{_STYLE}"', _SWATCH, sheet), name, details, times
    )
