"""Which numbers at the start of a paragraph number a rule, and not a list item or an amount."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from regelwerk.importing.document import (
    BULLET,
    Block,
    Heading,
    Paragraph,
    Span,
    Spans,
    text_of,
    without_start,
)
from regelwerk.importing.guessing.wording import (
    NUMBER_AT_START,
    PAGE_NUMBER,
    number_parts,
    reads_like_a_title,
)

_UNIT = re.compile(r"(?:[cm]?m|in|inch(?:es)?|Zoll|x|%)(?!\w)")
_LARGEST_SKIP = 3
_LOOK_AHEAD = 300


@dataclass(frozen=True)
class Numbered:
    """A heading or paragraph, split into its number and the rest."""

    number: str
    spans: Spans
    has_full_stop: bool

    @cached_property
    def parts(self) -> tuple[str, ...]:
        return number_parts(self.number)

    @property
    def chapter(self) -> int:
        return _count(self.parts[0])

    @cached_property
    def words(self) -> str:
        return text_of(self.spans).strip()

    @cached_property
    def is_title(self) -> bool:
        return reads_like_a_title(self.words) and not self.words[:1].islower()


def split_number(block: Block) -> Numbered | None:
    if not isinstance(block, Paragraph | Heading):
        return None
    spans = block.spans
    if isinstance(block, Paragraph) and block.marker:
        if block.marker == BULLET:
            return None
        spans = (Span(f"{block.marker} "), *spans)
    text = text_of(spans)
    found = NUMBER_AT_START.match(text)
    if not found or len(found["number"]) > 30 or _UNIT.match(text, found.end()):
        return None
    return Numbered(found["number"], without_start(spans, found.end()), text[found.end("number")] in ".:)")


def rule_numbers(
    blocks: Sequence[Block], prominent: set[int], marks_all_headings: bool
) -> dict[int, Numbered]:
    """By the index of their block. `prominent` are the paragraphs that look like headings."""
    found = {index: one for index, block in enumerate(blocks) if (one := split_number(block))}
    headings = prominent | {index for index in found if isinstance(blocks[index], Heading)}
    last_of = {(one.parts, one.words.lower()): index for index, one in found.items()}
    # The first of two equal titles belongs to a table of contents.
    judge = _NumberJudge(
        {
            index: one
            for index, one in found.items()
            if index in headings
            or (last_of[one.parts, one.words.lower()] == index and not PAGE_NUMBER.search(one.words))
        }
    )
    for index, one in judge.candidates.items():
        block = blocks[index]
        if len(one.parts) > 1:
            is_rule = index in headings or judge.is_subrule(index)
        elif one.number.isalpha():
            is_rule = one.is_title and judge.heads_subrules(index)
        elif index in headings:
            is_rule = judge.is_number_of_heading(index) or (isinstance(block, Heading) and one.has_full_stop)
        else:
            is_item = isinstance(block, Paragraph) and bool(block.marker)
            is_rule = (
                one.is_title
                and not marks_all_headings
                and (judge.heads_subrules(index) or (not is_item and judge.is_lone_chapter(index)))
            )
        judge.record(index, is_rule, isinstance(block, Heading))
    return judge.accepted


class _NumberJudge:
    """Goes through a document's numbers in order, and remembers where its count stands."""

    def __init__(self, candidates: dict[int, Numbered]) -> None:
        self.candidates = candidates
        self.accepted: dict[int, Numbered] = {}
        self.last: tuple[str, ...] = ()
        self.last_list_item = 0

    def record(self, index: int, is_rule: bool, is_certain: bool) -> None:
        one = self.candidates[index]
        if is_rule:
            self.accepted[index], self.last_list_item = one, 0
            if (
                is_certain
                or not self.last
                or _follows(self.last, one.parts)
                or one.chapter > _count(self.last[0])
            ):
                self.last = one.parts
        elif len(one.parts) == 1:
            self.last_list_item = one.chapter

    def is_subrule(self, index: int) -> bool:
        one = self.candidates[index]
        return one.is_title or (_follows(self.last, one.parts) if self.last else one.parts[-1] == "1")

    def is_number_of_heading(self, index: int) -> bool:
        """In “10 Tips” and “3 Players” it is none."""
        one = self.candidates[index]
        if self.last:
            goes_on_a_list = self.last_list_item == one.chapter - 1 > 0
            return (_follows(self.last, one.parts) and not goes_on_a_list) or self.heads_subrules(index)
        return one.chapter <= 1 or self.heads_subrules(index) or self._has_successor(index)

    def heads_subrules(self, index: int) -> bool:
        """Of two titles with this number before the next sub-rule, the first is a list item."""
        one = self.candidates[index]
        for later in self._later(index):
            if len(later.parts) > 1:
                return later.parts[0] == one.parts[0] and self.last[:1] != one.parts
            if later.parts == one.parts and later.is_title and one.chapter > 1:
                return False
        return False

    def is_lone_chapter(self, index: int) -> bool:
        one = self.candidates[index]
        subrule = next((later for later in self._later(index) if len(later.parts) > 1), None)
        is_next = (
            one.chapter == _count(self.last[0]) + 1
            if self.last
            else one.chapter <= 1 and self._has_successor(index)
        )
        goes_on_a_list = self.last_list_item == one.chapter - 1 > 0
        neighbours = (
            self.candidates.get(index + 1),
            None if index - 1 in self.accepted else self.candidates.get(index - 1),
        )
        among_items = any(
            other and other.is_title and len(other.parts) == 1 and other.chapter - one.chapter in (-1, 1)
            for other in neighbours
        )
        return (
            is_next
            and not goes_on_a_list
            and not among_items
            and not (subrule and subrule.chapter < one.chapter)
        )

    def _has_successor(self, index: int) -> bool:
        successor = (str(self.candidates[index].chapter + 1),)
        return any(later.parts == successor and later.is_title for later in self._later(index))

    def _later(self, index: int) -> Iterator[Numbered]:
        return (
            self.candidates[later]
            for later in range(index + 1, index + _LOOK_AHEAD)
            if later in self.candidates
        )


def _follows(last: tuple[str, ...], parts: tuple[str, ...]) -> bool:
    """Whether a book could go on from `last` to `parts`."""
    for level, part in enumerate(parts):
        before = last[level] if level < len(last) else ""
        if part != before:
            step = _count(part) - _count(before)
            is_next = not part.isdigit() or 0 < step <= _LARGEST_SKIP or (part == "0" and not before)
            return is_next and all(_count(deeper) <= 1 for deeper in parts[level + 1 :])
    return False


def _count(part: str) -> int:
    return int(part) if part.isdigit() else 0
