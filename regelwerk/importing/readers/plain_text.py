"""Plain text, as it is typed or copied out of a PDF."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from regelwerk.importing.document import Block, Document, Paragraph, Span, Spans
from regelwerk.importing.guessing.wording import LIST_MARKER, NUMBER_AT_START, reads_like_a_title
from regelwerk.importing.readers.grids import GridCell, table_blocks
from regelwerk.importing.readers.pipe_rows import TABLE_RULE, cells_of
from regelwerk.importing.readers.source import Source
from regelwerk.importing.readers.text_lines import Line, joined_lines, lines_of

_BOLD = re.compile(r"(?<![\w*])\*\*(?=[^\W_])([^*]+)(?<=\S)\*\*(?![\w*])")
_LONGEST_TITLE = 60
_MOST_WORDS_IN_A_TITLE = 6
# Plain text has no sizes. These stand for them, so that its headings are ranked like those of other files.
_BODY, _ALONE, _SET_APART, _UNDERLINED, _DOUBLY_UNDERLINED = 10, 12, 14, 16, 18


def read_plain_text(source: Source) -> Document:
    text = source.text()
    if bold := _BOLD.search(text):
        line = text.count("\n", 0, bold.start()) + 1
        source.notes.guessed(source.at_line(line), "Words between two pairs of stars are bold, throughout.")
    lines = joined_lines(lines_of(text), source)
    blocks: list[Block] = []
    for is_table, group in groupby(zip(lines, _sizes(lines), strict=True), lambda entry: entry[0].is_row):
        entries = list(group)
        if is_table:
            blocks += _tables([line for line, _ in entries], source)
        else:
            blocks += [
                Paragraph(_spans(line.text, size), source.at_line(line.number)) for line, size in entries
            ]
    return Document(source.path, tuple(blocks))


def _sizes(lines: Sequence[Line]) -> list[int]:
    """A short line stands out if it is underlined, or stands alone above running text or a heading."""
    sizes = [_BODY] * len(lines)
    for index in reversed(range(len(lines))):
        line, following = lines[index], lines[index + 1 : index + 2]
        if line.underline:
            sizes[index] = _DOUBLY_UNDERLINED if line.underline == "=" else _UNDERLINED
        elif following and _may_be_a_title(line):
            below = following[0]
            is_apart = line.text.isupper() or below.empty_lines_above > 1
            heads_text = _is_running_text(below)
            heads_heading = is_apart and (sizes[index + 1] > _BODY or line.text.isupper())
            is_alone = line.empty_lines_above or not index or (index == 1 and _may_be_a_title(lines[0]))
            if not index:
                sizes[index] = _SET_APART if heads_heading or heads_text else _DOUBLY_UNDERLINED
            elif is_alone and (heads_text or heads_heading):
                sizes[index] = _SET_APART if heads_heading or line.text.isupper() else _ALONE
    return sizes


def _is_running_text(line: Line) -> bool:
    is_a_sentence = any(map(str.isalpha, line.text)) and not reads_like_a_title(line.text)
    return line.is_row or bool(LIST_MARKER.match(line.text)) or (is_a_sentence and not line.text[0].islower())


def _may_be_a_title(line: Line) -> bool:
    words = line.text.replace("**", "")
    is_marked = line.is_row or LIST_MARKER.match(line.text) or NUMBER_AT_START.match(words)
    is_short = (
        len(words) <= _LONGEST_TITLE and len(words.split()) <= _MOST_WORDS_IN_A_TITLE and ":" not in words
    )
    return not is_marked and is_short and words[:1].isupper() and reads_like_a_title(words)


def _tables(lines: Sequence[Line], source: Source) -> Iterator[Block]:
    starts = [index for index, line in enumerate(lines) if not index or line.empty_lines_above]
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        rows = [line.text for line in lines[start:end] if not TABLE_RULE.fullmatch(line.text)]
        origin = source.at_line(lines[start].number)
        cells = (row.split("\t") if "\t" in row else cells_of(row) for row in rows)
        grid = [[GridCell([Paragraph(_spans(cell, _BODY), origin)]) for cell in row] for row in cells]
        yield from table_blocks(grid, False, origin, source.notes)


def _spans(text: str, size: int) -> Spans:
    look = Span(size=size)
    return tuple(
        replace(look, text=part, bold=bool(index % 2)) for index, part in enumerate(_BOLD.split(text)) if part
    )
