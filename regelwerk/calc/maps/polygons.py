"""A shape that is given by its corners, with straight sides and arcs."""

import math

import shapely

from regelwerk.calc.maps.geometry import STEPS_PER_QUARTER, TOLERANCE, Box, Point, Region
from regelwerk.calc.maps.lengths import MapLengths
from regelwerk.diagnostics import InputError, Place, error
from regelwerk.model.map import Footprint

# Rulebooks round their distances, so an arc's ends may lie at slightly different distances from its centre.
_ARC_ROUNDING = 0.02


def polygon_of(footprint: Footprint, table: Box, ruler: MapLengths) -> Region:
    polygon = shapely.Polygon(_border(footprint, table, ruler))
    if not polygon.is_valid or polygon.area < TOLERANCE:
        message = "These corners enclose no ground, or the sides between them cross."
        hint = "List the corners in the order in which you would walk around the shape."
        raise InputError(error("map-bad-shape", footprint.corners[0].place, message, hint))
    return polygon


def _border(footprint: Footprint, table: Box, ruler: MapLengths) -> list[Point]:
    corners = [ruler.point(corner, table) for corner in footprint.corners]
    border = [corners[-1]]
    for corner, point in zip(footprint.corners, corners, strict=True):
        if corner.arc_around:
            border += arc(border[-1], point, ruler.point(corner.arc_around, table), corner.place)
        border.append(point)
    # Shapely wants four points at least, even of a shape that it then finds empty.
    return [corners[-1], *border]


def arc(start: Point, end: Point, centre: Point, place: Place) -> list[Point]:
    """The points between its ends. It goes the shorter way, and half a circle goes clockwise."""
    radii = [math.dist(point, centre) for point in (start, end)]
    if abs(radii[0] - radii[1]) > _ARC_ROUNDING * max(radii):
        message = f"This arc starts {radii[0]:.4g} from its centre, but ends {radii[1]:.4g} from it."
        hint = "Let this corner and the one before it lie equally far from `arc_around`."
        raise InputError(error("map-bad-shape", place, message, hint))
    first, last = (math.atan2(y - centre[1], x - centre[0]) for x, y in (start, end))
    sweep = (last - first) % math.tau
    sweep -= math.tau * (sweep > math.pi + TOLERANCE)
    steps = max(2, math.ceil(abs(sweep) / (math.pi / 2) * STEPS_PER_QUARTER))
    shares = [step / steps for step in range(1, steps)]
    turns = [(radii[0] + (radii[1] - radii[0]) * share, first + sweep * share) for share in shares]
    return [(centre[0] + far * math.cos(angle), centre[1] + far * math.sin(angle)) for far, angle in turns]
