"""The measures for what is given by points: corners, centres, arcs and cut-outs."""

import math
from collections.abc import Iterator, Sequence

from regelwerk.calc.maps.geometry import TOLERANCE, Box, Point
from regelwerk.calc.maps.pieces import MapPiece, pieces_of
from regelwerk.calc.maps.plan import MapPlan
from regelwerk.calc.maps.polygons import arc
from regelwerk.language.locale import Locale
from regelwerk.model.formula import Figure
from regelwerk.model.map import AXES, Axis, Footprint
from regelwerk.model.walk import find_all
from regelwerk.render.maps.dimensions import Measure
from regelwerk.render.maps.words import derived_length


def shape_measures(plan: MapPlan, locale: Locale) -> list[Measure]:
    """A player's zone is measured by itself. Of an area's or object's mirror images, the first two are."""
    shapes = [(zone.described, zone.piece) for zone in plan.zones if zone.described and zone.piece]
    found = [one for shape, piece in shapes for one in _ShapeMeasurer(plan, shape, piece, locale).whole()]
    for group in plan.groups:
        feature = group.feature
        for piece in group.pieces[: 2 * max(1, len(feature.points))]:
            measurer = _ShapeMeasurer(plan, feature, piece, locale)
            found += measurer.whole() if feature.corners else measurer.centre_and_cut_outs()
    distinct: dict[object, Measure] = {}
    for measure in found:
        # Beside the table, a distance need not be given twice along the same axis.
        ends = (measure.start, measure.end)
        along = (
            measure.axis is not None and measure.side and tuple(round(end[measure.axis], 6) for end in ends)
        )
        distinct.setdefault((measure.axis, along or ends), measure)
    return list(distinct.values())


class _ShapeMeasurer:
    def __init__(self, plan: MapPlan, footprint: Footprint, piece: MapPiece, locale: Locale) -> None:
        self.plan, self.footprint, self.piece, self.locale = plan, footprint, piece, locale
        self.measured: set[tuple[Axis, float]] = set()

    def whole(self) -> Iterator[Measure]:
        yield from self._shape(self.footprint, self.piece, is_mirrored=True)
        yield from self._cut_outs()

    def centre_and_cut_outs(self) -> Iterator[Measure]:
        if self.footprint.points and not self._is_middle(self.piece.centre):
            yield from self._points([self.piece.centre])
        yield from self._cut_outs()

    def _cut_outs(self) -> Iterator[Measure]:
        for cut_out in self.footprint.without:
            for piece in pieces_of(cut_out, self.plan):
                yield from self._shape(cut_out, piece, is_mirrored=False)

    def _shape(self, footprint: Footprint, piece: MapPiece, is_mirrored: bool) -> Iterator[Measure]:
        """A cut-out's `piece` lies where the editor wrote it, and is yet to be mirrored."""
        plan = self.plan
        centre = piece.centre if is_mirrored else self._image(piece.centre)
        if footprint.corners:
            corners = [plan.ruler.point(corner, plan.table) for corner in footprint.corners]
            yield from self._points([*map(self._image, corners)])
            for index, corner in enumerate(footprint.corners):
                if corner.arc_around:
                    pivot = plan.ruler.point(corner.arc_around, plan.table)
                    bow = arc(corners[index - 1], corners[index], pivot, corner.place)
                    yield from self._radius(self._image(pivot), self._image(bow[len(bow) // 2]))
        elif footprint.shape == "round":
            yield from self._radius(centre, self._rim(centre, plan.ruler.size(footprint.width) / 2))
        elif footprint.turned:
            yield from self._points([centre])
        else:
            width, depth = (plan.ruler.size(footprint.size(axis)) or plan.table[axis + 2] for axis in AXES)
            yield from self._points(Box.centred(centre, width, depth).outline)

    def _rim(self, centre: Point, radius: float) -> Point:
        """Towards the middle of the ground that the circle covers or is cut out of."""
        middle = self.piece.region.intersection(self.plan.table.region).centroid
        far = 0 if middle.is_empty else math.dist(centre, (middle.x, middle.y))
        dx, dy = ((middle.x - centre[0]) / far, (middle.y - centre[1]) / far) if far > 0.01 else (0.8, -0.6)
        return centre[0] + radius * dx, centre[1] + radius * dy

    def _radius(self, centre: Point, rim: Point) -> Iterator[Measure]:
        yield Measure(self._label(math.dist(centre, rim)), centre, rim, None)
        if not self._is_middle(centre):
            yield from self._points([centre])

    def _points(self, points: Sequence[Point]) -> Iterator[Measure]:
        """Each distance once, from the nearer edge: beside the table where the shape reaches its edge."""
        table = self.plan.table
        pairs = [(point, axis) for point in points for axis in AXES]
        for point, axis in sorted(pairs, key=lambda pair: self._edge_gap(*pair)):
            at, length = point[axis], table[axis + 2]
            if TOLERANCE < at < length - TOLERANCE and (axis, round(at, 6)) not in self.measured:
                self.measured.add((axis, round(at, 6)))
                # A line through the middle is measured from the side on which the shape lies.
                is_low = (
                    at < length / 2 if abs(at - length / 2) > TOLERANCE else self.piece.box.centre[axis] <= at
                )
                edge = 0 if is_low else length
                start = (point[0], edge) if axis else (edge, point[1])
                yield Measure(self._label(abs(at - edge)), start, point, axis, self._side(point, axis))

    def _edge_gap(self, point: Point, axis: Axis) -> float:
        return min(point[1 - axis], self.plan.table[3 - axis] - point[1 - axis])

    def _side(self, point: Point, axis: Axis) -> str | None:
        """The table edge along `axis` that is nearest to the point, if the shape reaches that edge.

        On the table, the measure would run along the shape's border and be taken for a part of it.
        """
        length, box = self.plan.table[3 - axis], self.piece.box
        gaps = {"left" if axis else "top": (point[1 - axis], box[1 - axis])}
        gaps["right" if axis else "bottom"] = (length - point[1 - axis], length - box[3 - axis])
        side = min(gaps, key=lambda side: gaps[side])
        return side if gaps[side][1] < TOLERANCE else None

    def _label(self, length: float) -> str:
        """As the editor wrote it, if they did."""
        for figure in find_all(self.footprint, Figure):
            if figure.unit and not figure.dice and abs(self.plan.ruler.value(figure) - length) < TOLERANCE:
                return self.locale.figure(figure)
        return derived_length(length, self.plan, self.locale)

    def _image(self, point: Point) -> Point:
        return self.piece.image(point, self.plan.table)

    def _is_middle(self, point: Point) -> bool:
        return math.dist(point, self.plan.table.centre) < TOLERANCE
