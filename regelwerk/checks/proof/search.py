"""The proof for one calculation.

Only two things count: what the evaluator does with a game, and what the solver shows to be impossible.
"""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from regelwerk import limits
from regelwerk.checks.proof.faults import Fault, play
from regelwerk.checks.proof.restatements import Restatements, divides, failing, is_impossible
from regelwerk.checks.proof.terms import SolverTerm, all_of, any_of
from regelwerk.checks.proof.trials.search import Trials
from regelwerk.checks.proof.witness import plainest_game
from regelwerk.diagnostics import Place
from regelwerk.model.calculation import Calculation, Lookup
from regelwerk.model.table import Table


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
    if tables_read(calculation) or divides(calculation):
        proof.unproven = search.find_faults()
        proof.unreached = search.unreached_rows(
            {*reached, *(row for played in played_games for row in played.rows)}
        )
    proof.faults = search.faults + [played.fault for played in played_games if played.fault]
    if calculation.requirements and not (
        proof.faults or proof.unproven or any(one.legal for one in played_games)
    ):
        games = search.restated.games()
        proof.is_playable = games is None or not is_impossible(games, games.legal)
    return proof


class _Search:
    def __init__(self, calculation: Calculation) -> None:
        self.calculation, self.restated = calculation, Restatements(calculation)
        self.faults: list[Fault] = []

    @cached_property
    def trials(self) -> Trials:
        return Trials(self.calculation)

    def find_faults(self) -> list[Place]:
        """Returns the places that stay in doubt. What may run out of time comes last."""
        if self.restated.is_safe_whatever_is_required() or self.restated.has_no_other_fault():
            return []
        everything = self.restated.games()
        is_linear = everything is not None and not everything.script.products
        if is_linear:
            self._ask_the_solver()
        if not self.faults:
            tables = {table.place: table for table in tables_read(self.calculation)}
            self.faults = self.trials.find_faults(list(tables.values()), self._games_to_vary())
            if self.trials.is_complete:
                return []
        if not (self.faults or is_linear):
            self._ask_the_solver()
        return [] if self.faults else self.restated.places_in_doubt()

    def _games_to_vary(self) -> Iterator[Mapping[str, object]]:
        """The solver's games may be wrong about products, but meet requirements that chance would not."""
        yield {}
        yield from (example.given for example in self.calculation.examples)
        for games in islice(self.restated.spelt_out(), 1):
            for goal in (failing(games), games.legal):
                if games.linear_solver.finds(goal):
                    yield games.unknowns.given(games.linear_solver.value)

    def _ask_the_solver(self) -> None:
        while len(self.faults) < limits.PROOF_FAULTS and (fault := self._another_fault()):
            self.faults.append(fault)
            if self.restated.has_no_other_fault(self.faults):
                return

    def _another_fault(self) -> Fault | None:
        for games in self.restated.spelt_out():
            goal = failing(games, self.faults)
            if games.solver.finds(goal):
                fault = play(self.calculation, plainest_game(games, goal)).fault
                if fault and fault not in self.faults:
                    return fault
        return None

    def unreached_rows(self, seen: set[Place]) -> set[Place]:
        rows = {row.place for table in tables_read(self.calculation) for row in table.rows} - seen
        if not rows or self.faults or (games := self.restated.games()) is None:
            return set()
        if games.script.products:
            self.trials.play_random_games()
            rows -= self.trials.referee.rows
            if self.trials.is_complete:
                return rows
        ways: dict[Place, list[SolverTerm]] = {place: [] for place in sorted(rows)}
        for reading in games.observations.readings:
            for row, holds in zip(reading.table.rows, reading.rows, strict=True):
                ways.get(row.place, []).append(all_of(reading.guard, holds))
        unreached = {
            place for place, way in ways.items() if is_impossible(games, any_of(*way), linear_only=True)
        }
        in_doubt = (place for place in ways if place not in unreached and games.script.products)
        return unreached | {place for place in in_doubt if is_impossible(games, any_of(*ways[place]))}
