"""From a formula to a typed tree, with every name resolved."""

import ast
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Protocol

from regelwerk.diagnostics import InputError, did_you_mean
from regelwerk.formulas.operations import OPERATIONS
from regelwerk.language.numbers import NotationError, is_numeral, parse_answer
from regelwerk.load.formulas.calls import require_numeric, typed_call
from regelwerk.load.formulas.catalogues import CatalogueNames, entry_field, joined_lists, matches_any
from regelwerk.load.formulas.complexity import chain_defined_backwards, require_within_limits
from regelwerk.load.formulas.local_names import LocalNames, no_group
from regelwerk.load.formulas.rounds import typed_look_back
from regelwerk.load.formulas.syntax import parse_formula, unreadable
from regelwerk.load.formulas.types import (
    ANSWER,
    NUMBER,
    TypedFormula,
    ValueType,
    combined,
    common_shape,
    listed,
    mismatch,
)
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.node import Node
from regelwerk.model.catalogue import Catalogue
from regelwerk.model.formula import EARLIER, PREVIOUS, Expr, WrittenFormula, constant
from regelwerk.model.sides import ALL_SIDES, OPPONENT, TWO_SIDES

# The other sides' letters, `players` and `opponents` are free: a book's own meaning comes first.
PLAYERS = (*TWO_SIDES, OPPONENT)
_OPERATORS = {operation.syntax: name for name, operation in OPERATIONS.items() if operation.syntax}


class Vocabulary(Protocol):
    def name(
        self, player: str | Expr | None, name: str, variables: Mapping[str, ValueType]
    ) -> TypedFormula | None:
        """`player` is a word, or the formula for an entry of a list of players."""

    def attached(self, record: TypedFormula, name: str) -> TypedFormula | None:
        """A value that was worked out for each entry of the record's list."""

    def entered(self, named: Expr) -> TypedFormula | None:
        """Whether the input that `named` reads was entered. None if it reads no single input."""

    def known(self) -> list[str]: ...


class Formula:
    """Reads the formula in `node`. `variables` are those of the loops around it."""

    def __init__(
        self,
        node: Node,
        scope: Scope,
        vocabulary: Vocabulary,
        variables: Mapping[str, ValueType],
        local_names: LocalNames | None = None,
    ) -> None:
        self.node, self.scope, self.vocabulary, self.variables = node, scope, vocabulary, dict(variables)
        self.figures_named: dict[str, Expr] = {}
        self.local_names, self.catalogues = local_names, CatalogueNames(scope, self._is_taken)

    def read(self) -> TypedFormula:
        if is_numeral(self.node.text):
            typed = TypedFormula(constant(self.node.number()), NUMBER)
        else:
            with self._placed():
                typed = self._part(self._parse(self.node.text))
                require_within_limits(typed)
        written = WrittenFormula(" ".join(self.node.text.split()), self.figures_named)
        return replace(typed, expr=replace(typed.expr, written=written))

    def numeric(self) -> TypedFormula:
        with self._placed():
            return require_numeric(self.read())

    def loops(self) -> list[tuple[str, TypedFormula]]:
        """Reads `x in xs for y in x.ys`, and adds `x` and `y` to `variables`."""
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
                raise chain_defined_backwards() from None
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
            case ast.Attribute(value=owner, attr=name) if entry_of_catalogue := self.catalogues.entry(owner):
                return entry_field(*entry_of_catalogue, name)
            case ast.Name() | ast.Attribute() if self.catalogues.entry(tree) or self.catalogues.catalogue(
                tree
            ):
                raise self.catalogues.not_as_a_whole(tree)
            case ast.Name(id=name):
                return self._name(None, name)
            case ast.Attribute(value=ast.Name(id=player), attr=name) if self._is_player(player):
                return self._name(player, name)
            case ast.Attribute(value=record, attr=name):
                return self._field(self._part(record), name)
            case ast.BinOp(left, op, right) if type(op) in _OPERATORS:
                return self._arithmetic(_OPERATORS[type(op)], self._number(left), self._number(right))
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
                return listed([self._part(entry) for entry in entries])
            case ast.GeneratorExp(entry, clauses) | ast.ListComp(entry, clauses):
                return self._each(entry, clauses)
            case ast.Call(ast.Name(id="entered"), arguments, []):
                return self._entered(arguments)
            case ast.Call(ast.Name(id="in_group"), [argument], []):
                if self.local_names is None:
                    raise no_group()
                return self.local_names.in_group(self._part(argument))
            case ast.Call(ast.Name(id="same" | "mentions" as name), [text, named], []) if (
                names := self.catalogues.names(named)
            ):
                return matches_any(name, self._part(text), names)
            case ast.Call(ast.Name(id=name), arguments, []) if name in (EARLIER, PREVIOUS):
                return typed_look_back(name, [self._part(one) for one in arguments], self.variables)
            case ast.Call(ast.Name(id=name), arguments, []):
                return typed_call(name, [self._part(argument) for argument in arguments])
        raise unreadable(self.node.text)

    def _known(self) -> list[str]:
        local = self.local_names.formulas.names() if self.local_names else []
        return [*self.variables, *local, *self.vocabulary.known()]

    def _is_taken(self, name: str) -> bool:
        return name in (*self._known(), *self.numbers)

    def _is_player(self, word: str) -> bool:
        return word in (*ALL_SIDES, OPPONENT) and word not in self.variables

    def _name(self, player: str | Expr | None, name: str) -> TypedFormula:
        if player is None and name in self.numbers:
            number, dimension = self.numbers[name]
            return TypedFormula(constant(number), ValueType("number", dimension))
        if player is None and name in self.variables:
            return TypedFormula(Expr("local", value=name), self.variables[name])
        if player is None and self.local_names and (local := self.local_names.formulas.get(name)):
            self.figures_named[name] = local.expr
            return local
        if typed := self.vocabulary.name(player, name, self.variables):
            if self.scope.figures.node(name):
                self.figures_named[name] = typed.expr
            return typed
        if player is None and (answer := parse_answer(name)) is not None:
            return TypedFormula(constant(answer), ANSWER)
        catalogues = [one.replace("-", "_") for one in self.scope.catalogues.names()]
        raise self._unknown(name, [*self._known(), *catalogues])

    def _entered(self, arguments: list[ast.expr]) -> TypedFormula:
        if len(arguments) == 1 and (typed := self.vocabulary.entered(self._part(arguments[0]).expr)):
            return typed
        hint = "Give it the name of one input that is neither a list nor per round."
        raise mismatch("`entered` cannot work with what it is given.", hint)

    def _field(self, record: TypedFormula, name: str) -> TypedFormula:
        if record.shape.kind != "record":
            *others, last = (f"`{player}.`" for player in (OPPONENT, *TWO_SIDES))
            hint = f"Use {', '.join(others)} or {last}."
            raise mismatch(f"There is no `.{name}` on {record.shape.described}.", hint)
        if record.shape.is_player:
            return self._name(record.expr, name)
        if name in record.shape.fields:
            return combined("field", record.shape.fields[name], record, value=name)
        if typed := self.vocabulary.attached(record, name):
            return typed
        raise self._unknown(name, list(record.shape.fields))

    def _unknown(self, name: str, known: list[str]) -> InputError:
        otherwise = "Define it as a figure, an input or a value. A choice is written in 'quotes'."
        return self.scope.unknown("name", name, known, self.node.place, otherwise)

    def _number(self, tree: ast.expr) -> TypedFormula:
        return require_numeric(self._part(tree))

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
        if type(op) not in _OPERATORS:
            raise unreadable(self.node.text)
        if isinstance(op, ast.Eq | ast.NotEq):
            _comparable(left, right)
            _comparable(right, left)
            return combined(_OPERATORS[type(op)], ANSWER, left, right)
        return combined(_OPERATORS[type(op)], ANSWER, require_numeric(left), require_numeric(right))

    def _bind(self, clause: ast.comprehension) -> tuple[str, TypedFormula]:
        source = self._part(clause.iter)
        variable = clause.target
        self.catalogues.require_free(variable)
        if not isinstance(variable, ast.Name) or variable.id in (*PLAYERS, *self.numbers) or clause.is_async:
            raise mismatch("This cannot name a list's entries.", "Write it like `for unit in units`.")
        if self.local_names and variable.id in self.local_names.in_use:
            message = f"`{variable.id}` already has a meaning under `for_each` or `where`."
            raise mismatch(message, "Give the entries of this loop another name, such as `other`.")
        if source.shape.entry is None:
            raise mismatch(f"`for` needs a list, not {source.shape.described}.", "Name a list after `in`.")
        self.variables[variable.id] = source.shape.entry
        return variable.id, source

    def _each(self, entry: ast.expr, clauses: list[ast.comprehension]) -> TypedFormula:
        if not clauses:
            return listed([self._part(entry)])
        if catalogue := self.catalogues.catalogue(clauses[0].iter):
            return self._each_of_catalogue(catalogue, entry, clauses)
        outer = dict(self.variables)
        variable, source = self._bind(clauses[0])
        condition = combined("and", ANSWER, *map(self._number, clauses[0].ifs))
        body = self._each(entry, clauses[1:])
        self.variables = outer
        return combined("each", body.shape, source, condition, body, value=variable)

    def _each_of_catalogue(
        self, catalogue: Catalogue, entry: ast.expr, clauses: list[ast.comprehension]
    ) -> TypedFormula:
        first, *others = clauses
        return joined_lists(
            [
                (combined("and", ANSWER, *map(self._number, first.ifs)), self._each(entry, others))
                for _ in self.catalogues.each_entry(first.target, catalogue)
            ]
        )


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
