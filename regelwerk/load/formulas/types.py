"""What kind of thing a formula gives, so that mistakes are found before any game is played."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from regelwerk.language.numbers import NotationError
from regelwerk.model.calculation import Input
from regelwerk.model.formula import Expr
from regelwerk.model.text import Text


@dataclass(frozen=True)
class ValueType:
    """A number with `dimension` 1 is a length. A record's `origin` is the list that it comes from.

    A record that `is_player` has that player's inputs and values as its fields.
    """

    kind: Literal["number", "yes/no", "word", "list", "record"]
    dimension: int = 0
    choices: tuple[str, ...] = ()
    entry: "ValueType | None" = None
    fields: Mapping[str, "ValueType"] = field(default_factory=dict)
    origin: Expr | None = None
    is_player: bool = False
    # What readers see for each of `choices`.
    labels: Mapping[str, Text] = field(default_factory=dict, compare=False)

    @property
    def is_numeric(self) -> bool:
        return self.kind in ("number", "yes/no")

    @property
    def described(self) -> str:
        if self.is_player:
            return "a player"
        return {"yes/no": "yes or no", "record": "an entry of a list"}.get(self.kind, f"a {self.kind}")


NUMBER, ANSWER = ValueType("number"), ValueType("yes/no")
PLAYER = ValueType("record", is_player=True)


@dataclass(frozen=True)
class TypedFormula:
    """`size` counts the tree's nodes. `depth` is its height, with the values that it reads."""

    expr: Expr
    shape: ValueType
    size: int = 1
    depth: int = 1


def combined(op: str, shape: ValueType, *parts: TypedFormula, value: str | None = None) -> TypedFormula:
    expr = Expr(op, tuple(part.expr for part in parts), value)
    depth = 1 + max((part.depth for part in parts), default=0)
    return TypedFormula(expr, shape, 1 + sum(part.size for part in parts), depth)


def list_of(entry: ValueType) -> ValueType:
    return ValueType("list", entry=entry)


def input_shape(entry: Input, origin: Expr | None = None) -> ValueType:
    """Of one round's entry, where the input is per round."""
    if entry.type == "list":
        fields = {inner.name: input_shape(inner) for inner in entry.fields}
        return list_of(ValueType("record", fields=fields, origin=origin))
    if entry.type in ("choice", "text"):
        return ValueType("word", choices=tuple(entry.choices), labels=entry.choices)
    return ANSWER if entry.type == "yes/no" else NUMBER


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


def listed(entries: list[TypedFormula]) -> TypedFormula:
    return combined("list", list_of(common_shape(*entries)), *entries)
