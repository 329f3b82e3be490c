"""A formula that differs between two editions, as the editor typed it."""

from collections.abc import Iterable

from regelwerk.language.locale import Locale
from regelwerk.model.formula import Expr


def as_typed(expr: Expr) -> str:
    assert expr.written, "The loader keeps the text of every whole formula."
    return expr.written.text


def figures_used(formulas: Iterable[Expr], locale: Locale) -> dict[str, str]:
    """The value of each figure that the formulas rest on, or its formula if it follows a setting.

    A formula can change while its text stays the same, and then these tell why.
    """
    found: dict[str, str] = {}
    for name, figure in (one for expr in formulas if expr.written for one in expr.written.figures.items()):
        if figure.op in ("constant", "setting"):
            found[name] = locale.show((figure.args[0] if figure.args else figure).value)
        elif figure.written:
            found |= {name: as_typed(figure), **figures_used([figure], locale)}
    return found
