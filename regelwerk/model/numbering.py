"""How rules are numbered: the style of each level, and counting on from a number that was typed."""

import re
from dataclasses import dataclass
from string import ascii_lowercase
from typing import TypeAlias

NO_NUMBER = "none"
_LEVEL = r"\([1aAiI]\)|[.-]?[1aAiI]"
# Two levels of one kind with nothing between them could not be told apart: is 111 rule 1 of chapter 11?
_RUN_TOGETHER = re.compile(r"11|[ai]{2}|[AI]{2}")
_COUNT = {"1": "[0-9]+", "a": "(?<![a-z])[a-z]{1,2}", "A": "(?<![A-Z])[A-Z]{1,2}"}
_COUNT |= {"i": "(?<![a-z])[ivxlcdm]+", "I": "(?<![A-Z])[IVXLCDM]+"}
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50, "xl": 40}
_ROMAN |= {"x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}


@dataclass(frozen=True)
class Level:
    """`style` is how the level writes the number one: 1, a, A, i or I."""

    before: str = "."
    style: str = "1"
    after: str = ""

    def written(self, count: int) -> str:
        if self.style == "1":
            return str(count)
        letters = _as_letters(count) if self.style in "aA" else _as_roman(count)
        return letters.upper() if self.style.isupper() else letters

    def count_of(self, written: str) -> int:
        if self.style == "1":
            return int(written)
        return _from_letters(written.lower()) if self.style in "aA" else _from_roman(written.lower())


# The levels below a part, outermost first. Any further level is like `.1`. None stands for no numbers.
Numbering: TypeAlias = tuple[Level, ...] | None


def parse_numbering(pattern: str) -> Numbering:
    """Such as `1.1.1a`, whose first figure stands for the part itself. Raises ValueError."""
    if pattern == NO_NUMBER:
        return None
    if not re.fullmatch(f"[1aAiI](?:{_LEVEL})+", pattern) or _RUN_TOGETHER.search(pattern):
        raise ValueError(pattern)
    return tuple(
        Level("(", level[1], ")") if level[0] == "(" else Level(level[:-1], level[-1])
        for level in re.findall(_LEVEL, pattern[1:])
    )


class RuleCounter:
    """Gives the rules of one parent their numbers, one after the other."""

    def __init__(self, parent_number: str, numbering: Numbering) -> None:
        self.numbering_below: Numbering = numbering and numbering[1:]
        self._level = numbering[0] if numbering else Level()
        is_counting = parent_number and numbering is not None
        self._start = parent_number + self._level.before if is_counting else None
        self._is_switched_off = numbering is None
        self._count = 0

    def next_number(self, typed: str = "") -> str:
        """A `typed` number is kept. If it ends in this level's style, later rules count on from it."""
        level = self._level
        if typed == NO_NUMBER:
            return ""
        if typed:
            ending = re.fullmatch(f"(.*?)({_COUNT[level.style]}){re.escape(level.after)}", typed)
            if ending and not self._is_switched_off:
                self._start, self._count = ending[1], level.count_of(ending[2])
            return typed
        if self._start is None:
            return ""
        self._count += 1
        return f"{self._start}{level.written(self._count)}{level.after}"


def _as_letters(count: int) -> str:
    """After z come aa and ab."""
    rounds, letter = divmod(count - 1, len(ascii_lowercase))
    return (_as_letters(rounds) if rounds else "") + ascii_lowercase[letter]


def _from_letters(letters: str) -> int:
    count = 0
    for letter in letters:
        count = count * len(ascii_lowercase) + ascii_lowercase.index(letter) + 1
    return count


def _as_roman(count: int) -> str:
    letters = ""
    for numeral, worth in _ROMAN.items():
        times, count = divmod(count, worth)
        letters += numeral * times
    return letters


def _from_roman(letters: str) -> int:
    return sum(_ROMAN[numeral] for numeral in re.findall("cm|cd|xc|xl|ix|iv|.", letters))
