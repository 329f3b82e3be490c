"""From a formula to a typed tree, with every name resolved."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Protocol

from regelwerk import limits
from regelwerk.diagnostics import InputError, did_you_mean
from regelwerk.language.numbers import NotationError, is_numeral, parse_answer
from regelwerk.load.formulas.syntax import parse_formula, too_complex, unreadable
from regelwerk.load.formulas.types import ANSWER, NUMBER, TypedFormula, ValueType, combined, list_of
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.node import Node
from regelwerk.model.formula import FUNCTIONS_OF_MANY, Expr, constant
from regelwerk.model.sides import ALL_SIDES, OPPONENT

PLAYERS = (*ALL_SIDES, OPPONENT)
_ARITHMETIC: dict[type, str] = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_COMPARISONS: dict[type, str] = {
    ast.Eq: "==",
    ast.NotEq: "!=",
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Gt: ">",
    ast.GtE: ">=",
}
_OF_ONE = ("floor", "ceil", "round", "abs")


class Vocabulary(Protocol):
    def name(self, player: str | None, name: str, local: Mapping[str, ValueType]) -> TypedFormula | None: ...

    def attached(self, record: TypedFormula, name: str) -> TypedFormula | None:
        """A value that was worked out for each entry of the record's list."""

    def known(self) -> list[str]: ...


class Formula:
    """Reads the formula in `node`. `local` are the variables of the loops around it."""

    def __init__(
        self, node: Node, scope: Scope, vocabulary: Vocabulary, local: Mapping[str, ValueType]
    ) -> None:
        self.node, self.scope, self.vocabulary, self.local = node, scope, vocabulary, dict(local)

    def read(self) -> TypedFormula:
        if is_numeral(self.node.text):
            return TypedFormula(constant(self.node.number()), NUMBER)
        with self._placed():
            typed = self._part(self._parse(self.node.text))
            if typed.size > limits.FORMULA_PARTS or typed.depth > limits.DEFINITION_DEPTH:
                raise too_complex("rests on too long a chain of figures and values")
            return typed

    def numeric(self) -> TypedFormula:
        with self._placed():
            return self._numeric(self.read())

    def loops(self) -> list[tuple[str, TypedFormula]]:
        """Reads `x in xs for y in x.ys`, and leaves the variables in `local`."""
        with self._placed():
            tree = self._parse(f"(True for {self.node.text})")
            if not isinstance(tree, ast.GeneratorExp) or any(clause.ifs for clause in tree.generators):
                raise NotationError(
                    "bad-formula", "This is no loop.", "Write `round`, or such as `unit in units`."
                )
            return [self._bind(clause) for clause in tree.generators]

    @contextmanager
    def _placed(self) -> Iterator[None]:
        try:
            try:
                yield
            except RecursionError:
                raise too_complex("rests on too long a chain of figures and values") from None
        except NotationError as fault:
            raise self.node.fault(fault.code, fault.message, fault.hint) from None

    def _parse(self, written: str) -> ast.expr:
        tree, self.numbers = parse_formula(written, self.scope.unit)
        return tree

    def _part(self, tree: ast.expr) -> TypedFormula:
        match tree:
            case ast.Constant(value=bool(value)):
                return TypedFormula(constant(value), ANSWER)
            case ast.Constant(value=str(value)):
                return TypedFormula(constant(value), ValueType("word"))
            case ast.Name(id=name):
                return self._name(None, name)
            case ast.Attribute(value=ast.Name(id=player), attr=name) if player in PLAYERS:
                return self._name(player, name)
            case ast.Attribute(value=record, attr=name):
                return self._field(self._part(record), name)
            case ast.BinOp(left, op, right) if type(op) in _ARITHMETIC:
                return self._arithmetic(_ARITHMETIC[type(op)], self._number(left), self._number(right))
            case ast.UnaryOp(ast.Not(), operand):
                return combined("not", ANSWER, self._number(operand))
            case ast.UnaryOp(ast.USub() | ast.UAdd() as sign, operand):
                number = self._number(operand)
                shape = replace(NUMBER, dimension=number.shape.dimension)
                return combined("negate", shape, number) if isinstance(sign, ast.USub) else number
            case ast.BoolOp(op, values):
                return combined(
                    "and" if isinstance(op, ast.And) else "or", ANSWER, *map(self._number, values)
                )
            case ast.Compare(left, ops, others):
                sides = [self._part(side) for side in (left, *others)]
                tests = [self._compare(op, *sides[index : index + 2]) for index, op in enumerate(ops)]
                return tests[0] if len(tests) == 1 else combined("and", ANSWER, *tests)
            case ast.IfExp(test, body, otherwise):
                branches = self._part(body), self._part(otherwise)
                return combined("if", common_shape(*branches), self._number(test), *branches)
            case ast.List(entries) | ast.Tuple(entries) if entries:
                return _listed([self._part(entry) for entry in entries])
            case ast.GeneratorExp(entry, clauses) | ast.ListComp(entry, clauses):
                return self._each(entry, clauses)
            case ast.Call(ast.Name(id=name), arguments, []):
                return self._call(name, [self._part(argument) for argument in arguments])
        raise unreadable(self.node.text)

    def _name(self, player: str | None, name: str) -> TypedFormula:
        if player is None and name in self.numbers:
            number, dimension = self.numbers[name]
            return TypedFormula(constant(number), ValueType("number", dimension))
        if player is None and name in self.local:
            return TypedFormula(Expr("local", value=name), self.local[name])
        if typed := self.vocabulary.name(player, name, self.local):
            return typed
        if player is None and (answer := parse_answer(name)) is not None:
            return TypedFormula(constant(answer), ANSWER)
        raise self._unknown(name, [*self.local, *self.vocabulary.known()])

    def _field(self, record: TypedFormula, name: str) -> TypedFormula:
        if record.shape.kind != "record":
            *others, last = (f"`{player}.`" for player in (OPPONENT, *ALL_SIDES))
            hint = f"Use {', '.join(others)} or {last}."
            raise mismatch(f"There is no `.{name}` on {record.shape.described}.", hint)
        if name in record.shape.fields:
            return combined("field", record.shape.fields[name], record, value=name)
        if typed := self.vocabulary.attached(record, name):
            return typed
        raise self._unknown(name, list(record.shape.fields))

    def _unknown(self, name: str, known: list[str]) -> InputError:
        otherwise = "Define it as a figure, an input or a value. A choice is written in 'quotes'."
        return self.scope.unknown("name", name, known, self.node.place, otherwise)

    def _number(self, tree: ast.expr) -> TypedFormula:
        return self._numeric(self._part(tree))

    def _numeric(self, typed: TypedFormula) -> TypedFormula:
        if typed.shape.is_numeric:
            return typed
        hint = (
            "Add a list up with sum(…), or use `for_each`." if typed.shape.entry else "Compare it with `==`."
        )
        raise mismatch(f"A number or condition is needed here, not {typed.shape.described}.", hint)

    def _arithmetic(self, op: str, left: TypedFormula, right: TypedFormula) -> TypedFormula:
        one, other = left.shape.dimension, right.shape.dimension
        dimension = {"*": one + other, "/": one - other}.get(op, max(one, other))
        return combined(op, ValueType("number", dimension), left, right)

    def _compare(self, op: ast.cmpop, left: TypedFormula, right: TypedFormula) -> TypedFormula:
        if isinstance(op, ast.In | ast.NotIn) and right.shape.entry:
            for entry in right.expr.args if right.expr.op == "list" else (right.expr,):
                _comparable(left, TypedFormula(entry, right.shape.entry))
            found = combined("in", ANSWER, left, right)
            return found if isinstance(op, ast.In) else combined("not", ANSWER, found)
        if type(op) not in _COMPARISONS:
            raise unreadable(self.node.text)
        if isinstance(op, ast.Eq | ast.NotEq):
            _comparable(left, right)
            _comparable(right, left)
            return combined(_COMPARISONS[type(op)], ANSWER, left, right)
        return combined(_COMPARISONS[type(op)], ANSWER, self._numeric(left), self._numeric(right))

    def _bind(self, clause: ast.comprehension) -> tuple[str, TypedFormula]:
        source = self._part(clause.iter)
        variable = clause.target
        if not isinstance(variable, ast.Name) or variable.id in (*PLAYERS, *self.numbers) or clause.is_async:
            raise mismatch("This cannot name a list's entries.", "Write it like `for unit in units`.")
        if source.shape.entry is None:
            raise mismatch(f"`for` needs a list, not {source.shape.described}.", "Name a list after `in`.")
        self.local[variable.id] = source.shape.entry
        return variable.id, source

    def _each(self, entry: ast.expr, clauses: list[ast.comprehension]) -> TypedFormula:
        if not clauses:
            return _listed([self._part(entry)])
        outer = dict(self.local)
        variable, source = self._bind(clauses[0])
        condition = combined("and", ANSWER, *map(self._number, clauses[0].ifs))
        body = self._each(entry, clauses[1:])
        self.local = outer
        return combined("each", body.shape, source, condition, body, value=variable)

    def _call(self, name: str, arguments: list[TypedFormula]) -> TypedFormula:
        if name in _OF_ONE and len(arguments) == 1:
            number = self._numeric(arguments[0])
            return combined(name, ValueType("number", number.shape.dimension), number)
        if name == "same" and [argument.shape.kind for argument in arguments] == ["word", "word"]:
            return combined(name, ANSWER, *arguments)
        if name in FUNCTIONS_OF_MANY and arguments:
            entries = _listed(arguments) if len(arguments) > 1 else arguments[0]
            if (entry := entries.shape.entry) and (entry.is_numeric or name == "count"):
                shape = ValueType("number", 0 if name == "count" else entry.dimension)
                return combined(name, ANSWER if name in ("any", "all") else shape, entries)
        if name in (functions := (*_OF_ONE, *FUNCTIONS_OF_MANY, "same")):
            takes = (
                "one number"
                if name in _OF_ONE
                else "two texts"
                if name == "same"
                else "several numbers or a list"
            )
            raise mismatch(f"`{name}` cannot work with what it is given.", f"Give it {takes}.")
        raise NotationError(
            "unknown-function", f"There is no function `{name}`.", did_you_mean(name, functions)
        )


def mismatch(message: str, hint: str) -> NotationError:
    return NotationError("wrong-kind", message, hint)


def common_shape(*parts: TypedFormula) -> ValueType:
    shapes = [part.shape for part in parts]
    if all(shape == shapes[0] for shape in shapes):
        return shapes[0]
    if all(shape.is_numeric for shape in shapes):
        return ValueType("number", max(shape.dimension for shape in shapes))
    if all(shape.kind == "word" for shape in shapes):
        return ValueType("word")
    kinds = " and ".join(dict.fromkeys(shape.described for shape in shapes))
    raise mismatch(f"This mixes things of different kinds: {kinds}.", "Use numbers throughout, or words.")


def _listed(entries: list[TypedFormula]) -> TypedFormula:
    return combined("list", list_of(common_shape(*entries)), *entries)


def _comparable(left: TypedFormula, right: TypedFormula) -> None:
    if common_shape(left, right).kind in ("list", "record"):
        raise mismatch(
            "Lists and their entries cannot be compared as a whole.", "Compare one of their fields."
        )
    word, choices = right.expr.value, left.shape.choices
    if choices and right.expr.op == "constant" and word not in choices:
        raise NotationError(
            "unknown-choice", f"There is no choice `{word}`.", did_you_mean(str(word), choices)
        )
