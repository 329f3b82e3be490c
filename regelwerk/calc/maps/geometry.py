"""Convex outlines, which is all that a map is made of. They run clockwise, with y growing downwards."""

import math
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

Point: TypeAlias = tuple[float, float]
Outline: TypeAlias = tuple[Point, ...]

TOLERANCE = 1e-6
_STEPS_PER_QUARTER = 16


class Box(NamedTuple):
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

    def distance(self, point: Point) -> float:
        x, y = point
        return math.hypot(max(self.left - x, 0, x - self.right), max(self.top - y, 0, y - self.bottom))

    def overhang(self, outer: "Box") -> float:
        """How far this reaches beyond `outer`, or 0."""
        far = max(
            outer.left - self.left, outer.top - self.top, self.right - outer.right, self.bottom - outer.bottom
        )
        return far if far > TOLERANCE else 0


def edges(outline: Outline) -> Iterator[tuple[Point, Point]]:
    return zip(outline, outline[1:] + outline[:1], strict=True)


def area(outline: Outline) -> float:
    return math.fsum(x1 * y2 - x2 * y1 for (x1, y1), (x2, y2) in edges(outline)) / 2


def between(start: Point, end: Point, share: float = 0.5) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def rounded(core: Box, radius: float) -> Outline:
    """Everything within `radius` of `core`: a circle, if that is a point."""
    angles = [math.pi / 2 * step / _STEPS_PER_QUARTER for step in range(_STEPS_PER_QUARTER + 1)]
    return tuple(
        (x + radius * math.cos(turn), y + radius * math.sin(turn))
        for corner, (x, y) in enumerate(core.outline)
        for turn in (math.pi * (1 + corner / 2) + angle for angle in angles)
    )


def inward_distance(point: Point, start: Point, end: Point) -> float:
    """From the line through an outline's edge; negative outside."""
    cross = (end[0] - start[0]) * (point[1] - start[1]) - (end[1] - start[1]) * (point[0] - start[0])
    return cross / math.dist(start, end)


def cut(outline: Outline, start: Point, end: Point, margin: float = 0) -> Outline:
    """The part that lies at least `margin` on the inner side of the line."""
    if math.dist(start, end) < TOLERANCE:
        return outline
    kept = []
    for here, there in edges(outline):
        near, far = (inward_distance(point, start, end) - margin for point in (here, there))
        if near >= 0:
            kept.append(here)
        if near * far < 0:
            kept.append(between(here, there, near / (near - far)))
    return tuple(kept)


def shared(outline: Outline, other: Outline, margin: float = 0) -> Outline:
    """The part of `outline` that lies at least `margin` inside `other`."""
    for start, end in edges(other):
        outline = cut(outline, start, end, margin)
    return outline


def holds(outline: Outline, box: Box) -> bool:
    return all(
        inward_distance(corner, start, end) >= -TOLERANCE
        for start, end in edges(outline)
        if math.dist(start, end) >= TOLERANCE
        for corner in box.outline
    )


def chord(outline: Outline, start: Point, end: Point) -> tuple[Point, Point] | None:
    """Where the endless line through the two points enters and leaves the outline."""
    crossings = []
    for here, there in edges(outline):
        near, far = inward_distance(here, start, end), inward_distance(there, start, end)
        if (near < 0) != (far < 0):
            crossings.append(between(here, there, near / (near - far)))
    return (min(crossings), max(crossings)) if crossings else None
