"""The tree that every reader gives and the writer takes. It holds only what a book can show."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeAlias

TITLE_LEVEL = 0
BULLET = "-"


@dataclass(frozen=True, slots=True, order=True)
class Origin:
    """Where something stands in a source. A Word file has no lines, so its paragraphs are counted."""

    file: str
    position: int = 0
    unit: str = "line"

    def __str__(self) -> str:
        if not self.position:
            return self.file
        return (
            f"{self.file}:{self.position}"
            if self.unit == "line"
            else f"{self.file}, {self.unit} {self.position}"
        )


@dataclass(frozen=True, slots=True)
class Image:
    """Without `content`, `absence` says why. `height` is in screen pixels, where the source gives one."""

    name: str
    content: bytes = b""
    description: str = ""
    absence: str = ""
    height: float = 0
    percent_of_width: int = 0


@dataclass(frozen=True, slots=True)
class Span:
    """Words of one look. A span without words is an `anchor`, a `footnote` or an `image`."""

    text: str = ""
    bold: bool = False
    italic: bool = False
    size: float = 0
    link: str = ""
    anchor: str = ""
    footnote: tuple["Block", ...] = ()
    image: Image | None = None


Spans: TypeAlias = tuple[Span, ...]


@dataclass(frozen=True, slots=True)
class Paragraph:
    """In a list it has a `depth` from 1 up, and an item's first paragraph has a `marker` such as `3.`."""

    spans: Spans
    origin: Origin
    marker: str = ""
    depth: int = 0
    is_caption: bool = False


@dataclass(frozen=True, slots=True)
class Heading:
    """One with a `number` and no words starts a numbered paragraph."""

    spans: Spans
    origin: Origin
    level: int
    number: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    """All rows are equally long. `headings` is empty if the source marks none."""

    headings: tuple[Spans, ...]
    rows: tuple[tuple[Spans, ...], ...]
    origin: Origin
    title: Spans = ()


@dataclass(frozen=True, slots=True)
class Picture:
    image: Image
    origin: Origin
    caption: Spans = ()


@dataclass(frozen=True, slots=True)
class Quote:
    blocks: tuple["Block", ...]
    origin: Origin


Block: TypeAlias = Paragraph | Heading | Table | Picture | Quote


@dataclass(frozen=True)
class Document:
    """`title` and `authors` are what the file says about itself, apart from its text."""

    path: Path
    blocks: tuple[Block, ...]
    title: str = ""
    authors: str = ""
    marks_all_headings: bool = False


def text_of(spans: Iterable[Span]) -> str:
    return "".join(span.text for span in spans)


def shows_something(spans: Iterable[Span]) -> bool:
    return any(span.text.strip() or span.image or span.footnote for span in spans)


def is_bold(spans: Iterable[Span]) -> bool:
    """Punctuation and numbers before or after the words are often left plain."""
    worded = [span for span in spans if re.search(r"[^\W\d_]", span.text)]
    return bool(worded) and all(span.bold for span in worded)


def without_start(spans: Spans, characters: int) -> Spans:
    kept = []
    for span in spans:
        kept.append(replace(span, text=span.text[characters:]) if characters else span)
        characters = max(0, characters - len(span.text))
    return tuple(kept)


def all_spans(blocks: Iterable[Block]) -> Iterator[Span]:
    """In reading order, without those inside footnotes."""
    for block in blocks:
        match block:
            case Quote():
                yield from all_spans(block.blocks)
            case Table():
                yield from block.title
                yield from (span for row in (block.headings, *block.rows) for cell in row for span in cell)
            case Picture():
                yield Span(image=block.image)
                yield from block.caption
            case _:
                yield from block.spans


def as_lines(blocks: Iterable[Block]) -> Spans:
    """For a cell or a footnote, which hold no blocks."""
    spans: list[Span] = []
    for block in blocks:
        spans += [Span("\n")] if spans else []
        if isinstance(block, Paragraph) and block.marker:
            spans.append(Span("• " if block.marker == BULLET else f"{block.marker} "))
        if isinstance(block, Quote):
            spans += as_lines(block.blocks)
        elif isinstance(block, Table):
            for row in ((block.title,), block.headings, *block.rows):
                spans += [*(span for cell in row for span in (*cell, Span(" "))), Span("\n")]
        else:
            spans += all_spans([block])
    return tuple(spans)
