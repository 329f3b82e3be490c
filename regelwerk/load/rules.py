"""Rules and their numbers."""

import re
from collections.abc import Collection, Mapping
from dataclasses import replace

from regelwerk.load.blocks import read_blocks
from regelwerk.load.scope import Scope
from regelwerk.load.texts import optional_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.book import Rule
from regelwerk.model.numbering import NO_NUMBER, Numbering, RuleCounter, parse_numbering

_TYPED_NUMBER = re.compile(r"(?:[^\W_]|[.()§/ -]){1,30}")
_SCENARIO_MARK = "S"


def read_numbering(node: Node, inherited: Numbering, scope: Scope) -> Numbering:
    if pattern := node.get("numbering"):
        try:
            return parse_numbering(pattern.text)
        except ValueError:
            hint = (
                "Write the first number of the deepest level, such as `1.1.1a`, `1.1.I` or `1.1(a)`. "
                f"The styles are 1, a, A, i and I. For rules without numbers, write `{NO_NUMBER}`."
            )
            message = f"`{pattern.text[:40]}` is not a way of numbering."
            scope.report.add(pattern.fault("bad-value", message, hint))
    return inherited


def read_rule(name: str, number: str, inherited: Numbering, node: Node, scope: Scope) -> Rule:
    if "title" not in node:
        with scope.reporting():
            _require_numbered_paragraph(number, node)
    return Rule(
        name,
        number,
        optional_text(node, "title", scope),
        read_blocks(node, "text", replace(scope, owner=name)),
        read_rules(node, number, inherited, scope),
        node.text_of("replaces_page") or None,
        node.text_of("changes_page") or None,
        place=node.head,
    )


def read_rules(parent: Node, number: str, inherited: Numbering, scope: Scope) -> tuple[Rule, ...]:
    counter = RuleCounter(number, read_numbering(parent, inherited, scope))
    return tuple(
        read_rule(name, counter.next_number(_typed_number(node, scope)), counter.numbering_below, node, scope)
        for name, node in parent.entries_of("rules").items()
    )


def scenario_rule_prefixes(scenarios: Mapping[str, str], taken: Collection[str]) -> dict[str, str]:
    """What the numbers of each scenario's rules start with, from the scenarios' own numbers by id.

    `taken` are the numbers in the chapters: 1.2 must not mean both a chapter's rule and a scenario's.
    """
    needs_mark = any(not number or number in taken for number in scenarios.values())
    mark = _SCENARIO_MARK if needs_mark else ""
    unused = (str(count) for count in range(1, len(scenarios) + 1) if str(count) not in scenarios.values())
    return {name: mark + (number or next(unused)) for name, number in scenarios.items()}


def _typed_number(node: Node, scope: Scope) -> str:
    typed = node.get("number")
    if typed is None:
        return ""
    if _TYPED_NUMBER.fullmatch(typed.text):
        return typed.text
    hint = "Write up to 30 letters, digits, spaces and the signs . - / ( ) §, such as `3.7b`."
    scope.report.add(typed.fault("bad-value", f"`{typed.text[:40]}` cannot be a rule's number.", hint))
    return ""


def _require_numbered_paragraph(number: str, node: Node) -> None:
    if not number:
        hint = "Add `title:`. A rule can do without one only if it has a number: give its chapter a `number`."
        raise node.key_fault("missing-key", "`title` is missing.", hint)
    if "text" not in node and "rules" not in node:
        raise node.key_fault("missing-key", "This rule has no title and no text.", "Add `text:`.")
