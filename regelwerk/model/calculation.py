"""The one mechanism for all that is computable."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal, TypeAlias

from regelwerk.diagnostics import Place
from regelwerk.model.blocks import Blocks
from regelwerk.model.formula import Datum, Expr, Number
from regelwerk.model.located import Located
from regelwerk.model.picks import Picks
from regelwerk.model.sides import GAME, OWN, Sides, first_sides
from regelwerk.model.table import Range, Table
from regelwerk.model.text import Text
from regelwerk.model.walk import HELD_ELSEWHERE, find_all

InputType: TypeAlias = Literal["whole", "decimal", "yes/no", "choice", "text", "list"]
NUMBER_TYPES = ("whole", "decimal")


@dataclass(frozen=True)
class Input(Located):
    """Where it is left out, it is `inferred` or else its `default`. The game is then refused if `needed_when`
    holds, and remarked on if `wanted_when` does. With `ends_game`, a yes makes the last round the final one.
    """

    name: str
    label: Text
    type: InputType
    default: Datum
    note: Text | None = None
    range: Range = field(default_factory=lambda: Range(0, None))
    step: Number | None = None
    choices: Mapping[str, Text] = field(default_factory=dict)
    fields: tuple["Input", ...] = ()
    per_player: bool = False
    per_round: bool = False
    detail: bool = False
    needed_when: Expr | None = None
    wanted_when: Expr | None = None
    inferred: Expr | None = None
    ends_game: bool = False
    picks: Picks | None = field(default=None, metadata=HELD_ELSEWHERE)

    @property
    def is_single(self) -> bool:
        return not self.per_round and self.type != "list"

    @property
    def flag(self) -> str:
        """The name under which formulas read whether a single input was entered."""
        return f"{self.name}?"

    def left_out_while(self, condition: Expr) -> Expr:
        entered = Expr(OWN if self.per_player else GAME, value=self.flag)
        return Expr("and", (Expr("not", (entered,)), condition))

    @property
    def need(self) -> "Requirement | None":
        """`needed_when` as what it requires."""
        if self.needed_when is None:
            return None
        is_met = Expr("not", (self.left_out_while(self.needed_when),))
        return Requirement(is_met, self.label, self.per_player, place=self.place)


@dataclass(frozen=True)
class Gives:
    amount: Expr
    each: Expr | None = None


@dataclass(frozen=True)
class Lookup:
    """`column` counts the cells after the keys. With `first_number_if`, they are pairs."""

    table: Table
    keys: tuple[Expr, ...]
    column: int = 0
    first_number_if: Expr | None = None

    @property
    def words(self) -> dict[str, Text]:
        """Those that it can give."""
        return {cell.original: cell for cell in self.table.results(self.column) if isinstance(cell, Text)}


@dataclass(frozen=True)
class Sum:
    parts: tuple["Step", ...]


@dataclass(frozen=True)
class First:
    parts: tuple["Step", ...]


@dataclass(frozen=True)
class Step(Located):
    """`id` is the value's name, and for its parts `score.1`, `score.2.1` and so on."""

    id: str
    body: Gives | Lookup | Sum | First
    label: Text | None = None
    note: Text | None = None
    condition: Expr | None = None
    at_least: Expr | None = None
    at_most: Expr | None = None

    def steps(self) -> Iterator["Step"]:
        yield self
        if isinstance(self.body, Sum | First):
            for part in self.body.parts:
                yield from part.steps()


@dataclass(frozen=True)
class Loop:
    """Binds `variable` to each entry of `source`; without a source, `ROUND` to each round's number."""

    variable: str
    source: Expr | None


@dataclass(frozen=True)
class Value:
    """With a `loop`, the value is a list."""

    name: str
    step: Step
    per_player: bool
    loop: Loop | None = None


@dataclass(frozen=True)
class Requirement(Located):
    """`details` are the formulas behind those `{placeholders}` of `otherwise` that depend on the game."""

    condition: Expr
    otherwise: Text
    per_player: bool
    details: Mapping[str, Expr] = field(default_factory=dict)
    loops: tuple[Loop, ...] = ()
    rule: str | None = None


@dataclass(frozen=True)
class Expectation(Located):
    """`side` is None for the game. The name `winner` expects a side or `draw`.

    Unless a value has that name, `placings` expects a place and `all_win` yes or no.
    """

    name: str
    side: str | None
    value: Datum


@dataclass(frozen=True)
class Example(Located):
    """`given` is shaped like a calculation's input. `places` has its entries by path, such as `a.points`."""

    title: Text | None
    note: Text | None
    published: bool
    given: Mapping[str, Datum]
    expected: tuple[Expectation, ...]
    refused: bool
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True)
class Calculation(Located):
    """`values` are ordered so that each follows those that it reads. `winner` is worked out per player.

    With `player_counts`, a game has as many players as it names, and `sides` are those of the largest game.
    Without, it has all of `sides`, named or not: two, or none.
    """

    id: str
    title: Text
    text: Blocks
    sides: Sides
    inputs: tuple[Input, ...]
    requirements: tuple[Requirement, ...]
    values: tuple[Value, ...]
    results: tuple[str, ...]
    winner: Expr | None = None
    ends_when: Expr | None = None
    examples: tuple[Example, ...] = ()
    player_counts: tuple[int, ...] = ()
    all_win_when: Expr | None = None
    is_asymmetric: bool = False

    @property
    def can_be_played_by_two(self) -> bool:
        return 2 in (self.player_counts or (len(self.sides),))

    @property
    def picks_entries(self) -> bool:
        return any(entry.picks for entry in find_all(self.inputs, Input))

    def for_players(self, count: int) -> "Calculation":
        """The same rules for one of `player_counts` alone. It has no examples."""
        if not self.player_counts:
            return self
        return replace(self, sides=first_sides(count), player_counts=(count,), examples=())

    @cached_property
    def named_values(self) -> Mapping[str, Value]:
        return {value.name: value for value in self.values}

    @cached_property
    def named_inputs(self) -> Mapping[str, Input]:
        return {entry.name: entry for entry in self.inputs}

    def steps(self) -> Iterator[Step]:
        for value in self.values:
            yield from value.step.steps()
