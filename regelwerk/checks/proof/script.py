"""The unknowns, named terms and facts that the solver may be told."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from regelwerk import limits
from regelwerk.checks.proof.terms import YES, OutOfReach, SolverTerm, Sort, all_of, compare, times
from regelwerk.model.formula import Number

_NAME = re.compile(r"\bv[0-9]+")
_LONGEST_UNNAMED = 80


def is_fixed(term: SolverTerm) -> bool:
    """Whether the term is the same in every game."""
    return not _NAME.search(term.text)


class SolverScript:
    """Each fact is about one name, so that a question needs only the facts about the names behind it.

    `products` has the unknown for each product and ratio, and ratios are compared with the `landmarks`.
    """

    def __init__(self, landmarks: Sequence[Number] = ()) -> None:
        self.landmarks = landmarks
        self.products: dict[str, SolverTerm] = {}
        self._exact_facts: dict[str, str] = {}
        self._shortened: dict[str, SolverTerm] = {}
        self.unknowns: list[str] = []
        self.declarations: dict[str, str] = {}
        self._definitions: dict[str, str] = {}
        self._facts: dict[str, list[str]] = {}
        self._spent = 0

    def spend(self, steps: int = 1) -> None:
        self._spent += steps
        if self._spent > limits.PROOF_TERMS:
            raise OutOfReach

    def unknown(self, sort: Sort) -> SolverTerm:
        self.spend()
        name = f"v{len(self.declarations)}"
        self.declarations[name] = f"(declare-const {name} {sort})"
        self.unknowns.append(name)
        return SolverTerm(name, sort)

    def stand_in_for(self, term: SolverTerm) -> SolverTerm:
        return replace(term, text=self.unknown(term.sort).text)

    def on_its_step(self, term: SolverTerm) -> SolverTerm:
        """The fact that the term is a multiple of the step in its bounds, where that says anything."""
        step = term.bounds.step
        if step is None or (step == 1 and term.sort == "Int"):
            return YES
        return compare("=", term, times(self.unknown("Int"), step))

    def named(self, term: SolverTerm) -> SolverTerm:
        name = f"v{len(self.declarations)}"
        self.declarations[name] = f"(define-fun {name} () {term.sort} {term.text})"
        self._definitions[name] = term.text
        return replace(term, text=name)

    def short(self, term: SolverTerm) -> SolverTerm:
        """The same under a name if it is long, so that using it twice does not double the text."""
        self.spend()
        if term.is_no:
            term = replace(term, is_no=self.short(term.is_no))
        if len(term.text) <= _LONGEST_UNNAMED:
            return term
        if term.text not in self._shortened:
            self._shortened[term.text] = self.named(term)
        return replace(term, text=self._shortened[term.text].text)

    def state(self, about: SolverTerm, *facts: SolverTerm) -> None:
        if (fact := all_of(*facts)) is not YES:
            self._facts.setdefault(about.text, []).append(fact.text)

    def state_exactly(self, product: SolverTerm, fact: SolverTerm) -> None:
        """A fact that is not linear."""
        self._exact_facts[product.text] = fact.text

    def names_behind(self, terms: Iterable[SolverTerm], known: set[str]) -> set[str]:
        """Those in `terms`, in their definitions and in the facts about them, stopping at `known` ones."""
        found: set[str] = set()
        pending = [term.text for term in terms]
        while pending:
            for name in _NAME.findall(pending.pop()):
                if name not in found and name not in known:
                    found.add(name)
                    pending += [self._definitions.get(name, ""), self._exact_facts.get(name, "")]
                    pending += self._facts.get(name, ())
        return found

    def commands(self, names: set[str], with_exact_facts: bool) -> str:
        ordered = sorted(names, key=lambda name: int(name[1:]))
        facts = [fact for name in ordered for fact in self._facts.get(name, ())]
        if with_exact_facts:
            facts += [self._exact_facts[name] for name in ordered if name in self._exact_facts]
        return "\n".join(
            [*(self.declarations[name] for name in ordered), *(f"(assert {one})" for one in facts)]
        )
