"""A figure that follows a setting has a value at every value of that setting."""

from collections.abc import Iterator
from dataclasses import replace

from regelwerk.checks.proof.search import prove
from regelwerk.diagnostics import Diagnostic, error, warning
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book
from regelwerk.model.calculation import Calculation, Gives, Step, Value
from regelwerk.model.formula import Expr, Figure
from regelwerk.model.sides import GAME, NO_SIDES

_HINT = "Say with `if` what the figure is in that case, or leave the case out of the setting's `range`."


def check_figures(book: Book, locale: Locale) -> Iterator[Diagnostic]:
    """A figure that only inherits the fault of another gets no message of its own."""
    reported: set[Expr] = set()
    for name, figure in book.figures_following_settings:
        parts = set(figure.expr.parts())
        if reported & parts or not any(part.op == "/" for part in parts):
            continue
        calculation = _as_calculation(name, figure, book)
        proof = prove(calculation)
        if proof.faults:
            fault = proof.faults[0]
            when = [
                f"`{one.name}` is {locale.show(fault.given.get(one.name, one.default))}"
                for one in calculation.inputs
            ]
            message = f"The figure `{name}` divides by 0 when {locale.listed(when)}."
            yield error(fault.problem.code, figure.place, message, _HINT)
        elif proof.unproven:
            message = f"It could not be proven that the figure `{name}` divides by 0 at no setting."
            yield warning("unproven", figure.place, message, _HINT)
        reported.update([figure.expr] if proof.faults or proof.unproven else [])


def _as_calculation(name: str, figure: Figure, book: Book) -> Calculation:
    def from_inputs(expr: Expr) -> Expr:
        if expr.op == "setting":
            return Expr(GAME, value=expr.value)
        return replace(expr, args=tuple(map(from_inputs, expr.args)))

    followed = {part.value for part in figure.expr.parts() if part.op == "setting"}
    step = Step(name, Gives(from_inputs(figure.expr)), place=figure.place)
    return Calculation(
        id=name,
        title=book.title,
        text=(),
        sides=NO_SIDES,
        inputs=tuple(setting for setting in book.settings if setting.name in followed),
        requirements=(),
        values=(Value(name, step, per_player=False),),
        results=(name,),
        place=figure.place,
    )
