"""Running text: paragraphs, asides, rulings, profiles and what is shown between them."""

import re
from collections.abc import Callable, Mapping

from regelwerk.diagnostics import InputError
from regelwerk.load.footnotes import read_footnotes, report_unmarked_footnotes, scope_with_footnotes
from regelwerk.load.maps import optional_map
from regelwerk.load.pictures import read_picture
from regelwerk.load.scope import Scope
from regelwerk.load.tables import read_table_block
from regelwerk.load.texts import LANGUAGE, is_text, optional_text, read_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.blocks import (
    Aside,
    Block,
    Blocks,
    CalculationBlock,
    MapBlock,
    Profile,
    Quote,
    Ruling,
    Steps,
)
from regelwerk.model.text import folded


def read_blocks(parent: Node, key: str, scope: Scope) -> Blocks:
    node = parent.get(key)
    entries = [] if node is None else node.items if node.kind == "list" else [node]
    blocks, scope = [], scope_with_footnotes(entries, scope)
    for entry in entries:
        with scope.reporting():
            blocks.append(_block(entry, scope))
    if len(blocks) == len(entries):
        report_unmarked_footnotes(entries, tuple(blocks), scope)
    return tuple(blocks)


def _block(node: Node, scope: Scope) -> Block:
    if is_text(node):
        return read_text(node, scope)
    key = next(name for name in node.entries if not LANGUAGE.fullmatch(name))
    content = node[key]
    if len(node.entries) > 1:
        message = f"`{key}` has to be a block of its own."
        raise content.key_fault(
            "mixed-block", message, "Start each block with `- `, and indent what belongs to it."
        )
    return BLOCK_READERS[key](content, scope)


def _map(node: Node, scope: Scope) -> MapBlock:
    if shown := optional_map(Node("map", node.place, entries={"map": node}), scope):
        return MapBlock(shown)
    raise InputError


def _profile(node: Node, scope: Scope) -> Profile:
    pairs = (pair.items for pair in node["stats"].items)
    stats = tuple((read_text(name, scope), read_text(value, scope)) for name, value in pairs)
    return Profile(read_text(node["title"], scope), stats, optional_text(node, "text", scope))


def _ruling(node: Node, scope: Scope) -> Ruling:
    title, source, decision, reason = (
        read_text(node[key], scope) for key in ("title", "source", "decision", "reason")
    )
    anchor = f"ruling-{scope.owner}-{_slug(title.source(scope.language))}"
    return Ruling(anchor, title, source, decision, reason, place=node.head)


def _slug(title: str) -> str:
    return "-".join(re.findall(r"\w+", folded(title)))


# By the keys of `block` in schemas/common.schema.json.
BLOCK_READERS: Mapping[str, Callable[[Node, Scope], Block]] = {
    "note": lambda node, scope: Aside("note", read_text(node, scope)),
    "example": lambda node, scope: Aside("example", read_text(node, scope)),
    "missing": lambda node, scope: Aside("missing", read_text(node, scope)),
    "steps": lambda node, scope: Steps(tuple(read_text(step, scope) for step in node.items)),
    "table": read_table_block,
    "picture": read_picture,
    "map": _map,
    "quote": lambda node, scope: Quote(read_text(node["text"], scope), optional_text(node, "by", scope)),
    "footnotes": read_footnotes,
    "calculation": lambda node, scope: CalculationBlock(node.text, place=node.place),
    "profile": _profile,
    "ruling": _ruling,
}
