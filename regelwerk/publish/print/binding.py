"""Binding a book from parts that were laid out separately.

A part does not know its page numbers or its neighbours. It is kept with the positions of its anchors, links
and headings. The binder lays out the contents and a run of empty, numbered pages, prints the parts on those,
and ties links and bookmarks to their pages.
"""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from pypdf import PageObject
from pypdf.generic import (
    ArrayObject,
    DictionaryObject,
    Fit,
    FloatObject,
    NameObject,
    NullObject,
    NumberObject,
    RectangleObject,
    TextStringObject,
)

from regelwerk.publish.print.imposition import MM, Imposer, title_and_language
from regelwerk.publish.print.pdf import Layout, lay_out, write
from regelwerk.publish.print.sheets import FLIP_LONG, SLUG, add_single_page
from regelwerk.render.print.books import BookFront
from regelwerk.render.print.document import Document
from regelwerk.render.print.options import PrintOptions

_POINTS_PER_PIXEL = 0.75
_ENTRIES_PER_PAGE = 42


@dataclass(frozen=True)
class LaidOutPart:
    """A part's PDF, and as JSON for each page its `anchors`, `links` and `headings`, in points."""

    pdf: bytes
    positions: bytes

    @property
    def pages(self) -> list[dict[str, Any]]:
        return list(json.loads(self.positions))


def typeset_part(part: Document) -> LaidOutPart:
    return _laid_out_part(lay_out(part))


def bind(front: BookFront, parts: Sequence[LaidOutPart], options: PrintOptions) -> bytes:
    body = [page for part in parts for page in part.pages]
    laid_out_front = _front_and_numbered_pages(front, body)
    imposer = Imposer(*title_and_language(laid_out_front.pdf))
    numbered = imposer.faces(laid_out_front.pdf)
    front_pages = len(numbered) - len(body)
    printed = [face for part in parts for face in imposer.faces(part.pdf)]
    layers = [[face] for face in numbered[:front_pages]]
    layers += map(list, zip(printed, numbered[front_pages:], strict=True))
    pages = [add_single_page(imposer, faces, options.bleed) for faces in layers]
    _add_links_and_bookmarks(
        imposer, pages, [*laid_out_front.pages[:front_pages], *body], SLUG * MM if options.bleed else 0
    )
    imposer.writer.page_mode = "/UseOutlines"
    imposer.prefer_printing(FLIP_LONG)
    return imposer.finish()


def _front_and_numbered_pages(front: BookFront, body: Sequence[Mapping[str, Any]]) -> LaidOutPart:
    """The contents' own length shifts every number in it, so a wrong guess costs a second layout."""
    indexes = {anchor: index for index, page in enumerate(body) for anchor in page["anchors"]}

    def numbered(front_pages: int) -> Layout:
        page_numbers = {anchor: front_pages + index + 1 for anchor, index in indexes.items()}
        return lay_out(front.finished(page_numbers=page_numbers, pages_of_parts=len(body)))

    guess = 2 + front.contents_entries // _ENTRIES_PER_PAGE
    layout = numbered(guess)
    actual = len(layout.pages) - len(body)
    return _laid_out_part(layout if actual == guess else numbered(actual))


def _laid_out_part(layout: Layout) -> LaidOutPart:
    positions_by_page = [_take_positions(page) for page in layout.pages]
    return LaidOutPart(write([layout]), json.dumps(positions_by_page).encode())


def _take_positions(page: Any) -> dict[str, Any]:
    """Takes them off the page, since WeasyPrint complains of links that lead out of its document."""

    def point(x: float, y: float) -> list[float]:
        return [round(x * _POINTS_PER_PIXEL, 1), round((page.height - y) * _POINTS_PER_PIXEL, 1)]

    positions = {
        "anchors": {name: point(*box[:2]) for name, box in page.anchors.items()},
        "links": [
            [kind, target, point(left, bottom) + point(right, top)]
            for kind, target, (left, top, right, bottom), _ in page.links
        ],
        "headings": [[level, label, point(*corner)] for level, label, corner, _ in page.bookmarks],
    }
    page.anchors, page.links, page.bookmarks = {}, [], []
    return positions


def _add_links_and_bookmarks(
    imposer: Imposer,
    pages: Sequence[PageObject],
    positions_by_page: Sequence[Mapping[str, Any]],
    shift: float,
) -> None:
    writer = imposer.writer
    destinations = {
        name: ArrayObject(
            [
                page.indirect_reference,
                NameObject("/XYZ"),
                NullObject(),
                FloatObject(y + shift + 6),
                NullObject(),
            ]
        )
        for page, positions in zip(pages, positions_by_page, strict=True)
        for name, (_, y) in positions["anchors"].items()
    }
    open_headings: list[tuple[int, Any]] = []
    for page, positions in zip(pages, positions_by_page, strict=True):
        for kind, target, corners in positions["links"]:
            goal = destinations[target] if kind == "internal" else target
            link = writer.add_annotation(page, _link(corners, shift, goal))
            # Its page is optional, and would be the first copy's in every copy of a joined book.
            del link["/P"]
        for level, label, (_, y) in positions["headings"]:
            open_headings = [heading for heading in open_headings if heading[0] < level]
            parent = open_headings[-1][1] if open_headings else None
            view = Fit.xyz(top=y + shift + 6)
            item = writer.add_outline_item(
                title=label, page_number=page, parent=parent, fit=view, is_open=False
            )
            open_headings.append((level, item))


def _link(corners: Sequence[float], shift: float, target: ArrayObject | str) -> DictionaryObject:
    link = DictionaryObject()
    link[NameObject("/Type")] = NameObject("/Annot")
    link[NameObject("/Subtype")] = NameObject("/Link")
    link[NameObject("/Border")] = ArrayObject([NumberObject(0)] * 3)
    link[NameObject("/Rect")] = RectangleObject([value + shift for value in corners])
    if isinstance(target, str):
        action = {NameObject("/S"): NameObject("/URI"), NameObject("/URI"): TextStringObject(target)}
        link[NameObject("/A")] = DictionaryObject(action)
    else:
        link[NameObject("/Dest")] = target
    return link
