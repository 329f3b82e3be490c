"""From YAML text to nodes. Built from the parser's events, so that nesting and aliases can be bounded."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError

from regelwerk import limits
from regelwerk.diagnostics import Diagnostic, InputError, Place, error
from regelwerk.load.yaml import traps
from regelwerk.load.yaml.node import Node

_NEW_IN_YAML_1_2 = re.compile(r"\?|:\S")


def read_yaml(text: str, file: str, most_entries: int = limits.EXPANDED_ENTRIES) -> Node:
    """Raises InputError for what is no YAML, and for what YAML would read otherwise than it looks."""
    try:
        return _parsed(YAML(typ="safe"), text, file, most_entries)
    except MarkedYAMLError as fault:
        faults = [fault]
    except (YAMLError, ValueError):
        problem = error("yaml-syntax", Place(file), "This is not YAML.", "Save it as plain text.")
        raise InputError(problem) from None
    # The fast parser knows YAML 1.1 only, where `{start: 9:30}` and `{text: Why?}` need quotes.
    try:
        return _parsed(YAML(typ="safe", pure=True), text, file, most_entries)
    except MarkedYAMLError as fault:
        faults.append(fault)
    except (YAMLError, ValueError, AssertionError):
        pass
    # Each parser stumbles over some things that are sound, so the mistake is where the later one stops.
    raise InputError(traps.syntax_error(max(faults, key=_position), file, text.split("\n")))


def sound_yaml(text: str, may_be_slow: Callable[[], bool]) -> Node | None:
    """Quick to give up: it does not say why, and asks the slow parser only where that could help."""
    with suppress(YAMLError, ValueError, AssertionError, InputError):
        try:
            return _parsed(YAML(typ="safe"), text, "")
        except MarkedYAMLError as fault:
            line, column = _position(fault)
            if _NEW_IN_YAML_1_2.match("".join(text.split("\n")[line : line + 1]), column) and may_be_slow():
                return _parsed(YAML(typ="safe", pure=True), text, "")
    return None


def _position(fault: MarkedYAMLError) -> tuple[int, int]:
    mark = fault.problem_mark or fault.context_mark
    return (mark.line, mark.column) if mark else (0, 0)


def _parsed(parser: YAML, text: str, file: str, most_entries: int = limits.EXPANDED_ENTRIES) -> Node:
    builder = _NodeBuilder(file, text.split("\n"), most_entries)
    for event in parser.parse(text):
        builder.take(event)
    return builder.finish()


@dataclass
class _OpenCollection:
    node: Node
    flow: bool
    anchor: str | None
    size_before: tuple[int, int]
    key: Node | None = None
    has_repeats: bool = False


class _NodeBuilder:
    def __init__(self, file: str, lines: list[str], most_entries: int) -> None:
        self.file, self.lines, self.most_entries = file, lines, most_entries
        self.root: Node | None = None
        self.open: list[_OpenCollection] = []
        self.problems: list[Diagnostic] = []
        self.anchors: dict[str, tuple[Node, int, int]] = {}
        self.unused_anchors: dict[str, Place] = {}
        self.entries = self.characters = 0

    def take(self, event: Any) -> None:
        if isinstance(event, events.CollectionEndEvent):
            closed = self.open.pop()
            self.complete(closed.node, closed.anchor, closed.size_before)
        elif isinstance(event, events.AliasEvent):
            self.alias(event.anchor, self.place(event))
        elif isinstance(event, events.NodeEvent):
            self.start(event, self.place(event))

    def place(self, event: Any) -> Place:
        start, end = event.start_mark, event.end_mark
        excerpt = self.lines[start.line] if start.line < len(self.lines) else ""
        length = (end.column if end.line == start.line else len(excerpt)) - start.column
        further = tuple(self.lines[start.line + 1 : end.line + 1])
        return Place(self.file, start.line + 1, start.column + 1, max(length, 1), excerpt, further)

    def start(self, event: Any, place: Place) -> None:
        before = self.entries, self.characters
        if event.tag:
            self.problems.append(traps.special_start(place))
        if isinstance(event, events.ScalarEvent):
            self.grow(1, len(event.value), place)
            node = Node("scalar", place, event.value.strip(), bare=not event.style)
            end = event.end_mark
            if node.bare and end.line < len(self.lines):
                self.problems.extend(traps.lost_after_hash(node, self.lines[end.line], end.line, end.column))
            if node.bare:
                self.problems.extend(traps.list_run_together(node))
            self.complete(node, event.anchor, before)
            return
        self.grow(1, 0, place)
        if len(self.open) >= limits.NESTING:
            raise _too_deep(place)
        node = Node("map" if isinstance(event, events.MappingStartEvent) else "list", place)
        self.open.append(_OpenCollection(node, bool(event.flow_style), event.anchor, before))

    def alias(self, anchor: str, place: Place) -> None:
        if anchor not in self.anchors:
            raise InputError(traps.special_start(place))
        node, entries, characters = self.anchors[anchor]
        self.unused_anchors.pop(anchor, None)
        self.grow(entries, characters, place)
        if len(self.open) + _depth(node) > limits.NESTING:
            raise _too_deep(place)
        self.attach(replace(node, key=None))

    def grow(self, entries: int, characters: int, place: Place) -> None:
        self.entries += entries
        self.characters += characters
        if self.entries > self.most_entries or self.characters > limits.EXPANDED_CHARACTERS:
            message = (
                f"With its aliases written out, the file has more than {self.most_entries} entries "
                f"or {limits.EXPANDED_CHARACTERS} characters."
            )
            raise InputError(error("file-too-large", place, message, "Split it, or use fewer aliases."))

    def complete(self, node: Node, anchor: str | None, before: tuple[int, int]) -> None:
        if anchor:
            self.anchors[anchor] = node, self.entries - before[0], self.characters - before[1]
            self.unused_anchors[anchor] = node.place
        self.problems.extend(traps.link_read_as_list(node))
        self.attach(node)

    def attach(self, node: Node) -> None:
        if not self.open:
            if self.root is None or self.root.is_empty:
                self.root = node
            elif not node.is_empty:
                message = "A second document starts here."
                raise node.fault("yaml-documents", message, "Remove the line `---` above, or use two files.")
            return
        parent = self.open[-1]
        if parent.node.kind == "list":
            if parent.flow and parent.node.items:
                self.problems.extend(traps.decimal_comma_in_list(parent.node.items[-1], node))
            parent.node.items.append(node)
        elif parent.key is None:
            if node.kind != "scalar":
                raise InputError(traps.special_start(node.place))
            parent.key = node
        else:
            node.key, parent.key = parent.key, None
            self.enter(parent, node.key, node)

    def enter(self, parent: _OpenCollection, key: Node, node: Node) -> None:
        if parent.flow and node.is_empty and (trap := traps.key_without_value(parent.node, key)):
            if not self.problems or self.problems[-1].place.line != trap.place.line:
                self.problems.append(trap)
        elif key.text in parent.node:
            message = (
                f"`{key.text}` is here twice; it first stands in line {parent.node[key.text].head.line}."
            )
            hint = "Keep one, or rename the other. If a new entry starts here, its first line is missing."
            if not parent.has_repeats:
                self.problems.append(error("repeated-key", key.place, message, hint))
            parent.has_repeats = True
        else:
            parent.node.entries[key.text] = node

    def finish(self) -> Node:
        self.problems.extend(map(traps.special_start, self.unused_anchors.values()))
        if self.problems:
            raise InputError(*self.problems)
        if self.root is None or self.root.is_empty:
            raise InputError(
                error("empty-file", Place(self.file), "The file is empty.", "Fill it or delete it.")
            )
        return self.root


def _depth(node: Node) -> int:
    return 1 + max(map(_depth, (*node.items, *node.entries.values())), default=0)


def _too_deep(place: Place) -> InputError:
    message = f"This is nested more than {limits.NESTING} levels deep."
    return InputError(error("nested-too-deep", place, message, "Check the brackets and the indentation."))
