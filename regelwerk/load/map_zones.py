"""Deployment zones of any shape, for up to six players."""

from dataclasses import replace
from string import ascii_lowercase

from regelwerk.diagnostics import InputError, error
from regelwerk.load.map_footprints import POSITIONS, read_footprint
from regelwerk.load.map_values import refuse_keys
from regelwerk.load.scope import Scope
from regelwerk.load.texts import optional_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.formula import Figure, constant
from regelwerk.model.map import (
    MIRRORS,
    MOST_PLAYERS,
    SIDE_AXES,
    Board,
    Footprint,
    MapPoint,
    Offset,
    PlayerZone,
)


def read_zones(whole: Node, board: Board | None, scope: Scope) -> tuple[PlayerZone, ...]:
    zones: list[PlayerZone] = []
    for number, node in enumerate(whole.items_of("zones"), 1):
        footprint = read_footprint(f"zone {number}", node, True, whole, board, scope)
        if roll := footprint.roll(0) or footprint.roll(1):
            message = "A deployment zone cannot be placed by a roll."
            raise InputError(error("wrong-kind", roll.place, message, "Give a fixed distance."))
        if "at" in node:
            footprint = _at_the_edge(footprint, node, scope)
        zones.append(
            PlayerZone(
                **vars(footprint),
                player=ascii_lowercase.index(node["player"].text)
                if "player" in node
                else player_count(zones),
                name=optional_text(node, "name", scope),
                ends_at_the_edge="at" in node and footprint.shape == "round",
            )
        )
        if player_count(zones) > MOST_PLAYERS:
            hint = "Give a player's second zone a `player`, such as `player: a`."
            raise node.fault("map-bad-count", f"A map has zones for {MOST_PLAYERS} players at most.", hint)
    return tuple(zones)


def player_count(zones: list[PlayerZone] | tuple[PlayerZone, ...]) -> int:
    return max((zone.player + len(MIRRORS[zone.mirrored]) + 1 for zone in zones), default=0)


def _at_the_edge(footprint: Footprint, node: Node, scope: Scope) -> Footprint:
    refuse_keys(node, (*POSITIONS, "corners"), "`at`")
    sides, nothing = node["at"].text.split(), Figure(constant(0), scope.unit, place=node["at"].place)
    offsets = tuple(Offset("edge", side, nothing) for side in sides)
    if footprint.shape == "round":
        return replace(footprint, points=(MapPoint(offsets, place=node["at"].place),))
    for key in ("depth", "width")[: len(sides)]:
        if not getattr(footprint, key):
            message = f"A zone at `{node['at'].text}` needs `{key}`."
            raise node.fault("missing-key", message, f"Add `{key}:`, or `radius:` for a round zone.")
    if len(sides) == 1 and SIDE_AXES[sides[0]] == 0:
        # A strip's depth is measured from its own edge, whichever that is.
        footprint = replace(footprint, width=footprint.depth, depth=footprint.width)
    return replace(footprint, offsets=offsets)
