"""What the sums and counts of lists of any length have to do with each other and with the lists' lengths."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import combinations

from regelwerk import limits
from regelwerk.checks.proof.bounds import Bounds
from regelwerk.checks.proof.lists import Entry, Origin, counts
from regelwerk.checks.proof.script import SolverScript
from regelwerk.checks.proof.terms import (
    NO,
    ONE,
    YES,
    ZERO,
    SolverTerm,
    all_of,
    arithmetic,
    as_number,
    choose,
    compare,
    implies,
    times,
)
from regelwerk.formulas.operations import FUNCTIONS
from regelwerk.model.calculation import Calculation
from regelwerk.model.formula import REFERENCES, ROUND, Expr, Number, simplest
from regelwerk.model.sides import GAME
from regelwerk.model.walk import find_all


@dataclass(frozen=True)
class Total:
    """The `result` of `expr`, a sum or count. The same `identity` means the same formula and side."""

    expr: Expr
    identity: str
    result: SolverTerm
    origin: Origin

    def share(self, entry: Entry) -> SolverTerm:
        """What an entry of the origin adds to the result."""
        present, value = self.origin.convert((YES, entry[1]))
        if self.expr.op == "count":
            return choose(all_of(present, counts(value)), ONE, ZERO)
        return choose(present, as_number(value), ZERO)


def relate_totals(totals: Sequence[Total], script: SolverScript) -> None:
    """What holds between the shares of every entry also holds between the totals.

    Each fact has a stand-in of its own, which is taken to be the entry that comes closest to breaking it.
    """
    pairs = (pair for pair in combinations(totals, 2) if pair[0].origin.length == pair[1].origin.length)
    for (one, other), _ in zip(pairs, range(limits.PROOF_PAIRS_OF_TOTALS), strict=False):
        for op in ("<=", ">="):
            entry = one.origin.pick()
            own, others = one.share(entry), other.share(entry)
            both = arithmetic("+", one.result, other.result)
            for mark in sorted({*own.bounds.finite_ends, *others.bounds.finite_ends}):
                shares = compare(op, arithmetic("+", own, others), times(ONE, mark))
                script.state(other.result, implies(shares, compare(op, both, times(one.origin.length, mark))))
            for factor in sorted({1, *(_factors(own.bounds, others.bounds) if script.products else ())}):
                entry = one.origin.pick()
                shares = compare(op, one.share(entry), times(other.share(entry), factor))
                script.state(
                    other.result, implies(shares, compare(op, one.result, times(other.result, factor)))
                )


def _factors(own: Bounds, others: Bounds) -> set[Number]:
    """Where a weighted average ends: the price is at most the highest cost times the number of models."""
    ends = ((own.low, others.low), (own.high, others.high))
    return {
        simplest(Fraction(one) / other)
        for one, other in ends
        if one and other and not isinstance(one, float) and not isinstance(other, float)
    }


def add_last_round(
    calculation: Calculation,
    totals: Sequence[Total],
    rounds: SolverTerm,
    before: SolverTerm,
    script: SolverScript,
) -> None:
    """A total over all `rounds` is the total over those `before` the last, plus the share of the last."""
    earlier = {total.identity: total for total in totals if total.origin.length == before}
    last, is_played = None, NO
    for total in totals:
        known = earlier.get(total.identity) if total.origin.length == rounds else None
        if known and _stays_within_its_round(total.expr.args[0], calculation, set()):
            if last is None:
                last = total.origin.pick()
                is_played = last[0]
                script.state(last[1], implies(is_played, compare("=", last[1], rounds)))
            added = compare("=", total.result, arithmetic("+", known.result, total.share(last)))
            for about in (total, known):
                script.state(about.result, implies(is_played, added))


def _stays_within_its_round(expr: Expr, calculation: Calculation, seen: set[object]) -> bool:
    """Whether a round's entry is the same however many rounds follow it."""
    for part in expr.parts():
        takes_a_list = part.op == "in" or (part.op in FUNCTIONS and FUNCTIONS[part.op].is_one_list)
        if (takes_a_list and part.args[-1].op != "list") or (part.op, part.value) == (GAME, ROUND):
            return False
        if part.op in REFERENCES and (name := str(part.value)) not in seen:
            seen.add(name)
            value = calculation.named_values.get(name) or calculation.named_inputs.get(name)
            if not all(_stays_within_its_round(one, calculation, seen) for one in find_all(value, Expr)):
                return False
    return True
