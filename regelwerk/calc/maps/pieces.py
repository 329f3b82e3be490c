"""From a footprint as the editor describes it to each copy of it on the table."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import shapely
from shapely import affinity

from regelwerk.calc.maps.boards import field_centre, fields_region
from regelwerk.calc.maps.geometry import TOLERANCE, Box, Point, Region, within_reach
from regelwerk.calc.maps.lengths import MapLengths
from regelwerk.calc.maps.polygons import polygon_of
from regelwerk.diagnostics import InputError, error
from regelwerk.model.map import AXES, MIRRORS, Axis, Board, Footprint

_SHARE_OF_A_FIELD = 0.6


@dataclass(frozen=True)
class Surface:
    """What pieces are laid out on."""

    table: Box
    ruler: MapLengths
    board: Board | None = None


@dataclass(frozen=True)
class MapPiece:
    """One copy of a footprint. `xs` and `ys` hold its centre for each result of the dice, or just once.

    It is all that lies within `radius` of `form`, whose origin is that centre. So a circle stays exact.
    `flips` say along which axes it is the mirror image of what the editor wrote.
    """

    xs: tuple[float, ...]
    ys: tuple[float, ...]
    form: Region
    radius: float = 0
    flips: tuple[bool, bool] = (False, False)

    @property
    def centre(self) -> Point:
        """On a middling roll."""
        return self.xs[len(self.xs) // 2], self.ys[len(self.ys) // 2]

    @cached_property
    def extent(self) -> Box:
        """Around the origin."""
        return Box.of(self.form).grown(self.radius)

    @cached_property
    def box(self) -> Box:
        return self._box_between(self.centre, self.centre)

    @cached_property
    def span(self) -> Box:
        """All that it may cover, whatever is rolled."""
        return self._box_between((min(self.xs), min(self.ys)), (max(self.xs), max(self.ys)))

    @cached_property
    def core(self) -> Region:
        return affinity.translate(self.form, *self.centre)

    @cached_property
    def region(self) -> Region:
        return within_reach(self.core, self.radius) if self.radius else self.core

    def image(self, point: Point, table: Box) -> Point:
        """Where a point that the editor wrote lies for this copy."""
        x, y = (table[axis + 2] - point[axis] if self.flips[axis] else point[axis] for axis in AXES)
        return x, y

    def _box_between(self, low: Point, high: Point) -> Box:
        left, top, right, bottom = self.extent
        return Box(low[0] + left, low[1] + top, high[0] + right, high[1] + bottom)


def pieces_of(footprint: Footprint, surface: Surface, row: Sequence[MapPiece] = ()) -> tuple[MapPiece, ...]:
    """`row` is what the footprint lies `between`."""
    if surface.board:
        return _on_fields(footprint, surface.board)
    written = [_with_cut_outs(piece, footprint, surface) for piece in _as_written(footprint, surface, row)]
    images = [
        _mirrored(piece, flips, surface.table) for flips in MIRRORS[footprint.mirrored] for piece in written
    ]
    if footprint.points and not footprint.is_area:
        # A list of points may hold the middle of the table, which is its own mirror image.
        taken = [piece.centre for piece in written]
        images = [
            image
            for index, image in enumerate(images)
            if all(
                math.dist(image.centre, other) > TOLERANCE
                for other in (*taken, *(one.centre for one in images[:index]))
            )
        ]
    return (*written, *images)


def sized_piece(footprint: Footprint, surface: Surface) -> MapPiece:
    """With its size and turn, and its centre at the origin."""
    table, ruler = surface.table, surface.ruler
    width, depth = (ruler.size(footprint.size(axis)) or table[axis + 2] * footprint.is_area for axis in AXES)
    if footprint.shape == "round":
        return MapPiece((0,), (0,), shapely.Point(0, 0), width / 2)
    form = Box.centred((0, 0), width, depth).region
    if footprint.turned:
        form = affinity.rotate(form, float(ruler.value(footprint.turned) % 360), (0, 0))
    return MapPiece((0,), (0,), form)


def _as_written(footprint: Footprint, surface: Surface, row: Sequence[MapPiece]) -> list[MapPiece]:
    table, ruler = surface.table, surface.ruler
    if footprint.corners:
        return [_covering(polygon_of(footprint, table, ruler))]
    piece = sized_piece(footprint, surface)
    spots: list[tuple[tuple[float, ...], tuple[float, ...]]]
    if footprint.points:
        spots = [((x,), (y,)) for x, y in (ruler.point(point, table) for point in footprint.points)]
    elif footprint.between:
        spots = [(_midway(one.xs, other.xs), _midway(one.ys, other.ys)) for one, other in pairwise(row)]
    else:
        columns = _positions(footprint, 0, table.width, piece.extent.width, ruler)
        lines = _positions(footprint, 1, table.height, piece.extent.height, ruler)
        spots = [(xs, ys) for xs in columns for ys in lines]
    return [replace(piece, xs=xs, ys=ys) for xs, ys in spots]


def _covering(region: Region) -> MapPiece:
    x, y = Box.of(region).centre
    return MapPiece((x,), (y,), affinity.translate(region, -x, -y))


def _on_fields(footprint: Footprint, board: Board) -> tuple[MapPiece, ...]:
    if footprint.is_area:
        return (_covering(fields_region(board, footprint.fields)),)
    centres = (field_centre(board, field) for field in footprint.fields)
    return tuple(MapPiece((x,), (y,), shapely.Point(0, 0), _SHARE_OF_A_FIELD / 2) for x, y in centres)


def _with_cut_outs(piece: MapPiece, footprint: Footprint, surface: Surface) -> MapPiece:
    if not footprint.without:
        return piece
    region = piece.region
    for cut_out in footprint.without:
        removed = shapely.union_all([one.region for one in pieces_of(cut_out, surface)])
        if region.intersection(removed).area < TOLERANCE:
            hint = "A cut-out lies in the middle of the table unless one of its keys places it elsewhere."
            raise InputError(error("map-bad-shape", cut_out.place, "This cut-out misses its shape.", hint))
        region = region.difference(removed)
        if region.area < TOLERANCE:
            message = "This cut-out leaves nothing of its shape."
            raise InputError(error("map-bad-shape", cut_out.place, message, "Make it smaller."))
    x, y = piece.centre
    return replace(piece, form=affinity.translate(region, -x, -y), radius=0)


def _mirrored(piece: MapPiece, flips: tuple[bool, bool], table: Box) -> MapPiece:
    xs = _flipped(piece.xs, table.width) if flips[0] else piece.xs
    ys = _flipped(piece.ys, table.height) if flips[1] else piece.ys
    form = affinity.scale(piece.form, -1 if flips[0] else 1, -1 if flips[1] else 1, origin=(0, 0))
    return MapPiece(xs, ys, form, piece.radius, flips)


def _midway(one: tuple[float, ...], other: tuple[float, ...]) -> tuple[float, ...]:
    return tuple((here + there) / 2 for here, there in zip(one, other, strict=True))


def _flipped(positions: tuple[float, ...], length: float) -> tuple[float, ...]:
    return tuple(length - position for position in positions)


def _positions(
    footprint: Footprint, axis: Axis, length: float, size: float, ruler: MapLengths
) -> list[tuple[float, ...]]:
    """The centres along one axis: for each place in a row, one per result of the dice."""
    middle, row = length / 2, footprint.row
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
    offset = footprint.offset(axis)
    if offset is None:
        return [(middle,)]
    distances = ruler.distances(offset.distance)
    centres = tuple(gap + size / 2 if offset.origin == "edge" else middle - gap for gap in distances)
    return [centres if offset.side in ("left", "top") else _flipped(centres, length)]
