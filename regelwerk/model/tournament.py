"""A book's tournament rules: what a results sheet holds, how players are ranked, and what an event may be."""

from dataclasses import dataclass, field

from regelwerk.model.calculation import Calculation
from regelwerk.model.located import Located
from regelwerk.model.results import GameResult
from regelwerk.model.table import Table
from regelwerk.model.text import Text
from regelwerk.model.walk import HELD_ELSEWHERE


@dataclass(frozen=True)
class ResultsSheetColumn:
    """The input `name`, once for each player. An `optional` cell may be left empty for the default."""

    name: str
    heading: Text
    optional: bool = False


@dataclass(frozen=True)
class TieBreak:
    """One column of the standings. Its `kind` says how it is worked out from a value of each game."""

    kind: str
    value_name: str
    label: Text


@dataclass(frozen=True)
class Ranking(Located):
    """`game` scores one game. A bye is scored as player A's side of the game `bye`."""

    game: Calculation = field(metadata=HELD_ELSEWHERE)
    columns: tuple[ResultsSheetColumn, ...]
    order: tuple[TieBreak, ...]
    bye: GameResult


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
