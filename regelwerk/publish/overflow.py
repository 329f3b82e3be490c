"""Reading a laid-out page: what sticks out of its box, what was dropped, and how full it is.

WeasyPrint reports none of this, so its tree of boxes is inspected. Lengths are CSS pixels.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

_TOLERANCE = 1.0
_DECORATION = "decoration"


@dataclass(frozen=True)
class Overflow:
    direction: Literal["sideways", "downwards"]
    words: str


def overflows(page: Any) -> Iterator[Overflow]:
    """Elements of the class `decoration` may leave the page's margins."""
    sheet = page._page_box
    left, top = sheet.content_box_x(), sheet.content_box_y()
    root, *margin_boxes = sheet.children
    yield from _inside(root, left, left + sheet.width, top + sheet.height)
    for box in margin_boxes:
        yield from _inside(box, 0, page.width, page.height)


def filled_share(page: Any) -> float:
    sheet = page._page_box
    bottoms = (box.position_y + box.height for box in sheet.children[0].descendants() if _is(box, "LineBox"))
    return float((max(bottoms, default=0) - sheet.content_box_y()) / sheet.height)


def words_on(page: Any) -> str:
    return _words(page._page_box.children[0])


def _inside(box: Any, left: float, right: float, bottom: float) -> Iterator[Overflow]:
    if _is(box, "TextBox"):
        if box.text.strip():
            if box.position_x + box.width > right + _TOLERANCE:
                yield Overflow("sideways", box.text.strip())
            elif box.position_y + box.height * 0.75 > bottom + _TOLERANCE:
                yield Overflow("downwards", box.text.strip())
        return
    if not (_is(box, "LineBox") or _is(box, "InlineBox")):
        if box.element is not None and box.element.get("class") == _DECORATION:
            return
        start = box.border_box_x()
        if start + box.border_width() > right + _TOLERANCE:
            yield Overflow("sideways", _words(box))
            return
        left, right = start, start + box.border_width()
        end = box.border_box_y() + box.border_height()
        if not hasattr(box, "children"):
            if end > bottom + _TOLERANCE:
                yield Overflow("downwards", "")
        elif box.style["height"] != "auto":
            bottom = min(bottom, end)
            if _lost_text(box):
                yield Overflow("downwards", _words(box)[-60:])
    for child in getattr(box, "children", ()):
        yield from _inside(child, left, right, bottom)


def _lost_text(box: Any) -> bool:
    """A box of fixed height drops what would go on to the next page."""
    if box.element is None or "::" in box.element_tag or box.is_table_wrapper:
        return False
    drawn = box.element.iter("{http://www.w3.org/2000/svg}svg")
    written = _letters(box.element.itertext()) - sum(_letters(svg.itertext()) for svg in drawn)
    return _letters([_words(box)]) < written


def _letters(texts: Any) -> int:
    return sum(character.isalnum() for text in texts for character in text)


def _words(box: Any) -> str:
    return " ".join(" ".join(part.text for part in box.descendants() if _is(part, "TextBox")).split())


def _is(box: Any, kind: str) -> bool:
    return type(box).__name__ == kind
