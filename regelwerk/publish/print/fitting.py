"""Choosing the type size at which a document fills its sides.

A layout is the slow part of a build, so the size is estimated from the text first. The first layout is
usually kept; otherwise it corrects the estimate. Extras are printed only where there is room.
"""

import math
from dataclasses import dataclass, replace

from regelwerk.diagnostics import InputError, error
from regelwerk.publish.print.overflow import filled_share, words_on
from regelwerk.publish.print.pdf import Layout, lay_out, locate
from regelwerk.render.print.document import Document
from regelwerk.render.print.layout_facts import FigureExtent

_STEP = 0.25
_WORTH_A_TRY = 1.3
_POINT = 25.4 / 72
_CHARACTER_WIDTH = 0.445
_LEGEND_CHARACTERS, _LEGEND_LINE = 90, 0.028
# The space that a paragraph takes besides its lines, in ems.
_SPACING = {"p": 0.36, "li": 0.1, "tr": 0.5, "h2": 1.6, "h3": 0.35}
_OTHER_SPACING = 0.3


@dataclass(frozen=True)
class PageFormat:
    """The room on one side in millimetres, and what may be done to fill it.

    `sides` are the page counts allowed, the preferred first. `fixed` is the height of header and footer.
    The estimate aims at the share `aim` of the room, and a last side less full than `full` is tried again.
    Extras are tried if, in `roomy` type, the estimate is at most `estimate_tolerance` times the room.
    """

    width: float
    height: float
    fixed: float
    sides: tuple[int, ...]
    smallest: float
    roomy: float
    largest: float
    full: float = 0.0
    leading: float = 1.24
    map_width: float | None = None
    estimate_tolerance: float = 0.99
    aim: float = 0.98


def fit(document: Document, frame: PageFormat) -> Layout:
    """Raises InputError if the document overflows the most sides at the smallest size."""
    bare = document.without_extras or document
    # It saves room, for when the smallest size alone would need more sides.
    tight = document.layout.spare_stylesheets.get("tight", "")
    for sides in frame.sides:
        wanted = (
            bare is not document
            and estimate(document, frame, frame.roomy) <= sides * frame.estimate_tolerance
        )
        if wanted and (layout := _search(document, replace(frame, smallest=frame.roomy), sides)):
            return layout
        if layout := _search(bare, frame, sides):
            return layout
        if tight and estimate(bare, frame, frame.smallest) <= sides * _WORTH_A_TRY:
            layout = _at(bare, frame.smallest, tight)
            if len(layout.pages) <= sides:
                return layout
    return _refuse(bare, frame, tight)


def _search(document: Document, frame: PageFormat, sides: int) -> Layout | None:
    if sides != frame.sides[-1] and estimate(document, frame, frame.smallest) > sides * _WORTH_A_TRY:
        return None
    sizes, correction, best = type_sizes(frame), 1.0, None
    while sizes:
        size = aimed_size(document, frame, sizes, sides, correction)
        layout = _at(document, size)
        extent = len(layout.pages) - 1 + filled_share(layout.pages[-1])
        # A block that is pushed whole onto the next side overstates how much is too much.
        correction = min(extent / estimate(document, frame, size), correction * 1.06)
        cramped = size > frame.smallest and layout.overflows
        if len(layout.pages) > sides or cramped:
            if best:
                break
            sizes = [smaller for smaller in sizes if smaller < size]
        else:
            best = layout
            enough = extent >= sides - 1 + frame.full
            sizes = [] if enough else [larger for larger in sizes if larger > size]
    return best


def type_sizes(frame: PageFormat) -> list[float]:
    return [frame.smallest + _STEP * n for n in range(round((frame.largest - frame.smallest) / _STEP) + 1)]


def aimed_size(
    document: Document, frame: PageFormat, sizes: list[float], sides: int, correction: float
) -> float:
    """The largest size that should leave a little room for page breaks."""
    fitting = (size for size in sizes if estimate(document, frame, size) * correction <= sides * frame.aim)
    return max(fitting, default=sizes[0])


def _at(document: Document, size: float, css: str = "") -> Layout:
    return lay_out(document, f"html {{ font-size: {size}pt }} {css}")


def estimate(document: Document, frame: PageFormat, size: float) -> float:
    """In sides."""
    figures = sum(map(_height_per_width, document.layout.figures))
    height = frame.fixed + figures * (frame.map_width or frame.width)
    for text in document.layout.texts:
        em = size * text.scale * _POINT
        for paragraph in text.extent.paragraphs:
            lines = math.ceil(paragraph.characters * em * _CHARACTER_WIDTH / frame.width)
            height += (lines * frame.leading + _SPACING.get(paragraph.element, _OTHER_SPACING)) * em
    return height / frame.height


def _height_per_width(figure: FigureExtent) -> float:
    return figure.height_per_width + math.ceil(figure.legend_characters / _LEGEND_CHARACTERS) * _LEGEND_LINE


def _refuse(document: Document, frame: PageFormat, tight: str) -> Layout:
    sides = frame.sides[-1]
    left_over = words_on(_at(document, frame.smallest, tight).pages[sides])
    message = (
        f"{document.name} does not fit on {sides} side{'s' * (sides > 1)} at {frame.smallest:g} pt. "
        f"There is no room from “{left_over[:60]}” on."
    )
    hint = "Shorten the text, or move what is not needed at the table into a chapter and link to it."
    place = locate(document.place, [" ".join(left_over.split()[:3])])
    raise InputError(error("print-overflow", place, message, hint))
