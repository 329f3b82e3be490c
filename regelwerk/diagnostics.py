"""What is wrong, where, and how to mend it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Literal

EXCERPT_WIDTH = 100


@dataclass(frozen=True, order=True)
class Place:
    """A stretch of a file, counted from 1. `excerpt` is its line; a long text goes on in `further_lines`."""

    file: str
    line: int = 1
    column: int = 1
    length: int = 1
    excerpt: str = ""
    further_lines: tuple[str, ...] = field(default=(), compare=False, repr=False)

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}"

    def narrowed_to(self, part: str) -> "Place":
        """The place of `part`, where this stretch shows it."""
        pattern = re.compile(rf"(?<!\w){re.escape(part)}(?!\w)" if part.isidentifier() else re.escape(part))
        for offset, line in enumerate((self.excerpt, *self.further_lines)):
            if found := pattern.search(line, 0 if offset else self.column - 1):
                return Place(self.file, self.line + offset, found.start() + 1, len(part), line)
        return self


@dataclass(frozen=True)
class Diagnostic:
    """`missing` is a name that was looked for in vain."""

    severity: Literal["error", "warning"]
    code: str
    place: Place
    message: str
    hint: str
    missing: str = ""

    def as_json(self) -> dict[str, str | int]:
        return {
            "severity": self.severity,
            "code": self.code,
            "file": self.place.file,
            "line": self.place.line,
            "column": self.place.column,
            "message": self.message,
            "hint": self.hint,
        }

    def __str__(self) -> str:
        headline, *details = self.message.split("\n")
        lines = [f"{self.place}: {self.severity}: {headline} [{self.code}]", *_underlined(self.place)]
        lines += [f"  {line}" for line in (*details, *self.hint.splitlines())]
        return "\n".join(map(printable, lines))


def printable(line: str) -> str:
    """A stranger's file must not steer the terminal."""
    return "".join(sign if sign.isprintable() else " " for sign in line)


def error(code: str, place: Place, message: str, hint: str, missing: str = "") -> Diagnostic:
    return Diagnostic("error", code, place, message, hint, missing)


def warning(code: str, place: Place, message: str, hint: str) -> Diagnostic:
    return Diagnostic("warning", code, place, message, hint)


class InputError(Exception):
    """The user's files are at fault. `diagnostics` holds every problem that was found."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


class CommandError(Exception):
    """Something that has no place in a file stops the work. The message says how to mend it."""


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


def in_order(diagnostics: Iterable[Diagnostic]) -> list[Diagnostic]:
    """By file and line, each once: a shared step is read again for every scenario that uses it."""
    distinct: dict[tuple[Place, str], Diagnostic] = {}
    for diagnostic in diagnostics:
        distinct.setdefault((diagnostic.place, diagnostic.message), diagnostic)
    return _by_missing_name(sorted(distinct.values(), key=lambda diagnostic: diagnostic.place))


def _by_missing_name(diagnostics: list[Diagnostic]) -> list[Diagnostic]:
    """What was renamed or deleted is missed wherever it is used, and yet is one mistake."""
    groups: dict[str | int, list[Diagnostic]] = {}
    for index, diagnostic in enumerate(diagnostics):
        groups.setdefault(diagnostic.missing or index, []).append(diagnostic)
    told = []
    for first, *others in groups.values():
        places = [
            f"line {other.place.line}" if other.place.file == first.place.file else str(other.place)
            for other in others
        ]
        shown = ", ".join(dict.fromkeys(places[:20])) + (", …" if places[20:] else "")
        told.append(
            replace(first, message=f"{first.message}\nIt is also used in {shown}.") if others else first
        )
    return told


def closest(word: str, known: Iterable[str]) -> str | None:
    by_folded = {name.casefold(): name for name in known}
    matches = get_close_matches(word.casefold()[:80], by_folded, n=1, cutoff=0.7)
    return by_folded[matches[0]] if matches else None


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint with the nearest known word; without one, `otherwise` or the words that are possible."""
    names = list(known)
    if match := closest(word, names):
        return f"Did you mean `{match}`?"
    return otherwise or f"Possible here: {', '.join(names) or 'nothing'}."


def _underlined(place: Place) -> list[str]:
    if not place.excerpt.strip():
        return []
    start = max(0, place.column - 1 - EXCERPT_WIDTH // 2) if len(place.excerpt) > EXCERPT_WIDTH else 0
    shown = place.excerpt[start : start + EXCERPT_WIDTH].rstrip()
    offset = place.column - 1 - start
    carets = "^" * max(1, min(place.length, len(shown) - offset))
    number = str(place.line)
    return [f"  {number} | {shown}", f"  {' ' * len(number)} | {' ' * offset}{carets}"]
