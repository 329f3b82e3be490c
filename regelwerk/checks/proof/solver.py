"""Asking Z3. Its work is bounded by its own count of steps, so the answers do not depend on the machine."""

from fractions import Fraction
from typing import Any

from regelwerk import limits
from regelwerk.checks.proof.script import SolverScript
from regelwerk.checks.proof.terms import NO, SolverTerm, all_of
from regelwerk.model.formula import Number, simplest


class Undecided(Exception):
    """The solver ran out of steps."""


class Solver:
    def __init__(self, script: SolverScript) -> None:
        import z3

        self._z3 = z3
        self._script = script
        self._context = z3.Context()
        self._solver = z3.SimpleSolver(ctx=self._context)
        self._solver.set(rlimit=limits.PROOF_STEPS_PER_QUESTION, ctrl_c=False)
        self._told: set[str] = set()
        self._steps = 0
        self._model: Any = None

    def is_possible(self, *conditions: SolverTerm) -> bool:
        """Raises Undecided."""
        if (condition := all_of(*conditions)) is NO:
            return False
        if self._steps > limits.PROOF_STEPS:
            raise Undecided
        self._tell(self._script.names_behind([condition], self._told))
        self._solver.push()
        try:
            self._solver.from_string(f"(assert {condition.text})")
            answer = self._solver.check()
            if answer == self._z3.sat:
                self._model = self._solver.model()
            self._steps = self._solver.statistics().get_key_value("rlimit count")
        finally:
            self._solver.pop()
        if answer == self._z3.unknown:
            raise Undecided
        return bool(answer == self._z3.sat)

    def finds(self, *conditions: SolverTerm) -> bool:
        """After a yes, `value` tells of a whole game that meets the conditions. Not knowing counts as no."""
        self._tell(self._script.declarations.keys() - self._told)
        try:
            return self.is_possible(*conditions)
        except Undecided:
            return False

    def _tell(self, names: set[str]) -> None:
        if names:
            self._solver.from_string(self._script.commands(names))
            self._told |= names

    def value(self, unknown: SolverTerm) -> Number:
        found = self._model.eval(getattr(self._z3, unknown.sort)(unknown.text, self._context), True)
        if unknown.sort == "Bool":
            return bool(self._z3.is_true(found))
        if self._z3.is_algebraic_value(found):
            found = found.approx(limits.DECIMAL_PLACES)
        return simplest(Fraction(found.as_string()))
