"""One calculation put to the solver in several ways, and what each of them can rule out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from regelwerk import limits
from regelwerk.checks.proof.faults import Fault, repeats, risks
from regelwerk.checks.proof.games import SymbolicGame
from regelwerk.checks.proof.solver import Allowance, Undecided
from regelwerk.checks.proof.terms import (
    NO,
    OutOfReach,
    SolverTerm,
    all_of,
    any_of,
    compare,
    literal,
    negation,
)
from regelwerk.diagnostics import Place
from regelwerk.model.calculation import Calculation
from regelwerk.model.formula import Expr
from regelwerk.model.walk import find_all


def divides(part: object) -> bool:
    divisors = (one.args[1] for expr in find_all(part, Expr) for one in expr.parts() if one.op == "/")
    return any(divisor.op != "constant" or not divisor.value for divisor in divisors)


def failing(games: SymbolicGame, known: Sequence[Fault] = (), place: Place | None = None) -> SolverTerm:
    """The games that fail at `place`, or anywhere, and not for a mistake that is `known`."""
    ways = risks(games)
    fails = ways.get(place, NO) if place else any_of(*ways.values())
    return all_of(fails, *(negation(repeats(games, fault)) for fault in known))


def is_impossible(games: SymbolicGame, goal: SolverTerm, linear_only: bool = False) -> bool:
    for solver in dict.fromkeys(
        [games.linear_solver] if linear_only else [games.linear_solver, games.solver]
    ):
        with suppress(Undecided):
            if not solver.is_possible(goal):
                return True
    return False


class Restatements:
    def __init__(self, calculation: Calculation) -> None:
        self.calculation, self._allowance = calculation, Allowance()
        self._made: dict[tuple[int | None, bool], SymbolicGame | None] = {}

    def games(self, longest: int | None = None, relates_totals: bool = False) -> SymbolicGame | None:
        """None where the calculation is out of the solver's reach."""
        key = longest, relates_totals
        if key not in self._made:
            self._made[key] = None
            with suppress(OutOfReach):
                self._made[key] = SymbolicGame(self.calculation, longest, self._allowance, relates_totals)
        return self._made[key]

    def covering(self) -> Iterator[SymbolicGame]:
        """Those that hold every game, the cheaper one first."""
        if everything := self.games():
            yield everything
            totals = len(everything.observations.totals)
            if totals > 1 and (related := self.games(relates_totals=True)):
                yield related

    def spelt_out(self) -> Iterator[SymbolicGame]:
        """Ever longer games, as far as there are any."""
        if (everything := self.games()) and everything.is_exact:
            yield everything
            return
        for longest in limits.PROOF_LIST_ENTRIES:
            if self._allowance.seconds <= 0 or (games := self.games(longest)) is None:
                return
            yield games
            if not games.unknowns.lengths:
                return

    def has_no_other_fault(self, known: Sequence[Fault] = ()) -> bool:
        """By linear reasoning alone, which is quick and the same on every machine."""
        return any(is_impossible(games, failing(games, known), linear_only=True) for games in self.covering())

    def is_safe_whatever_is_required(self) -> bool:
        """A short cut past long requirements on lists, which the tables seldom rely on."""
        requirements = self.calculation.requirements
        if any(requirement.loops for requirement in requirements) and not divides(requirements):
            with suppress(OutOfReach):
                games = SymbolicGame(replace(self.calculation, requirements=()), None, self._allowance)
                return is_impossible(games, failing(games), linear_only=True)
        return False

    def places_in_doubt(self) -> list[Place]:
        if (everything := self.games()) is None:
            return [self.calculation.place]
        return [place for place in risks(everything) if not self._is_safe(place)]

    def _is_safe(self, place: Place) -> bool:
        *_, everything = self.covering()
        goal = failing(everything, place=place)
        if is_impossible(everything, goal):
            return True
        if (
            everything.is_exact
            or everything.observations.compares_texts
            or everything.unknowns.has_nested_lists
        ):
            return False
        # Where requirements keep the lists short, the games that are spelt out are all there are.
        for games in self.spelt_out():
            longer = (
                compare(">", length, literal(games.longest or 0)) for length in everything.unknowns.lengths
            )
            if is_impossible(everything, all_of(goal, any_of(*longer)), linear_only=True):
                return is_impossible(games, failing(games, place=place))
        return False
