"""Choosing the type size at which a document fills its sides.

A layout is the slow part of a build, so the size is estimated from the text first. The first layout is
usually kept; otherwise it corrects the estimate. An `<aside>` is an extra, printed only where there is room.
"""

import math
import re
from dataclasses import dataclass, replace
from functools import lru_cache

from regelwerk.diagnostics import InputError, error
from regelwerk.publish.print.overflow import filled_share, words_on
from regelwerk.publish.print.pdf import Layout, lay_out, locate
from regelwerk.render.print.document import Document

_STEP = 0.25
_WORTH_A_TRY = 1.3
_POINT = 25.4 / 72
_CHARACTER_WIDTH = 0.445
_SAMPLE_SCALE = 0.88
_LEGEND_CHARACTERS, _LEGEND_LINE = 90, 0.028
_EXTRA = re.compile(r"<aside[ >].*?</aside>", re.DOTALL)
_DRAWING = re.compile(r'<svg[^>]*?viewBox="\S+ \S+ (\S+) ([^"]+)"[^>]*>')
_FIXED = re.compile(r"<(head|header|footer|figure|form)[ >].*?</\1>", re.DOTALL)
_FIGURE = re.compile(r"<figure.*?</figure>", re.DOTALL)
_PICTURE = re.compile(r"<svg.*?</svg>", re.DOTALL)
_BLOCK = re.compile(r"<(p|li|tr|h[2-5]|caption)(?: [^>]*)?>")
_TAG = re.compile(r"<[^>]*>|^[^<]*>")
# The space that a block takes besides its lines, in ems.
_SPACING = {"p": 0.36, "li": 0.1, "tr": 0.5, "h2": 1.6, "h3": 0.35}


@dataclass(frozen=True)
class PageFormat:
    """The room on one side in millimetres, and what may be done to fill it.

    `sides` are the page counts allowed, the preferred first. `fixed` is the height of header and footer.
    The estimate aims at the share `aim` of the room, and a last side less full than `full` is tried again.
    Extras are tried if, in `roomy` type, the estimate is at most `estimate_tolerance` times the room.
    `tight` is CSS that saves room, for when the smallest size alone would need more sides.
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
    tight: str = ""


def fit(document: Document, frame: PageFormat) -> Layout:
    """Raises InputError if the document overflows the most sides at the smallest size."""
    bare = without_extras(document)
    for sides in frame.sides:
        wanted = (
            bare.html != document.html
            and estimate(document.html, frame, frame.roomy) <= sides * frame.estimate_tolerance
        )
        if wanted and (layout := _search(document, replace(frame, smallest=frame.roomy), sides)):
            return layout
        if layout := _search(bare, frame, sides):
            return layout
        if frame.tight and estimate(bare.html, frame, frame.smallest) <= sides * _WORTH_A_TRY:
            layout = _at(bare, frame.smallest, frame.tight)
            if len(layout.pages) <= sides:
                return layout
    return _refuse(bare, frame)


def without_extras(document: Document) -> Document:
    return replace(document, html=_EXTRA.sub("", document.html))


def _search(document: Document, frame: PageFormat, sides: int) -> Layout | None:
    if sides != frame.sides[-1] and estimate(document.html, frame, frame.smallest) > sides * _WORTH_A_TRY:
        return None
    sizes, correction, best = type_sizes(frame), 1.0, None
    while sizes:
        size = aimed_size(document, frame, sizes, sides, correction)
        layout = _at(document, size)
        extent = len(layout.pages) - 1 + filled_share(layout.pages[-1])
        # A block that is pushed whole onto the next side overstates how much is too much.
        correction = min(extent / estimate(document.html, frame, size), correction * 1.06)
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
    fitting = (
        size for size in sizes if estimate(document.html, frame, size) * correction <= sides * frame.aim
    )
    return max(fitting, default=sizes[0])


def _at(document: Document, size: float, css: str = "") -> Layout:
    return lay_out(document, f"html {{ font-size: {size}pt }} {css}")


def estimate(html: str, frame: PageFormat, size: float) -> float:
    """In sides."""
    height = frame.fixed + _map_height(html) * (frame.map_width or frame.width)
    for scale, length, spacing in _blocks(html):
        em = size * scale * _POINT
        height += (math.ceil(length * em * _CHARACTER_WIDTH / frame.width) * frame.leading + spacing) * em
    return height / frame.height


@lru_cache(maxsize=4)
def _map_height(html: str) -> float:
    """With its legend, as a share of its width."""
    figure = _FIGURE.search(html)
    box = figure and _DRAWING.search(figure[0])
    if not (figure and box):
        return 0
    legend = len(_TAG.sub("", _PICTURE.sub("-----", figure[0].partition("<figcaption")[2])))
    return float(box[2]) / float(box[1]) + math.ceil(legend / _LEGEND_CHARACTERS) * _LEGEND_LINE


@lru_cache(maxsize=4)
def _blocks(html: str) -> list[tuple[float, int, float]]:
    """Each block's relative type size, characters and spacing."""
    text, _, sample = _FIXED.sub("", html).partition('<aside class="sample">')
    blocks = []
    for scale, markup in ((1.0, text), (_SAMPLE_SCALE, sample)):
        _, *pieces = _BLOCK.split(markup)
        for tag, piece in zip(pieces[::2], pieces[1::2], strict=True):
            blocks.append((scale, len(_TAG.sub("", piece).strip()), _SPACING.get(tag, 0.3)))
    return blocks


def _refuse(document: Document, frame: PageFormat) -> Layout:
    sides = frame.sides[-1]
    left_over = words_on(_at(document, frame.smallest, frame.tight).pages[sides])
    message = (
        f"{document.name} does not fit on {sides} side{'s' * (sides > 1)} at {frame.smallest:g} pt. "
        f"There is no room from “{left_over[:60]}” on."
    )
    hint = "Shorten the text, or move what is not needed at the table into a chapter and link to it."
    place = locate(document.place, [" ".join(left_over.split()[:3])])
    raise InputError(error("print-overflow", place, message, hint))
