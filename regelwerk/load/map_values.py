"""The lengths, counts and points that a map is written in."""

from collections.abc import Collection
from dataclasses import replace

from regelwerk import limits
from regelwerk.load.figures import read_figure
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.node import Node
from regelwerk.model.formula import Figure
from regelwerk.model.map import SIDE_AXES, MapPoint, Offset


def refuse_keys(node: Node, keys: Collection[str], because: str) -> None:
    for key in keys:
        if key in node:
            message = f"`{key}` does not go with {because}."
            raise node[key].key_fault("key-does-not-fit", message, "Remove one of the two.")


def optional_length(parent: Node, key: str, scope: Scope) -> Figure | None:
    return read_length(parent[key], scope) if key in parent else None


def read_length(node: Node, scope: Scope) -> Figure:
    figure = read_distance(node, scope)
    if figure.dice:
        hint = "Only the position of an object or area can be rolled."
        raise node.fault("wrong-kind", "A length is needed here, not a roll.", hint)
    return figure


def read_distance(node: Node, scope: Scope) -> Figure:
    """A length, or a roll that counts in the book's unit."""
    figure = read_figure(node, scope)
    if figure.dice and len(figure.dice.rolls) > limits.MAP_ROLLS:
        message = f"A roll on a map can have {limits.MAP_ROLLS} different results."
        raise node.fault("map-bad-length", message, "Use fewer or smaller dice.")
    if figure.dice and figure.dice.least < 0:
        message = f"This roll can come to {figure.dice.least}, but a distance cannot be below 0."
        raise node.fault("map-bad-length", message, "Add to the roll, or measure from somewhere else.")
    if not figure.dice and figure.unit is None:
        raise node.fault("missing-unit", "A length needs its unit.", f"Write it like `12 {scope.unit}`.")
    return figure


def read_count(node: Node, scope: Scope) -> Figure:
    figure = read_figure(node, scope)
    if figure.dice or figure.unit:
        raise node.fault("wrong-kind", "A count cannot be a length or a roll.", "Write a whole number.")
    return figure


def read_point(node: Node, scope: Scope) -> MapPoint:
    """`[12, 22]` from the left and the top, or `{right: 12 in, bottom: 22 in}`."""
    given = dict(zip(("left", "top"), node.items, strict=False)) or node.entries
    sides = {side: distance for side, distance in given.items() if side in SIDE_AXES}
    if sorted(SIDE_AXES[side] for side in sides) != [0, 1]:
        hint = "Give one of `left` and `right`, and one of `top` and `bottom`."
        raise node.fault("key-does-not-fit", "A point needs two distances.", hint)
    offsets = tuple(Offset("edge", side, _coordinate(distance, scope)) for side, distance in sides.items())
    centre = read_point(node["arc_around"], scope) if "arc_around" in node else None
    return MapPoint(offsets, centre, place=node.place)


def _coordinate(node: Node, scope: Scope) -> Figure:
    """Rulebooks list points without a unit, so a bare number counts in the book's."""
    figure = read_figure(node, scope)
    return read_length(node, scope) if figure.dice else replace(figure, unit=scope.unit)
