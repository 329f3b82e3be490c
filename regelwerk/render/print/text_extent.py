"""How much text a passage holds, as numbers, so that print can choose a layout before it makes one.

This is the one place where HTML is read. It counts the passages that templates hand to it, and knows only
HTML's own elements, so a new kind of block is measured without further ado and no class name matters.
"""

from dataclasses import dataclass
from functools import lru_cache
from html.parser import HTMLParser

_PARAGRAPH_ELEMENTS = ("p", "li", "tr", "h2", "h3", "h4", "h5", "caption", "figure")
_SHORT_CHARACTERS = 560
# The room without text, in characters: around a table's title and cells, in a picture, after a paragraph.
_BLANK_BY_ELEMENT, _BLANK_IN_TEXT = {"caption": 120, "tr": 40, "figure": 600}, 20
_FEW_CHARACTERS, _FEW_PARAGRAPHS = 400, 3


@dataclass(frozen=True)
class Paragraph:
    """Whatever starts a new line: `element` is `p`, `li`, `tr`, `figure` or a heading."""

    element: str
    characters: int


@dataclass(frozen=True)
class TextExtent:
    paragraphs: tuple[Paragraph, ...]

    @property
    def characters(self) -> int:
        return sum(paragraph.characters for paragraph in self.paragraphs)

    @property
    def is_short(self) -> bool:
        """Whether a card can keep it in one piece without leaving a large gap."""
        blank = sum(_BLANK_BY_ELEMENT.get(paragraph.element, _BLANK_IN_TEXT) for paragraph in self.paragraphs)
        return self.characters + blank <= _SHORT_CHARACTERS

    @property
    def is_a_few_sentences(self) -> bool:
        """Whether it has neither list nor table, and would leave most of a deck's card blank."""
        is_plain = all(paragraph.element == "p" for paragraph in self.paragraphs)
        return is_plain and len(self.paragraphs) <= _FEW_PARAGRAPHS and self.characters <= _FEW_CHARACTERS


@lru_cache(maxsize=256)
def text_extent(passage: str) -> TextExtent:
    return TextExtent(
        tuple(
            Paragraph(element, len(" ".join("".join(pieces).split())))
            for element, pieces in _TextCollector(passage).paragraphs
            if element
        )
    )


def printed_text(passage: str) -> str:
    """Without what only stands in an attribute."""
    return " ".join(piece for _, pieces in _TextCollector(passage).paragraphs for piece in pieces)


class _TextCollector(HTMLParser):
    def __init__(self, passage: str) -> None:
        super().__init__()
        self.paragraphs: list[tuple[str, list[str]]] = [("", [])]
        self.feed(str(passage))
        self.close()

    def handle_starttag(self, tag: str, attrs: object) -> None:
        if tag in _PARAGRAPH_ELEMENTS:
            self.paragraphs.append((tag, []))

    def handle_data(self, data: str) -> None:
        self.paragraphs[-1][1].append(data)
