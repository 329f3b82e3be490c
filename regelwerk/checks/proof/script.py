"""The unknowns, named terms and facts that the solver may be told."""

import re
from collections.abc import Iterable

from regelwerk import limits
from regelwerk.checks.proof.terms import YES, OutOfReach, SolverTerm, Sort, all_of

_NAME = re.compile(r"\bv[0-9]+")
_LONGEST_UNNAMED = 80


class SolverScript:
    """Each fact is about one name, so that a question needs only the facts about the names behind it."""

    def __init__(self) -> None:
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

    def named(self, term: SolverTerm) -> SolverTerm:
        name = f"v{len(self.declarations)}"
        self.declarations[name] = f"(define-fun {name} () {term.sort} {term.text})"
        self._definitions[name] = term.text
        return SolverTerm(name, term.sort, term.is_no, term.bits)

    def short(self, term: SolverTerm) -> SolverTerm:
        """The same under a name if it is long, so that using it twice does not double the text."""
        self.spend()
        if term.is_no:
            term = SolverTerm(term.text, term.sort, self.short(term.is_no), term.bits)
        return self.named(term) if len(term.text) > _LONGEST_UNNAMED else term

    def state(self, about: SolverTerm, *facts: SolverTerm) -> None:
        if (fact := all_of(*facts)) is not YES:
            self._facts.setdefault(about.text, []).append(fact.text)

    def names_behind(self, terms: Iterable[SolverTerm], known: set[str]) -> set[str]:
        """Those in `terms`, in their definitions and in the facts about them, stopping at `known` ones."""
        found: set[str] = set()
        pending = [term.text for term in terms]
        while pending:
            for name in _NAME.findall(pending.pop()):
                if name not in found and name not in known:
                    found.add(name)
                    pending += [self._definitions.get(name, ""), *self._facts.get(name, ())]
        return found

    def commands(self, names: set[str]) -> str:
        ordered = sorted(names, key=lambda name: int(name[1:]))
        facts = (f"(assert {fact})" for name in ordered for fact in self._facts.get(name, ()))
        return "\n".join([*(self.declarations[name] for name in ordered), *facts])
