"""Formulas as trees, and the figures that are built from them."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import TypeAlias

from regelwerk.model.dice import Dice
from regelwerk.model.located import Located
from regelwerk.model.sides import ALL_SIDES, GAME, LISTED_PLAYER, OPPONENT, OPPONENTS, OWN

Number: TypeAlias = int | Fraction
Datum: TypeAlias = Number | bool | str | list["Datum"] | dict[str, "Datum"]

REFERENCES = frozenset({OWN, OPPONENT, GAME, LISTED_PLAYER, *ALL_SIDES})
POSITION = "#"
ROUND = "round_number"
EARLIER, PREVIOUS = "earlier", "previous"
CENTIMETRES = {"cm": Fraction(1), "mm": Fraction(1, 10), "in": Fraction(254, 100)}


@dataclass(frozen=True, slots=True)
class WrittenFormula:
    """A formula as it was typed, and the figures that it names. Its tree holds only what they stand for."""

    text: str
    figures: Mapping[str, "Expr"]


@dataclass(frozen=True, slots=True)
class Expr:
    """One node of a formula. The browser's evaluator walks the same tree.

    `op` is an operator or function of formulas/operations.py, or one of these:

    - `constant`: `value` itself;
    - one of `REFERENCES`: the input or value named `value`, of that side. `LISTED_PLAYER` has the
      side as its argument, which is an entry of the list `players` or `opponents`;
    - `setting`: the book's setting `value`, with its default as the argument (in figures only);
    - `local`: a loop's variable; `field`: field `value` of the argument; `list`: the arguments;
    - `entry`: (list, position from 1). Every record holds its position under `POSITION`;
    - `EARLIER`, `PREVIOUS`: the numbers of all rounds before the argument, or of only the last of them.
      The game's `ROUND` is the number of rounds that have been played;
    - `each`: (list, condition, body). The lists that `body` gives for each fitting `value`, joined.
    """

    op: str
    args: tuple["Expr", ...] = ()
    value: Number | bool | str | None = None
    # Only the root of a formula has this. Other spacing or brackets are no change of content.
    written: WrittenFormula | None = field(default=None, compare=False, repr=False)
    # The setting whose default this constant is, in a calculation that has no input for the setting.
    default_of: str | None = field(default=None, compare=False, repr=False)

    def parts(self) -> Iterator["Expr"]:
        yield self
        for argument in self.args:
            yield from argument.parts()


def is_about_one_player(expr: Expr) -> bool:
    """Whether it matters for which side the formula is worked out."""
    return any(part.op in (OWN, OPPONENT, OPPONENTS) for part in expr.parts())


def constant(value: Number | bool | str) -> Expr:
    return Expr("constant", value=value)


def simplest(number: Number) -> Number:
    return number.numerator if number.denominator == 1 else number


@dataclass(frozen=True)
class LengthName:
    """What one of a book's own lengths is called, by language."""

    id: str
    by_language: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Figure(Located):
    """A number, a length in the book's `unit`, or a roll. A sum of own lengths keeps their names.

    A length that is no round number in the book's unit is shown in `shown_unit`.
    """

    expr: Expr
    unit: str | None = None
    own_lengths: tuple[LengthName, ...] = ()
    dice: Dice | None = None
    shown_unit: str | None = field(default=None, compare=False, repr=False)
