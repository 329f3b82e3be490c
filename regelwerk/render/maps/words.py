"""The words that the drawing, its legend and its description share."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from string import ascii_uppercase

from regelwerk.calc.maps.geometry import TOLERANCE
from regelwerk.calc.maps.plan import MapPlan, PieceGroup
from regelwerk.formulas.evaluate import figure_value
from regelwerk.language.locale import NO_BREAK, Locale
from regelwerk.model.book import Book
from regelwerk.model.formula import Figure
from regelwerk.model.map import Board, BoardField, Map


def table_size(locale: Locale, table_map: Map | None, book: Book | None = None) -> str:
    """Such as `120 × 60 cm`: the map's table, or else the book's. Empty where neither has one."""
    if table_map and table_map.board:
        return locale.say("map.board_size", columns=table_map.board.columns, rows=table_map.board.rows)
    table = (table_map.width, table_map.depth) if table_map else book and book.table
    return _by(*table, locale) if table else ""


def _by(width: Figure, depth: Figure, locale: Locale) -> str:
    named = width.own_lengths or depth.own_lengths or width.shown_unit or depth.shown_unit
    first = locale.figure(width) if named else locale.number(figure_value(width, locale.settings))
    return f"{first}{NO_BREAK}×{NO_BREAK}{locale.figure(depth)}"


def given_length(figure: Figure, plan: MapPlan, locale: Locale) -> str:
    """A roll gets the unit that it counts in."""
    if figure.dice:
        return locale.say(f"unit.{plan.map.unit}", amount=figure.dice).replace(" ", NO_BREAK)
    return locale.figure(figure)


def at_least(figure: Figure, locale: Locale) -> str:
    return f"≥{NO_BREAK}{locale.figure(figure)}"


def derived_length(length: float, plan: MapPlan, locale: Locale) -> str:
    """What nobody typed is rounded to what a tape measure shows, and says so."""
    if abs(length - round(length, 2)) < TOLERANCE:
        return locale.length(Fraction(f"{length:.2f}"), plan.map.unit)
    return f"≈{NO_BREAK}{locale.length(Fraction(f'{length:.1f}'), plan.map.unit)}"


def player_name(plan: MapPlan, player: int, locale: Locale) -> str:
    names = plan.map.players
    return locale.plain(names[player]) if names else locale.say("player", letter=ascii_uppercase[player])


def has_centre_line(plan: MapPlan) -> bool:
    if any(group.feature.placed and "each half" in group.feature.placed.regions for group in plan.groups):
        return True
    return plan.map.deployment is not None and plan.map.deployment.at not in ("all corners", "edge points")


def how_many(group: PieceGroup) -> str:
    """What goes before its name, such as `3 × `."""
    total = group.count * max(1, len(group.regions))
    return "" if total == 1 else f"{total}{NO_BREAK}×{NO_BREAK}"


def field_names(fields: Sequence[BoardField], board: Board) -> str:
    """Three or more that follow each other in a row are named as one, such as `A1–D1`."""
    runs: list[list[BoardField]] = []
    for field in fields:
        if runs and runs[-1][-1] == (field[0] - 1, field[1]):
            runs[-1].append(field)
        else:
            runs.append([field])
    names = ([*map(board.field_name, run)] for run in runs)
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(run) for run in names)


def particulars(group: PieceGroup, plan: MapPlan, locale: Locale) -> Iterator[str]:
    """Its size, and the rules for placing it."""
    feature = group.feature
    if feature.width and feature.shape == "round":
        yield locale.say("map.diameter", length=feature.width)
    elif feature.width and feature.depth:
        yield _by(feature.width, feature.depth, locale)
    elif breadth := feature.width or feature.depth:
        yield locale.say("map.wide", length=breadth)
    if feature.turned:
        yield locale.say("map.turned", degrees=feature.turned)
    if plan.board:
        yield field_names(feature.fields, plan.board)
    if placed := feature.placed:
        regions = (
            locale.say(f"map.in.{region.replace(' ', '_')}", count=group.count) for region in placed.regions
        )
        anywhere = placed.regions == ("table",)
        yield locale.say("map.placed_anywhere" if anywhere else "map.placed", where=", ".join(regions))
        if placed.apart:
            yield locale.say("map.apart", at_least=at_least(placed.apart, locale))
        if placed.from_edge:
            yield locale.say("map.clear_of_edge", at_least=at_least(placed.from_edge, locale))
