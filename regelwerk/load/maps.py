"""The `map` of a scenario or card."""

from collections.abc import Collection
from itertools import cycle
from typing import cast

from regelwerk import limits
from regelwerk.diagnostics import InputError
from regelwerk.load.figures import read_figure
from regelwerk.load.scope import Scope
from regelwerk.load.texts import optional_text, read_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.formula import Figure
from regelwerk.model.map import (
    SIDE_AXES,
    Axis,
    Deployment,
    Feature,
    Map,
    MapRow,
    Offset,
    PlacedByPlayers,
    Shape,
    SurroundingZone,
)

_BANDS = ("long edges", "short edges")
# For each kind of deployment, the keys that it needs and those that it may have.
_DEPLOYMENT_KEYS: dict[str, tuple[tuple[str, ...], tuple[str, ...]]] = {
    **dict.fromkeys(_BANDS, ((), ("depth", "from_centre", "arrows"))),
    "opposite corners": (("width", "depth"), ()),
    "all corners": (("width", "depth"), ("corner_names",)),
    "diagonal": ((), ("from_centre",)),
    "edge points": (("radius", "apart"), ()),
}
_POSITIONS = ("from_edge", "from_centre", "row", "mirrored")
_EXCLUDES = {"size": ("width", "depth"), "placed": (*_POSITIONS, "between"), "between": _POSITIONS}
_OBJECT_LOOKS = ("solid", "open", "crossed", "striped", "dotted")


def optional_map(parent: Node, scope: Scope) -> Map | None:
    """A map that is at fault is reported and left out, and reading goes on."""
    with scope.reporting():
        if "map" in parent:
            return _map(parent["map"], scope)
    return None


def _map(node: Node, scope: Scope) -> Map:
    table = node.get("table") or scope.table_size
    if table is None:
        hint = "Add `table: {width: …, depth: …}` here or to book.yaml."
        raise node.key_fault("missing-key", "The map needs the size of the table.", hint)
    deployment = None
    with scope.reporting():
        deployment = _deployment(node["deployment"], scope) if "deployment" in node else None
    entries = [
        *((name, area, True, "dotted") for name, area in node.entries_of("areas").items()),
        *(
            (*entry, False, look)
            for entry, look in zip(node.entries_of("objects").items(), cycle(_OBJECT_LOOKS))
        ),
    ]
    if len(entries) > limits.MAP_FEATURES:
        message = f"A map can hold {limits.MAP_FEATURES} kinds of area and object."
        raise node.key_fault("map-bad-count", message, "Join like things with `row` or `mirrored`.")
    features = scope.each(entries, lambda entry: _feature(*entry, node, scope))
    if "deployment" in node and deployment is None:
        raise InputError
    return Map(
        _length(table["width"], scope),
        _length(table["depth"], scope),
        scope.unit,
        deployment,
        features,
        tuple(read_text(name, scope) for name in node.items_of("players")),
        optional_text(node, "note", scope),
        optional_text(node, "missing", scope),
        place=node.head,
    )


def _deployment(node: Node, scope: Scope) -> Deployment:
    at = node["at"].text
    needed, allowed = _DEPLOYMENT_KEYS[at]
    _refuse(node, [key for key in node.entries if key not in ("at", *needed, *allowed)], f"`at: {at}`")
    for key in ("depth",) if at in _BANDS and "from_centre" not in node else needed:
        if key not in node:
            raise node.key_fault("missing-key", f"Deployment at `{at}` needs `{key}`.", f"Add `{key}:`.")
    width, depth, from_centre, radius, apart = (
        _optional_length(node, key, scope) for key in ("width", "depth", "from_centre", "radius", "apart")
    )
    names = tuple(read_text(name, scope) for name in node.items_of("corner_names"))
    arrows = optional_text(node, "arrows", scope)
    return Deployment(at, width, depth, from_centre, radius, apart, names, arrows, place=node.head)


def _feature(name: str, node: Node, is_area: bool, look: str, whole: Node, scope: Scope) -> Feature:
    if not is_area and name in whole.entries_of("areas"):
        raise node.key_fault("repeated-id", f"An area is already called `{name}`.", "Rename one of them.")
    for key, excluded in _EXCLUDES.items():
        if key in node:
            _refuse(node, excluded, f"`{key}`")
    shape = cast(Shape, node.text_of("shape", "square"))
    if shape == "round" and "size" not in node:
        raise node["shape"].fault(
            "missing-key", "A round thing needs `size`.", "Give its diameter as `size:`."
        )
    if not is_area and ("width" in node) != ("depth" in node):
        hint = "Give both, or `size` for a square."
        raise node.key_fault("missing-key", f"`{name}` has only one of `width` and `depth`.", hint)
    size, around = _optional_length(node, "size", scope), node.get("around")
    row = _row(node["row"], scope) if "row" in node else None
    return Feature(
        name,
        read_text(node["name"], scope),
        is_area,
        node.text_of("look", look),
        shape,
        size or _optional_length(node, "width", scope),
        size or _optional_length(node, "depth", scope),
        _offsets(node, row, scope),
        node.text_of("mirrored") or None,
        row,
        _earlier_row(node["between"], name, whole, scope) if "between" in node else None,
        _placing(node["placed"], whole, scope) if "placed" in node else None,
        SurroundingZone(read_text(around["name"], scope), _length(around["range"], scope))
        if around
        else None,
        optional_text(node, "note", scope),
        place=node.head,
    )


def _offsets(node: Node, row: MapRow | None, scope: Scope) -> tuple[Offset, ...]:
    settled: dict[Axis, str] = {row.axis: "row"} if row else {}
    offsets = []
    for key in ("from_edge", "from_centre"):
        for side, distance in node.entries_of(key).items():
            axis = SIDE_AXES[side]
            if axis in settled:
                direction = "top to bottom" if axis else "left to right"
                message = f"`{settled[axis]}` already says where this lies from {direction}."
                raise distance.key_fault("key-does-not-fit", message, "Remove one of the two.")
            settled[axis] = side
            offsets.append(
                Offset("edge" if key == "from_edge" else "centre", side, _distance(distance, scope))
            )
    return tuple(offsets)


def _row(node: Node, scope: Scope) -> MapRow:
    if "spacing" in node:
        _refuse(node, ["from_edge"], "`spacing`")
    elif "from_edge" not in node:
        hint = "Add `spacing:` from centre to centre, or `from_edge:` for the two at the ends."
        raise node.key_fault("missing-key", "The row does not say how far it spreads.", hint)
    return MapRow(
        1 if node.text_of("runs") == "top to bottom" else 0,
        _count(node["count"], scope),
        _optional_length(node, "spacing", scope),
        _distance(node["from_edge"], scope) if "from_edge" in node else None,
    )


def _earlier_row(node: Node, own: str, whole: Node, scope: Scope) -> str:
    features = {**whole.entries_of("areas"), **whole.entries_of("objects")}
    earlier = list(features)[: list(features).index(own)]
    rows = [name for name in earlier if "row" in features[name] and "mirrored" not in features[name]]
    if node.text not in rows:
        hint = "Name something further up that has a `row` and is not `mirrored`."
        raise scope.unknown("row", node.text, rows, node.place, hint)
    return node.text


def _placing(node: Node, whole: Node, scope: Scope) -> PlacedByPlayers:
    regions = (node["in"].items or [node["in"]]) if "in" in node else []
    at = whole["deployment"]["at"].text if "deployment" in whole else None
    for region in regions:
        if region.text == "each zone" and at is None:
            raise region.fault("missing-key", "The map has no deployment zones.", "Add `deployment:`.")
        if region.text == "between zones" and at not in (*_BANDS, "diagonal"):
            hint = "It needs `deployment` at the long edges, the short edges or the diagonal."
            raise region.fault("key-does-not-fit", "This map has no strip between the zones.", hint)
    return PlacedByPlayers(
        _count(node["count"], scope),
        tuple(region.text for region in regions) or ("table",),
        _optional_length(node, "from_edge", scope),
        _optional_length(node, "apart", scope),
    )


def _refuse(node: Node, keys: Collection[str], because: str) -> None:
    for key in keys:
        if key in node:
            message = f"`{key}` does not go with {because}."
            raise node[key].key_fault("key-does-not-fit", message, "Remove one of the two.")


def _optional_length(parent: Node, key: str, scope: Scope) -> Figure | None:
    return _length(parent[key], scope) if key in parent else None


def _length(node: Node, scope: Scope) -> Figure:
    figure = _distance(node, scope)
    if figure.dice:
        hint = "Only the position of an object or area can be rolled."
        raise node.fault("wrong-kind", "A length is needed here, not a roll.", hint)
    return figure


def _distance(node: Node, scope: Scope) -> Figure:
    """A length, or a roll that counts in the book's unit."""
    figure = read_figure(node, scope)
    if figure.dice and len(figure.dice.rolls) > limits.MAP_ROLLS:
        message = f"A roll on a map can have {limits.MAP_ROLLS} different results."
        raise node.fault("map-bad-length", message, "Use fewer or smaller dice.")
    if not figure.dice and figure.unit is None:
        raise node.fault("missing-unit", "A length needs its unit.", f"Write it like `12 {scope.unit}`.")
    return figure


def _count(node: Node, scope: Scope) -> Figure:
    figure = read_figure(node, scope)
    if figure.dice or figure.unit:
        raise node.fault("wrong-kind", "A count cannot be a length or a roll.", "Write a whole number.")
    return figure
