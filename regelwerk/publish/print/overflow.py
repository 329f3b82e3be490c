"""Reading laid-out pages: what sticks out of its box, what was dropped, and how full they are.

WeasyPrint reports none of this, so its tree of boxes is inspected. Lengths are CSS pixels.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Literal

_TOLERANCE = 1.0
_MAY_BLEED = "data-may-bleed"
_UNPRINTED = ("head", "style", "{http://www.w3.org/2000/svg}svg")


@dataclass(frozen=True)
class Overflow:
    direction: Literal["sideways", "downwards"]
    words: str


def overflows(rendered: Any) -> list[Overflow]:
    """The first on each page. Elements with the attribute `data-may-bleed` may leave the page's margins."""
    printed: Counter[Any] = Counter()
    found = []
    for page in rendered.pages:
        sheet = page._page_box
        root, *margin_boxes = sheet.children
        right, bottom = sheet.content_box_x() + sheet.width, sheet.content_box_y() + sheet.height
        on_page = list(_sticking_out(root, right, bottom, printed))
        on_page += (
            entry for box in margin_boxes for entry in _sticking_out(box, page.width, page.height, printed)
        )
        found += on_page[:1]
    return (
        found
        or [Overflow("downwards", words) for words in _dropped(rendered._html.etree_element, printed)][:1]
    )


def filled_share(page: Any) -> float:
    sheet = page._page_box
    bottom = max((box.position_y + box.height for box in _texts(sheet.children[0])), default=0)
    return float((bottom - sheet.content_box_y()) / sheet.height)


def words_on(page: Any) -> str:
    return _words(page._page_box.children[0])


def _sticking_out(box: Any, right: float, bottom: float, printed: Counter[Any]) -> Iterator[Overflow]:
    kind = type(box).__name__
    if kind == "TextBox":
        printed[box.element] += _letters(box.text)
        if words := box.text.strip():
            if box.position_x + box.width > right + _TOLERANCE:
                yield Overflow("sideways", words)
            elif box.position_y + box.height * 0.75 > bottom + _TOLERANCE:
                yield Overflow("downwards", words)
        return
    if kind not in ("LineBox", "InlineBox"):
        if box.element is not None and _MAY_BLEED in box.element.attrib:
            return
        edge, end = box.border_box_x() + box.border_width(), box.border_box_y() + box.border_height()
        if edge > right + _TOLERANCE:
            yield Overflow("sideways", _words(box))
        right = edge
        if kind.endswith("ReplacedBox"):
            if end > bottom + _TOLERANCE:
                yield Overflow("downwards", "")
        elif box.style["height"] != "auto" and kind not in ("TableRowBox", "TableCellBox"):
            bottom = min(bottom, end)
    for child in getattr(box, "children", None) or ():
        yield from _sticking_out(child, right, bottom, printed)


def _dropped(element: Any, printed: Counter[Any]) -> Iterator[str]:
    """A float or a box of fixed height loses, in silence, what would go on to the next page."""
    if element.tag in _UNPRINTED or not isinstance(element.tag, str) or _MAY_BLEED in element.attrib:
        return
    own = " ".join(filter(None, [element.text, *(child.tail for child in element)]))
    if _letters(own) > printed[element]:
        yield " ".join(own.split())
    for child in element:
        yield from _dropped(child, printed)


def _letters(text: str) -> int:
    return sum(map(str.isalnum, text))


def _words(box: Any) -> str:
    return " ".join(" ".join(text.text for text in _texts(box)).split())


def _texts(box: Any) -> Iterator[Any]:
    if type(box).__name__ == "TextBox":
        yield box
    for child in getattr(box, "children", None) or ():
        yield from _texts(child)
