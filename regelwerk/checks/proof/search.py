"""The proof for one calculation.

Only two things count: what the evaluator does with a game, and what the solver shows to be impossible.
"""

from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from regelwerk import limits
from regelwerk.checks.proof.faults import Fault, play, repeats, risks
from regelwerk.checks.proof.games import SymbolicGame
from regelwerk.checks.proof.solver import Undecided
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
from regelwerk.checks.proof.witness import plainest_game
from regelwerk.diagnostics import Place
from regelwerk.model.calculation import Calculation, Lookup
from regelwerk.model.formula import Expr
from regelwerk.model.table import Table
from regelwerk.model.walk import find_all


@dataclass
class Proof:
    """`unproven` are the places of tables and steps at which a game may or may not fail.

    `unreached` has the rows that no game uses. `is_playable` is False where every game is refused.
    """

    faults: list[Fault] = field(default_factory=list)
    unproven: list[Place] = field(default_factory=list)
    unreached: set[Place] = field(default_factory=set)
    is_playable: bool = True


def tables_read(calculation: Calculation) -> list[Table]:
    return [step.body.table for step in calculation.steps() if isinstance(step.body, Lookup)]


def prove(calculation: Calculation, reached: Collection[Place] = ()) -> Proof:
    """`reached` are rows that need no asking, since another calculation uses them."""
    played_games = [play(calculation, given) for given in ({}, *(one.given for one in calculation.examples))]
    search, proof = _Search(calculation), Proof()
    if tables_read(calculation) or _divides(calculation):
        proof.unproven = search.find_faults()
        proof.unreached = search.unreached_rows(
            {*reached, *(row for played in played_games for row in played.rows)}
        )
    proof.faults = search.faults + [played.fault for played in played_games if played.fault]
    if calculation.requirements and not (
        proof.faults or proof.unproven or any(one.legal for one in played_games)
    ):
        proof.is_playable = search.may_be_playable()
    return proof


def _divides(part: object) -> bool:
    divisors = (one.args[1] for expr in find_all(part, Expr) for one in expr.parts() if one.op == "/")
    return any(divisor.op != "constant" or not divisor.value for divisor in divisors)


class _Search:
    def __init__(self, calculation: Calculation) -> None:
        self.calculation = calculation
        self.faults: list[Fault] = []
        self._restated: dict[int | None, SymbolicGame | None] = {}

    def games(self, longest: int | None = None) -> SymbolicGame | None:
        if longest not in self._restated:
            self._restated[longest] = None
            with suppress(OutOfReach):
                self._restated[longest] = SymbolicGame(self.calculation, longest)
        return self._restated[longest]

    def spelt_out(self) -> Iterator[SymbolicGame]:
        """Ever longer games, as far as there are any."""
        if (everything := self.games()) and everything.is_exact:
            yield everything
            return
        for longest in limits.PROOF_LIST_ENTRIES:
            if (games := self.games(longest)) is None:
                return
            yield games
            if not games.unknowns.lengths:
                return

    def may_be_playable(self) -> bool:
        games = self.games()
        return games is None or not _is_impossible(games, games.legal)

    def failing(self, games: SymbolicGame, place: Place | None = None) -> SolverTerm:
        """The games that fail at `place`, or anywhere, and not for a mistake that is known."""
        ways = risks(games)
        fails = ways.get(place, NO) if place else any_of(*ways.values())
        return all_of(fails, *(negation(repeats(games, fault)) for fault in self.faults))

    def find_faults(self) -> list[Place]:
        """Returns the places that stay in doubt."""
        if self._is_safe_whatever_is_required():
            return []
        everything = self.games()
        while len(self.faults) < limits.PROOF_FAULTS:
            if everything and _is_impossible(everything, self.failing(everything)):
                return []
            if (fault := self._another_fault()) is None:
                break
            self.faults.append(fault)
        if self.faults:
            return []
        if everything is None:
            return [self.calculation.place]
        return [place for place in risks(everything) if not self._is_safe(everything, place)]

    def _is_safe_whatever_is_required(self) -> bool:
        """A short cut past long requirements on lists, which the tables seldom rely on."""
        requirements = self.calculation.requirements
        if any(requirement.loops for requirement in requirements) and not _divides(requirements):
            with suppress(OutOfReach):
                games = SymbolicGame(replace(self.calculation, requirements=()), None)
                return _is_impossible(games, self.failing(games))
        return False

    def _another_fault(self) -> Fault | None:
        for games in self.spelt_out():
            goal = self.failing(games)
            if games.solver.finds(goal):
                fault = play(self.calculation, plainest_game(games, goal)).fault
                if fault and fault not in self.faults:
                    return fault
        return None

    def _is_safe(self, everything: SymbolicGame, place: Place) -> bool:
        goal = self.failing(everything, place)
        if _is_impossible(everything, goal):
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
            if _is_impossible(everything, all_of(goal, any_of(*longer))):
                return _is_impossible(games, self.failing(games, place))
        return False

    def unreached_rows(self, seen: set[Place]) -> set[Place]:
        rows = (row for table in tables_read(self.calculation) for row in table.rows)
        ways: dict[Place, list[SolverTerm]] = {row.place: [] for row in rows if row.place not in seen}
        if not ways or self.faults or (games := self.games()) is None:
            return set()
        for reading in games.observations.readings:
            for row, holds in zip(reading.table.rows, reading.rows, strict=True):
                ways.get(row.place, []).append(all_of(reading.guard, holds))
        return {place for place, reached in ways.items() if _is_impossible(games, any_of(*reached))}


def _is_impossible(games: SymbolicGame, goal: SolverTerm) -> bool:
    try:
        return not games.solver.is_possible(goal)
    except Undecided:
        return False
