"""The labels whose figures the browser has to work out, since they follow a setting that players enter."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from regelwerk.language.locale import NO_BREAK, Locale
from regelwerk.model.book import Book
from regelwerk.model.calculation import NUMBER_TYPES, Calculation, Input
from regelwerk.model.formula import Expr
from regelwerk.model.sides import GAME
from regelwerk.model.text import Text


@dataclass(frozen=True)
class ChangingFigure:
    """`pattern` says how to show the `{amount}` that `formula` gives."""

    name: str
    formula: Expr
    pattern: str


def entered_settings(calculation: Calculation, book: Book) -> dict[str, Input]:
    numbers = {
        one.name for one in calculation.inputs if one.is_single and one.type in (*NUMBER_TYPES, "yes/no")
    }
    return {setting.name: setting for setting in book.settings if setting.name in numbers}


def changing_figures(text: Text, settings: Mapping[str, Input], locale: Locale) -> Iterator[ChangingFigure]:
    def from_inputs(expr: Expr) -> Expr:
        if expr.op == "setting":
            return Expr(GAME, value=expr.value) if expr.value in settings else expr.args[0]
        return replace(expr, args=tuple(map(from_inputs, expr.args)))

    for name, figure in text.figures.items():
        follows = any(part.op == "setting" and part.value in settings for part in figure.expr.parts())
        if follows and not figure.own_lengths:
            pattern = locale.wording(f"unit.{figure.unit}") if figure.unit else "{amount}"
            yield ChangingFigure(name, from_inputs(figure.expr), pattern.replace(" ", NO_BREAK))
