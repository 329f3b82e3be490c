"""What an editor's text is made of. Pages, PDFs, search, checks, stamps and `diff` all read this tree."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class Words:
    text: str


@dataclass(frozen=True, slots=True)
class Placeholder:
    """`{name}`: a figure, or something that a game fills in."""

    name: str


@dataclass(frozen=True, slots=True)
class LineBreak:
    pass


@dataclass(frozen=True, slots=True)
class Emphasis:
    children: tuple["Inline", ...]
    strong: bool = False


@dataclass(frozen=True, slots=True)
class Reference:
    """`[[target|own words]]`. Without own words, readers get the target's title."""

    target: str
    children: tuple["Inline", ...] = ()


@dataclass(frozen=True, slots=True)
class WebLink:
    address: str
    children: tuple["Inline", ...]
    title: str = ""


@dataclass(frozen=True, slots=True)
class Paragraph:
    """The paragraphs of a list without empty lines are `tight`: they get no space around them."""

    children: tuple["Inline", ...]
    tight: bool = False


@dataclass(frozen=True, slots=True)
class ListItem:
    """`marker` is what was typed before it, such as `-` or `3.`."""

    marker: str
    children: "TextTree"


@dataclass(frozen=True, slots=True)
class ItemList:
    """A numbered list counts on from `start`. One with bullets has no `start`."""

    children: tuple[ListItem, ...]
    start: int | None = None


Inline: TypeAlias = Words | Placeholder | LineBreak | Emphasis | Reference | WebLink
TextTree: TypeAlias = tuple[Paragraph | ItemList, ...]
TextNode: TypeAlias = Inline | Paragraph | ItemList | ListItem


def all_nodes(nodes: Iterable[TextNode]) -> Iterator[TextNode]:
    """In reading order, each before what it holds."""
    for node in nodes:
        yield node
        yield from all_nodes(getattr(node, "children", ()))


def placeholder_names(tree: TextTree) -> list[str]:
    """Each once, in reading order."""
    return list(dict.fromkeys(node.name for node in all_nodes(tree) if isinstance(node, Placeholder)))


def reference_targets(tree: TextTree) -> list[str]:
    """Each once, in reading order."""
    return list(dict.fromkeys(node.target for node in all_nodes(tree) if isinstance(node, Reference)))


def on_one_line(tree: TextTree, bullets: bool = True) -> tuple[Inline, ...]:
    """For a title, label or cell. What looked like a list keeps its markers, so `5. Runde` stays as it is."""
    if len(tree) == 1 and isinstance(tree[0], Paragraph):
        return tree[0].children
    return tuple(node for run in _runs(tree, bullets) if run for node in (Words(" "), *run))[1:]


def _runs(tree: TextTree, bullets: bool) -> Iterator[tuple[Inline, ...]]:
    for block in tree:
        if isinstance(block, Paragraph):
            yield block.children
            continue
        for item in block.children:
            if bullets or block.start is not None:
                yield (Words(item.marker),)
            yield from _runs(item.children, bullets)
