"""Headings that are only bold, larger or numbered by hand, and the level of each."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import TypeAlias

from regelwerk.importing.document import (
    BULLET,
    TITLE_LEVEL,
    Block,
    Document,
    Heading,
    Paragraph,
    Span,
    Spans,
    all_spans,
    is_bold,
    text_of,
)
from regelwerk.importing.guessing.captions import NAMES_A_FIGURE
from regelwerk.importing.guessing.numbers import Numbered, rule_numbers
from regelwerk.importing.guessing.wording import LIST_MARKER, number_parts, reads_like_a_title
from regelwerk.importing.notes import ImportNotes, quoted

# Size, bold and capitals. A greater look belongs to a higher heading.
Look: TypeAlias = tuple[float, bool, bool]
_LARGER = 1.08


@dataclass(frozen=True)
class _OpenHeading:
    level: int
    parts: tuple[str, ...]
    look: Look | None
    is_marked: bool


def with_headings(document: Document, notes: ImportNotes) -> list[Block]:
    sizes: Counter[float] = Counter()
    for span in all_spans(block for block in document.blocks if isinstance(block, Paragraph)):
        sizes[span.size] += len(span.text)
    body_size = max(sizes, key=sizes.__getitem__, default=0)
    blocks, looks = list(document.blocks), {}
    if not document.marks_all_headings:
        blocks = [part for block in blocks for part in _first_line_apart(block, body_size)]
        looks = {
            index: look
            for index, block in enumerate(blocks[:-1])
            if isinstance(block, Paragraph) and (look := _look_of_a_heading(block, body_size))
        }
    numbers = rule_numbers(blocks, set(looks), document.marks_all_headings)
    looks = {
        index: look for index, look in looks.items() if index in numbers or not _is_list_item(blocks[index])
    }
    return list(_levelled(blocks, looks, numbers, notes))


def _look_of_a_heading(paragraph: Paragraph, body_size: float) -> Look | None:
    words = text_of(paragraph.spans).strip()
    if paragraph.is_caption or paragraph.marker == BULLET or NAMES_A_FIGURE.match(words):
        return None
    size = min((span.size for span in paragraph.spans if any(map(str.isalpha, span.text))), default=0)
    is_larger, bold = size > body_size * _LARGER, is_bold(paragraph.spans)
    if not reads_like_a_title(words.replace("\n", " ").rstrip(".") if is_larger else words):
        return None
    return (size, bold, words.isupper()) if is_larger or (bold and size >= body_size) else None


def _is_list_item(block: Block) -> bool:
    return isinstance(block, Paragraph) and bool(block.marker or LIST_MARKER.match(text_of(block.spans)))


def _first_line_apart(block: Block, body_size: float) -> list[Block]:
    """A heading is often parted from its text by no more than a line break."""
    if isinstance(block, Paragraph) and not block.depth:
        end = next((index for index, span in enumerate(block.spans) if span.text == "\n"), 0)
        first, rest = replace(block, spans=block.spans[:end]), replace(block, spans=block.spans[end + 1 :])
        if (
            end
            and text_of(rest.spans).strip()
            and _look_of_a_heading(first, body_size)
            and not _look_of_a_heading(rest, body_size)
        ):
            return [first, rest]
    return [block]


def _levelled(
    blocks: Sequence[Block], looks: dict[int, Look], numbers: dict[int, Numbered], notes: ImportNotes
) -> Iterator[Block]:
    depths: defaultdict[Look, set[int]] = defaultdict(set)
    for index in looks.keys() & numbers.keys():
        depths[looks[index]].add(len(numbers[index].parts))
    title = _title_among(blocks, looks, numbers)
    above: list[_OpenHeading] = []
    for index, block in enumerate(blocks):
        numbered, look = numbers.get(index), looks.get(index)
        if not isinstance(block, Heading | Paragraph) or not (isinstance(block, Heading) or numbered or look):
            yield block
            continue
        spans, number = (numbered.spans, numbered.number) if numbered else (block.spans, "")
        if isinstance(block, Heading):
            level = block.level
        elif numbered:
            level = _level_by_number(numbered.parts, above)
        else:
            assert look
            level = (
                TITLE_LEVEL
                if index == title
                else min(depths[look])
                if len(depths[look]) == 1
                else _level_by_look(look, above)
            )
        above = [one for one in above if one.level < level]
        if level != TITLE_LEVEL:
            above.append(_OpenHeading(level, number_parts(number), look, isinstance(block, Heading)))
        rest: Spans = ()
        if isinstance(block, Paragraph):
            if numbered and not (look or numbered.is_title):
                spans, rest = _title_and_text(spans)
            elif look or len(number_parts(number)) == 1:
                what = "the title" if level == TITLE_LEVEL else f"a heading of level {level}"
                notes.guessed(block.origin, f"{quoted(text_of(block.spans))} is taken as {what}.")
        yield Heading(spans, block.origin, level, number)
        if rest:
            yield Paragraph(rest, block.origin)


def _title_among(blocks: Sequence[Block], looks: dict[int, Look], numbers: dict[int, Numbered]) -> int | None:
    """The first heading, if it looks greater than all others."""
    first = min(looks, default=None)
    if first is None or first in numbers or any(isinstance(block, Heading) for block in blocks[:first]):
        return None
    is_greatest = all(look < looks[first] for index, look in looks.items() if index != first)
    return first if is_greatest and first < 5 and min(numbers, default=first) >= first else None


def _level_by_number(parts: tuple[str, ...], above: Sequence[_OpenHeading]) -> int:
    for one in reversed(above):
        if one.parts and one.parts == parts[: len(one.parts)] != parts:
            return one.level + 1
        if len(one.parts) == len(parts) and not (one.is_marked and one.parts[:-1] != parts[:-1]):
            return one.level
        if one.is_marked and len(one.parts) < len(parts):
            return one.level + 1
    return len(parts)


def _level_by_look(look: Look, above: Sequence[_OpenHeading]) -> int:
    for one in reversed(above):
        if one.look is None or one.look > look or (one.look == look and one.parts):
            return one.level + 1
    return 1


def _title_and_text(spans: Spans) -> tuple[Spans, Spans]:
    """A numbered paragraph may start with its title in bold, or on a line of its own."""
    end = next(
        (
            index
            for index, span in enumerate(spans)
            if span.text == "\n" or (span.text.strip() and not span.bold)
        ),
        0,
    )
    title, rest = text_of(spans[:end]).strip(), text_of(spans[end:])
    is_set_off = title.endswith((".", ":")) or rest.startswith("\n")
    if is_set_off and reads_like_a_title(title.rstrip(".:")):
        return (*(span for span in spans[:end] if not span.text), Span(title.rstrip(".:"))), spans[end:]
    return (), spans
