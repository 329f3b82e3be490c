"""A map in words, for those who cannot see it."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from regelwerk.calc.maps.geometry import Point, outlines
from regelwerk.calc.maps.pieces import MapPiece, pieces_of
from regelwerk.calc.maps.plan import MapPlan, PieceGroup
from regelwerk.language.locale import Locale
from regelwerk.model.map import Deployment, Footprint
from regelwerk.render.maps.words import (
    derived_length,
    field_names,
    given_length,
    how_many,
    particulars,
    player_name,
    table_size,
)


def describe(plan: MapPlan, locale: Locale) -> str:
    sentences = [
        locale.say("map.told.board" if plan.board else "map.told.table", size=table_size(locale, plan.map))
    ]
    if plan.map.deployment:
        sentences.append(", ".join(_deployment(plan, plan.map.deployment, locale)))
        if plan.map.deployment.arrows:
            sentences.append(locale.say("map.told.arrows", meaning=plan.map.deployment.arrows))
    for zone in plan.zones:
        if zone.described and zone.piece:
            whose = player_name(plan, zone.player, locale) + (
                f" ({locale.plain(zone.name)})" if zone.name else ""
            )
            shape = ", ".join(_shape(plan, zone.described, zone.piece, locale))
            sentences.append(locale.say("map.told.zone", player=whose, shape=shape))
    for group in plan.groups:
        details = [*particulars(group, plan, locale), *_position(plan, group, locale)]
        if around := group.feature.around:
            details.append(locale.say("map.around", name=around.name, length=around.range))
        if group.feature.note:
            details.append(locale.plain(group.feature.note))
        sentences.append(f"{how_many(group)}{locale.plain(group.feature.name)}: {', '.join(details)}")
    uses_points = plan.map.zones or any(one.points or one.corners or one.without for one in plan.map.features)
    if uses_points and not plan.board:
        sentences.insert(1, locale.say("map.told.points_mean"))
    return " ".join(f"{sentence.rstrip('.')}." for sentence in sentences)


def _deployment(plan: MapPlan, deployment: Deployment, locale: Locale) -> Iterator[str]:
    first, second = (player_name(plan, player, locale) for player in (0, 1))
    yield locale.say(f"map.told.{deployment.at.replace(' ', '_')}", first=first, second=second)
    for key in ("from_centre", "width", "depth", "radius", "apart"):
        if length := getattr(deployment, key):
            yield locale.say(f"map.told.zone_{key}", length=length)
    if names := deployment.corner_names:
        yield locale.say("map.told.corner_names", right=names[0], left=names[1])


def _position(plan: MapPlan, group: PieceGroup, locale: Locale) -> Iterator[str]:
    feature = group.feature
    if plan.board:
        return
    if feature.corners or feature.without:
        yield from _shape(plan, feature, group.pieces[0], locale)
    elif feature.points:
        written = [piece.centre for piece in group.pieces[: len(feature.points)]]
        yield locale.say("map.told.at_points", points=_points(written, plan, locale))
    elif row := feature.row:
        yield locale.say("map.told.row_down" if row.axis else "map.told.row_across")
        if row.spacing:
            yield locale.say("map.told.spacing", length=row.spacing)
        if row.from_edge:
            yield locale.say("map.told.row_ends", length=given_length(row.from_edge, plan, locale))
    elif feature.between:
        other = next(other for other in plan.map.features if other.id == feature.between)
        yield locale.say("map.told.between", name=other.name)
    elif not feature.offsets and not feature.placed:
        yield locale.say("map.told.centred")
    for offset in feature.offsets:
        length = given_length(offset.distance, plan, locale)
        yield locale.say(f"map.told.{offset.origin}_{offset.side}", length=length)
    if feature.mirrored:
        yield locale.say(f"map.told.mirrored_{feature.mirrored.replace(' ', '_')}")


def _shape(plan: MapPlan, footprint: Footprint, piece: MapPiece, locale: Locale) -> Iterator[str]:
    """`piece` is the copy to describe, which may be a mirror image."""
    if plan.board:
        yield field_names(footprint.fields, plan.board)
        return

    def points(written: Iterable[Point]) -> str:
        return _points((piece.image(point, plan.table) for point in written), plan, locale)

    def one_shape(part: Footprint) -> str:
        uncut = pieces_of(replace(part, without=(), mirrored=None), plan)
        if part.shape == "round":
            radius = derived_length(uncut[0].radius, plan, locale)
            return locale.say("map.told.circle", length=radius, points=points(one.centre for one in uncut))
        corners = [plan.ruler.point(corner, plan.table) for corner in part.corners]
        corners = corners or [corner for one in uncut for corner in outlines(one.region)[0]]
        pivots = [plan.ruler.point(one.arc_around, plan.table) for one in part.corners if one.arc_around]
        arcs = [locale.say("map.told.arcs", points=points(pivots))] if pivots else []
        return ", ".join([locale.say("map.told.corners", points=points(corners)), *arcs])

    yield one_shape(footprint)
    yield from (locale.say("map.told.without", shape=one_shape(cut_out)) for cut_out in footprint.without)


def _points(points: Iterable[Point], plan: MapPlan, locale: Locale) -> str:
    return locale.listed([" / ".join(derived_length(at, plan, locale) for at in point) for point in points])
