"""Numbers and conditions that depend on the game, in the solver's language, SMT-LIB.

Only numbers and generated names get into a term, never a word from the rules.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import reduce
from typing import Literal, TypeAlias

from regelwerk import limits
from regelwerk.checks.proof.bounds import UNBOUNDED, ZERO_OR_ONE, Bounds, exactly
from regelwerk.model.formula import Number
from regelwerk.model.table import Range

Sort: TypeAlias = Literal["Bool", "Int", "Real"]


class OutOfReach(Exception):
    """The calculation is too large, or has a shape, that cannot be restated."""


@dataclass(frozen=True, slots=True)
class SolverTerm:
    """`is_no` tells, of a number that is yes or no in some games, when it is no: `count` skips those.

    `bits` is a rough size of the term multiplied out, which the solver does without counting steps.
    """

    text: str
    sort: Sort
    is_no: "SolverTerm | None" = None
    bits: int = 16
    bounds: Bounds = field(default=UNBOUNDED, compare=False)


YES, NO = SolverTerm("true", "Bool"), SolverTerm("false", "Bool")


def literal(value: Number) -> SolverTerm:
    if isinstance(value, bool):
        return YES if value else NO
    whole = value.denominator == 1
    size = f"{abs(value.numerator)}" if whole else f"(/ {abs(value.numerator)}.0 {value.denominator}.0)"
    bits = (value.numerator * value.denominator).bit_length()
    text = f"(- {size})" if value < 0 else size
    return SolverTerm(text, "Int" if whole else "Real", bits=bits, bounds=exactly(value))


ZERO, ONE = literal(0), literal(1)


def as_number(term: SolverTerm) -> SolverTerm:
    if term.sort == "Bool":
        return SolverTerm(f"(ite {term.text} 1 0)", "Int", bounds=ZERO_OR_ONE)
    return replace(term, is_no=None) if term.is_no else term


def as_real(term: SolverTerm) -> SolverTerm:
    if term.sort == "Real":
        return term
    number = as_number(term)
    return SolverTerm(f"(to_real {number.text})", "Real", bits=term.bits, bounds=number.bounds)


def truth(term: SolverTerm) -> SolverTerm:
    return term if term.sort == "Bool" else negation(compare("=", term, ZERO))


def is_no(term: SolverTerm) -> SolverTerm:
    return negation(term) if term.sort == "Bool" else term.is_no or NO


def arithmetic(op: str, *terms: SolverTerm) -> SolverTerm:
    real = any(term.sort == "Real" for term in terms)
    numbers = [(as_real if real else as_number)(term) for term in terms]
    operands = " ".join(number.text for number in numbers)
    multiplies = op in ("*", "/") or (real and op in ("+", "-"))
    sizes = [term.bits for term in terms]
    if (bits := sum(sizes) if multiplies else max(sizes)) > limits.PROOF_BITS:
        raise OutOfReach
    bounds = _bounds(op, [number.bounds for number in numbers])
    return SolverTerm(f"({op} {operands})", "Real" if real else "Int", bits=bits, bounds=bounds)


def _bounds(op: str, operands: list[Bounds]) -> Bounds:
    match op, operands:
        case "+", _:
            return reduce(Bounds.plus, operands)
        case "-", [only]:
            return only.negated()
        case "-", [left, right]:
            return left.plus(right.negated())
        case "*", [left, right]:
            return left.times(right)
        case "/", [left, right]:
            return left.times(right.inverted())
    return UNBOUNDED


def times(term: SolverTerm, factor: Number) -> SolverTerm:
    return arithmetic("*", literal(factor), term)


def limited(term: SolverTerm, beyond: str, limit: SolverTerm) -> SolverTerm:
    """The term, or the limit where the term lies `beyond` it, which is `<` or `>`."""
    term, bounds = as_number(term), as_number(limit).bounds
    bounds = term.bounds.lesser(bounds) if beyond == ">" else term.bounds.greater(bounds)
    return replace(choose(compare(beyond, term, limit), limit, term), bounds=bounds)


def compare(op: str, *terms: SolverTerm) -> SolverTerm:
    return SolverTerm(arithmetic(op, *terms).text, "Bool")


def floor(term: SolverTerm) -> SolverTerm:
    if term.sort != "Real":
        return as_number(term)
    return SolverTerm(f"(to_int {term.text})", "Int", bits=term.bits, bounds=term.bounds.floored())


def is_whole(term: SolverTerm) -> SolverTerm:
    return SolverTerm(f"(is_int {term.text})", "Bool") if term.sort == "Real" else YES


def negation(term: SolverTerm) -> SolverTerm:
    return NO if term is YES else YES if term is NO else SolverTerm(f"(not {term.text})", "Bool")


def all_of(*terms: SolverTerm) -> SolverTerm:
    return _joined("and", terms, YES, NO)


def any_of(*terms: SolverTerm) -> SolverTerm:
    return _joined("or", terms, NO, YES)


def _joined(op: str, terms: Iterable[SolverTerm], neutral: SolverTerm, deciding: SolverTerm) -> SolverTerm:
    kept = [term for term in terms if term is not neutral]
    if any(term is deciding for term in kept):
        return deciding
    if len(kept) < 2:
        return kept[0] if kept else neutral
    return SolverTerm(f"({op} {' '.join(term.text for term in kept)})", "Bool")


def implies(condition: SolverTerm, consequence: SolverTerm) -> SolverTerm:
    return any_of(negation(condition), consequence)


def choose(condition: SolverTerm, then: SolverTerm, otherwise: SolverTerm) -> SolverTerm:
    if condition is YES or condition is NO:
        return then if condition is YES else otherwise
    if then.sort == otherwise.sort == "Bool":
        return SolverTerm(f"(ite {condition.text} {then.text} {otherwise.text})", "Bool")
    either = arithmetic(f"ite {condition.text}", then, otherwise)
    bounds = as_number(then).bounds.either(as_number(otherwise).bounds)
    never_no = is_no(then) is NO and is_no(otherwise) is NO
    when_no = None if never_no else choose(condition, is_no(then), is_no(otherwise))
    return SolverTerm(either.text, either.sort, when_no, either.bits, bounds)


def within(term: SolverTerm, span: Range) -> SolverTerm:
    low, high = span.low, span.high
    return all_of(
        YES if low is None else compare(">" if span.low_excluded else ">=", term, literal(low)),
        YES if high is None else compare("<" if span.high_excluded else "<=", term, literal(high)),
    )
