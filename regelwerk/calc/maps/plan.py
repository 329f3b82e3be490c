"""Where everything on a map lies, in the book's unit from the top left corner.

The drawing and the checks both read this, so what is checked is what is drawn.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

import shapely

from regelwerk import limits
from regelwerk.calc.maps.boards import board_box
from regelwerk.calc.maps.geometry import TOLERANCE, Box, Point, Region, common, inset, right_of
from regelwerk.calc.maps.lengths import MapLengths
from regelwerk.calc.maps.pieces import MapPiece, Surface, pieces_of, sized_piece
from regelwerk.calc.maps.zones import Zone, deployment_zones, described_zones, dividing_line
from regelwerk.diagnostics import InputError, error
from regelwerk.model.formula import Datum
from regelwerk.model.map import Feature, Map, PlacedByPlayers


@dataclass(frozen=True)
class PieceGroup:
    """A feature's `pieces`, or the `regions` into each of which the players put `count` of it.

    `borders` are the regions with the two halves joined. `reach` is that of the area around each piece.
    """

    feature: Feature
    count: int
    pieces: tuple[MapPiece, ...] = ()
    regions: tuple[Region, ...] = ()
    borders: tuple[Region, ...] = ()
    reach: float = 0


@dataclass(frozen=True, kw_only=True)
class MapPlan(Surface):
    map: Map
    zones: tuple[Zone, ...] = ()
    groups: tuple[PieceGroup, ...] = ()

    @property
    def centre_line(self) -> tuple[Point, Point]:
        """Between the players' halves. With zones of any shape, it runs across the way to the first zone."""
        if self.map.zones:
            (x, y), (middle_x, middle_y) = self.zones[0].box.centre, self.table.centre
            if abs(x / middle_x - 1) > abs(y / middle_y - 1) + TOLERANCE:
                return (middle_x, 0), (middle_x, self.table.bottom)
        return dividing_line(self.map.deployment, self.table)


def lay_out(table_map: Map, settings: Mapping[str, Datum]) -> MapPlan:
    """Raises InputError where a length, a count or a shape is impossible."""
    ruler, board = MapLengths(settings), table_map.board
    table = board_box(board) if board else Box(0, 0, ruler.size(table_map.width), ruler.size(table_map.depth))
    plan = MapPlan(table, ruler, board, map=table_map)
    zones = deployment_zones(table_map.deployment, table, ruler) if table_map.deployment else ()
    zones += tuple(zone for described in table_map.zones for zone in described_zones(described, plan))
    plan = replace(plan, zones=zones)
    for feature in table_map.features:
        plan = replace(plan, groups=(*plan.groups, _group(plan, feature)))
        if sum(len(group.pieces) for group in plan.groups) > limits.MAP_PIECES:
            message = f"With `{feature.id}`, the map holds more than {limits.MAP_PIECES} pieces."
            raise InputError(error("map-bad-count", feature.place, message, "Draw a crowd as one area."))
    return plan


def _group(plan: MapPlan, feature: Feature) -> PieceGroup:
    reach = plan.ruler.size(feature.around.range) if feature.around else 0
    if placed := feature.placed:
        joined = replace(
            placed, regions=tuple("table" if one == "each half" else one for one in placed.regions)
        )
        regions, borders = (_regions(plan, feature, one) for one in (placed, joined))
        return PieceGroup(feature, plan.ruler.count(placed.count), (), regions, borders, reach)
    row = next((group.pieces for group in plan.groups if group.feature.id == feature.between), ())
    pieces = pieces_of(feature, plan, row)
    return PieceGroup(feature, len(pieces), pieces, reach=reach)


def _regions(plan: MapPlan, feature: Feature, placed: PlacedByPlayers) -> tuple[Region, ...]:
    allowed = inset(plan.table.region, plan.ruler.distance(placed.from_edge))
    plan.ruler.distance(placed.apart)
    size = sized_piece(replace(feature, is_area=False), plan).extent
    regions = tuple(common(region, allowed) for name in placed.regions for region in _named(plan, name))
    for region in regions:
        if (
            region.area < TOLERANCE
            or (box := Box.of(region).grown(TOLERANCE)).width < size.width
            or box.height < size.height
        ):
            message = f"No room is left on the table to place `{feature.id}`."
            hint = "Shorten `from_edge`, make it smaller, or allow it elsewhere."
            raise InputError(error("map-off-table", (placed.from_edge or feature).place, message, hint))
    return regions


def _named(plan: MapPlan, region: str) -> Iterator[Region]:
    table, (start, end) = plan.table.region, plan.centre_line
    match region:
        case "table":
            yield table
        case "each half":
            yield from (common(table, right_of(start, end)), common(table, right_of(end, start)))
        case "each zone":
            yield from (zone.region for zone in plan.zones)
        case _ if plan.map.zones:
            yield table.difference(shapely.union_all([zone.region for zone in plan.zones]))
        case _:
            gap = plan.zones[0].region.distance(shapely.LineString([start, end]))
            yield common(common(table, right_of(start, end, -gap)), right_of(end, start, -gap))
