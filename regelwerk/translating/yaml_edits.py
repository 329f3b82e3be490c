"""Writing translations into a YAML text, and changing nothing else of it."""

import json
import re
import textwrap
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from regelwerk.translating.yaml_spans import KeyPath, Span, spans_of

_WIDTH = 110
_PLAIN_IN_BRACES = re.compile(r"[^\W\d_][\w .;()/'’+-]*")
_NEEDS_QUOTES = re.compile(r"^[\W\d]|: |:$| #|\s- |[^\S ]")
_ANCHOR = re.compile(r"&\S+\s+")


class _Edit(NamedTuple):
    start: int
    end: int
    words: str


def with_translations(text: str, language: str, translations: Iterable[tuple[KeyPath, str, str]]) -> str:
    """Each of `translations` is a text's path, the language of its original, and its new version."""
    root, edits = spans_of(text), []
    for path, own, words in translations:
        span = root.at(path)
        assert span, "the paths were read from this text"
        if span.kind == "scalar":
            edits += _second_language(text, span, own, language, words)
        elif old := span.children.get(language):
            edits.append(_replaced(text, old, span, words))
        else:
            edits.append(_appended(text, span, {language: _scalar(words, span.indent, span.is_flow)}))
    return _applied(text, edits)


def with_entries(text: str, key: str, language: str, entries: Mapping[str, str]) -> str:
    """Adds a text in `language` for each of `entries`, under the outermost `key`."""
    root = spans_of(text)
    lines = {name: f"{{{language}: {_scalar(words, 0, True)}}}" for name, words in entries.items()}
    if span := root.children.get(key):
        return _applied(text, [_appended(text, span, lines)])
    block = "".join(f"\n  {name}: {line}" for name, line in lines.items())
    flow = "{" + ", ".join(f"{name}: {line}" for name, line in lines.items()) + "}"
    return _applied(text, [_appended(text, root, {key: flow if root.is_flow else block})])


def with_list_entry(text: str, key: str, entry: str) -> str:
    """Unchanged if the text has no such list."""
    span = spans_of(text).children.get(key)
    if span is None or not span.children:
        return text
    last = span.children[len(span.children)]
    if span.is_flow:
        return _applied(text, [_Edit(last.end, last.end, f", {entry}")])
    end, dash = _line_end(text, last.end), text[text.rfind("\n", 0, last.start) + 1 : last.start]
    return _applied(text, [_Edit(end, end, f"\n{dash}{entry}")])


def _applied(text: str, edits: Iterable[_Edit]) -> str:
    pieces, position = [], 0
    for edit in sorted(edits, key=lambda edit: edit[:2]):
        pieces += [text[position : edit.start], edit.words]
        position = edit.end
    return "".join([*pieces, text[position:]])


def _second_language(text: str, span: Span, own: str, language: str, words: str) -> list[_Edit]:
    """A text that was one string becomes one string for each language."""
    parent = span.parent
    assert parent
    anchor = _ANCHOR.match(text, span.start, span.end)
    start = anchor.end() if anchor else span.start
    typed, before = text[start : span.end], text[text.rfind("\n", 0, start) + 1 : start]
    is_short = "\n" not in typed + words and len(before + typed + words) < _WIDTH - 20
    if parent.is_flow or is_short:
        stays = parent.is_flow or typed[0] in "\"'" or _PLAIN_IN_BRACES.fullmatch(typed)
        first = typed if stays else json.dumps(typed, ensure_ascii=False)
        return [_Edit(start, span.end, f"{{{own}: {first}, {language}: {_scalar(words, 0, True)}}}")]
    starts_its_line = not before.strip(" -")
    indent = len(before) if starts_its_line else parent.indent + 2 + 2 * (parent.kind == "list")
    shifted = re.sub(r"\n(?=.)", "\n" + " " * max(2, indent - parent.indent), typed)
    opening = "" if starts_its_line else "\n" + " " * indent
    end = _line_end(text, span.end)
    return [
        _Edit(
            start - (len(before) - len(before.rstrip())) * bool(opening),
            span.end,
            f"{opening}{own}: {shifted}",
        ),
        _Edit(end, end, f"\n{' ' * indent}{language}: {_scalar(words, indent, False)}"),
    ]


def _replaced(text: str, old: Span, versions: Span, words: str) -> _Edit:
    is_followed = bool(text[old.end : _line_end(text, old.end)].strip())
    header = re.match(r"[|>]\S*( +#.*)", text[old.start : old.end])
    first, newline, rest = _scalar(words, versions.indent, versions.is_flow or is_followed).partition("\n")
    anchor = _ANCHOR.match(text, old.start, old.end)
    return _Edit(
        anchor.end() if anchor else old.start, old.end, first + (header[1] if header else "") + newline + rest
    )


def _appended(text: str, span: Span, entries: Mapping[str, str]) -> _Edit:
    if not span.is_flow:
        end = _line_end(text, span.end)
        lines = (f"{key}:{'' if value[0].isspace() else ' '}{value}" for key, value in entries.items())
        return _Edit(end, end, "".join(f"\n{' ' * span.indent}{line}" for line in lines))
    last = max((child.end for child in span.children.values()), default=span.end - 1)
    added = ", ".join(f"{key}: {value}" for key, value in entries.items())
    return _Edit(last, last, ", " * bool(span.children) + added)


def _line_end(text: str, position: int) -> int:
    return end if (end := text.find("\n", position)) >= 0 else len(text)


def _scalar(words: str, indent: int, on_one_line: bool) -> str:
    """As an editor would write it under a key that is indented by `indent`."""
    quoted, margin = json.dumps(words, ensure_ascii=False), " " * (indent + 2)
    if on_one_line:
        return words if _PLAIN_IN_BRACES.fullmatch(words) and " - " not in words else quoted
    if not words.replace("\n", "").isprintable():
        return quoted
    if "\n" in words:
        return "|\n" + textwrap.indent(words, margin, lambda line: line != "\n")
    if len(words) + indent > _WIDTH and "  " not in words:
        lines = textwrap.wrap(words, _WIDTH - indent, break_long_words=False, break_on_hyphens=False)
        return ">-" + "".join(f"\n{margin}{line}" for line in lines)
    return quoted if _NEEDS_QUOTES.search(words) else words
