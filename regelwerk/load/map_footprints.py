"""The shape and position of an object, area, zone or cut-out."""

from dataclasses import replace
from typing import cast

from regelwerk.diagnostics import InputError, error
from regelwerk.load.figures import read_figure
from regelwerk.load.map_boards import read_fields
from regelwerk.load.map_values import (
    optional_length,
    read_count,
    read_distance,
    read_length,
    read_point,
    refuse_keys,
)
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.node import Node
from regelwerk.model.formula import Expr, Figure, constant
from regelwerk.model.map import SIDE_AXES, Axis, Board, Footprint, MapRow, Offset, Shape

SIZES = ("size", "width", "depth", "radius", "shape")
POSITIONS = ("from_edge", "from_centre", "row", "points")
_EXCLUDES = {
    "size": ("width", "depth"),
    "radius": ("size", "width", "depth", "shape"),
    "placed": (*POSITIONS, "mirrored", "between", "corners", "without"),
    "between": (*POSITIONS, "mirrored", "corners", "without"),
    "points": ("from_edge", "from_centre", "row"),
    "corners": (*SIZES, *POSITIONS, "turned"),
    "without": ("row",),
}
_NOT_ON_BOARDS = (*SIZES, *POSITIONS, *_EXCLUDES, "at", "turned", "around", "mirrored")


def read_footprint(
    name: str, node: Node, is_area: bool, whole: Node, board: Board | None, scope: Scope
) -> Footprint:
    """`whole` is the map."""
    if board:
        return _on_a_board(name, node, is_area, board)
    if "fields" in node:
        raise node["fields"].key_fault("missing-key", "Only a board has fields.", "Add `board:` to the map.")
    for key, excluded in _EXCLUDES.items():
        if key in node:
            refuse_keys(node, excluded, f"`{key}`")
    shape, width, depth = _size(name, node, is_area, scope)
    row = _row(node["row"], scope) if "row" in node else None
    cut_outs = (read_footprint(name, one, True, whole, None, scope) for one in node.items_of("without"))
    footprint = Footprint(
        id=name,
        is_area=is_area,
        shape=shape,
        width=width,
        depth=depth,
        offsets=_offsets(node, row, scope),
        mirrored=node.text_of("mirrored") or None,
        row=row,
        between=_earlier_row(node["between"], name, whole, scope) if "between" in node else None,
        points=tuple(read_point(point, scope) for point in node.items_of("points")),
        corners=tuple(read_point(corner, scope) for corner in node.items_of("corners")),
        turned=_angle(node["turned"], scope) if "turned" in node else None,
        without=tuple(cut_outs),
        place=node.head,
    )
    _require_one_fixed_shape(footprint, node)
    return footprint


def _on_a_board(name: str, node: Node, is_area: bool, board: Board) -> Footprint:
    refuse_keys(node, _NOT_ON_BOARDS, "`board`")
    if "fields" not in node:
        raise node.key_fault("missing-key", "On a board, this needs `fields`.", "Add `fields: [A1, C2-D3]`.")
    return Footprint(id=name, is_area=is_area, fields=read_fields(node["fields"], board), place=node.head)


def _size(name: str, node: Node, is_area: bool, scope: Scope) -> tuple[Shape, Figure | None, Figure | None]:
    if "radius" in node:
        radius = read_length(node["radius"], scope)
        diameter = replace(
            radius, expr=Expr("*", (constant(2), radius.expr)), own_lengths=radius.own_lengths * 2
        )
        return "round", diameter, diameter
    shape = cast(Shape, node.text_of("shape", "square"))
    if shape == "round" and "size" not in node:
        raise node["shape"].fault(
            "missing-key", "A round thing needs `size`.", "Give its diameter as `size:`."
        )
    if not is_area and ("width" in node) != ("depth" in node):
        hint = "Give both, or `size` for a square."
        raise node.key_fault("missing-key", f"`{name}` has only one of `width` and `depth`.", hint)
    size = optional_length(node, "size", scope)
    return shape, size or optional_length(node, "width", scope), size or optional_length(node, "depth", scope)


def _angle(node: Node, scope: Scope) -> Figure:
    figure = read_figure(replace(node, text=node.text.removesuffix("°")), scope)
    if figure.dice or figure.unit:
        raise node.fault("wrong-kind", "An angle is a number of degrees.", "Write it like `45`.")
    return figure


def _require_one_fixed_shape(footprint: Footprint, node: Node) -> None:
    if not ((footprint.width and footprint.depth) or footprint.corners):
        for key in ("turned",) if footprint.is_area else ("turned", "without"):
            if key in node:
                raise node[key].key_fault("missing-key", f"`{key}` needs a size.", "Add `width` and `depth`.")
    for part in (footprint, *footprint.without) if footprint.without else ():
        if roll := part.roll(0) or part.roll(1):
            message = "A shape with a cut-out cannot be placed by a roll."
            raise InputError(error("key-does-not-fit", roll.place, message, "Give a fixed distance."))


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
                Offset("edge" if key == "from_edge" else "centre", side, read_distance(distance, scope))
            )
    return tuple(offsets)


def _row(node: Node, scope: Scope) -> MapRow:
    if "spacing" in node:
        refuse_keys(node, ["from_edge"], "`spacing`")
    elif "from_edge" not in node:
        hint = "Add `spacing:` from centre to centre, or `from_edge:` for the two at the ends."
        raise node.key_fault("missing-key", "The row does not say how far it spreads.", hint)
    return MapRow(
        1 if node.text_of("runs") == "top to bottom" else 0,
        read_count(node["count"], scope),
        optional_length(node, "spacing", scope),
        read_distance(node["from_edge"], scope) if "from_edge" in node else None,
    )


def _earlier_row(node: Node, own: str, whole: Node, scope: Scope) -> str:
    features = {**whole.entries_of("areas"), **whole.entries_of("objects")}
    earlier = list(features)[: list(features).index(own)]
    rows = [name for name in earlier if "row" in features[name] and "mirrored" not in features[name]]
    if node.text not in rows:
        hint = "Name something further up that has a `row` and is not `mirrored`."
        raise scope.unknown("row", node.text, rows, node.place, hint)
    return node.text
