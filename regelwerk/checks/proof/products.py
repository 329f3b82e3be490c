"""Products and ratios of unknowns, with which the solver is slow and unreliable.

Each becomes an unknown of its own. Linear facts about it settle most proofs, and the solver is told its
exact value only where they do not.
"""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from regelwerk.checks.proof.bounds import exactly
from regelwerk.checks.proof.script import SolverScript, is_fixed
from regelwerk.checks.proof.terms import (
    ZERO,
    SolverTerm,
    all_of,
    any_of,
    arithmetic,
    as_number,
    as_real,
    choose,
    compare,
    implies,
    literal,
    negation,
    times,
)
from regelwerk.model.calculation import NUMBER_TYPES, Calculation, Input
from regelwerk.model.formula import Number, simplest
from regelwerk.model.table import Table
from regelwerk.model.walk import find_all

_MOST_LANDMARKS = 24


def product(script: SolverScript, left: SolverTerm, right: SolverTerm) -> SolverTerm:
    exact = arithmetic("*", left, right)
    if is_fixed(left) or is_fixed(right):
        return exact
    if exact.text not in script.products:
        left, right = script.short(as_number(left)), script.short(as_number(right))
        result = script.products[exact.text] = script.stand_in_for(exact)
        script.state_exactly(result, compare("=", result, exact))
        script.state(result, script.on_its_step(result), *_product_facts(result, left, right))
    return script.products[exact.text]


def quotient(script: SolverScript, dividend: SolverTerm, divisor: SolverTerm) -> SolverTerm:
    """0 where the divisor is 0: such a game ends in a fault anyway."""
    exact = arithmetic("/", as_real(dividend), as_real(divisor))
    by_zero = compare("=", divisor, ZERO)
    if is_fixed(divisor):
        return exact if divisor.bounds.low > 0 or divisor.bounds.high < 0 else choose(by_zero, ZERO, exact)
    if exact.text not in script.products:
        if divisor.bounds.low <= 0:
            exact = replace(exact, bounds=exact.bounds.either(exactly(0)))
        result = script.products[exact.text] = script.stand_in_for(exact)
        multiplied_out = compare("=", arithmetic("*", result, divisor), dividend)
        script.state_exactly(result, any_of(by_zero, multiplied_out))
        script.state(result, implies(by_zero, compare("=", result, ZERO)))
        for mark in sorted({*script.landmarks, *exact.bounds.finite_ends}):
            script.spend()
            script.state(result, *_quotient_facts(result, dividend, divisor, mark))
    return script.products[exact.text]


def landmarks(calculation: Calculation) -> list[Number]:
    """The numbers that a ratio is likely to stay within: where tables and inputs end, also in percent."""
    marks: list[Number] = [0, 1, -1, 100, -100]
    for table in find_all(calculation.values, Table):
        for key in range(table.key_count):
            spans = [row.keys[key] for row in table.rows]
            ends = [end for span in spans for end in (span.low, span.high) if end is not None]
            outer = (min(ends), max(ends)) if ends else ()
            marks += [simplest(Fraction(end, scale)) for end in outer for scale in (1, 100)]
    for entry in find_all(calculation.inputs, Input):
        if entry.type in NUMBER_TYPES:
            marks += [end for end in (entry.range.low, entry.range.high) if end is not None]
    return list(dict.fromkeys(marks))[:_MOST_LANDMARKS]


def _product_facts(result: SolverTerm, left: SolverTerm, right: SolverTerm) -> Iterator[SolverTerm]:
    """For any numbers p and q, (left - p) * (right - q) has the sign that its factors give it."""
    has_zero = any_of(compare("=", left, ZERO), compare("=", right, ZERO))
    yield implies(compare("=", result, ZERO), has_zero)
    for p in sorted({0, 1, *left.bounds.finite_ends}):
        for q in sorted({0, 1, *right.bounds.finite_ends}):
            plane = arithmetic("+", times(left, q), times(right, p), literal(-p * q))
            for one in (">=", "<="):
                for other in (">=", "<="):
                    factors = all_of(compare(one, left, literal(p)), compare(other, right, literal(q)))
                    yield implies(factors, compare(">=" if one == other else "<=", result, plane))


def _quotient_facts(
    result: SolverTerm, dividend: SolverTerm, divisor: SolverTerm, mark: Number
) -> Iterator[SolverTerm]:
    """Whether a ratio lies above or below a fixed number is a linear question."""
    for op, reverse in (("<", ">"), (">", "<")):
        beyond = compare(op, result, literal(mark))
        for sign, multiplied in ((">", op), ("<", reverse))[: 2 if divisor.bounds.low < 0 else 1]:
            same = compare(multiplied, dividend, times(divisor, mark))
            yield implies(compare(sign, divisor, ZERO), choose(beyond, same, negation(same)))
