"""Who takes part in a game. The browser's mirror of this is site/assets/calculator/sides.js."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction

# Owns the inputs and values that belong to no player.
GAME = "game"
# What a formula calls the side that it is worked out for, and the side that this one plays against.
OWN, OPPONENT = "own", "opponent"
# A formula's lists of sides: all of them, and all but its own. `LISTED_PLAYER` is an entry of either.
PLAYERS, OPPONENTS, LISTED_PLAYER = "players", "opponents", "listed player"


@dataclass(frozen=True)
class Sides:
    """The players of a calculation or of one game, in order. One that scores no game has no sides."""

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

    def group(self, name: str, reader: str) -> list[str]:
        """`PLAYERS` or `OPPONENTS`, in a formula that is worked out for `reader`."""
        return [side for side in self.names if name == PLAYERS or side != reader]

    def placings(self, scores: Mapping[str, int | Fraction]) -> dict[str, int]:
        """Equal scores share a place, and the places that they take up are skipped: 1, 1, 3."""
        return {side: 1 + sum(other > scores[side] for other in scores.values()) for side in self.names}

    def winner(self, scores: Mapping[str, int | Fraction]) -> str | None:
        """The side that is alone in first place. A lone player who misses the condition has not won."""
        leaders = [side for side, place in self.placings(scores).items() if place == 1]
        is_lost = len(self) == 1 and scores[leaders[0]] is False
        return leaders[0] if len(leaders) == 1 and not is_lost else None


NO_SIDES, TWO_SIDES = Sides(), Sides(("a", "b"))
# Every name that a side can have, for reading what is written before its calculation is known.
ALL_SIDES = Sides(("a", "b", "c", "d", "e", "f"))


def first_sides(count: int) -> Sides:
    return Sides(ALL_SIDES.names[:count])
