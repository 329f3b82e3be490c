"""A book's tournament rules: what a results sheet holds, how players are ranked, and what an event may be."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from regelwerk.model.calculation import Calculation
from regelwerk.model.formula import Number
from regelwerk.model.located import Located
from regelwerk.model.results import GameResult, Status
from regelwerk.model.table import Table
from regelwerk.model.text import Text
from regelwerk.model.walk import HELD_ELSEWHERE


@dataclass(frozen=True)
class ResultsSheetColumn:
    """The input `name`, once for each player. An `optional` cell may be left empty for the default.

    `unusual_above` is a number or the name of a setting. A sheet may also use one of `other_headings`.
    """

    name: str
    heading: Text
    optional: bool = False
    unusual_above: Number | str | None = None
    other_headings: tuple[str, ...] = ()


@dataclass(frozen=True)
class ExtraPoints:
    """What the organiser awards beside the games, such as for painting. `at_most` is for the whole event."""

    name: str
    heading: Text
    at_most: Number | None = None
    adds_to: str | None = None


@dataclass(frozen=True)
class TieBreak:
    """One column of the standings. Its `kind` says how it is worked out from a value of each game."""

    kind: str
    value_name: str
    label: Text
    lowest_first: bool = False
    divisor_name: str | None = None


@dataclass(frozen=True)
class Ranking(Located):
    """`game` scores one game. A bye is scored as player A's side of the game `bye`.

    `forfeits` are inputs that replace what was entered, with A as the player who has that status.
    """

    game: Calculation = field(metadata=HELD_ELSEWHERE)
    columns: tuple[ResultsSheetColumn, ...]
    order: tuple[TieBreak, ...]
    bye: GameResult
    forfeits: Mapping[Status, GameResult] = field(default_factory=dict)
    extra_points: tuple[ExtraPoints, ...] = ()
    is_default: bool = False

    @property
    def penalised_value(self) -> str:
        """A penalty is taken off the first total."""
        return next((one for one in self.order if one.kind == "total"), self.order[0]).value_name


@dataclass(frozen=True)
class Variants(Located):
    """The ids of rules that an organiser may put in force, and those among them that unlock something."""

    title: Text
    rules: tuple[str, ...]
    need_note: tuple[str, ...] = ()
    changing_settings: str | None = None
    own_game_length: str | None = None


@dataclass(frozen=True)
class Tournament(Located):
    """`game_length` and `army_list` are ids of the book's calculations, `announce` those of its rules."""

    ranking: Ranking | None = None
    game_length: str | None = None
    games_per_days: Table | None = field(default=None, metadata=HELD_ELSEWHERE)
    variants: Variants | None = None
    announce: tuple[str, ...] = ()
    army_list: str | None = None
