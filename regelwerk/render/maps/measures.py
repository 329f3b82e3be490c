"""What a player has to measure to set the table up."""

import math
from collections.abc import Iterator

from regelwerk.calc.maps.geometry import TOLERANCE, Box, Point, between
from regelwerk.calc.maps.pieces import MapPiece
from regelwerk.calc.maps.plan import MapPlan, PieceGroup
from regelwerk.calc.maps.zones import dividing_line
from regelwerk.language.locale import Locale
from regelwerk.model.map import AXES, Axis, Deployment
from regelwerk.render.maps.dimensions import Measure
from regelwerk.render.maps.shape_measures import shape_measures
from regelwerk.render.maps.words import at_least, derived_length, given_length


def measures(plan: MapPlan, locale: Locale) -> list[Measure]:
    if plan.board:
        return []
    table = plan.table
    found = list(_deployment(plan, plan.map.deployment, locale)) if plan.map.deployment else []
    found += shape_measures(plan, locale)
    for group in plan.groups:
        found += _group(plan, group, locale)
    corner = (table.right, table.bottom)
    found.append(Measure(locale.figure(plan.map.width), (0, table.bottom), corner, 0, "bottom"))
    found.append(Measure(locale.figure(plan.map.depth), (table.right, 0), corner, 1, "right"))
    return [measure for measure in found if _length(measure) > TOLERANCE]


def _length(measure: Measure) -> float:
    return max(abs(measure.end[axis] - measure.start[axis]) for axis in AXES if measure.axis in (axis, None))


def _moved(point: Point, axis: Axis, to: float) -> Point:
    return (point[0], to) if axis else (to, point[1])


def _beside(label: str, axis: Axis, start: float, end: float) -> Measure:
    return Measure(
        label, _moved((0, 0), axis, start), _moved((0, 0), axis, end), axis, "left" if axis else "top"
    )


def _deployment(plan: MapPlan, deployment: Deployment, locale: Locale) -> Iterator[Measure]:
    table, first, last = plan.table, plan.zones[0], plan.zones[-1]
    if deployment.radius and deployment.apart and first.point and last.point:
        radius = plan.ruler.distance(deployment.radius)
        end = (first.point[0] - 0.6 * radius, first.point[1] - 0.8 * radius)
        if min(end) >= 0:
            yield Measure(locale.figure(deployment.radius), first.point, end, None)
        if radius <= table.right:
            yield _beside(locale.figure(deployment.radius), 0, table.right - radius, table.right)
        yield Measure(at_least(deployment.apart, locale), first.point, last.point, None)
    elif deployment.at == "diagonal":
        if deployment.from_centre:
            start, end = dividing_line(deployment, table)
            rise = plan.ruler.distance(deployment.from_centre) / math.dist(start, end)
            for share, sign in ((0.36, 1), (0.64, -1)):
                x, y = between(start, end, share)
                foot = (x + sign * rise * table.height, y + sign * rise * table.width)
                yield Measure(locale.figure(deployment.from_centre), (x, y), foot, None)
    elif deployment.width and deployment.depth:
        for zone in plan.zones:
            if zone.box.top < TOLERANCE:
                yield _beside(locale.figure(deployment.width), 0, zone.box.left, zone.box.right)
            if zone.box.left < TOLERANCE:
                yield _beside(locale.figure(deployment.depth), 1, zone.box.top, zone.box.bottom)
    else:
        yield from _bands(plan, deployment, locale)


def _bands(plan: MapPlan, deployment: Deployment, locale: Locale) -> Iterator[Measure]:
    axis: Axis = 1 if deployment.at == "long edges" else 0
    middle = plan.table.centre[axis]
    spans = sorted((zone.box[axis], zone.box[axis + 2]) for zone in plan.zones)
    inner = spans[0][1], spans[1][0]
    for low, high in spans:
        depth = (
            locale.figure(deployment.depth) if deployment.depth else derived_length(high - low, plan, locale)
        )
        yield _beside(depth, axis, low, high)
    if deployment.from_centre:
        yield from (_beside(locale.figure(deployment.from_centre), axis, edge, middle) for edge in inner)
    elif any(
        group.feature.placed and "between zones" in group.feature.placed.regions for group in plan.groups
    ):
        yield _beside(derived_length(inner[1] - inner[0], plan, locale), axis, *inner)


def _group(plan: MapPlan, group: PieceGroup, locale: Locale) -> Iterator[Measure]:
    feature, pieces = group.feature, group.pieces
    if feature.placed and feature.placed.from_edge:
        margin = plan.ruler.distance(feature.placed.from_edge)
        kinds = [other.id for other in plan.map.features if other.placed and other.placed.from_edge]
        share = (kinds.index(feature.id) + 0.2) / len(kinds)
        x = margin + share * (plan.table.width - 2 * margin) + plan.table.width / 20
        yield Measure(at_least(feature.placed.from_edge, locale), (x, 0), (x, margin), 1, slides=True)
    if not pieces:
        return
    first = pieces[0]
    for offset in feature.offsets:
        label, axis = given_length(offset.distance, plan, locale), offset.axis
        if offset.origin == "centre":
            yield Measure(label, plan.table.centre, first.centre, axis)
            continue
        is_low = offset.side in ("left", "top")
        yield _to_edge(label, first, axis, is_low, plan.table)
        if len(pieces) == 2:
            is_flipped = abs(pieces[1].centre[axis] - first.centre[axis]) > TOLERANCE
            yield _to_edge(label, pieces[1], axis, is_low != is_flipped, plan.table)
    yield from _row(plan, group, locale)
    for axis in AXES if feature.is_area and feature.shape == "square" and not feature.turned else ():
        if (size := feature.size(axis)) and first.box[axis + 2] - first.box[axis] < plan.table[
            axis + 2
        ] - TOLERANCE:
            # Areas that reach the table edge are marked out there.
            at_edge = first.box[1 - axis] < TOLERANCE
            for piece in pieces if at_edge else pieces[:1]:
                low, high = piece.box[axis], piece.box[axis + 2]
                inside = Measure(locale.figure(size), piece.box[:2], _moved(piece.box[:2], axis, high), axis)
                yield _beside(inside.label, axis, low, high) if at_edge else inside
    if feature.around and not (feature.corners or feature.turned or feature.without):
        piece = pieces[-1]
        start = (piece.box.right, piece.centre[1])
        if start[0] + group.reach <= plan.table.right:
            yield Measure(locale.figure(feature.around.range), start, (start[0] + group.reach, start[1]), 0)


def _row(plan: MapPlan, group: PieceGroup, locale: Locale) -> Iterator[Measure]:
    feature, first = group.feature, group.pieces[0]
    if feature.between:
        row = next(other for other in plan.groups if other.feature.id == feature.between)
        axis = row.feature.row.axis if row.feature.row else 0
        start, end = row.pieces[0].box[axis + 2], first.box[axis]
        if end > start and not row.feature.roll(axis):
            label = derived_length(end - start, plan, locale)
            yield Measure(label, _moved(first.centre, axis, start), _moved(first.centre, axis, end), axis)
    if not feature.row or (count := plan.ruler.count(feature.row.count)) < 2:
        return
    axis, second = feature.row.axis, group.pieces[1]
    step = second.centre[axis] - first.centre[axis]
    if feature.row.from_edge:
        label = given_length(feature.row.from_edge, plan, locale)
        yield _to_edge(label, first, axis, True, plan.table)
        yield _to_edge(label, group.pieces[count - 1], axis, False, plan.table)
        # Of three, the middle one simply stands in the middle.
        if count > 3 and not feature.roll(axis):
            pair = group.pieces[count // 2 - 1 : count // 2 + 1]
            yield Measure(derived_length(step, plan, locale), pair[0].centre, pair[1].centre, axis)
    elif feature.row.spacing and not (
        feature.is_area and step < first.box[axis + 2] - first.box[axis] + TOLERANCE
    ):
        yield Measure(locale.figure(feature.row.spacing), first.centre, second.centre, axis)


def _to_edge(label: str, piece: MapPiece, axis: Axis, is_low: bool, table: Box) -> Measure:
    side = axis if is_low else axis + 2
    return Measure(
        label, _moved(piece.centre, axis, table[side]), _moved(piece.centre, axis, piece.box[side]), axis
    )
