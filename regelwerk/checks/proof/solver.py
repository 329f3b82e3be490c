"""Asking Z3. Its work is bounded by its own count of steps, and where that fails by processor time."""

import re
from dataclasses import dataclass, field
from fractions import Fraction

from regelwerk import limits
from regelwerk.checks.proof.script import SolverScript
from regelwerk.checks.proof.terms import NO, SolverTerm, all_of
from regelwerk.checks.proof.z3_process import z3_process
from regelwerk.model.formula import Number, simplest

_NUMERAL = re.compile(r"[0-9.]+")


class Undecided(Exception):
    """The solver ran out of steps or time."""


@dataclass
class Allowance:
    """The processor time that is left for all questions about one calculation."""

    seconds: float = field(default_factory=lambda: limits.PROOF_SECONDS)


class Solver:
    """Unless it `knows_products`, it has only linear facts about them, and may find impossible games."""

    def __init__(
        self, script: SolverScript, allowance: Allowance | None = None, knows_products: bool = True
    ) -> None:
        self._script, self._allowance, self._knows_products = script, allowance or Allowance(), knows_products
        self._told: set[str] = set()
        self._steps = 0
        self._has_stalled = False
        self._values: dict[str, str] = {}

    def is_possible(self, *conditions: SolverTerm) -> bool:
        """Raises Undecided."""
        return self._ask(all_of(*conditions), with_values=False)

    def finds(self, *conditions: SolverTerm) -> bool:
        """After a yes, `value` tells of a whole game that meets the conditions. Not knowing counts as no."""
        try:
            return self._ask(all_of(*conditions), with_values=True)
        except Undecided:
            return False

    def _ask(self, condition: SolverTerm, with_values: bool) -> bool:
        if condition is NO:
            return False
        if self._has_stalled or self._steps > limits.PROOF_STEPS or self._allowance.seconds <= 0:
            raise Undecided
        script, process = self._script, z3_process()
        seconds = self._allowance.seconds
        if self._knows_products and script.products:
            seconds = min(seconds, limits.PROOF_SECONDS_PER_PRODUCT_QUESTION)
        with process.lock:
            if afresh := process.client is not self:
                process.client, self._told = self, set()
            names = (
                script.declarations.keys() - self._told
                if with_values
                else script.names_behind([condition], self._told)
            )
            self._told |= names
            answer = process.ask(
                {
                    "afresh": afresh,
                    "facts": script.commands(names, self._knows_products),
                    "condition": condition.text,
                    "with_values": with_values,
                    "steps": limits.PROOF_STEPS_PER_QUESTION,
                    "seconds": seconds,
                }
            )
        self._allowance.seconds -= answer["seconds"] if answer else seconds
        self._steps += answer["steps"] if answer else 0
        self._has_stalled = answer is None
        if answer is None or answer["verdict"] == "unknown":
            raise Undecided
        if with_values and answer["verdict"] == "sat":
            self._values = answer["values"]
        return bool(answer["verdict"] == "sat")

    def value(self, unknown: SolverTerm) -> Number:
        """An unknown that the solution does not mention is free, and counts as 0 or no."""
        written = self._values.get(unknown.text, "0")
        if unknown.sort == "Bool":
            return written == "true"
        dividend, divisor = [*map(Fraction, _NUMERAL.findall(written)), Fraction(1)][:2]
        return simplest((-1 if "-" in written else 1) * dividend / divisor)
