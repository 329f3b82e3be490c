"""The players and games of a tournament, and what follows from them."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from regelwerk.model.formula import Datum, Number

GameResult: TypeAlias = Mapping[str, Mapping[str, Datum]]
"""For each side, the inputs of the calculation that scores a tournament's games."""

Status: TypeAlias = Literal["concession", "no_show", "disqualification"]
"""Why a player did not finish a game. Each is also a key of the ranking in tournament.yaml."""
STATUSES: tuple[Status, ...] = ("concession", "no_show", "disqualification")


@dataclass(frozen=True)
class Entrant:
    """`table` is a fixed table. `t3_fields` are the player's id, names, faction, town and team on T3."""

    name: str
    club: str = ""
    table: int | None = None
    t3_fields: tuple[str, ...] = ()


@dataclass(frozen=True)
class Seat:
    """What the organiser notes about one player of a game, beside the result."""

    status: Status | None = None
    penalty: Number = 0
    extra_points: Mapping[str, Number] = field(default_factory=dict)


@dataclass(frozen=True)
class TournamentGame:
    """`players` and `seats` follow the sides. `result` is None while unknown; that of a bye may be empty."""

    round: int
    players: tuple[str, ...]
    result: GameResult | None
    seats: tuple[Seat, ...] = (Seat(), Seat())
    table: int | None = None

    @property
    def is_bye(self) -> bool:
        return len(self.players) == 1 and self.result is not None and self.seats[0].status is None

    @property
    def is_finished(self) -> bool:
        return self.result is not None or any(seat.status for seat in self.seats)


@dataclass(frozen=True)
class Score:
    """One player's side of one game. There is no opponent in a bye, or where somebody did not appear.

    `values` are what the standings work with, and `other_values` are those of the other side.
    `adjustments` are penalties and extra points, by the value whose total they change.
    """

    round: int
    player: str
    opponent: str | None
    values: Mapping[str, Number] = field(default_factory=dict)
    other_values: Mapping[str, Number] = field(default_factory=dict)
    adjustments: Mapping[str, Number] = field(default_factory=dict)
    status: Status | None = None
    table: int | None = None

    @property
    def is_absence(self) -> bool:
        return self.opponent is None and self.status is not None


@dataclass(frozen=True)
class Standing:
    """`figures` has one number for each tie-break. Players who are level in all of them share a rank."""

    rank: int
    player: str
    games: int
    figures: tuple[Number, ...]
    is_disqualified: bool = False


@dataclass(frozen=True)
class Pairing:
    """`pairs` are by rank, the better-ranked player first. `rematches` are those that have met before."""

    round: int
    pairs: tuple[tuple[str, str], ...]
    bye: str | None
    rematches: tuple[tuple[str, str], ...] = ()
