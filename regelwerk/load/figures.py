"""Figures: numbers, lengths and dice that are typed once."""

import keyword
import re
from collections.abc import Mapping
from dataclasses import replace

from regelwerk.diagnostics import InputError, Place, error
from regelwerk.formulas.evaluate import figure_value, fixed_value
from regelwerk.formulas.operations import FormulaError
from regelwerk.language.numbers import NotationError
from regelwerk.load.dice_notation import is_plain_roll, parse_dice
from regelwerk.load.formulas.tree import PLAYERS, Formula
from regelwerk.load.formulas.types import TypedFormula, ValueType, mismatch
from regelwerk.load.notation import parse_range, rounder_unit
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.node import Node
from regelwerk.model.dice import Dice
from regelwerk.model.formula import ROUND, Expr, Figure, LengthName, Number, constant
from regelwerk.model.table import Range

_RESERVED = {*PLAYERS, *keyword.kwlist, ROUND, "winner"}


def define_figures(parent: Node, scope: Scope) -> None:
    def read(name: str, node: Node) -> Figure:
        require_usable_name(node)
        figure = read_figure(node, scope)
        if any(part.op == "setting" for part in figure.expr.parts()):
            scope.figures_following_settings.append((name, figure))
        return figure

    scope.figures.define(parent.entries_of("figures"), read)


def read_figure(node: Node, scope: Scope) -> Figure:
    """Anything that may stand under `figures`: a number, length, roll, name or formula."""
    if (dice := parse_dice(node.text)) and not _reckons_with_a_figure(node.text, scope):
        return Figure(constant(dice.least), dice=dice, place=node.place)
    if (named := scope.figures.get(node.text)) is not None:
        return replace(named, place=node.place)
    typed = Formula(node, scope, FigureVocabulary(scope), {}).numeric()
    if any(part.op == "each" for part in typed.expr.parts()):
        raise node.fault(
            "wrong-kind", "A figure cannot hold a loop.", "Work it out as a calculation's value."
        )
    try:
        value = +fixed_value(typed.expr)
    except FormulaError as fault:
        raise node.fault(fault.code, fault.message, "Check the numbers in it.") from None
    follows_settings = any(part.op == "setting" for part in typed.expr.parts())
    unit = scope.unit if typed.shape.dimension == 1 else None
    return Figure(
        typed.expr if follows_settings else constant(value),
        unit,
        _own_lengths(node, scope),
        shown_unit=rounder_unit(value, unit, node.text) if unit else None,
        place=node.place,
    )


def _reckons_with_a_figure(written: str, scope: Scope) -> bool:
    """A book may have named a figure `d6` or `df`, and then `d6 + 1` is a formula."""
    names = re.findall(r"\b[a-z]\w*", written)
    return not is_plain_roll(written) and any(map(scope.figures.node, names))


def read_number(node: Node, scope: Scope) -> Number:
    figure = read_figure(node, scope)
    if figure.dice:
        raise node.fault("wrong-kind", "A number is needed here, not a roll.", "Write a number.")
    return figure_value(figure)


def read_range(node: Node, scope: Scope, dice: Dice | None = None) -> Range:
    def named(name: str) -> Number | None:
        figure = scope.figures.get(name)
        if figure is None:
            hint = (
                "Write the range like 3, 1-5 or 8+, with numbers or the names of figures. "
                "Under `tables`, write a row for a choice as a list, such as `- [wounded, 1]`."
            )
            raise scope.unknown("figure", name, scope.figures.names(), node.place, hint)
        return None if figure.dice else unchanging_value(figure, name, node.place)

    try:
        return parse_range(node.text, dice, named)
    except NotationError as fault:
        raise node.fault(fault.code, fault.message, fault.hint) from None


def unchanging_value(figure: Figure, name: str, place: Place) -> Number:
    """For ranges and cells, which are the same in every game."""
    if setting := next((part.value for part in figure.expr.parts() if part.op == "setting"), None):
        message = f"`{name}` changes with the setting `{setting}`, which a range or a row cannot follow."
        hint = f"Write a fixed number here, and use `{name}` in a formula: under `require`, `if` or `gives`."
        raise InputError(error("follows-a-setting", place.narrowed_to(name), message, hint))
    return figure_value(figure)


def require_usable_name(node: Node) -> None:
    if node.key and node.key.text in _RESERVED:
        raise node.key_fault(
            "bad-name", f"`{node.key.text}` has its own meaning in formulas.", "Choose another name."
        )


class FigureVocabulary:
    def __init__(self, scope: Scope) -> None:
        self.scope = scope

    def name(
        self, player: str | Expr | None, name: str, local: Mapping[str, ValueType]
    ) -> TypedFormula | None:
        figure = None if player else self.scope.figures.get(name)
        if figure is None:
            return None
        if figure.dice:
            raise mismatch(
                f"`{name}` is a roll, which cannot be reckoned with.", "Make what was rolled an input."
            )
        size, depth = _measure(figure.expr)
        return TypedFormula(figure.expr, ValueType("number", 1 if figure.unit else 0), size, depth)

    def attached(self, record: TypedFormula, name: str) -> TypedFormula | None:
        return None

    def entered(self, named: Expr) -> TypedFormula | None:
        return None

    def known(self) -> list[str]:
        return self.scope.figures.names()


def _measure(expr: Expr) -> tuple[int, int]:
    inner = [_measure(argument) for argument in expr.args]
    return 1 + sum(size for size, _ in inner), 1 + max((depth for _, depth in inner), default=0)


def _own_lengths(node: Node, scope: Scope) -> tuple[LengthName, ...]:
    terms = [scope.figures.get(term.strip()) for term in node.text.split("+")]
    if not all(term and term.own_lengths for term in terms):
        return ()
    names = tuple(name for term in terms if term for name in term.own_lengths)
    return names if len(names) <= 10 else ()
