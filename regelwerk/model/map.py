"""A table as the editor describes it. Left, right, top and bottom are those of the drawing."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from regelwerk.model.formula import Figure
from regelwerk.model.located import Located
from regelwerk.model.text import Text

Axis: TypeAlias = Literal[0, 1]
"""0 runs from left to right, 1 from top to bottom."""
AXES: tuple[Axis, Axis] = (0, 1)
SIDE_AXES: dict[str, Axis] = {"left": 0, "right": 0, "top": 1, "bottom": 1}
Shape: TypeAlias = Literal["square", "round"]
"""As `shape` is written in a map. A square thing whose width and depth differ is a rectangle."""


@dataclass(frozen=True)
class Deployment(Located):
    """Which of the lengths are given depends on `at`. `corner_names` are each player's right and left."""

    at: str
    width: Figure | None = None
    depth: Figure | None = None
    from_centre: Figure | None = None
    radius: Figure | None = None
    apart: Figure | None = None
    corner_names: tuple[Text, ...] = ()
    arrows: Text | None = None


@dataclass(frozen=True)
class Offset:
    """From the edge on `side` to the near edge of a thing, or from the centre to its centre."""

    origin: Literal["edge", "centre"]
    side: str
    distance: Figure

    @property
    def axis(self) -> Axis:
        return SIDE_AXES[self.side]


@dataclass(frozen=True)
class MapRow:
    """Centred on the table, and spread out by either `spacing` or `from_edge`."""

    axis: Axis
    count: Figure
    spacing: Figure | None
    from_edge: Figure | None


@dataclass(frozen=True)
class PlacedByPlayers:
    """The players put `count` into each of the regions. The distances are minimums."""

    count: Figure
    regions: tuple[str, ...]
    from_edge: Figure | None
    apart: Figure | None


@dataclass(frozen=True)
class SurroundingZone:
    name: Text
    range: Figure


@dataclass(frozen=True)
class Feature(Located):
    """An object, or an area that objects may stand on.

    Without a size, an object is a mere point and an area spans the table.
    """

    id: str
    name: Text
    is_area: bool
    look: str
    shape: Shape = "square"
    width: Figure | None = None
    depth: Figure | None = None
    offsets: tuple[Offset, ...] = ()
    mirrored: str | None = None
    row: MapRow | None = None
    between: str | None = None
    placed: PlacedByPlayers | None = None
    around: SurroundingZone | None = None
    note: Text | None = None

    def size(self, axis: Axis) -> Figure | None:
        return self.depth if axis else self.width

    def offset(self, axis: Axis) -> Offset | None:
        return next((offset for offset in self.offsets if offset.axis == axis), None)

    def roll(self, axis: Axis) -> Figure | None:
        """The dice that decide where it lies along `axis`."""
        offset = self.offset(axis)
        distance = self.row.from_edge if self.row and self.row.axis == axis else offset and offset.distance
        return distance if distance and distance.dice else None


@dataclass(frozen=True)
class Map(Located):
    """`features` are the areas and then the objects. `players` is empty or holds two names."""

    width: Figure
    depth: Figure
    unit: str
    deployment: Deployment | None = None
    features: tuple[Feature, ...] = ()
    players: tuple[Text, ...] = ()
    note: Text | None = None
    missing: Text | None = None
