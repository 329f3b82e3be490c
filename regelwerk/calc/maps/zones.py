"""The players' deployment zones."""

import math
from collections.abc import Iterator
from dataclasses import dataclass

from shapely import affinity

from regelwerk.calc.maps.geometry import TOLERANCE, Box, Point, Region, common, right_of, within_reach
from regelwerk.calc.maps.lengths import MapLengths
from regelwerk.calc.maps.pieces import MapPiece, Surface, pieces_of
from regelwerk.diagnostics import InputError, Place, error
from regelwerk.model.map import Deployment, PlayerZone
from regelwerk.model.text import Text


@dataclass(frozen=True)
class Zone:
    """With a `deployment`, player 0 sits at the bottom or on the left, and may have chosen a `point`.

    Any other zone is one `piece` of what the editor has `described`.
    """

    player: int
    region: Region
    place: Place
    name: Text | None = None
    point: Point | None = None
    piece: MapPiece | None = None
    described: PlayerZone | None = None

    @property
    def box(self) -> Box:
        return Box.of(self.region)


def described_zones(zone: PlayerZone, surface: Surface) -> Iterator[Zone]:
    pieces = pieces_of(zone, surface)
    per_player = max(1, len(zone.points))
    for index, piece in enumerate(pieces):
        region = common(piece.region, surface.table.region) if zone.ends_at_the_edge else piece.region
        yield Zone(zone.player + index // per_player, region, zone.place, zone.name, None, piece, zone)


def deployment_zones(deployment: Deployment, table: Box, ruler: MapLengths) -> tuple[Zone, ...]:
    if deployment.at in ("long edges", "short edges") and table.width < table.height:
        message = "The table is deeper than it is wide, so its long and short edges would be mixed up."
        raise InputError(error("map-bad-length", deployment.place, message, "Swap its `width` and `depth`."))
    if deployment.at == "edge points":
        return _around_points(deployment, table, ruler)
    width, depth = ruler.size(deployment.width), ruler.size(deployment.depth)
    start = ruler.distance(deployment.from_centre)
    left_corner = Box(0, table.bottom - depth, width, table.bottom).region
    match deployment.at:
        case "opposite corners":
            own = [left_corner]
        case "all corners":
            own = [Box(table.right - width, table.bottom - depth, *table[2:]).region, left_corner]
        case "diagonal":
            own = [common(table.region, right_of(*dividing_line(deployment, table), start))]
        case at:
            half = (table.height if at == "long edges" else table.width) / 2
            near = start if deployment.from_centre else half - depth
            far = max(near, near + depth if deployment.depth else half)
            along_bottom, along_left = (
                (0, half + near, table.right, half + far),
                (half - far, 0, half - near, table.bottom),
            )
            own = [Box(*(along_bottom if at == "long edges" else along_left)).region]
    if any(region.area < TOLERANCE for region in own):
        place = (deployment.from_centre or deployment).place
        message = "This far from the centre line, no room is left to deploy."
        raise InputError(error("map-off-table", place, message, "Shorten it, or enlarge the table."))
    turned = [affinity.scale(region, -1, -1, origin=table.centre) for region in own]
    names = deployment.corner_names
    return tuple(
        Zone(player, region, deployment.place, names[corner] if names else None)
        for player, regions in enumerate((own, turned))
        for corner, region in enumerate(regions)
    )


def dividing_line(deployment: Deployment | None, table: Box) -> tuple[Point, Point]:
    """Between the players' halves, with player 0 on its right."""
    x, y = table.centre
    match deployment and deployment.at:
        case "short edges":
            return (x, 0), (x, table.bottom)
        case "diagonal":
            return (0, table.bottom), (table.right, 0)
    return (0, y), (table.right, y)


def _around_points(deployment: Deployment, table: Box, ruler: MapLengths) -> tuple[Zone, ...]:
    """The players choose the points, so these are an example: one along an edge and one in a corner."""
    radius, apart = ruler.size(deployment.radius), ruler.distance(deployment.apart)
    corner = (table.right, 0.0)
    choices = [(table.width * share, table.bottom) for share in (1 / 3, 0)]
    first = next((point for point in choices if math.dist(point, corner) >= apart), None)
    if first is None:
        place = (deployment.apart or deployment).place
        message = "No two points on the table are this far apart."
        raise InputError(error("map-off-table", place, message, "Shorten it, or enlarge the table."))
    return tuple(
        Zone(
            player,
            common(within_reach(Box.around(point).region, radius), table.region),
            deployment.place,
            point=point,
        )
        for player, point in enumerate((first, corner))
    )
