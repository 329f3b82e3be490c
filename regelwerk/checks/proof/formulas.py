"""A formula for all games at once. It mirrors formulas/evaluate.py.

A `guard` says in which games the evaluator gets as far as this part: `and`, `or` and `if` skip some.
"""

from collections.abc import Callable, Iterator, Mapping
from typing import Any, Protocol

from regelwerk.checks.proof.lists import Entry, ExactList, SampledList, aggregate_exact
from regelwerk.checks.proof.operations import COMPARISONS, TERM_OPERATIONS
from regelwerk.checks.proof.products import product, quotient
from regelwerk.checks.proof.script import SolverScript
from regelwerk.checks.proof.terms import (
    NO,
    YES,
    OutOfReach,
    SolverTerm,
    all_of,
    any_of,
    as_number,
    choose,
    compare,
    literal,
    negation,
    truth,
)
from regelwerk.diagnostics import Place
from regelwerk.formulas.operations import FUNCTIONS
from regelwerk.model.formula import EARLIER, PREVIOUS, REFERENCES, Expr
from regelwerk.model.sides import OPPONENTS, PLAYERS


class SymbolicReader(Protocol):
    """The games as one side sees them."""

    script: SolverScript

    def read(self, reference: str, name: str, guard: SolverTerm) -> Any: ...

    def group(self, name: str) -> list[str]: ...

    def rounds_before(self, number: SolverTerm, only_the_last: bool) -> ExactList | SampledList: ...

    def word(self, text: str) -> SolverTerm: ...

    def same(self, left: SolverTerm, right: SolverTerm) -> SolverTerm: ...

    def divides(self, divisor: SolverTerm, guard: SolverTerm, place: Place) -> None: ...

    def compares(self, left: SolverTerm, right: SolverTerm, guard: SolverTerm) -> None: ...

    def aggregate(self, op: str, entries: SampledList, expr: Expr, identity: str) -> SolverTerm:
        """The same `identity` gives the same term."""


class FormulaTranslator:
    """Restates the formulas that are written at `place`."""

    def __init__(self, reader: SymbolicReader, place: Place) -> None:
        self.reader, self.place, self.script = reader, place, reader.script

    def formula(self, expr: Expr, variables: Mapping[str, Any], guard: SolverTerm) -> Any:
        found = self._formula(expr, variables, self.script.short(guard))
        return self.script.short(found) if isinstance(found, SolverTerm) else found

    def _formula(self, expr: Expr, variables: Mapping[str, Any], guard: SolverTerm) -> Any:
        op, args, value = expr.op, expr.args, expr.value
        if op == "constant":
            assert value is not None
            return self.reader.word(value) if isinstance(value, str) else literal(value)
        if op in REFERENCES:
            return self.reader.read(
                self.formula(args[0], variables, guard) if args else op, str(value), guard
            )
        if op in (PLAYERS, OPPONENTS):
            return ExactList([(YES, side) for side in self.reader.group(op)])
        if op in (EARLIER, PREVIOUS):
            return self.reader.rounds_before(self.formula(args[0], variables, guard), op == PREVIOUS)
        if op == "local":
            return variables[str(value)]
        if op in ("and", "or"):
            return self._junction(op, args, variables, guard)
        if op == "if":
            test = truth(self.formula(args[0], variables, guard))
            then = self.formula(args[1], variables, all_of(guard, test))
            return either(test, then, self.formula(args[2], variables, all_of(guard, negation(test))))
        if op == "each":
            return self._each(expr, variables, guard)
        return self._function(
            expr, [self.formula(argument, variables, guard) for argument in args], variables, guard
        )

    def _junction(
        self, op: str, args: tuple[Expr, ...], variables: Mapping[str, Any], guard: SolverTerm
    ) -> SolverTerm:
        tests = []
        for argument in args:
            tests.append(truth(self.formula(argument, variables, guard)))
            guard = self.script.short(all_of(guard, tests[-1] if op == "and" else negation(tests[-1])))
        return all_of(*tests) if op == "and" else any_of(*tests)

    def _function(self, expr: Expr, args: list[Any], variables: Mapping[str, Any], guard: SolverTerm) -> Any:
        op = expr.op
        if op in TERM_OPERATIONS:
            return TERM_OPERATIONS[op](*args)
        if op in COMPARISONS:
            self.reader.compares(args[0], args[1], guard)
            return compare(COMPARISONS[op], *args)
        if op in FUNCTIONS and FUNCTIONS[op].is_one_list:
            return self._aggregate(op, args[0], expr, variables)
        match op:
            case "*":
                return product(self.script, *args)
            case "/":
                if not (expr.args[1].op == "constant" and expr.args[1].value):
                    self.reader.divides(args[1], guard, self.place)
                return quotient(self.script, args[0], as_number(args[1]))
            case "in":
                matches = mapped(args[1], lambda entry: compare("=", args[0], entry))
                return self._aggregate("any", matches, expr, variables)
            case "list":
                return ExactList([(YES, entry) for entry in args])
            case "field":
                return args[0][expr.value]
            case "entry" if args[0].at:
                return args[0].at(args[1])
            case "same" | "mentions":
                return self.reader.same(*args)
        raise OutOfReach

    def _aggregate(
        self, op: str, entries: ExactList | SampledList, expr: Expr, variables: Mapping[str, Any]
    ) -> SolverTerm:
        if isinstance(entries, ExactList):
            self.script.spend(len(entries.entries))
            return aggregate_exact(op, entries.entries, self.script)
        read = [variables.get(str(part.value)) for part in expr.parts() if part.op == "local"]
        terms = [
            entry if isinstance(entry, SolverTerm | str | None) else _record_name(entry) for entry in read
        ]
        return self.reader.aggregate(op, entries, expr, repr((expr, terms)))

    def _each(self, expr: Expr, variables: Mapping[str, Any], guard: SolverTerm) -> ExactList | SampledList:
        source = self.formula(expr.args[0], variables, guard)

        def repetition(entry: Entry, guard: SolverTerm) -> tuple[SolverTerm, ExactList | SampledList]:
            inner = {**variables, str(expr.value): entry[1]}
            fits = truth(self.formula(expr.args[1], inner, all_of(guard, entry[0])))
            present = self.script.short(all_of(entry[0], fits))
            return present, self.formula(expr.args[2], inner, all_of(guard, present))

        if isinstance(source, ExactList):
            repetitions = [repetition(entry, guard) for entry in source.entries]
            return ExactList(
                [one for present, body in repetitions for one in _only_if(present, _exact_entries(body))]
            )

        def pick() -> Entry:
            present, body = repetition(source.pick(), NO)
            picked = _only_if(present, [body.pick()] if isinstance(body, SampledList) else list(body.entries))
            if len(picked) > 1:
                raise OutOfReach
            return picked[0]

        def watched() -> Iterator[Entry]:
            for entry in source.watched():
                present, body = repetition(entry, NO)
                yield from _only_if(
                    present, list(body.watched() if isinstance(body, SampledList) else body.entries)
                )

        if guard is not NO:
            # One stand-in of its own looks for faults: the others are bound to be the highest or the like.
            repetition(source.pick(), guard)

        def converted(entry: Entry) -> Entry:
            present, body = repetition(entry, NO)
            return _only_if(present, _exact_entries(body))[0]

        gives_one_each = expr.args[2].op == "list" and len(expr.args[2].args) == 1
        origin = source.origin.then(converted) if source.origin and gives_one_each else None
        return SampledList(pick, watched, origin=origin)


def either(test: SolverTerm, then: Any, otherwise: Any) -> Any:
    if isinstance(then, SolverTerm):
        return choose(test, then, otherwise)
    return ExactList(
        [*_only_if(test, _exact_entries(then)), *_only_if(negation(test), _exact_entries(otherwise))]
    )


def mapped(source: ExactList | SampledList, make: Callable[[Any], Any]) -> ExactList | SampledList:
    if isinstance(source, ExactList):
        return ExactList([(present, make(entry)) for present, entry in source.entries])

    def one(entry: Entry) -> Entry:
        return entry[0], make(entry[1])

    return SampledList(
        lambda: one(source.pick()),
        lambda: map(one, source.watched()),
        length=source.length,
        origin=source.origin and source.origin.then(one),
    )


def _record_name(record: Any) -> list[SolverTerm]:
    if not isinstance(record, dict):
        raise OutOfReach
    return [field for field in record.values() if isinstance(field, SolverTerm)]


def _exact_entries(entries: Any) -> list[Entry]:
    if not isinstance(entries, ExactList):
        raise OutOfReach
    return list(entries.entries)


def _only_if(condition: SolverTerm, entries: list[Entry]) -> list[Entry]:
    return [(all_of(condition, present), entry) for present, entry in entries]
