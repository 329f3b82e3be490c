"""A calculation as events print it: with any value of the settings that it does not ask for."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from regelwerk.checks.proof.rewriting import rewritten
from regelwerk.model.calculation import Calculation, Input
from regelwerk.model.formula import Datum, Expr
from regelwerk.model.sides import GAME

# No name in the rules can start with this.
_PREFIX = "setting "


def with_open_settings(calculation: Calculation, settings: Sequence[Input]) -> Calculation | None:
    """Each setting that stands at its default becomes an input. None if there is no such setting."""
    known, followed = {setting.name for setting in settings}, set()

    def opened(expr: Expr) -> Expr:
        if expr.default_of not in known:
            return expr
        followed.add(expr.default_of)
        return Expr(GAME, value=f"{_PREFIX}{expr.default_of}")

    copy = rewritten(calculation, Expr, opened) if settings else calculation
    asked = [replace(one, name=_PREFIX + one.name) for one in settings if one.name in followed]
    return replace(copy, inputs=(*copy.inputs, *asked)) if asked else None


def settings_and_inputs(given: Mapping[str, Datum]) -> tuple[dict[str, Datum], dict[str, Datum]]:
    """A game of such a calculation, as what the organiser chose and what the players entered."""
    chosen = {name.removeprefix(_PREFIX): one for name, one in given.items() if name.startswith(_PREFIX)}
    return chosen, {name: one for name, one in given.items() if not name.startswith(_PREFIX)}
