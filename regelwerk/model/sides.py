"""Who takes part in a game. The browser's mirror of this is site/assets/calculator/sides.js."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

# Owns the inputs and values that belong to no player.
GAME = "game"
# What a formula calls the side that it is worked out for, and the side that this one plays against.
OWN, OPPONENT = "own", "opponent"


@dataclass(frozen=True)
class Sides:
    """The players of a calculation or of one game, in order. A calculation for one player has no sides."""

    names: tuple[str, ...] = ()

    def __iter__(self) -> Iterator[str]:
        return iter(self.names)

    def __len__(self) -> int:
        return len(self.names)

    def owners(self, per_player: bool) -> tuple[str, ...]:
        """Who has an input, value or requirement of their own."""
        return self.names if per_player else (GAME,)

    def opponent_of(self, side: str) -> str:
        (opponent,) = (name for name in self.names if name != side)
        return opponent

    def owner_meant(self, reference: str, reader: str) -> str:
        """Whose input or value `reference` means, in a formula that is worked out for `reader`."""
        if reference == OPPONENT:
            return self.opponent_of(reader)
        return reader if reference == OWN else reference

    def winner(self, scores: Mapping[str, int | Fraction]) -> str | None:
        """The side with the highest score, unless it shares that score."""
        highest = max(scores.values())
        leaders = [side for side in self.names if scores[side] == highest]
        return leaders[0] if len(leaders) == 1 else None


NO_SIDES, TWO_SIDES = Sides(), Sides(("a", "b"))
# Every name that a side can have, for reading what is written before its calculation is known.
ALL_SIDES = TWO_SIDES


def sides_for_players(count: int) -> Sides:
    return Sides(ALL_SIDES.names[:count]) if count > 1 else NO_SIDES
