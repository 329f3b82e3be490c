"""Texts, with the figures that they mention."""

import re
from collections.abc import Collection, Iterator

from regelwerk import limits
from regelwerk.diagnostics import Diagnostic, Place, warning
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.node import Node
from regelwerk.model.formula import Figure
from regelwerk.model.text import LINK, PLACEHOLDER, Text

LANGUAGE = re.compile(r"[a-z]{2}(-[A-Z]{2})?")
_AT_A_BRACE = re.compile(r"\{ *(?P<after>\w[\w-]{0,80})|(?<![\w-])(?P<before>\w[\w-]{0,80}) *\}")
_HALF_A_LINK = re.compile(r"\[\[ ?[a-z][\w/-]{0,80}|(?<![\w-])[a-z][\w-]{0,80}\]\]")
_NOT_TO_THE_WEB = re.compile(
    r"!\[[^\[\]]*\]\(|\]\((?! *<?(?:https?://|mailto:))[^\s()]{1,200}\)", re.IGNORECASE
)


def is_text(node: Node) -> bool:
    if node.kind == "map":
        return bool(node.entries) and all(
            LANGUAGE.fullmatch(key) and value.kind == "scalar" for key, value in node.entries.items()
        )
    return node.kind == "scalar"


def versions(node: Node, scope: Scope) -> dict[str, Node]:
    """A text's nodes by language, the book's first."""
    if node.kind == "scalar":
        return {scope.language: node}
    return dict(sorted(node.entries.items(), key=lambda entry: entry[0] != scope.language))


def read_text(node: Node, scope: Scope, filled_later: Collection[str] = ()) -> Text:
    """A fault in the text is reported, and reading goes on."""
    written = versions(node, scope)
    figures: dict[str, Figure] = {}
    for version in written.values():
        with scope.reporting():
            require_sensible_length(version)
        scope.report.diagnostics.extend(_stays_as_typed(version, scope))
        for name in dict.fromkeys(PLACEHOLDER.findall(version.text)):
            if name in filled_later:
                continue
            with scope.reporting():
                if (figure := scope.figures.get(name)) is None:
                    place = version.place.narrowed_to(f"{{{name}}}")
                    raise scope.unknown(
                        "figure", name, scope.figures.names(), place, "Add it under `figures`."
                    )
                figures[name] = figure
    by_language = {language: version.text[: limits.TEXT_CHARACTERS] for language, version in written.items()}
    places: dict[str, Place] = {language: version.place for language, version in written.items()}
    return Text(by_language, scope.book, figures, places, place=node.head)


def optional_text(parent: Node, key: str, scope: Scope) -> Text | None:
    return read_text(parent[key], scope) if key in parent else None


def require_sensible_length(node: Node) -> None:
    if not node.text:
        raise node.fault("empty-value", "This text is empty.", "Fill it in or remove it.")
    if len(node.text) > limits.TEXT_CHARACTERS:
        message = f"This text has more than {limits.TEXT_CHARACTERS} characters."
        raise node.fault("text-too-long", message, "Split it into several blocks.")


def _stays_as_typed(node: Node, scope: Scope) -> Iterator[Diagnostic]:
    """What was meant as a figure, link or picture, and would be printed with its brackets."""

    def left_as_typed(typed: str, what: str, hint: str) -> Diagnostic:
        message = f"`{typed}` is not read as {what}, so readers get it as it is typed."
        return warning("stays-as-typed", node.place.narrowed_to(typed), message, hint)

    text = node.text[: limits.TEXT_CHARACTERS]
    for found in _AT_A_BRACE.finditer(PLACEHOLDER.sub("…", text.replace("{{", "{ "))):
        name = (found["after"] or found["before"]).replace("-", "_")
        if scope.figures.node(name):
            yield left_as_typed(
                found[0], "a figure", f"Write {{{name}}}. A formula needs its own name under `figures`."
            )
            break
    if found_link := _HALF_A_LINK.search(LINK.sub("…", text)):
        yield left_as_typed(found_link[0], "a link", "Write [[id]] or [[id|own words]].")
    if address := _NOT_TO_THE_WEB.search(LINK.sub("…", text)):
        if address[0].startswith("!"):
            yield left_as_typed(
                address[0], "a picture", "Texts hold no pictures. Describe a table under `map`."
            )
        else:
            yield left_as_typed(
                address[0][1:], "a link", "Start a web address with https://, or write [[id|own words]]."
            )
