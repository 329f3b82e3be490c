"""A map's lengths as numbers, and the deployment zones that follow from them."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

from regelwerk import limits
from regelwerk.calc.maps.geometry import TOLERANCE, Box, Outline, Point, area, cut, rounded, shared
from regelwerk.diagnostics import InputError, error
from regelwerk.formulas.evaluate import figure_value
from regelwerk.formulas.operations import FormulaError
from regelwerk.model.formula import Datum, Figure, Number
from regelwerk.model.map import Deployment


@dataclass(frozen=True)
class MapLengths:
    """Reads figures at the given settings. What no table could have raises InputError."""

    settings: Mapping[str, Datum]

    def value(self, figure: Figure) -> Number:
        try:
            return figure_value(figure, self.settings)
        except FormulaError as fault:
            raise InputError(error(fault.code, figure.place, fault.message, "Check the formula.")) from None

    def distance(self, figure: Figure | None) -> float:
        """0 for what is left out."""
        value = self.value(figure) if figure else 0
        if figure and not 0 <= value <= limits.MAP_LENGTH:
            hint = f"Lengths on a map run from 0 to {limits.MAP_LENGTH} {figure.unit}."
            message = f"This length comes to {float(value):g} {figure.unit}."
            raise InputError(error("map-bad-length", figure.place, message, hint))
        return float(value)

    def size(self, figure: Figure | None) -> float:
        value = self.distance(figure)
        if figure and value < limits.MAP_SMALLEST_SIZE:
            hint = f"A size has to be at least {limits.MAP_SMALLEST_SIZE} {figure.unit}."
            raise InputError(error("map-bad-length", figure.place, "This is too small to draw.", hint))
        return value

    def distances(self, figure: Figure) -> list[float]:
        """One for each result, if it is rolled."""
        return [float(roll) for roll in figure.dice.rolls] if figure.dice else [self.distance(figure)]

    def count(self, figure: Figure) -> int:
        value = self.value(figure)
        if value.denominator != 1 or not 0 <= value <= limits.MAP_COUNT:
            hint = f"A count has to be a whole number from 0 to {limits.MAP_COUNT}."
            message = f"This count comes to {float(value):g}."
            raise InputError(error("map-bad-count", figure.place, message, hint))
        return int(value)


@dataclass(frozen=True)
class Zone:
    """Player 0 sits at the bottom or on the left. `corner` is 0 for the player's right and 1 for the left."""

    player: int
    outline: Outline
    corner: int = 0
    point: Point | None = None

    @property
    def box(self) -> Box:
        return Box.around(*self.outline)


def deployment_zones(deployment: Deployment, table: Box, ruler: MapLengths) -> tuple[Zone, ...]:
    if deployment.at in ("long edges", "short edges") and table.width < table.height:
        message = "The table is deeper than it is wide, so its long and short edges would be mixed up."
        raise InputError(error("map-bad-length", deployment.place, message, "Swap its `width` and `depth`."))
    if deployment.at == "edge points":
        return _around_points(deployment, table, ruler)
    width, depth = ruler.size(deployment.width), ruler.size(deployment.depth)
    start = ruler.distance(deployment.from_centre)
    left_corner = Box(0, table.bottom - depth, width, table.bottom).outline
    match deployment.at:
        case "opposite corners":
            own = [left_corner]
        case "all corners":
            own = [
                Box(table.right - width, table.bottom - depth, table.right, table.bottom).outline,
                left_corner,
            ]
        case "diagonal":
            own = [cut(table.outline, (0, table.bottom), (table.right, 0), start)]
        case at:
            half = (table.height if at == "long edges" else table.width) / 2
            near = start if deployment.from_centre else half - depth
            far = near + depth if deployment.depth else half
            along_bottom = Box(0, half + near, table.right, half + far)
            own = [
                (
                    along_bottom if at == "long edges" else Box(half - far, 0, half - near, table.bottom)
                ).outline
            ]
    if any(area(outline) < TOLERANCE for outline in own):
        place = (deployment.from_centre or deployment).place
        message = "This far from the centre line, no room is left to deploy."
        raise InputError(error("map-off-table", place, message, "Shorten it, or enlarge the table."))
    turned = [tuple((table.right - x, table.bottom - y) for x, y in outline) for outline in own]
    return tuple(
        Zone(player, outline, corner)
        for player, outlines in enumerate((own, turned))
        for corner, outline in enumerate(outlines)
    )


def dividing_line(deployment: Deployment | None, table: Box) -> tuple[Point, Point]:
    """Between the players' halves, with player 0 on its inner side."""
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
        Zone(player, shared(rounded(Box.around(point), radius), table.outline), point=point)
        for player, point in enumerate((first, corner))
    )
