"""Finding the one line whose indentation or colon keeps a file from being read.

A parser stumbles some lines after such a mistake, and a schema finds fault with all that hangs on it. So
small repairs are tried on the lines before, and the editor is told of the one after which the file is sound.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import count, islice

from regelwerk import limits
from regelwerk.diagnostics import Diagnostic, Place, error
from regelwerk.load.yaml.reader import sound_yaml
from regelwerk.load.yaml.schema import outer_keys, schema_errors

_STUMBLES = {"yaml-syntax", "yaml-colon", "yaml-special-start"}
_MISFITS = {"unknown-key", "missing-key", "empty-value", "wrong-shape", "bad-name"}
_KEY_ALONE = re.compile(r" *(?:- +)?(?P<key>[a-z][a-z0-9_-]*)(?= |$)")
_KEYED = re.compile(r" *(- |[^:]{1,80}:( |$))")
_COMMON_KEYS = ("text", "title", "label", "name", "definition", "inputs", "values", "id")
_SLOW_PARSER_COST = 3

Repair = tuple[list[str], Diagnostic]


def traced(problems: Sequence[Diagnostic], text: str, kind: str) -> Sequence[Diagnostic]:
    """The mistake behind `problems`, or else they themselves. `kind` names the file's schema."""
    first = min(problems, key=lambda problem: problem.place)
    codes = {problem.code for problem in problems}
    alone = len(problems) == 1 and first.code in _MISFITS
    if not codes <= _STUMBLES | _MISFITS or (alone and not _may_be_misplaced(first)):
        return problems
    lines = text.split("\n")
    starts = sorted({problem.place.line - 1 for problem in problems})[:3]
    suspects = list(dict.fromkeys(index for start in starts for index in _suspects(lines, start)))
    keys = [] if alone else [*_COMMON_KEYS, *outer_keys(kind)]
    repairs = _repairs(lines, suspects, keys, first.place.file)
    tries, slow_tries = limits.REPAIR_CHARACTERS // max(len(text), 2000), count()
    for repaired, mistake in islice(repairs, tries):
        if not _is_sound("\n".join(repaired), kind, lambda: next(slow_tries) < tries // _SLOW_PARSER_COST):
            continue
        if not alone or mistake.code != "yaml-indentation":
            return [mistake]
        # A single misfit may as well be what it seems, so its message stays.
        if mistake.place.line == first.place.line:
            return [replace(first, hint=f"{first.hint}\nOr is it in the wrong place? {mistake.hint}")]
    return problems


def _may_be_misplaced(problem: Diagnostic) -> bool:
    return problem.code in ("unknown-key", "wrong-shape") and not problem.hint.startswith("Did you mean")


def _is_sound(text: str, kind: str, may_be_slow: Callable[[], bool]) -> bool:
    root = sound_yaml(text, may_be_slow)
    return root is not None and not schema_errors(root, kind)


def _suspects(lines: list[str], start: int) -> Iterator[int]:
    """The line, the three before it, and those further up that it could belong to."""
    filled = [index for index, line in enumerate(lines[: start + 1]) if line.strip()[:1] not in ("", "#")]
    yield from reversed(filled[-4:])
    depth = max((_indent(lines[index]) for index in filled[-2:]), default=0)
    for index in reversed(filled):
        if _indent(lines[index]) < depth:
            depth = _indent(lines[index])
            yield index
    yield from [index for index in filled if _indent(lines[index]) % 2][-1:]


def _repairs(lines: list[str], suspects: list[int], keys: list[str], file: str) -> Iterator[Repair]:
    """The likeliest first."""

    def repair(index: int, new: list[str], code: str, message: str, hint: str) -> Repair:
        line = lines[index]
        place = Place(file, index + 1, _indent(line) + 1, len(line.strip()), line)
        return [*lines[:index], *new, *lines[index + 1 :]], error(code, place, message, hint)

    def shifts(by: Sequence[int], odd: bool) -> Iterator[Repair]:
        for step in by:
            for index in suspects:
                line, now = lines[index], _indent(lines[index])
                if (wanted := now + step) >= 0 and now % 2 == odd and _KEYED.match(line):
                    message = f"This line is indented too {'far' if wanted < now else 'little'}."
                    hint = f"The line fits with {wanted or 'no'} spaces before it; it has {now}."
                    yield repair(index, [" " * wanted + line.lstrip()], "yaml-indentation", message, hint)

    for index in suspects:
        if found := _KEY_ALONE.match(line := lines[index]):
            message, hint = f"A colon is missing after `{found['key']}`.", f"Write `{found['key']}:`."
            yield repair(index, [f"{found[0]}:{line[found.end() :]}"], "yaml-syntax", message, hint)
    yield from shifts((-1, 1), odd=True)
    yield from shifts((-2, 2), odd=False)
    for key in dict.fromkeys(keys):
        for index in suspects[:2]:
            if (now := _indent(lines[index])) >= 2:
                message = "This line has no key above it to belong to."
                hint = f"Add the line with that key, with {now - 2 or 'no'} spaces before it."
                heading = f"{' ' * (now - 2)}{key}:"
                yield repair(index, [heading, lines[index]], "yaml-indentation", message, hint)
    yield from shifts((-4, 4), odd=False)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip(" "))
