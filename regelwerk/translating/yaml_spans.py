"""Where each value of a YAML text starts and ends."""

from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, TypeAlias

from ruamel.yaml import YAML, events

# Keys, and positions in lists counted from 1.
KeyPath: TypeAlias = tuple[str | int, ...]


@dataclass
class Span:
    """`start` and `end` count characters. `indent` is the column of its own keys or dashes."""

    start: int
    end: int
    indent: int
    parent: "Span | None"
    kind: str = "scalar"
    is_flow: bool = False
    children: dict[str | int, "Span"] = field(default_factory=dict)

    def at(self, path: KeyPath) -> "Span | None":
        if not path:
            return self
        return inner.at(path[1:]) if (inner := self.children.get(path[0])) else None

    def paths(self) -> list[KeyPath]:
        return [(key, *path) for key, inner in self.children.items() for path in ((), *inner.paths())]


def spans_of(text: str) -> Span:
    line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]

    def offset(mark: Any) -> int:
        return line_starts[int(mark.line)] + int(mark.column)

    document = Span(0, len(text), 0, None, "list")
    parent, key = document, None
    for event in YAML(typ="safe", pure=True).parse(text):
        if isinstance(event, events.CollectionEndEvent):
            last = max((child.end for child in parent.children.values()), default=parent.start)
            parent.end = offset(event.end_mark) if parent.is_flow else last
            parent = parent.parent or document
        elif isinstance(event, events.NodeEvent):
            if parent.kind == "map" and key is None:
                key = str(getattr(event, "value", "")).strip()
                parent.indent = event.start_mark.column if not parent.children else parent.indent
                continue
            start, end = offset(event.start_mark), offset(event.end_mark)
            span = Span(start, start + len(text[start:end].rstrip()), event.start_mark.column, parent)
            parent.children[len(parent.children) + 1 if key is None else key], key = span, None
            if isinstance(event, events.CollectionStartEvent):
                span.kind = "map" if isinstance(event, events.MappingStartEvent) else "list"
                span.is_flow, parent = bool(event.flow_style), span
    return next(root for root in document.children.values() if root.kind == "map")
