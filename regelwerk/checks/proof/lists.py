"""Lists whose length depends on the game, and what formulas make of them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from regelwerk.checks.proof.bounds import ZERO_OR_ONE, Bounds, exactly
from regelwerk.checks.proof.script import SolverScript
from regelwerk.checks.proof.terms import (
    NO,
    ONE,
    YES,
    ZERO,
    OutOfReach,
    SolverTerm,
    Sort,
    all_of,
    any_of,
    arithmetic,
    as_number,
    choose,
    compare,
    implies,
    is_no,
    negation,
    times,
    truth,
)

# Whether the list has the entry, and the entry: a term, or a record of terms and lists.
Entry: TypeAlias = tuple[SolverTerm, Any]


@dataclass(frozen=True)
class ExactList:
    """Every entry that the list may have is spelt out."""

    entries: Sequence[Entry]
    at: Callable[[SolverTerm], Any] | None = None
    length: SolverTerm | None = None


@dataclass(frozen=True)
class Origin:
    """The rounds or the list input behind a list. `convert` turns each of its entries into at most one."""

    length: SolverTerm
    pick: Callable[[], Entry]
    convert: Callable[[Entry], Entry] = lambda entry: entry

    def then(self, convert: Callable[[Entry], Entry]) -> "Origin":
        return replace(self, convert=lambda entry: convert(self.convert(entry)))


@dataclass(frozen=True)
class SampledList:
    """A list of any length.

    `pick` makes a new stand-in, which may be any entry and is present unless the list is empty. `watched`
    gives the stand-ins so far on which a lookup or a division depends.
    """

    pick: Callable[[], Entry]
    watched: Callable[[], Iterable[Entry]]
    at: Callable[[SolverTerm], Any] | None = None
    length: SolverTerm | None = None
    origin: Origin | None = None


def aggregate_exact(op: str, entries: Sequence[Entry], script: SolverScript) -> SolverTerm:
    """`op` is min, max, sum, count, any or all."""
    if op == "any":
        return any_of(*(all_of(present, truth(value)) for present, value in entries))
    if op == "all":
        return all_of(*(implies(present, truth(value)) for present, value in entries))
    if op == "count":
        entries = [(all_of(present, counts(value)), ONE) for present, value in entries]
    if op in ("sum", "count"):
        return arithmetic("+", ZERO, *(choose(present, as_number(value), ZERO) for present, value in entries))
    if op not in ("min", "max"):
        raise OutOfReach
    best, none_yet = ZERO, YES
    for present, value in entries:
        better = any_of(none_yet, compare("<" if op == "min" else ">", value, best))
        chosen = choose(all_of(present, better), as_number(value), best)
        if present is YES and none_yet is NO:
            keep = Bounds.lesser if op == "min" else Bounds.greater
            chosen = replace(chosen, bounds=keep(best.bounds, as_number(value).bounds))
        best = script.short(chosen)
        none_yet = script.short(all_of(none_yet, negation(present)))
    return best


def aggregate_sampled(
    op: str, entries: SampledList, script: SolverScript
) -> tuple[SolverTerm, Callable[[Any], SolverTerm]]:
    """The result, and what it says about any entry.

    The stand-in is taken to be the entry that decides, such as the highest. A count is 0 or more than 0.
    A sum is at least its highest entry if none is negative, and at most its lowest if none is positive.
    """
    present, value = entries.pick()
    if op == "any":
        found = all_of(present, truth(value))
        return found, lambda other: implies(truth(other), found)
    if op == "all":
        holds = implies(present, truth(value))
        return holds, lambda other: implies(holds, truth(other))
    if op == "count":
        if entries.length and counts(value) is YES:
            return entries.length, lambda other: YES
        count = _total(ZERO_OR_ONE, "Int", entries, script)
        some = compare(">", count, ZERO)
        script.state(count, choose(all_of(present, counts(value)), some, compare("=", count, ZERO)))
        return count, lambda other: implies(counts(other), some)
    if op in ("min", "max"):
        bound = "<=" if op == "min" else ">="
        best = choose(present, as_number(value), ZERO)
        return best, lambda other: all_of(present, compare(bound, value, other))
    if op != "sum":
        raise OutOfReach
    (also_present, lowest), highest = entries.pick(), value
    total = _total(as_number(value).bounds, as_number(value).sort, entries, script)
    known = all_of(
        also_present,
        compare("<=", lowest, highest),
        implies(compare(">=", lowest, ZERO), compare(">=", total, highest)),
        implies(compare("<=", highest, ZERO), compare("<=", total, lowest)),
    )
    script.state(total, choose(present, known, compare("=", total, ZERO)))
    return total, lambda other: all_of(present, compare("<=", lowest, other, highest))


def _total(share: Bounds, sort: Sort, entries: SampledList, script: SolverScript) -> SolverTerm:
    """An unknown for a sum of entries that each lie within `share`."""
    if entries.length is None:
        share = share.either(exactly(0))
    length = entries.origin.length if entries.origin else None
    total = replace(script.unknown(sort), bounds=share.times(length.bounds if length else Bounds(0, step=1)))
    script.state(total, script.on_its_step(total))
    for op, end in ((">=", share.low), ("<=", share.high)):
        if length and not isinstance(end, float):
            script.state(total, compare(op, total, times(length, end)))
    return total


def counts(value: Any) -> SolverTerm:
    return negation(is_no(value)) if isinstance(value, SolverTerm) else YES
