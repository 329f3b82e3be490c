"""Working a calculation out for one game, keeping the steps that explain it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from regelwerk import limits
from regelwerk.calc.inputs import Game, read_game
from regelwerk.calc.refusal import Reason, Refusal
from regelwerk.diagnostics import InputError, Place, error
from regelwerk.formulas.evaluate import bounded, evaluate
from regelwerk.formulas.operations import FormulaError
from regelwerk.language.numbers import format_number
from regelwerk.model.calculation import Calculation, Gives, Input, Lookup, Loop, Requirement, Step, Sum
from regelwerk.model.formula import ROUND, Datum, Expr, Number
from regelwerk.model.sides import GAME, OWN
from regelwerk.model.table import Cell, Column, Pair, Word
from regelwerk.model.text import Text


class RulesFault(InputError):
    """The rules give no result for a game. `keys` are what `step` looked up, if that was the trouble."""

    step: Step | None = None
    keys: tuple[Number, ...] = ()


@dataclass(slots=True)
class AppliedStep:
    """What one step gave. `row` is one past the table's last row where `otherwise` applied."""

    step: Step
    side: "Side"
    variables: Mapping[str, Any]
    holds: bool = True
    value: Any = 0
    unlimited: Any = 0
    count: Number | None = None
    keys: tuple[Number, ...] = ()
    row: int | None = None
    parts: tuple["AppliedStep", ...] = ()


class Side:
    """The game as one player sees it, or as `GAME`. Values are worked out when first read."""

    def __init__(self, name: str, outcome: "Outcome") -> None:
        self.name = name
        self.outcome = outcome
        self.known: dict[str, Any] = dict(outcome.game.entries[name])
        self.known[ROUND] = outcome.game.rounds
        self.applied: dict[str, list[AppliedStep]] = {}
        for entry in outcome.calculation.inputs:
            if entry.name in self.known:
                self.known[entry.flag] = (name, entry.name) in outcome.game.entered
                if entry.inferred and not self.known[entry.flag]:
                    del self.known[entry.name]

    def read(self, reference: str, name: str) -> Any:
        owner = self.outcome.sides[self.outcome.game.sides.owner_meant(reference, self.name)]
        if name not in owner.known:
            owner.work_out(name)
        return owner.known[name]

    def group(self, name: str) -> list[str]:
        return self.outcome.game.sides.group(name, self.name)

    def spend(self, steps: int) -> None:
        self.outcome.loop_steps += steps
        if self.outcome.loop_steps > limits.LOOP_STEPS:
            raise FormulaError("too-much-work", f"The loops take more than {limits.LOOP_STEPS} repetitions.")

    def work_out(self, name: str) -> None:
        if (entry := self.outcome.calculation.named_inputs.get(name)) and entry.inferred:
            self.known[name] = self.formula(entry.inferred, {}, entry.place)
            return
        value = self.outcome.calculation.named_values[name]
        repetitions = self.repetitions((value.loop,) if value.loop else (), {}, value.step.place)
        applied = self.applied[name] = [self.apply(value.step, variables) for variables in repetitions]
        self.known[name] = [one.value for one in applied] if value.loop else applied[0].value

    def formula(self, expr: Expr, variables: Mapping[str, Any], place: Place) -> Any:
        try:
            return evaluate(expr, self, variables)
        except FormulaError as fault:
            hint = "Rule such a game out with `require`, or catch the case with `if`."
            raise RulesFault(error(fault.code, place, fault.message, hint)) from None

    def repetitions(
        self, loops: Sequence[Loop], variables: Mapping[str, Any], place: Place
    ) -> Iterator[Mapping[str, Any]]:
        if not loops:
            yield variables
            return
        source = loops[0].source
        entries = self.formula(source, variables, place) if source else range(1, self.outcome.game.rounds + 1)
        for entry in entries:
            yield from self.repetitions(loops[1:], {**variables, loops[0].variable: entry}, place)

    def apply(self, step: Step, variables: Mapping[str, Any]) -> AppliedStep:
        applied = AppliedStep(step, self, variables)
        if step.condition and not self.formula(step.condition, variables, step.place):
            applied.holds = False
            return applied
        value = applied.unlimited = self._body(applied)
        if step.at_most:
            value = min(+value, self.formula(step.at_most, variables, step.place))
        if step.at_least:
            value = max(+value, self.formula(step.at_least, variables, step.place))
        applied.value = value
        return applied

    def _body(self, applied: AppliedStep) -> Any:
        body, variables, place = applied.step.body, applied.variables, applied.step.place
        if isinstance(body, Gives):
            if body.each is None:
                return self.formula(body.amount, variables, place)
            applied.count = +self.formula(body.each, variables, place)
            return self.formula(
                Expr("*", (Expr("constant", value=applied.count), body.amount)), variables, place
            )
        if isinstance(body, Lookup):
            keys = [self.formula(key, variables, place) for key in body.keys]
            applied.keys = tuple(map(Column.number_of, body.table.columns, keys))
            gets_first = body.first_number_if and self.formula(body.first_number_if, variables, place)
            cell = _look_up(body, applied, keys)
            if isinstance(cell, Pair):
                return cell.first if gets_first else cell.second
            return Word.of(cell) if isinstance(cell, Text) else cell
        if isinstance(body, Sum):
            applied.parts = tuple(self.apply(part, variables) for part in body.parts)
            try:
                return bounded(sum(part.value for part in applied.parts))
            except FormulaError as fault:
                raise RulesFault(error(fault.code, place, fault.message, "Use smaller numbers.")) from None
        for part in body.parts:
            if (chosen := self.apply(part, variables)).holds:
                applied.parts = (chosen,)
                return chosen.value
        return 0

    def breaches(self, requirement: Requirement) -> Iterator[Reason]:
        place = requirement.place
        for variables in self.repetitions(requirement.loops, {}, place):
            if not self.formula(requirement.condition, variables, place):
                details = {
                    name: self.formula(expr, variables, place) for name, expr in requirement.details.items()
                }
                side = None if self.name == GAME else self.name
                yield Reason(requirement, details, side, variables.get(ROUND), loop_entries=variables)

    def lacks(self, entry: Input, when: Expr | None) -> bool:
        return when is not None and bool(self.formula(entry.left_out_while(when), {}, entry.place))

    def about(self, entry: Input, why: str, **details: Datum) -> Reason:
        path = entry.name if self.name == GAME else f"{self.name}.{entry.name}"
        return Reason(why, {"label": entry.label, "name": path, **details}, path=path)

    def missing(self, entry: Input) -> Iterator[Reason]:
        if self.lacks(entry, entry.needed_when):
            yield self.about(entry, "refusal.needed")


def _look_up(lookup: Lookup, applied: AppliedStep, asked: Sequence[Any]) -> Cell:
    table = lookup.table
    rows = table.rows_holding(applied.keys)
    if len(rows) == 1:
        applied.row = rows[0]
        return table.rows[rows[0]].cells[lookup.column]
    if not rows and table.otherwise:
        applied.row = len(table.rows)
        return table.otherwise[lookup.column]
    keys = " and ".join(f"`{key}`" if isinstance(key, str) else format_number(key) for key in asked)
    if rows:
        problem = error(
            "table-overlap", table.rows[rows[1]].place, f"Two rows hold {keys}.", "Narrow one of them."
        )
    else:
        problem = error("table-gap", table.place, f"No row holds {keys}.", "Add a row or widen one.")
    fault = RulesFault(problem)
    fault.step, fault.keys = applied.step, applied.keys
    raise fault


class Outcome:
    """A calculation applied to a game. Reading from it raises RulesFault where the rules have no answer."""

    def __init__(self, calculation: Calculation, game: Game) -> None:
        self.calculation = calculation
        self.game = game
        self.loop_steps = 0
        self.sides = {name: Side(name, self) for name in game.entries}

    def sides_for(self, per_player: bool) -> list[Side]:
        return [self.sides[name] for name in self.game.sides.owners(per_player)]

    def value(self, side: str | None, name: str) -> Any:
        """An input or value of a side, or with None of the game."""
        return self.sides[side or GAME].read(OWN, name)

    def breaches(self) -> list[Reason]:
        found: list[Reason] = []
        tests: list[Requirement | Input] = [*self.calculation.requirements, *self.calculation.inputs]
        for test in tests:
            for side in self.sides_for(test.per_player):
                try:
                    found.extend(side.missing(test) if isinstance(test, Input) else side.breaches(test))
                except RulesFault:
                    # An earlier requirement may be there to keep this game away from a table.
                    if not found:
                        raise
        return found or list(self._rounds_after_the_end())

    def _rounds_after_the_end(self) -> Iterator[Reason]:
        if self.calculation.ends_when is None:
            return
        per_round = {entry.name for entry in self.calculation.inputs if entry.per_round}
        for rounds in range(1, self.game.rounds):
            entries = {
                side: {
                    name: value[:rounds] if name in per_round and isinstance(value, list) else value
                    for name, value in inputs.items()
                }
                for side, inputs in self.game.entries.items()
            }
            if Outcome(
                self.calculation, replace(self.game, entries=entries, rounds=rounds)
            )._meets_ends_when():
                yield Reason("refusal.after_the_end", {"last": rounds, "next": rounds + 1})
                return

    @property
    def has_ended(self) -> bool:
        endings = (entry for entry in self.calculation.inputs if entry.ends_game)
        return self._meets_ends_when() or any(
            side.read(OWN, entry.name) for entry in endings for side in self.sides_for(entry.per_player)
        )

    def _meets_ends_when(self) -> bool:
        ends_when, place = self.calculation.ends_when, self.calculation.place
        sides = self.sides_for(bool(self.game.sides))
        return ends_when is not None and any(side.formula(ends_when, {}, place) for side in sides)

    def _deciding_scores(self) -> dict[str, Any]:
        score, place = self.calculation.winner, self.calculation.place
        return {side.name: side.formula(score, {}, place) for side in self.sides_for(True)} if score else {}

    @property
    def winner(self) -> str | None:
        return self.game.sides.winner(scores) if (scores := self._deciding_scores()) else None

    @property
    def placings(self) -> dict[str, int]:
        """Empty without a winner rule."""
        return self.game.sides.placings(scores) if (scores := self._deciding_scores()) else {}

    @property
    def all_win(self) -> bool | None:
        """Whether the players have beaten the game. None where they do not play against it."""
        if condition := self.calculation.all_win_when:
            side = self.sides_for(bool(self.game.sides))[0]
            return bool(side.formula(condition, {}, self.calculation.place))
        scores = list(self._deciding_scores().values()) if len(self.game.sides) == 1 else []
        return scores[0] if scores and isinstance(scores[0], bool) else None

    def applied(self) -> Iterator[AppliedStep]:
        """Each value's step, for each side and repetition, in the order of the working."""
        for value in self.calculation.values:
            for side in self.sides_for(value.per_player):
                side.read(OWN, value.name)
                yield from side.applied[value.name]


def calculate(calculation: Calculation, given: Mapping[str, object]) -> Outcome:
    """Raises Refusal for an impossible game, and RulesFault for one that the rules cannot score."""
    outcome = Outcome(calculation, read_game(calculation, given))
    if breaches := outcome.breaches():
        raise Refusal(*breaches)
    for _ in outcome.applied():
        pass
    _ = outcome.winner, outcome.all_win
    for entry in calculation.inputs:
        for side in outcome.sides_for(entry.per_player):
            side.read(OWN, entry.name)
            side.lacks(entry, entry.wanted_when)
    return outcome
