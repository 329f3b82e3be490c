"""A stranger's style sheet, written out afresh: it can load nothing but the pictures of its own book."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from regelwerk import limits
from regelwerk.diagnostics import InputError, Place, error
from regelwerk.load import style_vocabulary as vocabulary
from regelwerk.load.book_files import read_book_file
from regelwerk.load.decoding import decode, place_in
from regelwerk.load.layout import STYLE_ENDINGS
from regelwerk.load.pictures import read_picture_file
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.node import Node
from regelwerk.model.look import StyleDeclaration, StyleSheet
from regelwerk.model.picture import PictureFile

_Pieces = Iterator[str | PictureFile]
_DISGUISES = re.compile(r"\\|</|<!--|[\x00-\x08\x0b\x0c\x0e-\x1f]|[0-9]{30}")
_BRACKETS = {"() block": "()", "[] block": "[]"}
_SHAPE = "A rule looks like `h1 { color: navy; }`."


def read_style_sheet(node: Node, scope: Scope, is_for_print: bool) -> StyleSheet:
    """Each declaration becomes `!important`, so that an editor need not outdo the built-in selectors."""
    import tinycss2

    source, content = read_book_file(node, scope, STYLE_ENDINGS, limits.STYLE_BYTES)
    text, warnings = decode(content, str(source.path))
    scope.report.diagnostics.extend(warnings)
    if found := _DISGUISES.search(text):
        message = f"A style sheet cannot hold `{found[0]}`." if found[0].isprintable() else "This is no text."
        hint = "Remove it. In place of an escape with a backslash, type the character itself."
        raise InputError(error("bad-style", place_in(text, str(source.path), found), message, hint))
    reader = _StyleReader(str(source.path), re.split("\r\n|\r|\n", text), scope, is_for_print)
    pieces = tuple(reader.rules(tinycss2.parse_stylesheet(text, True, True)))
    return StyleSheet(pieces, tuple(reader.declarations))


class _StyleReader:
    def __init__(self, file: str, lines: list[str], scope: Scope, is_for_print: bool) -> None:
        self.file, self.lines, self.scope, self.is_for_print = file, lines, scope, is_for_print
        self.declarations: list[StyleDeclaration] = []
        self.pictures: dict[str, PictureFile] = {}

    def rules(self, rules: Sequence[Any], is_in_media: bool = False) -> _Pieces:
        import tinycss2

        for rule in rules:
            keyword = getattr(rule, "lower_at_keyword", None)
            if keyword == "charset":
                continue
            if keyword not in (None, "media", "page") or (keyword == "media" and is_in_media):
                hint = "Name fonts under `look` in book.yaml, and keep all rules in this one file."
                raise self._fault(rule, f"`@{keyword}` cannot be used here.", hint)
            if rule.type == "error" or rule.content is None:
                raise self._fault(rule, "This is not a complete rule.", _SHAPE)
            head = "".join(map(str, self._tokens(rule.prelude, may_load=False))).strip()
            if keyword != "media":
                yield from self._rule(rule, head, is_page=keyword == "page")
            elif not self.is_for_print or head.lower() == "print":
                inner = self.rules(tinycss2.parse_rule_list(rule.content, True, True), is_in_media=True)
                yield from inner if self.is_for_print else (f"@media {head}{{\n", *inner, "}\n")

    def _rule(self, rule: Any, head: str, is_page: bool) -> _Pieces:
        import tinycss2

        if is_page and head:
            raise self._fault(rule, "`@page` cannot choose among the pages.", f"Remove `{head}`.")
        if self.is_for_print and not is_page:
            self._require_printable_selector(rule, head)
        yield "@page{" if is_page else f"{head}{{"
        for entry in tinycss2.parse_blocks_contents(rule.content, True, True):
            if entry.type != "declaration":
                hint = f"{_SHAPE} Look for a missing `:`, `;` or `}}`. Rules cannot stand within rules."
                raise self._fault(entry, "This is not a property with its value.", hint)
            allowed = vocabulary.PAGE_PROPERTIES if is_page else vocabulary.PRINT_PROPERTIES
            if self.is_for_print and not allowed.fullmatch(entry.lower_name):
                hint = "`@page` can set the background." if is_page else vocabulary.PRINT_PROPERTIES_IN_WORDS
                hint += " Put what is only meant for the site within `@media screen { }`."
                raise self._fault(entry, f"`{entry.name}` cannot be set in print.", hint)
            value = list(self._tokens(entry.value, may_load=True))
            if len(self.declarations) >= limits.STYLE_DECLARATIONS:
                message = f"This style sheet sets more than {limits.STYLE_DECLARATIONS} properties."
                raise self._fault(entry, message, "Keep only what differs from the built-in look.")
            written = StyleSheet((entry.name, ":", *value)).css(lambda file: file.address_in_print)
            self.declarations.append(StyleDeclaration(written, self._place(entry)))
            yield from (f"{entry.name}:", *value, " !important;")
        yield "}\n"

    def _require_printable_selector(self, rule: Any, selector: str) -> None:
        import cssselect2

        try:
            compiled = cssselect2.compile_selector_list(selector)
        except (cssselect2.SelectorError, SyntaxError, RecursionError, MemoryError):
            compiled = None
        # Each `~` multiplies the work by the number of paragraphs in a chapter.
        if (
            not compiled
            or "~" in selector
            or any(one.pseudo_element not in (None, "marker") for one in compiled)
        ):
            hint = "Choose by element or class, such as `h2` or `.aside.example`."
            raise self._fault(rule, f"`{selector[:60]}` is no selector that works in print.", hint)
        if any(sum(one.specificity) > limits.STYLE_SELECTOR_PARTS for one in compiled) or any(
            len(one.split()) > limits.STYLE_SELECTOR_PARTS for one in selector.split(",")
        ):
            message = f"This selector has more than {limits.STYLE_SELECTOR_PARTS} parts."
            raise self._fault(rule, message, "Choose by the innermost element or class.")

    def _tokens(self, tokens: Sequence[Any], may_load: bool, depth: int = 0) -> _Pieces:
        functions = vocabulary.PRINT_FUNCTIONS if self.is_for_print else vocabulary.SITE_FUNCTIONS
        for token in tokens:
            if self._follows_comment(token):
                yield " "
            if token.type == "url" or (token.type == "function" and token.lower_name == "url"):
                yield self._picture(token, may_load)
            elif token.type in ("error", "{} block", "at-keyword") or token == ";":
                raise self._fault(token, "A bracket, quote or semicolon is missing or too many here.", _SHAPE)
            elif depth >= limits.STYLE_NESTING:
                raise self._fault(
                    token, "Too many brackets stand within each other.", "Write it more simply."
                )
            elif token.type == "function":
                if token.lower_name not in functions:
                    hint = f"These functions can be used: {', '.join(sorted(functions))}."
                    raise self._fault(token, f"`{token.name}()` cannot be used here.", hint)
                yield from (f"{token.lower_name}(", *self._tokens(token.arguments, may_load, depth + 1), ")")
            elif token.type in _BRACKETS:
                opening, closing = _BRACKETS[token.type][0], _BRACKETS[token.type][1]
                yield from (opening, *self._tokens(token.content, may_load, depth + 1), closing)
            else:
                self._require_moderate(token)
                yield token.serialize()

    def _follows_comment(self, token: Any) -> bool:
        """What a comment kept apart must not grow together, as `ur` and `l(` would."""
        line: str = self.lines[token.source_line - 1]
        return line.endswith("*/", 0, token.source_column - 1)

    def _require_moderate(self, token: Any) -> None:
        is_number = token.type in ("number", "dimension", "percentage")
        if self.is_for_print and is_number and token.value:
            least, most = limits.STYLE_NUMBERS
            if not least <= abs(token.value) <= most:
                message = f"In print, a number has to be 0, or lie between {least} and {most}."
                raise self._fault(token, message, "Write a size that fits on paper.")

    def _picture(self, token: Any, may_load: bool) -> PictureFile:
        arguments = [one for one in getattr(token, "arguments", [token]) if one.type != "whitespace"]
        if not may_load or len(arguments) != 1 or arguments[0].type not in ("url", "string"):
            hint = "Write the path of a picture from the book's folder, like `url(pictures/paper.png)`."
            raise self._fault(token, "`url()` cannot be used like this.", hint)
        name = arguments[0].value
        if name not in self.pictures:
            if len(self.pictures) >= limits.STYLE_PICTURES:
                message = f"This style sheet names more than {limits.STYLE_PICTURES} pictures."
                raise self._fault(token, message, "Use fewer.")
            self.pictures[name] = read_picture_file(Node("scalar", self._place(token), name), self.scope)
        return self.pictures[name]

    def _place(self, token: Any) -> Place:
        return Place(self.file, token.source_line, token.source_column, 1, self.lines[token.source_line - 1])

    def _fault(self, token: Any, message: str, hint: str) -> InputError:
        return InputError(error("bad-style", self._place(token), message, hint))
