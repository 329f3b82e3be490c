"""The words that the drawing, its legend and its description share."""

from collections.abc import Iterator
from fractions import Fraction

from regelwerk.calc.expressions import figure_value
from regelwerk.calc.maps.geometry import TOLERANCE
from regelwerk.calc.maps.plan import Group, Plan
from regelwerk.calc.voice import NO_BREAK, Voice
from regelwerk.model.book import Book
from regelwerk.model.formula import Figure
from regelwerk.model.map import Map


def table_size(voice: Voice, table_map: Map | None, book: Book | None = None) -> str:
    """Such as `120 × 60 cm`: the map's table, or else the book's. Empty where neither has one."""
    table = (table_map.width, table_map.depth) if table_map else book and book.table
    return _by(*table, voice) if table else ""


def _by(width: Figure, depth: Figure, voice: Voice) -> str:
    named = width.own_lengths or depth.own_lengths
    first = voice.figure(width) if named else voice.number(figure_value(width, voice.settings))
    return f"{first}{NO_BREAK}×{NO_BREAK}{voice.figure(depth)}"


def given_length(figure: Figure, plan: Plan, voice: Voice) -> str:
    """A roll gets the unit that it counts in."""
    if figure.dice:
        return voice.say(f"unit.{plan.map.unit}", amount=figure.dice).replace(" ", NO_BREAK)
    return voice.figure(figure)


def at_least(figure: Figure, voice: Voice) -> str:
    return f"≥{NO_BREAK}{voice.figure(figure)}"


def derived_length(length: float, plan: Plan, voice: Voice) -> str:
    """What nobody typed is rounded to what a tape measure shows, and says so."""
    if abs(length - round(length, 2)) < TOLERANCE:
        return voice.length(Fraction(f"{length:.2f}"), plan.map.unit)
    return f"≈{NO_BREAK}{voice.length(Fraction(f'{length:.1f}'), plan.map.unit)}"


def player_name(plan: Plan, player: int, voice: Voice) -> str:
    names = plan.map.players
    return voice.plain(names[player]) if names else voice.say("player", letter="AB"[player])


def has_centre_line(plan: Plan) -> bool:
    if any(group.feature.placed and "each half" in group.feature.placed.regions for group in plan.groups):
        return True
    return plan.map.deployment is not None and plan.map.deployment.at not in ("all corners", "edge points")


def how_many(group: Group) -> str:
    """What goes before its name, such as `3 × `."""
    total = group.count * max(1, len(group.regions))
    return "" if total == 1 else f"{total}{NO_BREAK}×{NO_BREAK}"


def particulars(group: Group, voice: Voice) -> Iterator[str]:
    """Its size, and the rules for placing it."""
    feature = group.feature
    if feature.width and feature.is_round:
        yield voice.say("map.diameter", length=feature.width)
    elif feature.width and feature.depth:
        yield _by(feature.width, feature.depth, voice)
    elif breadth := feature.width or feature.depth:
        yield voice.say("map.wide", length=breadth)
    if placed := feature.placed:
        regions = (
            voice.say(f"map.in.{region.replace(' ', '_')}", count=group.count) for region in placed.regions
        )
        anywhere = placed.regions == ("table",)
        yield voice.say("map.placed_anywhere" if anywhere else "map.placed", where=", ".join(regions))
        if placed.apart:
            yield voice.say("map.apart", at_least=at_least(placed.apart, voice))
        if placed.from_edge:
            yield voice.say("map.clear_of_edge", at_least=at_least(placed.from_edge, voice))
