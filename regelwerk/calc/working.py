"""A formula with its numbers put in: `abs(a.score - b.score)` reads "the gap between 4 and 7"."""

from typing import Any

from regelwerk.calc.evaluate import AppliedStep
from regelwerk.formulas.operations import OPERATIONS, Working
from regelwerk.language.locale import Locale
from regelwerk.model.formula import Expr

_ASSOCIATIVE = ("+", "*")
_TIGHTEST = 3


def show_working(expr: Expr, applied: AppliedStep, locale: Locale) -> str:
    return _show(expr, applied, locale)[0]


def _show(expr: Expr, applied: AppliedStep, locale: Locale, is_operand: bool = False) -> tuple[str, int]:
    """The text, and how tightly it binds. As an operand, yes reads 1 and no reads 0."""

    def value(part: Expr) -> Any:
        return applied.side.formula(part, applied.variables, applied.step.place)

    def operand(part: Expr, binding: int) -> str:
        text, own = _show(part, applied, locale, is_operand=True)
        return text if own >= binding else f"({text})"

    if expr.op == "if":
        return _show(expr.args[1] if value(expr.args[0]) else expr.args[2], applied, locale, is_operand)
    working = OPERATIONS[expr.op].working if expr.op in OPERATIONS else None
    match working:
        case Working("infix", sign, binding):
            right = operand(expr.args[1], binding + (expr.op not in _ASSOCIATIVE))
            right = f"({right})" if right.startswith("−") else right
            return f"{operand(expr.args[0], binding)} {sign} {right}", binding
        case Working("bars") if expr.args[0].op == "-":
            return locale.say(
                "working.gap", of=locale.listed([operand(one, 1) for one in expr.args[0].args])
            ), 0
        case Working("bars"):
            return f"|{operand(expr.args[0], 0)}|", _TIGHTEST
        case Working("phrase"):
            return locale.say(
                f"working.{expr.op}", of=locale.listed([operand(one, 1) for one in expr.args])
            ), 0
        case Working(style, sign, binding) if len(entries := value(expr.args[0])) > 1:
            numbers = [+entry for entry in entries]
            if style == "entries joined":
                return f" {sign} ".join(map(locale.show, numbers)), binding
            key = f"working.{expr.op}" + ("_of_two" if len(numbers) == 2 else "")
            return locale.say(key, of=locale.listed(numbers)), 0
    return locale.show(+value(expr) if is_operand else value(expr)), _TIGHTEST
