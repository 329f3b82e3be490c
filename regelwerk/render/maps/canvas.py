"""The SVG being drawn, and which parts of it are taken. The table's top left corner is at 0, 0."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from unicodedata import east_asian_width

from markupsafe import escape
from shapely import affinity

from regelwerk.calc.maps.geometry import Box, Outline, Point, Region, between, edges, outlines
from regelwerk.render.colours import as_grey

WIDTH = 400
INK, PAPER = "#22262b", "#fff"
# Beside the table, lines and words take the page's colour, which may be light on dark.
PAGE_INK = "currentColor"
_LINE_HEIGHT = 1.15


@dataclass(frozen=True)
class CanvasSize:
    """In units of which the drawing is `WIDTH` wide. `pen` is the width of a thin line."""

    font: float
    pen: float
    deepest_table: float


SIZES = {
    "page": CanvasSize(13.5, 0.9, 300),
    "card": CanvasSize(8.9, 0.6, 200),
    "compact": CanvasSize(19.1, 1.3, 230),
}


@dataclass
class Canvas:
    """Nothing may cover what is `taken`. Where they can, labels keep off `lines` and what is `faint`,
    and measures keep out of the dice's `spans`.
    """

    size: CanvasSize
    scale: float
    table: Box
    low_ink: bool = False
    shapes: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    taken: list[Box] = field(default_factory=list)
    written: list[Box] = field(default_factory=list)
    lines: list[Box] = field(default_factory=list)
    faint: list[Box] = field(default_factory=list)
    spans: list[Box] = field(default_factory=list)

    def point(self, point: Point) -> Point:
        return point[0] * self.scale, point[1] * self.scale

    def region(self, region: Region) -> Region:
        return affinity.scale(region, self.scale, self.scale, origin=(0, 0))

    def box(self, box: Box) -> Box:
        return Box(*(side * self.scale for side in box))

    def colour(self, colour: str, otherwise: str = INK) -> str:
        return otherwise if self.low_ink else colour

    def trail(self, start: Point, end: Point) -> list[Box]:
        """Boxes that cover a line, small ones where it slants."""
        slant = min(abs(end[0] - start[0]), abs(end[1] - start[1]))
        steps = 1 + int(slant / (self.size.font / 2))
        points = [between(start, end, step / steps) for step in range(steps + 1)]
        return [Box.around(*pair).grown(self.size.pen / 2) for pair in pairwise(points)]

    def border_trail(self, region: Region) -> list[Box]:
        return [box for edge in edges(region) for box in self.trail(*edge)]

    def is_free(self, box: Box) -> bool:
        return not any(map(box.overlaps, self.taken))

    def has_room(self, box: Box) -> bool:
        return not box.overhang(self.table.grown(-self.size.pen)) and self.is_free(box)

    def clutter(self, box: Box) -> int:
        return 3 * sum(map(box.overlaps, self.lines)) + any(map(box.overlaps, self.faint))

    def polygon(
        self, shape: Outline | Region, fill: str = "none", stroke: str = "", pens: float = 1, dash: str = ""
    ) -> None:
        if path := _closed_path(shape):
            self.shapes.append(f'<path {path} fill="{self._printed(fill)}"{self._pen(stroke, pens, dash)}/>')

    def wash(self, region: Region, fill: str) -> None:
        """A see-through fill."""
        if path := _closed_path(region):
            self.shapes.append(f'<path {path} fill="{self._printed(fill)}" fill-opacity="0.4"/>')

    def strokes(self, paths: Sequence[Sequence[Point]], stroke: str, pens: float = 1, dash: str = "") -> None:
        if paths:
            self.shapes.append(
                f'<path d="{"".join(map(_path, paths))}" fill="none"{self._pen(stroke, pens, dash)}/>'
            )

    def _printed(self, colour: str) -> str:
        """Any trace of colour would make a printer use its colour cartridges."""
        return as_grey(colour) if self.low_ink and colour.startswith("#") else colour

    def _pen(self, stroke: str, pens: float = 1, dash: str = "") -> str:
        """`dash` lists the lengths of dashes and gaps, in pens."""
        if not stroke:
            return ""
        dashes = " ".join(short(float(part) * self.size.pen) for part in dash.split())
        drawn = f' stroke="{self._printed(stroke)}" stroke-width="{short(pens * self.size.pen)}"'
        return f'{drawn} stroke-dasharray="{dashes}"' if dash else drawn

    def extent(self, lines: Sequence[str], upright: bool = True) -> tuple[float, float]:
        """The width and height of a label. Generous, since a browser may fall back to a wider font."""
        font = self.size.font
        # Plain `sum` rounds differently from Python 3.12 on, and would move labels.
        along = font * (max(math.fsum(map(_letter_width, line)) for line in lines) + 0.35)
        across = font * _LINE_HEIGHT * len(lines)
        return (along, across) if upright else (across, along)

    def plate(self, box: Box, fill: str, stroke: str = "") -> None:
        """A label's background."""
        self.labels.append(
            f'<rect x="{short(box.left)}" y="{short(box.top)}" width="{short(box.width)}"'
            f' height="{short(box.height)}" rx="{short(self.size.font / 4)}" fill="{self._printed(fill)}"'
            f"{self._pen(stroke)}/>"
        )

    def write(
        self, lines: Sequence[str], box: Box, colour: str = INK, upright: bool = True, bold: bool = False
    ) -> None:
        """Centred in `box`, which is taken from now on. Only the first line is ever bold."""
        self.taken.append(box)
        self.written.append(box)
        x, y = box.centre
        turn = "" if upright else f' transform="rotate(-90 {short(x)} {short(y)})"'
        for index, line in enumerate(lines):
            baseline = y + self.size.font * (0.33 + _LINE_HEIGHT * (index - (len(lines) - 1) / 2))
            weight = ' font-weight="700"' if bold and not index else ""
            self.labels.append(
                f'<text x="{short(x)}" y="{short(baseline)}" fill="{self._printed(colour)}"{weight}{turn}>'
                f"{escape(line)}</text>"
            )

    @property
    def bounds(self) -> Box:
        corners = [corner for box in (self.table, *self.taken) for corner in (box[:2], box[2:])]
        return Box.around(*corners).grown(1.5 * self.size.pen)

    @property
    def content(self) -> str:
        return "".join((*self.shapes, *self.labels))


def short(number: float) -> str:
    return f"{round(number, 2) + 0:g}"


def _path(points: Sequence[Point]) -> str:
    return "M" + "L".join(f"{short(x)} {short(y)}" for x, y in points)


def _closed_path(shape: Outline | Region) -> str:
    borders = [shape] if isinstance(shape, tuple) else outlines(shape)
    drawn = "".join(f"{_path(border)}Z" for border in borders)
    return drawn and f'd="{drawn}"' + ' fill-rule="evenodd"' * (len(borders) > 1)


def _letter_width(letter: str) -> float:
    if letter in " \N{NO-BREAK SPACE}.,:;'!|iIjl":
        return 0.26
    if letter in "frt()-″":
        return 0.36
    if letter in "mwMW%@…":
        return 0.82
    if east_asian_width(letter) in "WF":
        return 1
    return 0.64 if letter.isupper() else 0.54
