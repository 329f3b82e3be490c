"""Numbers and conditions that depend on the game, in the solver's language, SMT-LIB.

Only numbers and generated names get into a term, never a word from the rules.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from regelwerk import limits
from regelwerk.model.formula import Number
from regelwerk.model.table import Range

Sort: TypeAlias = Literal["Bool", "Int", "Real"]
_NAME = re.compile(r"\bv[0-9]+")
_LONGEST_UNNAMED = 80


class OutOfReach(Exception):
    """The calculation is too large, or has a shape, that cannot be restated."""


@dataclass(frozen=True, slots=True)
class Term:
    """`is_no` tells, of a number that is yes or no in some games, when it is no: `count` skips those."""

    text: str
    sort: Sort
    is_no: "Term | None" = None


YES, NO = Term("true", "Bool"), Term("false", "Bool")


def literal(value: Number) -> Term:
    if isinstance(value, bool):
        return YES if value else NO
    whole = value.denominator == 1
    size = f"{abs(value.numerator)}" if whole else f"(/ {abs(value.numerator)}.0 {value.denominator}.0)"
    return Term(f"(- {size})" if value < 0 else size, "Int" if whole else "Real")


ZERO, ONE = literal(0), literal(1)


def as_number(term: Term) -> Term:
    return Term(f"(ite {term.text} 1 0)", "Int") if term.sort == "Bool" else Term(term.text, term.sort)


def as_real(term: Term) -> Term:
    return term if term.sort == "Real" else Term(f"(to_real {as_number(term).text})", "Real")


def truth(term: Term) -> Term:
    return term if term.sort == "Bool" else negation(compare("=", term, ZERO))


def is_no(term: Term) -> Term:
    return negation(term) if term.sort == "Bool" else term.is_no or NO


def arithmetic(op: str, *terms: Term) -> Term:
    real = any(term.sort == "Real" for term in terms)
    operands = " ".join((as_real if real else as_number)(term).text for term in terms)
    return Term(f"({op} {operands})", "Real" if real else "Int")


def compare(op: str, *terms: Term) -> Term:
    return Term(arithmetic(op, *terms).text, "Bool")


def floor(term: Term) -> Term:
    return Term(f"(to_int {term.text})", "Int") if term.sort == "Real" else as_number(term)


def is_whole(term: Term) -> Term:
    return Term(f"(is_int {term.text})", "Bool") if term.sort == "Real" else YES


def negation(term: Term) -> Term:
    return NO if term is YES else YES if term is NO else Term(f"(not {term.text})", "Bool")


def all_of(*terms: Term) -> Term:
    return _joined("and", terms, YES, NO)


def any_of(*terms: Term) -> Term:
    return _joined("or", terms, NO, YES)


def _joined(op: str, terms: Iterable[Term], neutral: Term, deciding: Term) -> Term:
    kept = [term for term in terms if term is not neutral]
    if any(term is deciding for term in kept):
        return deciding
    if len(kept) < 2:
        return kept[0] if kept else neutral
    return Term(f"({op} {' '.join(term.text for term in kept)})", "Bool")


def implies(condition: Term, consequence: Term) -> Term:
    return any_of(negation(condition), consequence)


def choose(condition: Term, then: Term, otherwise: Term) -> Term:
    if condition is YES or condition is NO:
        return then if condition is YES else otherwise
    if then.sort == otherwise.sort == "Bool":
        return Term(f"(ite {condition.text} {then.text} {otherwise.text})", "Bool")
    either = arithmetic(f"ite {condition.text}", then, otherwise)
    if is_no(then) is NO and is_no(otherwise) is NO:
        return either
    return Term(either.text, either.sort, choose(condition, is_no(then), is_no(otherwise)))


def within(term: Term, span: Range) -> Term:
    low, high = span.low, span.high
    return all_of(
        YES if low is None else compare(">" if span.low_excluded else ">=", term, literal(low)),
        YES if high is None else compare("<" if span.high_excluded else "<=", term, literal(high)),
    )


class Script:
    """Unknowns, named terms and facts, as commands for the solver."""

    def __init__(self) -> None:
        self.commands: list[str] = []
        self.unknowns: list[str] = []
        self._definitions: dict[str, str] = {}
        self._spent = 0

    def spend(self, steps: int = 1) -> None:
        self._spent += steps
        if self._spent > limits.PROOF_TERMS:
            raise OutOfReach

    def unknown(self, sort: Sort) -> Term:
        self.spend()
        name = f"v{len(self.commands)}"
        self.commands.append(f"(declare-const {name} {sort})")
        self.unknowns.append(name)
        return Term(name, sort)

    def short(self, term: Term) -> Term:
        """The same under a name, so that using it twice does not double the text."""
        self.spend()
        no = term.is_no and self.short(term.is_no)
        if len(term.text) <= _LONGEST_UNNAMED:
            return Term(term.text, term.sort, no) if no else term
        name = f"v{len(self.commands)}"
        self.commands.append(f"(define-fun {name} () {term.sort} {term.text})")
        self._definitions[name] = term.text
        return Term(name, term.sort, no)

    def state(self, *facts: Term) -> None:
        if (fact := all_of(*facts)) is not YES:
            self.commands.append(f"(assert {fact.text})")

    def names_behind(self, terms: Iterable[Term]) -> set[str]:
        found: set[str] = set()
        pending = [term.text for term in terms]
        while pending:
            new = set(_NAME.findall(pending.pop())) - found
            found |= new
            pending += [self._definitions.get(name, "") for name in new]
        return found
