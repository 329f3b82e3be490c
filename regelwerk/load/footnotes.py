"""Footnotes. They are marked as `{name}` in the list of blocks that holds them."""

from collections.abc import Sequence
from dataclasses import replace

from regelwerk.diagnostics import warning
from regelwerk.load.scope import Scope
from regelwerk.load.texts import read_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.blocks import Blocks, Footnotes
from regelwerk.model.text import FootnoteMark, Text
from regelwerk.model.walk import find_all


def scope_with_footnotes(entries: Sequence[Node], scope: Scope) -> Scope:
    """Numbers the footnotes among the blocks `entries`, so that the texts before them can mark them."""
    marks = dict(scope.marks)
    for number, (name, node) in enumerate(_written(entries), 1):
        if name in marks:
            message = f"`{name}` is already the name of a footnote or an icon."
            scope.report.add(node.key_fault("repeated-id", message, "Rename this footnote."))
        marks[name] = FootnoteMark(number)
    return replace(scope, marks=marks) if marks != scope.marks else scope


def read_footnotes(node: Node, scope: Scope) -> Footnotes:
    return Footnotes(
        tuple(
            (mark, read_text(note, scope))
            for name, note in node.entries.items()
            if isinstance(mark := scope.marks[name], FootnoteMark)
        )
    )


def report_unmarked_footnotes(entries: Sequence[Node], blocks: Blocks, scope: Scope) -> None:
    written = dict(_written(entries))
    marked = {name for text in find_all(blocks, Text) for name in text.marks} if written else set()
    for name in (name for name in written if name not in marked):
        message = f"No text of this list has a mark for the footnote `{name}`."
        hint = f"Write {{{name}}} where the mark belongs."
        scope.report.diagnostics.append(warning("unused-footnote", written[name].head, message, hint))


def _written(entries: Sequence[Node]) -> list[tuple[str, Node]]:
    return [note for entry in entries for note in entry.entries_of("footnotes").items()]
