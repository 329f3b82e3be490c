"""Whether formulas stay the same when two players' letters are exchanged, as `a.x + b.x` does."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from regelwerk.model.calculation import Calculation, First, Requirement, Step, Sum
from regelwerk.model.formula import REFERENCES, Expr
from regelwerk.model.walk import find_all

_IN_ANY_ORDER = ("+", "*", "and", "or", "==", "!=", "list")


def is_plainly_symmetric(calculation: Calculation, one: str, other: str) -> bool:
    """Formulas that fail this may still treat the two alike."""
    conditions = [(rule.condition, rule.loops) for rule in calculation.requirements]
    parts = (calculation.inputs, calculation.values, conditions)
    endings = (calculation.winner, calculation.ends_when, calculation.all_win_when)
    exchanged = {one: other, other: one}
    series = {entry.name for entry in calculation.inputs if entry.per_round and entry.type != "yes/no"}
    formulas = (_without_round_counts(expr, series) for expr in find_all((parts, endings), Expr))
    return all(_form(expr, exchanged) == _form(expr, {}) for expr in formulas)


def _without_round_counts(expr: Expr, series: Collection[object]) -> Expr:
    """`count(a.points)` is the number of rounds, whichever player it names."""
    if expr.op == "count" and expr.args[0].op in REFERENCES and expr.args[0].value in series:
        return Expr("rounds")
    return replace(expr, args=tuple(_without_round_counts(part, series) for part in expr.args))


def formulas_of(part: Step | Requirement) -> list[Expr]:
    """Without those of a step's parts."""
    if isinstance(part, Step) and isinstance(part.body, Sum | First):
        part = replace(part, body=Sum(()))
    return list(find_all(part, Expr))


def _form(expr: Expr, exchanged: Mapping[str, str], in_any_order: bool = False) -> str:
    """The same text for formulas that differ only in the order of their terms."""
    operands = _terms(expr) if expr.op in ("+", "*") else expr.args
    forms = [_form(part, exchanged, expr.op == "abs" and part.op == "-") for part in operands]
    ordered = sorted(forms) if in_any_order or expr.op in _IN_ANY_ORDER else forms
    return f"{exchanged.get(expr.op, expr.op)}:{expr.value!r}({','.join(ordered)})"


def _terms(expr: Expr) -> tuple[Expr, ...]:
    return tuple(term for part in expr.args for term in (_terms(part) if part.op == expr.op else (part,)))
