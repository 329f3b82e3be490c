"""A table as the editor describes it. Left, right, top and bottom are those of the drawing."""

from dataclasses import dataclass
from string import ascii_uppercase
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
BoardField: TypeAlias = tuple[int, int]
MOST_PLAYERS = 6
# For each copy that a mirror adds, whether it is flipped along each axis.
MIRRORS: dict[str | None, list[tuple[bool, bool]]] = {
    None: [],
    "through centre": [(True, True)],
    "left to right": [(True, False)],
    "top to bottom": [(False, True)],
    "both ways": [(True, False), (False, True), (True, True)],
}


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
class MapPoint(Located):
    """Where it has no offset along an axis, it lies in the middle.

    A corner with `arc_around` is reached from the corner before it along the shorter arc around that point.
    """

    offsets: tuple[Offset, ...]
    arc_around: "MapPoint | None" = None


@dataclass(frozen=True)
class Board(Located):
    """Fields in place of lengths. A field is its column and its row, counted from 0 at the top left."""

    grid: str
    columns: int
    rows: int
    counts_upwards: bool = False
    without: tuple[BoardField, ...] = ()

    def column_name(self, column: int) -> str:
        return ascii_uppercase[column]

    def row_name(self, row: int) -> str:
        return str(self.rows - row if self.counts_upwards else row + 1)

    def field_name(self, field: BoardField) -> str:
        return self.column_name(field[0]) + self.row_name(field[1])


@dataclass(frozen=True, kw_only=True)
class Footprint(Located):
    """The ground that a thing covers. Without a size, an object is a point and an area spans the table.

    `points` are the centres of its copies. `turned` is in degrees, clockwise.
    """

    id: str
    is_area: bool
    shape: Shape = "square"
    width: Figure | None = None
    depth: Figure | None = None
    offsets: tuple[Offset, ...] = ()
    mirrored: str | None = None
    row: MapRow | None = None
    between: str | None = None
    points: tuple[MapPoint, ...] = ()
    corners: tuple[MapPoint, ...] = ()
    fields: tuple[BoardField, ...] = ()
    turned: Figure | None = None
    without: tuple["Footprint", ...] = ()

    def size(self, axis: Axis) -> Figure | None:
        return self.depth if axis else self.width

    def offset(self, axis: Axis) -> Offset | None:
        return next((offset for offset in self.offsets if offset.axis == axis), None)

    def roll(self, axis: Axis) -> Figure | None:
        """The dice that decide where it lies along `axis`."""
        offset = self.offset(axis)
        distance = self.row.from_edge if self.row and self.row.axis == axis else offset and offset.distance
        return distance if distance and distance.dice else None


@dataclass(frozen=True, kw_only=True)
class Feature(Footprint):
    """An object, or an area that objects may stand on."""

    name: Text
    look: str
    placed: PlacedByPlayers | None = None
    around: SurroundingZone | None = None
    note: Text | None = None


@dataclass(frozen=True, kw_only=True)
class PlayerZone(Footprint):
    """A deployment zone. `player` counts from 0, and each mirrored copy belongs to the next player.

    A circle around a point on the table edge `ends_at_the_edge`, where any other zone would leave the table.
    """

    player: int
    name: Text | None = None
    ends_at_the_edge: bool = False


@dataclass(frozen=True)
class Map(Located):
    """`features` are the areas and then the objects. `players` is empty or holds a name for each player.

    A map has a `deployment` that is alike for two players, or `zones` of any shape.
    """

    width: Figure
    depth: Figure
    unit: str
    deployment: Deployment | None = None
    features: tuple[Feature, ...] = ()
    players: tuple[Text, ...] = ()
    note: Text | None = None
    missing: Text | None = None
    zones: tuple[PlayerZone, ...] = ()
    board: Board | None = None
