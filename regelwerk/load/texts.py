"""Texts, with the figures that they mention."""

import re
from collections.abc import Collection

from regelwerk import limits
from regelwerk.diagnostics import InputError, Place, error
from regelwerk.language.text_parser import parse_text
from regelwerk.language.text_tree import TextTree, placeholder_names
from regelwerk.load.scope import Scope
from regelwerk.load.text_warnings import text_warnings
from regelwerk.load.yaml.node import Node
from regelwerk.model.formula import Figure
from regelwerk.model.text import FootnoteMark, Icon, Text

LANGUAGE = re.compile(r"[a-z]{2}(-[A-Z]{2})?")
_ESCAPED_SIGN = re.compile(r"\\[\\\[\]{}|]")


def is_text(node: Node) -> bool:
    if node.kind == "map":
        return bool(node.entries) and all(
            LANGUAGE.fullmatch(key) and value.kind == "scalar" for key, value in node.entries.items()
        )
    return node.kind == "scalar"


def versions(node: Node, scope: Scope) -> dict[str, Node]:
    """A text's nodes by language, the book's first."""
    scope.report.text_languages[node.place] = scope.language
    if node.kind == "scalar":
        return {scope.language: node}
    return dict(sorted(node.entries.items(), key=lambda entry: entry[0] != scope.language))


def read_text(node: Node, scope: Scope, filled_later: Collection[str] = ()) -> Text:
    """A fault in the text is reported, and reading goes on."""
    written = versions(node, scope)
    figures: dict[str, Figure] = {}
    marks: dict[str, Icon | FootnoteMark] = {}
    for version in written.values():
        with scope.reporting():
            require_sensible_length(version)
        tree = parse_text(version.text[: limits.TEXT_CHARACTERS])
        scope.report.diagnostics.extend(text_warnings(_without_escaped_signs(version), version.place, scope))
        for name in placeholder_names(tree):
            if name in filled_later:
                continue
            with scope.reporting():
                meaning = _meaning(name, version.place, scope)
                if isinstance(meaning, Figure):
                    figures[name] = meaning
                else:
                    marks[name] = meaning
    by_language = {language: version.text[: limits.TEXT_CHARACTERS] for language, version in written.items()}
    places: dict[str, Place] = {language: version.place for language, version in written.items()}
    return Text(by_language, scope.book, figures, places, marks=marks, place=node.head)


def _without_escaped_signs(version: Node) -> TextTree:
    """Whoever puts a backslash before a bracket wants it shown, and needs no warning."""
    return parse_text(_ESCAPED_SIGN.sub("…", version.text[: limits.TEXT_CHARACTERS]))


def _meaning(name: str, text_place: Place, scope: Scope) -> Figure | Icon | FootnoteMark:
    figure, mark = scope.figures.get(name), scope.marks.get(name)
    if (meaning := figure or mark) and not (figure and mark):
        return meaning
    place = text_place.narrowed_to(f"{{{name}}}")
    if meaning:
        message = f"`{name}` is the name of a figure, and also of an icon or a footnote."
        raise InputError(error("repeated-id", place, message, "Rename one of them."))
    others = " An icon belongs under `icons`, and a footnote into the same list of blocks." * bool(
        scope.marks
    )
    known = [*scope.figures.names(), *scope.marks]
    raise scope.unknown("figure", name, known, place, f"Add it under `figures`.{others}")


def optional_text(parent: Node, key: str, scope: Scope) -> Text | None:
    return read_text(parent[key], scope) if key in parent else None


def require_sensible_length(node: Node) -> None:
    if not node.text:
        raise node.fault("empty-value", "This text is empty.", "Fill it in or remove it.")
    if len(node.text) > limits.TEXT_CHARACTERS:
        message = f"This text has more than {limits.TEXT_CHARACTERS} characters."
        raise node.fault("text-too-long", message, "Split it into several blocks.")
