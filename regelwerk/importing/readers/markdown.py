"""Markdown, with the tables and footnotes of GitHub and the liberties of older tools."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from html import escape

from markdown_it import MarkdownIt
from markdown_it.token import Token

from regelwerk import limits
from regelwerk.importing.document import Document
from regelwerk.importing.notes import quoted
from regelwerk.importing.readers.html import html_document
from regelwerk.importing.readers.html_tree import parse_html
from regelwerk.importing.readers.pipe_rows import TABLE_RULE, cells_of
from regelwerk.importing.readers.source import Source
from regelwerk.language.text_parser import read_emphasis

_FRONT_MATTER = re.compile(r"---\n((?:[\w-]+:.*\n)(?:(?:[\w-]+:|[ \t#-]).*\n|\n)*?)(?:---|\.\.\.)\n")
# `#1 is the first` and `#hashtag` start no heading.
_TIGHT_HEADING = re.compile(r"^(>? ?)(#{2,6}(?=[^\s#])|#(?=[^\W\d_a-z]|\d+\.))(.*)")
_HEADING_ID = re.compile(r"^(#{1,6} .*?) ?\{:? ?#([\w:.-]+)[^{}]*\}$")
_FOOTNOTE = re.compile(r"(?m)^\[\^([^\s\[\]]{1,80})\]:")
_FOOTNOTE_MARK = re.compile(r"\[\^([^\s\[\]]{1,80})\]")
_DEEPEST = 40


def read_markdown(source: Source) -> Document:
    text, about = source.text(), {}
    if front := _FRONT_MATTER.match(text):
        about = {
            key: value.strip("\"' ") for key, value in re.findall(r"(?m)^(title|author): *(.*)", front[1])
        }
        if others := re.sub(r"(?m)^(title|author):.*", "", front[1]).strip():
            source.notes.lost(source.at_line(1), f"The settings {quoted(others)} are left out.")
        text = "\n" * front[0].count("\n") + text[front.end() :]
    lines = _with_footnotes_as_html(text).split("\n")
    _mend_lines(lines)
    tokens = _parser().parse("\n".join(lines))
    _mark_lines_and_numbers(tokens, source)
    html = _parser().renderer.render(tokens, _parser().options, {})
    document = html_document(parse_html(html, is_from_markdown=True), source)
    return replace(document, title=about.get("title", ""), authors=about.get("author", ""))


@cache
def _parser() -> MarkdownIt:
    parser = _AnyLinks("commonmark", {"maxNesting": _DEEPEST}).enable(["table", "strikethrough"])
    parser.inline.ruler.at("emphasis", read_emphasis)
    return parser


class _AnyLinks(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """The writer decides which links a book can have."""
        return True


def _with_footnotes_as_html(text: str) -> str:
    """A footnote becomes a list item, as that takes indented paragraphs in the same way."""
    defined = set(_FOOTNOTE.findall(text))
    text = _FOOTNOTE.sub(lambda found: f'+ <a id="footnote-{escape(found[1])}"></a>', text)
    return _FOOTNOTE_MARK.sub(
        lambda found: (
            f'<a href="#footnote-{escape(found[1])}" class="footnote"></a>'
            if found[1] in defined
            else found[0]
        ),
        text,
    )


def _mend_lines(lines: list[str]) -> None:
    is_code = False
    for index, line in enumerate(lines):
        is_code ^= line.startswith(("```", "~~~"))
        if is_code:
            continue
        if tight := _TIGHT_HEADING.match(line):
            line = f"{tight[1]}{tight[2]} {tight[3].rstrip('# ')}"
        lines[index] = _HEADING_ID.sub(r'\1<a id="\2"></a>', line) if len(line) < 500 else line
        if index and "|" in line and "|" in lines[index - 1] and TABLE_RULE.fullmatch(line):
            _widen_table(lines, index)


def _widen_table(lines: list[str], rule: int) -> None:
    """Markdown drops the cells that a row has beyond the headings. Far too wide a table stays text."""
    end = rule + 1
    while end < len(lines) and "|" in lines[end] and not TABLE_RULE.fullmatch(lines[end]):
        end += 1
    headings = cells_of(lines[rule - 1])
    width = max(len(cells_of(line)) for line in (lines[rule - 1], *lines[rule + 1 : end]))
    if width > limits.SHEET_COLUMNS:
        lines[rule] = ""
    elif not width == len(headings) == len(cells_of(lines[rule])):
        lines[rule - 1] = f"|{'|'.join(headings)}|" + " |" * (width - len(headings))
        lines[rule] = "|" + "---|" * width


def _mark_lines_and_numbers(tokens: Iterable[Token], source: Source) -> None:
    first_numbers: dict[int, str] = {}
    for token in tokens:
        if token.map and token.type == "html_block":
            token.content = f'<wbr data-line="{token.map[0] + 1}">{token.content}'
        elif token.map and token.type != "inline":
            token.attrSet("data-line", token.map[0] + 1)
            if token.level >= _DEEPEST - 1:
                source.notes.lost(
                    source.at_line(token.map[0] + 1), "What is nested deeper than this is left out."
                )
        if token.type == "ordered_list_open":
            first_numbers.pop(token.level + 1, None)
        # A list keeps its typed numbers, unless they are all the same in order to be counted.
        elif token.type == "list_item_open" and token.info != first_numbers.setdefault(
            token.level, token.info
        ):
            token.attrSet("value", token.info)
