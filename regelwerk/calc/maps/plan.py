"""Where everything on a map lies, in the book's unit from the top left corner.

The drawing and the checks both read this, so what is checked is what is drawn.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from regelwerk import limits
from regelwerk.calc.maps.geometry import (
    TOLERANCE,
    Box,
    Outline,
    Point,
    area,
    cut,
    inward_distance,
    rounded,
    shared,
)
from regelwerk.calc.maps.zones import MapLengths, Zone, deployment_zones, dividing_line
from regelwerk.diagnostics import InputError, error
from regelwerk.model.formula import Datum
from regelwerk.model.map import AXES, Axis, Feature, Map, PlacedByPlayers, Shape

_MIRRORS = {
    None: [],
    "through centre": [(True, True)],
    "left to right": [(True, False)],
    "top to bottom": [(False, True)],
    "both ways": [(True, False), (False, True), (True, True)],
}


@dataclass(frozen=True)
class MapPiece:
    """One copy of a feature. `xs` and `ys` hold its centre for each result of the dice, or just once."""

    xs: tuple[float, ...]
    ys: tuple[float, ...]
    width: float
    depth: float
    shape: Shape = "square"

    @property
    def centre(self) -> Point:
        """On a middling roll."""
        return self.xs[len(self.xs) // 2], self.ys[len(self.ys) // 2]

    @property
    def box(self) -> Box:
        return Box.centred(self.centre, self.width, self.depth)

    @property
    def span(self) -> Box:
        """All that it may cover, whatever is rolled."""
        centres = Box.around((self.xs[0], self.ys[0]), (self.xs[-1], self.ys[-1]))
        return Box.centred(centres.centre, centres.width + self.width, centres.height + self.depth)

    @property
    def outline(self) -> Outline:
        return rounded(self.core, self.radius) if self.shape == "round" else self.box.outline

    @property
    def core(self) -> Box:
        """The piece is all that lies within `radius` of this box, which for a round piece is a point."""
        return Box.around(self.centre) if self.shape == "round" else self.box

    @property
    def radius(self) -> float:
        return self.width / 2 if self.shape == "round" else 0


@dataclass(frozen=True)
class PieceGroup:
    """A feature's `pieces`, or the `regions` into each of which the players put `count` of it.

    `borders` are the regions with the two halves joined. `reach` is that of the area around each piece.
    """

    feature: Feature
    count: int
    pieces: tuple[MapPiece, ...] = ()
    regions: tuple[Outline, ...] = ()
    borders: tuple[Outline, ...] = ()
    reach: float = 0


@dataclass(frozen=True)
class MapPlan:
    map: Map
    ruler: MapLengths
    table: Box
    zones: tuple[Zone, ...]
    groups: tuple[PieceGroup, ...] = ()


def lay_out(table_map: Map, settings: Mapping[str, Datum]) -> MapPlan:
    """Raises InputError where a length or a count is impossible."""
    ruler = MapLengths(settings)
    table = Box(0, 0, ruler.size(table_map.width), ruler.size(table_map.depth))
    zones = deployment_zones(table_map.deployment, table, ruler) if table_map.deployment else ()
    plan = MapPlan(table_map, ruler, table, zones)
    for feature in table_map.features:
        reach = ruler.size(feature.around.range) if feature.around else 0
        if placed := feature.placed:
            joined = tuple("table" if name == "each half" else name for name in placed.regions)
            regions, borders = (
                _regions(plan, feature, one) for one in (placed, replace(placed, regions=joined))
            )
            group = PieceGroup(feature, ruler.count(placed.count), (), regions, borders, reach)
        else:
            pieces = _pieces(plan, feature)
            group = PieceGroup(feature, len(pieces), pieces, reach=reach)
        plan = replace(plan, groups=(*plan.groups, group))
        if sum(len(group.pieces) for group in plan.groups) > limits.MAP_PIECES:
            message = f"With `{feature.id}`, the map holds more than {limits.MAP_PIECES} pieces."
            raise InputError(error("map-bad-count", feature.place, message, "Draw a crowd as one area."))
    return plan


def _pieces(plan: MapPlan, feature: Feature) -> tuple[MapPiece, ...]:
    lengths = plan.table.width, plan.table.height
    width, depth = (
        plan.ruler.size(feature.size(axis)) or (lengths[axis] if feature.is_area else 0) for axis in AXES
    )
    if feature.between:
        row = next(group.pieces for group in plan.groups if group.feature.id == feature.between)
        spots = [(_midway(one.xs, other.xs), _midway(one.ys, other.ys)) for one, other in pairwise(row)]
    else:
        columns = _positions(feature, 0, lengths[0], width, plan.ruler)
        spots = [(xs, ys) for xs in columns for ys in _positions(feature, 1, lengths[1], depth, plan.ruler)]
    spots += [
        (_flipped(xs, lengths[0]) if flip_x else xs, _flipped(ys, lengths[1]) if flip_y else ys)
        for flip_x, flip_y in _MIRRORS[feature.mirrored]
        for xs, ys in spots
    ]
    return tuple(MapPiece(xs, ys, width, depth, feature.shape) for xs, ys in spots)


def _midway(one: tuple[float, ...], other: tuple[float, ...]) -> tuple[float, ...]:
    return tuple((here + there) / 2 for here, there in zip(one, other, strict=True))


def _flipped(positions: tuple[float, ...], length: float) -> tuple[float, ...]:
    return tuple(length - position for position in positions)


def _positions(
    feature: Feature, axis: Axis, length: float, size: float, ruler: MapLengths
) -> list[tuple[float, ...]]:
    """The centres along one axis: for each place in a row, one per result of the dice."""
    middle, row = length / 2, feature.row
    if row and row.axis == axis:
        count = ruler.count(row.count)
        if row.from_edge:
            spacings = [
                (length - 2 * gap - size) / max(count - 1, 1) for gap in ruler.distances(row.from_edge)
            ]
        else:
            spacings = [ruler.size(row.spacing)]
        return [
            tuple(middle + (index - (count - 1) / 2) * step for step in spacings) for index in range(count)
        ]
    offset = feature.offset(axis)
    if offset is None:
        return [(middle,)]
    distances = ruler.distances(offset.distance)
    centres = tuple(gap + size / 2 if offset.origin == "edge" else middle - gap for gap in distances)
    return [centres if offset.side in ("left", "top") else _flipped(centres, length)]


def _regions(plan: MapPlan, feature: Feature, placed: PlacedByPlayers) -> tuple[Outline, ...]:
    margin = plan.ruler.distance(placed.from_edge)
    plan.ruler.distance(placed.apart)
    width, depth = plan.ruler.size(feature.width), plan.ruler.size(feature.depth)
    regions = tuple(
        shared(outline, plan.table.outline, margin)
        for name in placed.regions
        for outline in _named(plan, name)
    )
    for region in regions:
        if area(region) < TOLERANCE or (box := Box.around(*region)).width < width or box.height < depth:
            message = f"No room is left on the table to place `{feature.id}`."
            hint = "Shorten `from_edge`, make it smaller, or allow it elsewhere."
            raise InputError(error("map-off-table", (placed.from_edge or feature).place, message, hint))
    return regions


def _named(plan: MapPlan, region: str) -> Iterator[Outline]:
    table = plan.table.outline
    start, end = dividing_line(plan.map.deployment, plan.table)
    match region:
        case "table":
            yield table
        case "each half":
            yield from (cut(table, start, end), cut(table, end, start))
        case "each zone":
            yield from (zone.outline for zone in plan.zones)
        case _:
            gap = min(abs(inward_distance(point, start, end)) for point in plan.zones[0].outline)
            yield cut(cut(table, start, end, -gap), end, start, -gap)
