"""Paragraphs in a list as Markdown."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from textwrap import indent

from regelwerk.importing.document import BULLET, Paragraph, Span
from regelwerk.importing.writer.texts import LONGEST_TEXT, TextWriter, in_portions

_COUNTED = re.compile(r"([0-9]{1,6})[.)]")
# The parser of texts reads no deeper.
_DEEPEST = 6


@dataclass(frozen=True)
class _OpenItem:
    depth: int
    marker: str
    count: int | None


def list_texts(paragraphs: Sequence[Paragraph], writer: TextWriter) -> Iterator[str]:
    """A new text starts where the numbers skip, as a list would count on there."""
    text, above = "", list[_OpenItem]()
    for paragraph in paragraphs:
        depth, counted = min(paragraph.depth, _DEEPEST), _COUNTED.fullmatch(paragraph.marker)
        count = int(counted[1]) if counted else None
        sibling = next((one for one in above if one.depth == depth), None)
        skips = sibling and sibling.count is not None and count not in (None, sibling.count + 1)
        is_item = paragraph.marker == BULLET or bool(counted)
        if skips and above[0] is not sibling:
            is_item = False
        # Markdown has no letters or Roman numerals, so such an item is a paragraph that starts with one.
        spans = (
            paragraph.spans
            if is_item or not paragraph.marker
            else (Span(f"{paragraph.marker} "), *paragraph.spans)
        )
        above = [one for one in above if one.depth < depth or (one.depth == depth and not paragraph.marker)]
        for portion in in_portions(spans):
            if text and (len(text) > LONGEST_TEXT or (not above and (skips or not is_item))):
                yield text
                text, above = "", []
            margin = " " * sum(len(one.marker) + 1 for one in above)
            words = writer.text(portion, paragraph.origin)
            if is_item:
                start = f"{margin}{paragraph.marker} "
                lines = start + indent(words, " " * len(start)).lstrip()
                # Only a list that starts at 1 can follow a line of text directly.
                is_first = count not in (None, 1) and not (sibling and sibling.count is not None)
                text += ("\n\n" if is_first else "\n") + lines if text else lines
                above.append(_OpenItem(depth, paragraph.marker, count))
                is_item = False
            elif words:
                text += f"\n\n{indent(words, margin)}" if text else words
    if text.strip():
        yield text
