"""Finding the line of an editor's file that printed words came from.

Only letters and digits are compared, because a page adds hyphens and line breaks, and drops Markdown.
"""

from dataclasses import dataclass
from pathlib import Path

from regelwerk.diagnostics import Place

# Fewer letters than this may be anybody's. More than the longest tell no more.
_SHORTEST_MATCH, _LONGEST_MATCH = 10, 400
_STARTS_TRIED = 80


@dataclass(frozen=True)
class _SourceFile:
    """`positions` has the line and column of each of `letters`, counted from 0."""

    name: str
    lines: list[str]
    letters: str
    positions: list[tuple[int, int]]

    def place_of(self, index: int, length: int) -> Place:
        line, column = self.positions[index]
        last = max(at for on, at in self.positions[index : index + length] if on == line)
        return Place(self.name, line + 1, column + 1, last - column + 1, self.lines[line])


def locate(place: Place, words: str, in_whole_book: bool = False) -> Place:
    """Where `words` start, from the line of `place` on, or else `place`.

    Words that the page has added itself are passed over. A table or a calculation may come from another file.
    """
    sources = [_read(place.file, place.line)]
    sources += [_read(str(file)) for file in _files_of_book(Path(place.file))] if in_whole_book else []
    pieces = [letters for word in words.split() if (letters := _letters(word))]
    for start in range(min(len(pieces), _STARTS_TRIED)):
        sought = "".join(pieces[start : start + _LONGEST_MATCH])[:_LONGEST_MATCH]
        source, length = max(((one, _matched(sought, one.letters)) for one in sources), key=lambda it: it[1])
        if length >= min(_SHORTEST_MATCH, len("".join(pieces))):
            return source.place_of(source.letters.index(sought[:length]), length)
    return place


def _matched(sought: str, letters: str) -> int:
    """How many of the first letters of `sought` are found in one piece."""
    length = index = 0
    while length < len(sought) and (index := letters.find(sought[: length + 1], index)) >= 0:
        length += 1
    return length


def _letters(words: str) -> str:
    return "".join(filter(_counts, words))


def _counts(sign: str) -> bool:
    """Emoji and the marks of other scripts count too, so that they can be looked for."""
    return sign.isalnum() or "\u0900" <= sign < "\u2000" or sign >= "\u2600"


def _read(file: str, first_line: int = 1) -> _SourceFile:
    try:
        lines = Path(file).read_text("utf-8-sig", errors="replace").split("\n")
    except OSError:
        lines = []
    # A workbook is a zip file, which has no lines.
    lines = [] if lines and lines[0].startswith("PK\x03") else lines
    positions = [
        (number, column)
        for number in range(first_line - 1, len(lines))
        for column, sign in enumerate(lines[number])
        if _counts(sign)
    ]
    return _SourceFile(file, lines, "".join(lines[line][column] for line, column in positions), positions)


def _files_of_book(file: Path) -> list[Path]:
    book = next((folder for folder in file.parents[:2] if (folder / "book.yaml").is_file()), None)
    return sorted(book.rglob("*.yaml")) if book else []
