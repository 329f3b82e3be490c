"""Choosing the type size at which a document fills its sides.

A layout is the slow part of a build, so the size is estimated from the text first. The first layout is
usually kept; otherwise it corrects the estimate. Extras are printed only where there is room.
"""

import math
from dataclasses import dataclass, replace

from regelwerk.diagnostics import InputError, error
from regelwerk.publish.print.overflow import filled_share, words_on
from regelwerk.publish.print.pdf import Layout, lay_out
from regelwerk.publish.print.places import locate
from regelwerk.render.print.document import Document
from regelwerk.render.print.layout_facts import FigureExtent

_STEP = 0.25
_WORTH_A_TRY = 1.3
_POINT = 25.4 / 72
_CHARACTER_WIDTH = 0.445
_LEGEND_CHARACTERS, _LEGEND_LINE = 90, 0.028
# The space that a paragraph takes besides its lines, in ems.
_SPACING = {"p": 0.36, "li": 0.1, "tr": 0.5, "h2": 1.6, "h3": 0.35, "figure": 13}
_OTHER_SPACING = 0.3


@dataclass(frozen=True)
class PageFormat:
    """The room on one side in millimetres, and what may be done to fill it.

    `sides` are the page counts allowed, the preferred first. The estimate aims to fill `aimed_share` of the
    room, and a layout whose last side is less full than `least_filled_share` is tried again in larger type.
    Extras are tried if the estimate for `size_for_extras` is at most `estimate_tolerance` times the room.
    """

    width: float
    height: float
    header_and_footer: float
    sides: tuple[int, ...]
    smallest_size: float
    size_for_extras: float
    largest_size: float
    least_filled_share: float = 0.0
    leading: float = 1.24
    map_width: float | None = None
    estimate_tolerance: float = 0.99
    aimed_share: float = 0.98


def fit(document: Document, page_format: PageFormat) -> Layout:
    """Raises InputError if the document overflows the most sides at the smallest size."""
    bare = document.without_extras or document
    # It saves room, for when the smallest size alone would need more sides.
    tight = document.layout.spare_stylesheets.get("tight", "")
    for sides in page_format.sides:
        wanted = (
            bare is not document
            and estimated_sides(document, page_format, page_format.size_for_extras)
            <= sides * page_format.estimate_tolerance
        )
        if wanted and (
            layout := _best_layout(
                document, replace(page_format, smallest_size=page_format.size_for_extras), sides
            )
        ):
            return layout
        if layout := _best_layout(bare, page_format, sides):
            return layout
        if tight and estimated_sides(bare, page_format, page_format.smallest_size) <= sides * _WORTH_A_TRY:
            layout = _laid_out_at(bare, page_format.smallest_size, tight)
            if len(layout.pages) <= sides:
                return layout
    return _refuse(bare, page_format, tight)


def _best_layout(document: Document, page_format: PageFormat, sides: int) -> Layout | None:
    if (
        sides != page_format.sides[-1]
        and estimated_sides(document, page_format, page_format.smallest_size) > sides * _WORTH_A_TRY
    ):
        return None
    sizes, correction, best = type_sizes(page_format), 1.0, None
    extent = 0.0
    while sizes:
        size = aimed_size(document, page_format, sizes, sides, correction)
        layout = _laid_out_at(document, size)
        previous_extent, extent = extent, len(layout.pages) - 1 + filled_share(layout.pages[-1])
        # A block that is pushed whole onto the next side overstates how much is too much.
        correction = min(extent / estimated_sides(document, page_format, size), correction * 1.06)
        cramped = size > page_format.smallest_size and layout.overflows
        if len(layout.pages) > sides or cramped:
            if best:
                break
            sizes = [smaller for smaller in sizes if smaller < size]
            # What does not shrink with the type, such as a slip's form, needs no try at every size.
            if extent == previous_extent and not cramped:
                sizes = sizes[:1]
        else:
            best = layout
            enough = extent >= sides - 1 + page_format.least_filled_share
            sizes = [] if enough else [larger for larger in sizes if larger > size]
    return best


def type_sizes(page_format: PageFormat) -> list[float]:
    return [
        page_format.smallest_size + _STEP * n
        for n in range(round((page_format.largest_size - page_format.smallest_size) / _STEP) + 1)
    ]


def aimed_size(
    document: Document, page_format: PageFormat, sizes: list[float], sides: int, correction: float
) -> float:
    """The largest size that should leave a little room for page breaks."""
    fitting = (
        size
        for size in sizes
        if estimated_sides(document, page_format, size) * correction <= sides * page_format.aimed_share
    )
    return max(fitting, default=sizes[0])


def _laid_out_at(document: Document, size: float, css: str = "") -> Layout:
    return lay_out(document, f"html {{ font-size: {size}pt !important }} {css}")


def estimated_sides(document: Document, page_format: PageFormat, size: float) -> float:
    figures = sum(map(_height_per_width, document.layout.figures))
    height = page_format.header_and_footer + figures * (page_format.map_width or page_format.width)
    for text in document.layout.texts:
        em = size * text.scale * _POINT
        for paragraph in text.extent.paragraphs:
            lines = math.ceil(paragraph.characters * em * _CHARACTER_WIDTH / page_format.width)
            height += (lines * page_format.leading + _SPACING.get(paragraph.element, _OTHER_SPACING)) * em
    return height / page_format.height


def _height_per_width(figure: FigureExtent) -> float:
    return figure.height_per_width + math.ceil(figure.legend_characters / _LEGEND_CHARACTERS) * _LEGEND_LINE


def _refuse(document: Document, page_format: PageFormat, tight: str) -> Layout:
    sides = page_format.sides[-1]
    left_over = words_on(_laid_out_at(document, page_format.smallest_size, tight).pages[sides])
    message = (
        f"{document.name} does not fit on {sides} side{'s' * (sides > 1)} "
        f"at {page_format.smallest_size:g} pt. "
        f"There is no room from “{left_over[:60]}” on."
    )
    hint = "Shorten the text, or move what is not needed at the table into a chapter and link to it."
    place = locate(document.place, left_over)
    raise InputError(error("print-overflow", place, message, hint))
