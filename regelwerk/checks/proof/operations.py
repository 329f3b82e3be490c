"""The operations of formulas/operations.py that depend on nothing but their arguments, as the solver's terms.

Functions of a list are in lists.py, and `*` and `/` in products.py.
Those that skip arguments are in formulas.py.
"""

from collections.abc import Callable
from dataclasses import replace
from fractions import Fraction
from functools import partial

from regelwerk.checks.proof.terms import (
    ZERO,
    SolverTerm,
    arithmetic,
    as_number,
    choose,
    compare,
    floor,
    literal,
    negation,
    truth,
)


def _absolute(term: SolverTerm) -> SolverTerm:
    found = choose(compare("<", term, ZERO), arithmetic("-", term), as_number(term))
    return replace(found, bounds=replace(found.bounds, low=0))


COMPARISONS = {"==": "=", "!=": "distinct", "<": "<", "<=": "<=", ">": ">", ">=": ">="}
TERM_OPERATIONS: dict[str, Callable[..., SolverTerm]] = {
    "+": partial(arithmetic, "+"),
    "-": partial(arithmetic, "-"),
    "not": lambda term: negation(truth(term)),
    "negate": partial(arithmetic, "-"),
    "floor": floor,
    "ceil": lambda term: arithmetic("-", floor(arithmetic("-", term))),
    "round": lambda term: floor(arithmetic("+", term, literal(Fraction(1, 2)))),
    "abs": _absolute,
}
