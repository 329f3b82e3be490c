"""Boxes, and what maps need of Shapely. x grows to the right and y downwards."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

import shapely
from shapely import affinity
from shapely.geometry.base import BaseGeometry

Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = tuple[Point, ...]
Region: TypeAlias = BaseGeometry

TOLERANCE = 1e-6
STEPS_PER_QUARTER = 16


class Box(NamedTuple):
    """Placing labels compares many thousands of these, for which Shapely would be slow."""

    left: float
    top: float
    right: float
    bottom: float

    @staticmethod
    def centred(centre: Point, width: float, height: float) -> "Box":
        x, y = centre
        return Box(x - width / 2, y - height / 2, x + width / 2, y + height / 2)

    @staticmethod
    def around(*points: Point) -> "Box":
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs), max(ys))

    @staticmethod
    def of(region: Region) -> "Box":
        return Box(*region.bounds)

    @property
    def region(self) -> Region:
        return shapely.Polygon(self.outline) if self.width or self.height else shapely.Point(self.centre)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    @property
    def outline(self) -> Outline:
        left, top, right, bottom = self
        return (left, top), (right, top), (right, bottom), (left, bottom)

    def grown(self, by: float) -> "Box":
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def overlaps(self, other: "Box") -> bool:
        """Boxes that merely touch do not."""
        return (
            self.left < other.right - TOLERANCE
            and other.left < self.right - TOLERANCE
            and self.top < other.bottom - TOLERANCE
            and other.top < self.bottom - TOLERANCE
        )

    def overhang(self, outer: "Box") -> float:
        """How far this reaches beyond `outer`, or 0."""
        far = max(
            outer.left - self.left, outer.top - self.top, self.right - outer.right, self.bottom - outer.bottom
        )
        return far if far > TOLERANCE else 0


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def within_reach(core: Region, radius: float) -> Region:
    """Everything within `radius` of `core`: a circle, if that is a point."""
    return core.buffer(radius, quad_segs=STEPS_PER_QUARTER)


def inset(region: Region, margin: float) -> Region:
    return region.buffer(-margin, join_style="mitre") if margin else region


def right_of(start: Point, end: Point, margin: float = 0) -> Region:
    """All that lies at least `margin` to the right of the way from `start` to `end` on the drawing."""
    length = math.dist(start, end)
    far = 4 * (length + abs(margin))
    strip = Box(-far, margin, far, far).region
    angle = math.atan2(end[1] - start[1], end[0] - start[0])
    return affinity.translate(affinity.rotate(strip, angle, (0, 0), use_radians=True), *start)


def common(region: Region, other: Region) -> Region:
    """The ground that both cover, without lines or points where they merely touch."""
    return shapely.MultiPolygon(_polygons(region.intersection(other)))


def outlines(region: Region) -> list[Outline]:
    """The borders of its parts and of their holes."""
    rings = (ring for part in _polygons(region) for ring in (part.exterior, *part.interiors))
    return [tuple((x, y) for x, y in ring.coords)[:-1] for ring in rings]


def edges(region: Region) -> Iterator[tuple[Point, Point]]:
    for outline in outlines(region):
        yield from zip(outline, outline[1:] + outline[:1], strict=True)


def lines_within(region: Region, lines: Sequence[Sequence[Point]]) -> list[Outline]:
    """The stretches of the lines that lie in the region."""
    if not lines:
        return []
    parts = shapely.get_parts(shapely.intersection(shapely.linestrings(lines), region))
    return [tuple(part.coords) for part in parts if part.length > TOLERANCE]


def _polygons(region: Region) -> list[shapely.Polygon]:
    parts = getattr(region, "geoms", [region])
    return [part for part in parts if isinstance(part, shapely.Polygon) and part.area > TOLERANCE**2]
