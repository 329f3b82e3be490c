"""Running text: paragraphs, asides, rulings, profiles and what is shown between them."""

import re

from regelwerk.load.scope import Scope
from regelwerk.load.tables import named_table
from regelwerk.load.texts import LANGUAGE, is_text, optional_text, read_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.blocks import Aside, Block, Blocks, CalculationBlock, Profile, Ruling
from regelwerk.model.text import folded


def read_blocks(parent: Node, key: str, scope: Scope) -> Blocks:
    node = parent.get(key)
    blocks = []
    for entry in [] if node is None else node.items if node.kind == "list" else [node]:
        with scope.reporting():
            blocks.append(_block(entry, scope))
    return tuple(blocks)


def _block(node: Node, scope: Scope) -> Block:
    if is_text(node):
        return read_text(node, scope)
    tag = next(key for key in node.entries if not LANGUAGE.fullmatch(key))
    content = node[tag]
    if len(node.entries) > 1:
        message = f"`{tag}` has to be a block of its own."
        raise content.key_fault(
            "mixed-block", message, "Start each block with `- `, and indent what belongs to it."
        )
    match tag:
        case "note" | "example" | "missing":
            return Aside(tag, read_text(content, scope))
        case "table":
            return named_table(content, scope)
        case "calculation":
            return CalculationBlock(content.text, place=content.place)
        case "profile":
            pairs = (pair.items for pair in content["stats"].items)
            stats = tuple((read_text(name, scope), read_text(value, scope)) for name, value in pairs)
            return Profile(read_text(content["title"], scope), stats, optional_text(content, "text", scope))
    title, source, decision, reason = (
        read_text(content[key], scope) for key in ("title", "source", "decision", "reason")
    )
    anchor = f"ruling-{scope.owner}-{_slug(title.source(scope.language))}"
    return Ruling(anchor, title, source, decision, reason, place=content.head)


def _slug(title: str) -> str:
    return "-".join(re.findall(r"\w+", folded(title)))
