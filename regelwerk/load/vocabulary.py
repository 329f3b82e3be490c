"""The names that a calculation's formulas may use: its inputs and values, and the figures around it."""

from collections.abc import Iterable, Mapping
from copy import copy
from dataclasses import dataclass, replace

from regelwerk.load.figures import FigureVocabulary
from regelwerk.load.formulas.local_names import LocalNames
from regelwerk.load.formulas.tree import Formula
from regelwerk.load.formulas.types import (
    ANSWER,
    NUMBER,
    PLAYER,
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
from regelwerk.model.formula import POSITION, REFERENCES, ROUND, Expr, is_about_one_player
from regelwerk.model.sides import ALL_SIDES, GAME, LISTED_PLAYER, OPPONENT, OPPONENTS, OWN, PLAYERS, Sides
from regelwerk.model.text import Text


@dataclass(frozen=True)
class TypedValue:
    """`shape` is that of one repetition, where the value has a loop."""

    value: Value
    shape: ValueType
    depth: int


class CalculationVocabulary:
    def __init__(self, scope: Scope, sides: Sides, fewest_players: int) -> None:
        self.scope, self.sides, self.fewest_players = scope, sides, fewest_players
        self.figures = FigureVocabulary(scope)
        self.inputs = Definitions[Input]("input", scope.report)
        self.values = Definitions[TypedValue]("value", scope.report)
        self.knows_the_last_round = False
        self.local_names: LocalNames | None = None

    def ending(self, node: Node) -> Expr:
        """`ends_when`, in which `round_number` is the round that has just been played."""
        self.loops(replace(node, text="round"))
        after_a_round = copy(self)
        after_a_round.knows_the_last_round = True
        return after_a_round.formula(node, {}).numeric().expr

    def formula(self, node: Node, variables: Mapping[str, ValueType]) -> Formula:
        return Formula(node, self.scope, self, variables, self.local_names)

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
        whole = Expr("list", tuple(formulas))
        is_fixed = not any(part.op in (*REFERENCES, PLAYERS) for part in whole.parts())
        return bool(self.sides) and (is_fixed or is_about_one_player(whole))

    def name(
        self, player: str | Expr | None, name: str, variables: Mapping[str, ValueType]
    ) -> TypedFormula | None:
        if name == ROUND and player is None and self.knows_the_last_round:
            return TypedFormula(Expr(GAME, value=ROUND), NUMBER)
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
            figure = None if player else self.figures.name(None, name, variables)
            if figure is None and player is None and name in (PLAYERS, OPPONENTS) and self.sides:
                return TypedFormula(Expr(name), list_of(PLAYER))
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
        values = TypedFormula(Expr(side, origin.args, name), list_of(found.shape), depth=found.depth)
        return combined("entry", found.shape, values, combined("field", NUMBER, record, value=POSITION))

    def entered(self, named: Expr) -> TypedFormula | None:
        entry = self.inputs.get(str(named.value)) if named.op in REFERENCES else None
        return (
            TypedFormula(Expr(named.op, named.args, entry.flag), ANSWER)
            if entry and entry.is_single
            else None
        )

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

    def _reference(self, player: str | Expr | None, name: str, per_player: bool) -> Expr:
        if player and not per_player:
            word = player if isinstance(player, str) else player.value
            raise mismatch(f"`{name}` belongs to the game, not to a player.", f"Leave out `{word}.`.")
        if isinstance(player, Expr):
            return Expr(LISTED_PLAYER, (player,), name)
        if player == OPPONENT and not self.fewest_players == len(self.sides) == 2:
            hint = f"Go through the list `opponents`, as in `max(o.{name} for o in opponents)`."
            raise mismatch("`opponent` only has a meaning where there are always two players.", hint)
        if player in ALL_SIDES.names[self.fewest_players :]:
            games = "Not every game has a" if player in self.sides else "There is no"
            hint = f"Go through the list `players`, as in `sum(p.{name} for p in players)`."
            raise mismatch(f"{games} player `{player}`.", hint)
        return Expr(player or (OWN if per_player else GAME), value=name)
