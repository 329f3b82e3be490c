"""Changing a game step by step, so that what it looks up moves towards a gap or an overlap."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from regelwerk.checks.coverage import common, gap_around, inner_gaps, on_grid, overlapping_rows
from regelwerk.checks.proof.bounds import size_of
from regelwerk.checks.proof.faults import PlayedGame
from regelwerk.checks.proof.trials.games import Entered, RandomGames, Slot, copied, slots
from regelwerk.checks.proof.trials.referee import Referee
from regelwerk.checks.proof.trials.values import every_value, nearest_allowed, nudged
from regelwerk.model.calculation import NUMBER_TYPES
from regelwerk.model.formula import Number
from regelwerk.model.table import Range, Table

_PATIENCE, _SIDESTEPS, _CORRECTIONS, _MOST_SWEPT = 10, 12, 3, 130


@dataclass(frozen=True)
class WeakSpot:
    """Numbers for which a table with one key has no row, or two."""

    table: Table
    span: Range

    @property
    def has_only_decimals(self) -> bool:
        return on_grid(self.span, 1) is None

    @property
    def is_between_rows(self) -> bool:
        return self.span.low is not None and self.span.high is not None

    @property
    def aim(self) -> Number:
        low, high = self.span.low, self.span.high
        if low is not None and high is not None:
            return Fraction(low + high, 2)
        return low + 1 if low is not None else (high or 0) - 1

    def miss(self, played: PlayedGame) -> Number | None:
        """How far the game's nearest key lies above the aim. None if it does not read the table."""
        aim = self.aim
        return min((key - aim for key in played.keys.get(self.table.place, ())), key=size_of, default=None)

    def distance(self, played: PlayedGame) -> float:
        miss = self.miss(played)
        return math.inf if miss is None else float(size_of(miss))


def weak_spots(table: Table) -> Iterator[WeakSpot]:
    if table.key_count != 1:
        return
    for one, other in overlapping_rows(table):
        yield WeakSpot(table, common(one.keys[0], other.keys[0]))
    if not table.otherwise:
        yield from (WeakSpot(table, gap.span) for gap in inner_gaps(table))
        ends = [end for row in table.rows for end in (row.keys[0].low, row.keys[0].high) if end is not None]
        for outside in (min(ends) - 1, max(ends) + 1) if ends else ():
            if not table.rows_holding([outside]):
                yield WeakSpot(table, gap_around(table, outside).span)


class Steering:
    """`game` is the one that has come nearest to the spot."""

    def __init__(
        self, spot: WeakSpot, games: RandomGames, referee: Referee, start: tuple[Entered, PlayedGame]
    ) -> None:
        self.spot, self.games, self.referee = spot, games, referee
        self.game, self.played = start

    def approach(self) -> None:
        """Keeps each random change that does no harm, until changes have stopped helping."""
        in_vain = 0
        while in_vain < _PATIENCE and self.referee.work_left > 0:
            before = self.spot.distance(self.played)
            self._try(self.games.changed(self.game))
            self._aim(self.game, self.played)
            in_vain = 0 if self.spot.distance(self.played) < before * 0.9 else in_vain + 1

    def sidestep(self) -> None:
        """A narrow spot lies between the steps of one input, so another one has to shift them."""
        for _ in range(_SIDESTEPS):
            changed = self.games.changed(self.game)
            self._aim(changed, self._try(changed))

    def sweep(self) -> None:
        """Goes through every value of an input that has few, and aims with another input each time."""
        game, random = self.game, self.games.random
        options = [every_value(slot.entry, _MOST_SWEPT) for slot in self._numbers(game)]
        few = [index for index, values in enumerate(options) if values]
        if not few or len(options) < 2:
            return
        swept = random.choice(few)
        aiming = random.choice([index for index in range(len(options)) if index != swept])
        for value in options[swept] or ():
            game = copied(game)
            slot = self._numbers(game)[swept]
            slot.holder[slot.key] = value
            if self.referee.work_left <= 0 or self.referee.faults:
                return
            game = self._aim(game, self._try(game), aiming)

    def _try(self, game: Entered) -> PlayedGame:
        played = self.referee.play(game)
        if played.legal and self.spot.distance(played) <= self.spot.distance(self.played):
            self.game, self.played = game, played
        return played

    def _aim(self, game: Entered, played: PlayedGame, index: int | None = None) -> Entered:
        """Moves one number, sees how far the key follows, and sets the number to where it should hit."""
        numbers, miss = self._numbers(game), self.spot.miss(played)
        if not numbers or miss is None:
            return game
        index = self.games.random.randrange(len(numbers)) if index is None else index
        entry, value = numbers[index].entry, numbers[index].holder[numbers[index].key]
        wanted = nudged(entry, value, self.games.random)
        if wanted == value:
            # At an end of the range, only one direction is open.
            wanted = nearest_allowed(
                entry, value + (entry.step or 1) * (-1 if value == entry.range.high else 1)
            )
        for _ in range(1 + _CORRECTIONS):
            if wanted == value:
                break
            game = copied(game)
            slot = self._numbers(game)[index]
            slot.holder[slot.key] = wanted
            moved = self.spot.miss(self._try(game))
            if moved is None or moved == miss:
                break
            aimed = value + (wanted - value) * Fraction(miss, miss - moved)
            value, miss, wanted = wanted, moved, nearest_allowed(entry, aimed)
        return game

    def _numbers(self, game: Entered) -> list[Slot]:
        return [slot for slot in slots(self.games.calculation, game) if slot.entry.type in NUMBER_TYPES]
