"""A formula for all games at once. It mirrors formulas/evaluate.py.

A `guard` says in which games the evaluator gets as far as this part: `and`, `or` and `if` skip some.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Protocol

from regelwerk.checks.proof.lists import Entry, ExactList, SampledList, condense_written
from regelwerk.checks.proof.operations import COMPARISONS, TERM_OPERATIONS
from regelwerk.checks.proof.script import SolverScript
from regelwerk.checks.proof.terms import (
    NO,
    YES,
    ZERO,
    OutOfReach,
    SolverTerm,
    all_of,
    any_of,
    arithmetic,
    as_real,
    choose,
    compare,
    literal,
    negation,
    truth,
)
from regelwerk.diagnostics import Place
from regelwerk.formulas.operations import FUNCTIONS
from regelwerk.model.formula import REFERENCES, Expr


class View(Protocol):
    """The games as one side sees them."""

    script: SolverScript

    def read(self, reference: str, name: str, guard: SolverTerm) -> Any: ...

    def word(self, text: str) -> SolverTerm: ...

    def same(self, left: SolverTerm, right: SolverTerm) -> SolverTerm: ...

    def divides(self, divisor: SolverTerm, guard: SolverTerm, place: Place) -> None: ...

    def compares(self, left: SolverTerm, right: SolverTerm, guard: SolverTerm) -> None: ...

    def condense(self, op: str, entries: SampledList, identity: str) -> SolverTerm:
        """The same `identity` gives the same term."""


class FormulaTranslator:
    """Restates the formulas that are written at `place`."""

    def __init__(self, view: View, place: Place) -> None:
        self.view, self.place, self.script = view, place, view.script

    def formula(self, expr: Expr, local: Mapping[str, Any], guard: SolverTerm) -> Any:
        found = self._formula(expr, local, self.script.short(guard))
        return self.script.short(found) if isinstance(found, SolverTerm) else found

    def _formula(self, expr: Expr, local: Mapping[str, Any], guard: SolverTerm) -> Any:
        op, args, value = expr.op, expr.args, expr.value
        if op == "constant":
            assert value is not None
            return self.view.word(value) if isinstance(value, str) else literal(value)
        if op in REFERENCES:
            return self.view.read(op, str(value), guard)
        if op == "local":
            return local[str(value)]
        if op in ("and", "or"):
            return self._junction(op, args, local, guard)
        if op == "if":
            test = truth(self.formula(args[0], local, guard))
            then = self.formula(args[1], local, all_of(guard, test))
            return either(test, then, self.formula(args[2], local, all_of(guard, negation(test))))
        if op == "each":
            return self._each(expr, local, guard)
        return self._function(expr, [self.formula(argument, local, guard) for argument in args], local, guard)

    def _junction(
        self, op: str, args: tuple[Expr, ...], local: Mapping[str, Any], guard: SolverTerm
    ) -> SolverTerm:
        tests = []
        for argument in args:
            tests.append(truth(self.formula(argument, local, guard)))
            guard = self.script.short(all_of(guard, tests[-1] if op == "and" else negation(tests[-1])))
        return all_of(*tests) if op == "and" else any_of(*tests)

    def _function(self, expr: Expr, args: list[Any], local: Mapping[str, Any], guard: SolverTerm) -> Any:
        op = expr.op
        if op in TERM_OPERATIONS:
            return TERM_OPERATIONS[op](*args)
        if op in COMPARISONS:
            self.view.compares(args[0], args[1], guard)
            return compare(COMPARISONS[op], *args)
        if op in FUNCTIONS and FUNCTIONS[op].is_one_list:
            return self._condense(op, args[0], expr, local)
        match op:
            case "/":
                quotient = arithmetic("/", *map(as_real, args))
                if expr.args[1].op == "constant" and expr.args[1].value:
                    return quotient
                self.view.divides(args[1], guard, self.place)
                return choose(compare("=", args[1], ZERO), ZERO, quotient)
            case "in":
                matches = mapped(args[1], lambda entry: compare("=", args[0], entry))
                return self._condense("any", matches, expr, local)
            case "list":
                return ExactList([(YES, entry) for entry in args])
            case "field":
                return args[0][expr.value]
            case "entry" if args[0].at:
                return args[0].at(args[1])
            case "same":
                return self.view.same(*args)
        raise OutOfReach

    def _condense(
        self, op: str, entries: ExactList | SampledList, expr: Expr, local: Mapping[str, Any]
    ) -> SolverTerm:
        if isinstance(entries, ExactList):
            self.script.spend(len(entries.entries))
            return condense_written(op, entries.entries, self.script)
        read = [local.get(str(part.value)) for part in expr.parts() if part.op == "local"]
        variables = [entry if isinstance(entry, SolverTerm | None) else _record_name(entry) for entry in read]
        return self.view.condense(op, entries, repr((expr, variables)))

    def _each(self, expr: Expr, local: Mapping[str, Any], guard: SolverTerm) -> ExactList | SampledList:
        source = self.formula(expr.args[0], local, guard)

        def turn(entry: Entry, guard: SolverTerm) -> tuple[SolverTerm, ExactList | SampledList]:
            inner = {**local, str(expr.value): entry[1]}
            fits = truth(self.formula(expr.args[1], inner, all_of(guard, entry[0])))
            present = self.script.short(all_of(entry[0], fits))
            return present, self.formula(expr.args[2], inner, all_of(guard, present))

        if isinstance(source, ExactList):
            turns = [turn(entry, guard) for entry in source.entries]
            return ExactList([one for present, body in turns for one in _only_if(present, _written(body))])

        def pick() -> Entry:
            present, body = turn(source.pick(), NO)
            picked = _only_if(present, [body.pick()] if isinstance(body, SampledList) else list(body.entries))
            if len(picked) > 1:
                raise OutOfReach
            return picked[0]

        def watched() -> Iterator[Entry]:
            for entry in source.watched():
                present, body = turn(entry, NO)
                yield from _only_if(
                    present, list(body.watched() if isinstance(body, SampledList) else body.entries)
                )

        if guard is not NO:
            # One stand-in of its own looks for faults: the others are bound to be the highest or the like.
            turn(source.pick(), guard)
        return SampledList(pick, watched)


def either(test: SolverTerm, then: Any, otherwise: Any) -> Any:
    if isinstance(then, SolverTerm):
        return choose(test, then, otherwise)
    return ExactList([*_only_if(test, _written(then)), *_only_if(negation(test), _written(otherwise))])


def mapped(source: ExactList | SampledList, make: Callable[[Any], Any]) -> ExactList | SampledList:
    if isinstance(source, ExactList):
        return ExactList([(present, make(entry)) for present, entry in source.entries])

    def one(entry: Entry) -> Entry:
        return entry[0], make(entry[1])

    return SampledList(lambda: one(source.pick()), lambda: map(one, source.watched()), length=source.length)


def _record_name(record: Any) -> list[SolverTerm]:
    if not isinstance(record, dict):
        raise OutOfReach
    return [field for field in record.values() if isinstance(field, SolverTerm)]


def _written(entries: Any) -> list[Entry]:
    if not isinstance(entries, ExactList):
        raise OutOfReach
    return list(entries.entries)


def _only_if(condition: SolverTerm, entries: list[Entry]) -> list[Entry]:
    return [(all_of(condition, present), entry) for present, entry in entries]
