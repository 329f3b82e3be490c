"""The names that a calculation's formulas may use: its inputs and values, and the figures around it."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from regelwerk.load.figures import FigureVocabulary
from regelwerk.load.formulas.tree import Formula
from regelwerk.load.formulas.types import (
    ANSWER,
    NUMBER,
    TypedFormula,
    ValueType,
    combined,
    input_shape,
    list_of,
    mismatch,
)
from regelwerk.load.scope import Definitions, Scope
from regelwerk.load.yaml.node import Node
from regelwerk.model.calculation import Input, Loop, Value
from regelwerk.model.formula import POSITION, REFERENCES, ROUND, Expr
from regelwerk.model.sides import GAME, OPPONENT, OWN, Sides
from regelwerk.model.text import Text


@dataclass(frozen=True)
class TypedValue:
    """`shape` is that of one repetition, where the value has a loop."""

    value: Value
    shape: ValueType
    depth: int


class CalculationVocabulary:
    def __init__(self, scope: Scope, sides: Sides) -> None:
        self.scope, self.sides = scope, sides
        self.figures = FigureVocabulary(scope)
        self.inputs = Definitions[Input]("input", scope.report)
        self.values = Definitions[TypedValue]("value", scope.report)

    def formula(self, node: Node, variables: Mapping[str, ValueType]) -> Formula:
        return Formula(node, self.scope, self, variables)

    def loops(self, node: Node | None) -> tuple[tuple[Loop, ...], dict[str, ValueType]]:
        """What a `for_each` runs over, and its variables."""
        if node is None:
            return (), {}
        if node.text == "round":
            if not any(entry.answer_of("per_round") for entry in self.inputs.nodes.values()):
                raise node.fault("wrong-kind", "No input is per round.", "Give one `per_round: yes`.")
            return (Loop(ROUND, None),), {ROUND: NUMBER}
        formula = self.formula(node, {})
        return tuple(Loop(variable, source.expr) for variable, source in formula.loops()), formula.variables

    def is_per_player(self, formulas: Iterable[Expr]) -> bool:
        references = {part.op for expr in formulas for part in expr.parts()} & REFERENCES
        return bool(self.sides) and (not references or bool(references & {OWN, OPPONENT}))

    def name(self, player: str | None, name: str, variables: Mapping[str, ValueType]) -> TypedFormula | None:
        if entry := self.inputs.get(name):
            reference = self._reference(player, name, entry.per_player)
            typed, per_round = TypedFormula(reference, input_shape(entry, reference)), entry.per_round
        elif found := self.values.get(name):
            loop = found.value.loop
            shape = list_of(found.shape) if loop and loop.source else found.shape
            typed = TypedFormula(
                self._reference(player, name, found.value.per_player), shape, depth=found.depth
            )
            per_round = loop is not None and loop.source is None
        else:
            figure = self.figures.name(player, name, variables)
            return figure and replace(figure, expr=self.settled(figure.expr))
        if not per_round:
            return typed
        if ROUND in variables:
            return combined("entry", typed.shape, typed, TypedFormula(Expr("local", value=ROUND), NUMBER))
        return replace(typed, shape=list_of(typed.shape))

    def attached(self, record: TypedFormula, name: str) -> TypedFormula | None:
        found, origin = self.values.get(name), record.shape.origin
        source = found.value.loop.source if found and found.value.loop else None
        if not (found and origin and source and source.op in (OWN, GAME) and source.value == origin.value):
            return None
        side = OWN if found.value.per_player and origin.op == GAME else origin.op
        values = TypedFormula(Expr(side, value=name), list_of(found.shape), depth=found.depth)
        return combined("entry", found.shape, values, combined("field", NUMBER, record, value=POSITION))

    def entered(self, named: Expr) -> TypedFormula | None:
        entry = self.inputs.get(str(named.value)) if named.op in REFERENCES else None
        return TypedFormula(Expr(named.op, value=entry.flag), ANSWER) if entry and entry.is_single else None

    def known(self) -> list[str]:
        return [*self.inputs.names(), *self.values.names(), *self.figures.known()]

    def label(self, expr: Expr) -> Text | None:
        """What the input or value that `expr` merely names is called."""
        expr = expr.args[0] if expr.op == "entry" else expr
        if expr.op not in REFERENCES:
            return None
        if entry := self.inputs.get(str(expr.value)):
            return entry.label
        found = self.values.get(str(expr.value))
        return found.value.step.label if found else None

    def settled(self, expr: Expr) -> Expr:
        """A figure's formula, with each setting read from the input of its name, or else at its default."""
        if expr.op != "setting":
            return replace(expr, args=tuple(map(self.settled, expr.args)))
        entry = self.inputs.get(str(expr.value))
        if entry is None:
            return replace(expr.args[0], default_of=str(expr.value))
        if entry.per_round or input_shape(entry) != NUMBER:
            raise mismatch(f"The input `{entry.name}` stands for a setting.", "Make it a single number.")
        return self._reference(None, entry.name, entry.per_player)

    def _reference(self, player: str | None, name: str, per_player: bool) -> Expr:
        if player and not per_player:
            raise mismatch(f"`{name}` belongs to the game, not to a player.", f"Leave out `{player}.`.")
        return Expr(player or (OWN if per_player else GAME), value=name)
