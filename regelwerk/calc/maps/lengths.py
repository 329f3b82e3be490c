"""A map's lengths, counts and points as numbers."""

from collections.abc import Mapping
from dataclasses import dataclass

from regelwerk import limits
from regelwerk.calc.maps.geometry import Box, Point
from regelwerk.diagnostics import InputError, error
from regelwerk.formulas.evaluate import figure_value
from regelwerk.formulas.operations import FormulaError
from regelwerk.model.formula import Datum, Figure, Number
from regelwerk.model.map import MapPoint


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

    def point(self, point: MapPoint, table: Box) -> Point:
        position = list(table.centre)
        for offset in point.offsets:
            gap = self.distance(offset.distance)
            position[offset.axis] = gap if offset.side in ("left", "top") else table[offset.axis + 2] - gap
        return position[0], position[1]
