"""The lines of plain text, and which of them are one paragraph that a page's edge has broken."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from regelwerk.importing.guessing.wording import LIST_MARKER, NUMBER_AT_START
from regelwerk.importing.notes import quoted
from regelwerk.importing.readers.source import Source

_ENDS_A_SENTENCE = re.compile(r"[.!?:][\"'“”»«)*]*$")
_UNDERLINE = re.compile(r"={3,}|-{3,}")
_AFTER_A_KEPT_HYPHEN = ("und", "oder", "bzw", "and", "or")
_WIDEST_PAGE = 130


@dataclass
class Line:
    text: str
    number: int
    empty_lines_above: int
    is_row: bool = False
    underline: str = ""


def lines_of(text: str) -> list[Line]:
    lines: list[Line] = []
    empty = 0
    for number, typed in enumerate(text.split("\n"), 1):
        if _UNDERLINE.fullmatch(typed.strip()):
            if lines and not empty:
                lines[-1].underline = typed.strip()[0]
            empty += 1
        elif typed.strip():
            lines.append(Line(typed.strip(" "), number, empty))
            empty = 0
        else:
            empty += 1
    for above, below in pairwise(lines):
        if not below.empty_lines_above and _has_cells(above.text) and _has_cells(below.text):
            above.is_row = below.is_row = True
    for line in lines:
        line.text = line.text if line.is_row else line.text.strip()
    return lines


def joined_lines(lines: Sequence[Line], source: Source) -> list[Line]:
    lengths = sorted(len(line.text) for line in lines if not line.is_row)
    width = lengths[len(lengths) * 9 // 10] if lengths else 0
    breaks = [below for above, below in pairwise(lines) if _breaks_a_sentence(above, below, width)]
    if not breaks or (width > _WIDEST_PAGE and len(breaks) * 10 < len(lines)):
        return list(lines)
    source.notes.guessed(
        source.at_line(breaks[0].number), "Lines that a page's edge has broken are joined, throughout."
    )
    is_double_spaced = sum(bool(line.empty_lines_above) for line in breaks) * 2 > len(breaks)
    words = {word for line in lines for word in re.findall(r"\w+", line.text.lower())}
    paragraphs = [[lines[0]]]
    for above, below in pairwise(lines):
        if below.empty_lines_above <= is_double_spaced and _goes_on(above, below, width):
            paragraphs[-1].append(below)
        else:
            paragraphs.append([below])
    for first, *others in paragraphs:
        texts = [_with_its_joint(above, below, words, source) for above, below in pairwise([first, *others])]
        first.text = "".join([*texts, (others or [first])[-1].text])
    return [paragraph[0] for paragraph in paragraphs]


def _has_cells(text: str) -> bool:
    """A tab after a number or a bullet only indents."""
    start = LIST_MARKER.match(text.strip()) or re.match(r"\d+(\.\d+)+\.?\t(?=[^\W\d])", text)
    is_list = start and text.strip().count("\t") == 1 and start[0].endswith("\t")
    return "|" in text or ("\t" in text.strip() and not is_list)


def _breaks_a_sentence(above: Line, below: Line, width: int) -> bool:
    is_open = not _ENDS_A_SENTENCE.search(above.text) and len(above.text) > width * 0.6
    return (
        is_open and below.text[0].islower() and below.empty_lines_above < 2 and _goes_on(above, below, width)
    )


def _goes_on(above: Line, below: Line, width: int) -> bool:
    if above.is_row or below.is_row or above.underline or below.underline or LIST_MARKER.match(below.text):
        return False
    number = NUMBER_AT_START.match(below.text)
    if number and "." in number["number"] and below.text[number.end() :][:1].isupper():
        return False
    if _ENDS_A_SENTENCE.search(above.text):
        return below.text[0].islower() or (not below.empty_lines_above and len(above.text) > width * 0.85)
    return (
        below.text[0].islower()
        or below.text[0] == "("
        or above.text[-1] in ",-"
        or len(above.text) > width * 0.6
    )


def _with_its_joint(above: Line, below: Line, words: set[str], source: Source) -> str:
    """A hyphen at a line's end goes only if the text has the whole word elsewhere."""
    start, end = re.search(r"(\w{1,40})-$", above.text[-41:]), re.match(r"\w+", below.text)
    if not (start and end) or end[0] in _AFTER_A_KEPT_HYPHEN:
        return f"{above.text} "
    if (start[1] + end[0]).lower() in words:
        return above.text[:-1]
    if end[0].islower():
        message = (
            f"{quoted(start[0] + end[0])} keeps the hyphen from the line's end. Remove it if it is one word."
        )
        source.notes.guessed(source.at_line(above.number), message)
    return above.text
