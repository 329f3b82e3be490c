"""A whole calculation for all games at once. It mirrors `Outcome` and `calculate` of calc/evaluate.py."""

from functools import cached_property, partial

from regelwerk.checks.proof.inputs import Unknowns
from regelwerk.checks.proof.lists import Entry, SampledList
from regelwerk.checks.proof.products import landmarks
from regelwerk.checks.proof.script import SolverScript
from regelwerk.checks.proof.solver import Allowance, Solver
from regelwerk.checks.proof.steps import Observations, SymbolicSide, SymbolicSides
from regelwerk.checks.proof.terms import (
    NO,
    ONE,
    YES,
    ZERO,
    OutOfReach,
    SolverTerm,
    all_of,
    any_of,
    arithmetic,
    compare,
    implies,
    limited,
    literal,
    negation,
    truth,
)
from regelwerk.checks.proof.totals import add_last_round, relate_totals
from regelwerk.model.calculation import Calculation, Requirement
from regelwerk.model.sides import OWN


class SymbolicGame:
    """With `longest`, the games whose lists and rounds are no longer than that, exactly.

    Without, all games and some that cannot happen: what is impossible here is impossible.
    `relates_totals` leaves fewer of the latter, at a price. Raises OutOfReach.
    """

    def __init__(
        self,
        calculation: Calculation,
        longest: int | None,
        allowance: Allowance | None = None,
        relates_totals: bool = False,
    ) -> None:
        self.allowance, self.relates_totals = allowance or Allowance(), relates_totals
        self.calculation, self.longest = calculation, longest
        self.script, self.observations = SolverScript(landmarks(calculation)), Observations()
        self.legal = YES
        self._stages: set[str] = set()
        try:
            self.unknowns = Unknowns(calculation, calculation.sides, self.script, longest)
            self._restate()
        except RecursionError:
            raise OutOfReach from None

    @cached_property
    def solver(self) -> Solver:
        return Solver(self.script, self.allowance)

    @cached_property
    def linear_solver(self) -> Solver:
        return (
            Solver(self.script, self.allowance, knows_products=False) if self.script.products else self.solver
        )

    @property
    def is_exact(self) -> bool:
        """Whether nothing was left out and nothing added."""
        return not (self.unknowns.lengths or self.observations.compares_texts)

    def _restate(self) -> None:
        calculation, observations = self.calculation, self.observations
        whole = self._first_rounds(self.unknowns.round_count)
        needs = filter(None, (entry.need for entry in calculation.inputs))
        for requirement in (*calculation.requirements, *needs):
            for side in whole.sides_for(requirement.per_player):
                self._require(requirement, side)
        self._refuse_rounds_after_the_end()
        for value in calculation.values:
            for side in whole.sides_for(value.per_player):
                side.value(value, self.legal)
        for side in whole.sides_for(True) if calculation.winner else ():
            assert calculation.winner
            side.formula(calculation.winner, {}, self.legal, calculation.place)
        if calculation.all_win_when:
            side = whole.sides_for(bool(calculation.sides))[0]
            side.formula(calculation.all_win_when, {}, self.legal, calculation.place)
        self._has_ended(whole, self.legal)
        if self.relates_totals:
            self._relate_totals()
        for entry in calculation.inputs:
            for side in whole.sides_for(entry.per_player):
                if entry.inferred:
                    side.read(OWN, entry.name, self.legal)
                if entry.wanted_when:
                    side.formula(entry.left_out_while(entry.wanted_when), {}, self.legal, entry.place)

        risks = [term for reading in observations.readings for term in (reading.guard, *reading.keys)]
        risks += [term for division in observations.divisions for term in (division.guard, division.divisor)]
        self.unknowns.watched_names |= self.script.names_behind(risks, self._stages)
        for state_facts in list(observations.later):
            state_facts()
        for asked, guards in observations.demands.items():
            self.script.state(asked, SolverTerm(f"(= {asked.text} {any_of(*guards).text})", "Bool"))

    def _relate_totals(self) -> None:
        script, played, first = self.script, self.unknowns.round_count, len(self.script.unknowns)
        if self.calculation.ends_when:
            before = script.named(limited(arithmetic("-", played, ONE), "<", ZERO))
            ended = self._has_ended(self._first_rounds(before), NO)
            script.state(self.legal, implies(all_of(self.legal, compare(">", before, ZERO)), negation(ended)))
            add_last_round(self.calculation, list(self.observations.totals), played, before, script)
        relate_totals(list(self.observations.totals), script)
        self.unknowns.watched_names.update(script.unknowns[first:])

    def _first_rounds(self, count: SolverTerm) -> SymbolicSides:
        return SymbolicSides(self.calculation, self.unknowns, self.observations, count)

    def _require(self, requirement: Requirement, side: SymbolicSide) -> None:
        """The evaluator meets a fault in a requirement only while all before it have held."""
        place, holds = requirement.place, self.legal
        for present, variables in side.repetitions(
            requirement.loops, {}, holds, place, lambda source: [source.pick()]
        ):
            guard = self.script.short(all_of(holds, present))
            condition = truth(side.formula(requirement.condition, variables, guard, place))
            for detail in requirement.details.values():
                side.formula(detail, variables, all_of(guard, negation(condition)), place)
            holds = self.script.short(all_of(holds, implies(present, condition)))
        self._narrow(holds)
        if requirement.loops and self.longest is None:
            self.observations.later.append(partial(self._require_of_stand_ins, requirement, side, self.legal))

    def _require_of_stand_ins(self, requirement: Requirement, side: SymbolicSide, legal: SolverTerm) -> None:
        def stand_ins(source: SampledList) -> list[Entry]:
            entries = list(source.watched())
            if requirement.loops[0].source is None:
                # The last round, since a requirement on `round_number` bounds how many there are.
                entries.append(source.pick())
                self.script.state(entries[-1][1], compare("=", entries[-1][1], self.unknowns.round_count))
            return entries

        for present, variables in side.repetitions(requirement.loops, {}, NO, requirement.place, stand_ins):
            condition = truth(side.formula(requirement.condition, variables, NO, requirement.place))
            self.script.state(legal, implies(all_of(legal, present), condition))

    def _refuse_rounds_after_the_end(self) -> None:
        if self.calculation.ends_when is None:
            return
        played = self.unknowns.round_count
        counts = [literal(count) for count in range(1, self.longest or 0)]
        if self.longest is None:
            counts = [self.script.unknown("Int")]
            self.script.state(counts[0], compare("<=", ZERO, counts[0], played))
        for count in counts:
            goes_on = compare("<", ZERO, count, played)
            ended = self._has_ended(self._first_rounds(count), all_of(self.legal, goes_on))
            self._narrow(all_of(self.legal, implies(goes_on, negation(ended))))

    def _narrow(self, holds: SolverTerm) -> None:
        """From here on, only games where this holds are legal."""
        self.legal = self.script.unknown("Bool")
        self.script.state(self.legal, implies(self.legal, holds))
        self._stages.add(self.legal.text)

    def _has_ended(self, sides: SymbolicSides, guard: SolverTerm) -> SolverTerm:
        ended, calculation = NO, self.calculation
        for side in sides.sides_for(bool(self.unknowns.sides)) if calculation.ends_when else ():
            assert calculation.ends_when
            found = side.formula(calculation.ends_when, {}, all_of(guard, negation(ended)), calculation.place)
            ended = any_of(ended, truth(found))
        return ended
