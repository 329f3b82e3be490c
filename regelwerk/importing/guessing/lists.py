"""Lists whose bullets, numbers or letters are typed by hand, and tables that are typed with tabs."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from regelwerk.importing.document import BULLET, Block, Paragraph, Span, Spans, Table, text_of, without_start
from regelwerk.importing.guessing.wording import LIST_MARKER
from regelwerk.importing.notes import ImportNotes


def with_typed_lists(blocks: Sequence[Block]) -> list[Block]:
    """A lone line that starts with `5.` or `-` is no list."""
    markers = [
        LIST_MARKER.match(text_of(block.spans)) if isinstance(block, Paragraph) and not block.depth else None
        for block in blocks
    ]
    listed = list(blocks)
    first_kind = ""
    for index, (block, found) in enumerate(zip(blocks, markers, strict=True)):
        if not (found and isinstance(block, Paragraph)):
            first_kind = ""
        elif found[0].strip()[0] in "•●▪\uf0b7" or first_kind or any(markers[index + 1 : index + 2]):
            marker = found["count"].replace(".)", ")") if found["count"] else BULLET
            kind = re.sub("[a-z]", "a", re.sub("[0-9]+", "1", marker))
            first_kind = first_kind or kind
            depth = 1 if kind == first_kind or first_kind == BULLET else 2
            listed[index] = replace(
                block, spans=without_start(block.spans, found.end()), marker=marker, depth=depth
            )
    return listed


def with_typed_tables(blocks: Sequence[Block], notes: ImportNotes) -> Iterator[Block]:
    for width, group in groupby(blocks, lambda block: len(_cells(block))):
        lines = list(group)
        if width > 1 and len(lines) > 1:
            notes.guessed(lines[0].origin, "Lines with tabs between their words are taken as a table.")
            yield Table((), tuple(map(_cells, lines)), lines[0].origin)
        else:
            yield from lines


def _cells(block: Block) -> tuple[Spans, ...]:
    if not isinstance(block, Paragraph) or block.depth or "\t" not in text_of(block.spans).strip():
        return ()
    cells: list[list[Span]] = [[]]
    for span in block.spans:
        for index, part in enumerate(span.text.split("\t")):
            cells += [[]] if index and text_of(cells[-1]).strip() else []
            cells[-1].append(replace(span, text=part))
    return tuple(map(tuple, cells))
