"""What a results sheet says, and what follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from regelwerk.model.formula import Number


@dataclass(frozen=True)
class Score:
    """One player's side of one game, with the values that the standings add up. A bye has no opponent."""

    round: int
    player: str
    opponent: str | None
    values: Mapping[str, Number] = field(default_factory=dict)


@dataclass(frozen=True)
class Standing:
    """`totals` follow the ranking's order. Players who are level in all of them share a rank."""

    rank: int
    player: str
    games: int
    totals: tuple[Number, ...]


@dataclass(frozen=True)
class Pairing:
    """`pairs` are by table, the better-ranked player first. `rematches` are those that have met before."""

    round: int
    pairs: tuple[tuple[str, str], ...]
    bye: str | None
    rematches: tuple[tuple[str, str], ...] = ()
