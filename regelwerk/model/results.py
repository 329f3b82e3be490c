"""The games of a tournament, and what follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import TypeAlias

from regelwerk.model.formula import Datum, Number

GameResult: TypeAlias = Mapping[str, Mapping[str, Datum]]
"""For each side, the inputs of the calculation that scores a tournament's games."""


@dataclass(frozen=True)
class TournamentGame:
    """`players` follow the sides. `result` is None if it is not known; that of a bye may be empty."""

    round: int
    players: tuple[str, ...]
    result: GameResult | None

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1 and self.result is not None


@dataclass(frozen=True)
class Score:
    """One player's side of one game, with the values that the standings add up. A bye has no opponent."""

    round: int
    player: str
    opponent: str | None
    values: Mapping[str, Number] = field(default_factory=dict)


@dataclass(frozen=True)
class Standing:
    """`figures` has one number for each tie-break. Players who are level in all of them share a rank."""

    rank: int
    player: str
    games: int
    figures: tuple[Number, ...]


@dataclass(frozen=True)
class Pairing:
    """`pairs` are by table, the better-ranked player first. `rematches` are those that have met before."""

    round: int
    pairs: tuple[tuple[str, str], ...]
    bye: str | None
    rematches: tuple[tuple[str, str], ...] = ()
