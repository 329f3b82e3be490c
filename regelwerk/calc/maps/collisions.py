"""Whether two pieces can overlap, for any results of the dice that place them."""

from dataclasses import dataclass
from itertools import product

from shapely import affinity

from regelwerk.calc.maps.geometry import TOLERANCE, Region
from regelwerk.calc.maps.pieces import MapPiece
from regelwerk.model.map import AXES, Axis


class TooManyPositions(Exception):
    pass


@dataclass
class CollisionSearch:
    tests_left: int

    def colliding_results(self, one: MapPiece, other: MapPiece, together: bool) -> list[list[int]] | None:
        """For each piece, the index of its result along each axis. Pieces `together` share their rolls."""
        if not one.span.grown(10 * TOLERANCE).overlaps(other.span):
            return None
        across, down = (_shifts(one, other, axis, together) for axis in AXES)
        # Upright rectangles and circles that clear each other where they are nearest do so everywhere.
        tried = 1 if _is_plain(one) and _is_plain(other) else None
        for (dx, i, k), (dy, j, m) in product(across[:tried], down[:tried]):
            self.tests_left -= 1
            if self.tests_left < 0:
                raise TooManyPositions
            if _overlap(one.form, affinity.translate(other.form, dx, dy), one.radius + other.radius):
                return [[i, j], [k, m]]
        return None


def _shifts(one: MapPiece, other: MapPiece, axis: Axis, together: bool) -> list[tuple[float, int, int]]:
    """From centre to centre wherever the boxes meet, the nearest first, with the results that give it."""
    ones, others = (piece.ys if axis else piece.xs for piece in (one, other))
    results = (
        ((i, i) for i in range(len(ones))) if together else product(range(len(ones)), range(len(others)))
    )
    lowest = one.extent[axis] - other.extent[axis + 2] - TOLERANCE
    highest = one.extent[axis + 2] - other.extent[axis] + TOLERANCE
    shifts: dict[float, tuple[float, int, int]] = {}
    for i, k in results:
        if lowest <= (shift := others[k] - ones[i]) <= highest:
            shifts.setdefault(round(shift, 9), (shift, i, k))
    return sorted(shifts.values(), key=lambda entry: abs(entry[0]))


def _is_plain(piece: MapPiece) -> bool:
    is_centred = max(map(abs, piece.extent.centre)) < TOLERANCE
    return is_centred and piece.form.envelope.area - piece.form.area < TOLERANCE


def _overlap(one: Region, other: Region, radii: float) -> bool:
    """Pieces may touch."""
    if radii:
        return one.distance(other) < radii - TOLERANCE
    larger, smaller = sorted((one, other), key=lambda form: -form.area)
    return larger.buffer(-TOLERANCE).intersects(smaller) if larger.area else one.distance(other) < TOLERANCE
