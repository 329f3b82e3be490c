"""What a screen reader needs of laid-out pages: which text and pictures make up which heading, list or table.

It is read from WeasyPrint's boxes. WeasyPrint's own tags would start afresh on every page, and would give
every line an element of its own.
"""

from collections.abc import Sequence
from typing import Any, NotRequired, TypedDict

_SVG = "{http://www.w3.org/2000/svg}svg"
_ROLES = {
    **{name: name.upper() for name in ("h1", "h2", "h3", "h4", "h5", "h6", "p", "li", "tr", "th", "td")},
    **{"section": "Sect", "figure": "Div", "div": "Div", "blockquote": "BlockQuote", "a": "Link"},
    **{"ul": "L", "ol": "L", "li::marker": "Lbl", "table": "Table", "thead": "THead", "tbody": "TBody"},
    **{"caption": "Caption", "figcaption": "Caption", "img": "Figure", _SVG: "Figure"},
}


class Content(TypedDict):
    """A marked piece of a page, or one of its links, by its number. Pages are counted within the part."""

    page: int
    mark: NotRequired[int]
    link: NotRequired[int]


class Element(TypedDict):
    role: str
    children: list["Element | Content"]
    alternative: NotRequired[str]
    language: NotRequired[str]
    table: NotRequired[dict[str, str | int]]


class Structure:
    """`marks` has the number of each box within its page. A box without one is decoration."""

    def __init__(self, pages: Sequence[Any]) -> None:
        self.root = Element(role="Document", children=[])
        self.marks: dict[Any, int] = {}
        self._elements: dict[tuple[Any, str], Element] = {}
        for index, page in enumerate(pages):
            self._page, self._marks_before = index, len(self.marks)
            self._links = {box: number for number, (*_, box) in enumerate(page.links)}
            # The other children are the running heads and the folio.
            self._walk(page._page_box.children[0], self.root)

    def _walk(self, box: Any, parent: Element) -> None:
        box = getattr(box, "_box", box)
        kind, role = type(box).__name__, _ROLES.get(box.element_tag)
        if kind == "TableRowGroupBox" and role == "THead" and (box.element, role) in self._elements:
            return  # The head of a table, repeated on a further page.
        if role == "Figure" and not _alternative(box.element):
            return
        if box.element is not None and "lang" in box.element.attrib and box.element_tag != "html":
            role = role or "Span"
        if role == "Lbl":
            parent = self._elements[box.element, "LI"]
        if role:
            parent = self._element(box.element, role, parent)
        if box in self._links:
            parent["children"].append(Content(page=self._page, link=self._links[box]))
        if kind == "TextBox" or kind.endswith("ReplacedBox"):
            self.marks[box] = len(self.marks) - self._marks_before
            self._body_of(parent)["children"].append(Content(page=self._page, mark=self.marks[box]))
        for child in getattr(box, "children", None) or ():
            self._walk(child, parent)

    def _element(self, source: Any, role: str, parent: Element) -> Element:
        """One for all the boxes of an HTML element, on whichever pages they lie."""
        if (source, role) not in self._elements:
            element = self._elements[source, role] = Element(role=role, children=[])
            (parent if role == "Lbl" else self._body_of(parent))["children"].append(element)
            if role == "Figure":
                element["alternative"] = _alternative(source)
            if language := source.get("lang"):
                element["language"] = language
            if role in ("TH", "TD") and (facts := _cell_facts(source)):
                element["table"] = facts
        return self._elements[source, role]

    def _body_of(self, element: Element) -> Element:
        """A list's item holds only its label and its body."""
        if element["role"] != "LI":
            return element
        key = (id(element), "LBody")
        if key not in self._elements:
            self._elements[key] = Element(role="LBody", children=[])
            element["children"].append(self._elements[key])
        return self._elements[key]


def _alternative(picture: Any) -> str:
    return str(picture.get("alt") or picture.get("aria-label") or "")


def _cell_facts(cell: Any) -> dict[str, str | int]:
    facts: dict[str, str | int] = {}
    if cell.tag == "th":
        facts["Scope"] = "Column" if cell.get("scope") == "col" else "Row"
    if "colspan" in cell.attrib:
        facts["ColSpan"] = int(cell.get("colspan"))
    return facts
