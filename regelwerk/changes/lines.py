"""A line of a comparison, with the words that went and came, for the terminal and for a page."""

import re

from regelwerk.model.edition import ChangeLine, ChangePiece

# Until a line is finished, its changes are marked with control characters, which no text of a library holds.
_GONE, _COME, _END = "\x01", "\x02", "\x03"
_MARKED = re.compile(f"([{_GONE}{_COME}])([^{_END}]*){_END}")
_BRACKETS = {"same": "{}", "gone": "[-{}-]", "come": "{{+{}+}}"}


def gone(words: str) -> str:
    return words and f"{_GONE}{words}{_END}"


def come(words: str) -> str:
    return words and f"{_COME}{words}{_END}"


def change_line(marked: str, technical: bool = False) -> ChangeLine:
    first, *others = _MARKED.split(marked.removeprefix("  "))
    pieces: list[ChangePiece] = [("same", first)]
    for mark, words, after in zip(others[::3], others[1::3], others[2::3], strict=True):
        pieces += [("gone" if mark == _GONE else "come", words), ("same", after)]
    return ChangeLine(tuple(piece for piece in pieces if piece[1]), marked.startswith("  "), technical)


def as_plain_text(line: ChangeLine) -> str:
    return "  " * line.indented + "".join(_BRACKETS[kind].format(words) for kind, words in line.pieces)
