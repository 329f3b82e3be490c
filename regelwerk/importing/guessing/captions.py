"""Pictures as blocks of their own, and the captions of pictures and tables."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from regelwerk.importing.document import Block, Paragraph, Picture, Table, is_bold, shows_something, text_of
from regelwerk.importing.guessing.wording import reads_like_a_title

NAMES_A_FIGURE = re.compile(
    r"(?:(?P<table>Table|Tabelle|Tab\.)|Figure|Fig\.|Abbildung|Abb\.|Bild) ?(?:[0-9]|[-–:])"
)
_LONGEST_CAPTION = 200


def with_captions(blocks: Sequence[Block]) -> list[Block]:
    """A table's caption is looked for above it first, and a picture's below it."""
    kept: list[Block | None] = [part for block in blocks for part in _pictures_apart(block)]
    for index, block in enumerate(kept):
        if not isinstance(block, Table | Picture):
            continue
        for beside in (index - 1, index + 1) if isinstance(block, Table) else (index + 1, index - 1):
            caption = kept[beside] if 0 <= beside < len(kept) else None
            if isinstance(caption, Paragraph) and _is_caption_of(block, caption, is_above=beside < index):
                if isinstance(block, Table):
                    kept[index] = replace(block, title=caption.spans)
                else:
                    kept[index] = replace(block, caption=(*block.caption, *caption.spans))
                kept[beside] = None
                break
    return [block for block in kept if block]


def _pictures_apart(block: Block) -> Iterator[Block]:
    if not isinstance(block, Paragraph) or shows_something(span for span in block.spans if not span.image):
        yield block
        return
    anchors = tuple(span for span in block.spans if span.anchor)
    yield from (Picture(span.image, block.origin, anchors) for span in block.spans if span.image)


def _is_caption_of(block: Table | Picture, paragraph: Paragraph, is_above: bool) -> bool:
    words = text_of(paragraph.spans).strip()
    if named := NAMES_A_FIGURE.match(words):
        fits = bool(named["table"]) == isinstance(block, Table)
        return paragraph.is_caption or (fits and len(words) <= _LONGEST_CAPTION and not paragraph.depth)
    is_bold_title = is_bold(paragraph.spans) and reads_like_a_title(words) and not paragraph.depth
    return paragraph.is_caption or (isinstance(block, Table) and is_above and is_bold_title)
