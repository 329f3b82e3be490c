"""faq.yaml: a book's errata, and its questions with their answers."""

from regelwerk.diagnostics import error
from regelwerk.load.blocks import read_blocks
from regelwerk.load.scope import Scope
from regelwerk.load.texts import optional_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.blocks import Blocks, CalculationBlock, Ruling
from regelwerk.model.clarification import Clarification


def read_clarifications(node: Node, scope: Scope) -> tuple[Clarification, ...]:
    """The errata come first, because they change the rules."""
    return tuple(
        _clarification(name, entry, text_key, scope)
        for section, text_key in (("errata", "text"), ("questions", "answer"))
        for name, entry in node.entries_of(section).items()
    )


def _clarification(name: str, node: Node, text_key: str, scope: Scope) -> Clarification:
    about = node.get("about")
    named = [] if about is None else about.items if about.kind == "list" else [about]
    places = {part.text: part.place for part in named}
    return Clarification(
        name,
        optional_text(node, "question", scope),
        _without_what_belongs_in_a_rule(read_blocks(node, text_key, scope), scope),
        tuple(places),
        optional_text(node, "source", scope),
        tuple(places.values()),
        place=node.head,
    )


def _without_what_belongs_in_a_rule(blocks: Blocks, scope: Scope) -> Blocks:
    for block in blocks:
        if isinstance(block, Ruling | CalculationBlock):
            what = "ruling of this edition" if isinstance(block, Ruling) else "calculation"
            message = f"A {what} cannot stand among the official answers and errata."
            hint = "Move it into the text of the rule that it is about."
            scope.report.diagnostics.append(error("wrong-kind", block.place, message, hint))
    return tuple(block for block in blocks if not isinstance(block, Ruling | CalculationBlock))
