"""A line may break beside any picture, so an icon is tied to the `2` before it and the `.` after it."""

import re
from collections.abc import Collection, Iterable

from regelwerk.language.text_tree import Placeholder, TextNode, Words

_WORD_OR_SPACES = re.compile(r"\s+|\S+")
# Anything longer may not fit a narrow column in one piece.
_MOST_TIED_NODES, _LONGEST_TIED_WORD = 6, 8


def runs_around_icons(nodes: Iterable[TextNode], icons: Collection[str]) -> list[list[TextNode]]:
    """All `nodes` in order. A run of more than one has to stay on one line."""
    runs: list[list[TextNode]] = []
    is_open = False
    for node in (piece for whole in nodes for piece in _pieces(whole)):
        ties = isinstance(node, Placeholder) or (
            isinstance(node, Words) and not node.text.isspace() and len(node.text) <= _LONGEST_TIED_WORD
        )
        if ties and is_open and len(runs[-1]) < _MOST_TIED_NODES:
            runs[-1].append(node)
        else:
            runs.append([node])
        is_open = ties
    return [part for run in runs for part in ([run] if _has_icon(run, icons) else [[node] for node in run])]


def _pieces(node: TextNode) -> list[TextNode]:
    return [Words(text) for text in _WORD_OR_SPACES.findall(node.text)] if isinstance(node, Words) else [node]


def _has_icon(run: list[TextNode], icons: Collection[str]) -> bool:
    return any(isinstance(node, Placeholder) and node.name in icons for node in run)
