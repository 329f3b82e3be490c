"""Changing a game step by step, so that what it looks up moves towards a gap or an overlap."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from regelwerk.checks.coverage import common, gap_around, inner_gaps, on_grid, overlapping_rows
from regelwerk.checks.proof.bounds import size_of
from regelwerk.checks.proof.faults import PlayedGame
from regelwerk.checks.proof.trials.games import Entered, RandomGames, copied, slots
from regelwerk.checks.proof.trials.referee import Referee
from regelwerk.checks.proof.trials.values import nearest_allowed
from regelwerk.model.formula import Number
from regelwerk.model.table import Range, Table

_PATIENCE = 12


@dataclass(frozen=True)
class WeakSpot:
    """Numbers for which a table with one key has no row, or two."""

    table: Table
    span: Range

    @property
    def has_only_decimals(self) -> bool:
        return on_grid(self.span, 1) is None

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


def steer(
    spot: WeakSpot, game: Entered, played: PlayedGame, games: RandomGames, referee: Referee
) -> tuple[Entered, PlayedGame]:
    """The game that came nearest, once changes have stopped helping."""
    in_vain = 0
    while in_vain < _PATIENCE and referee.work_left > 0:
        in_vain += 1
        for tried, outcome in _attempts(spot, game, spot.miss(played), games, referee):
            before, now = spot.distance(played), spot.distance(outcome)
            if outcome.legal and now <= before:
                game, played, in_vain = tried, outcome, 0 if now < before * 0.99 else in_vain
    return game, played


def _attempts(
    spot: WeakSpot, game: Entered, miss: Number | None, games: RandomGames, referee: Referee
) -> Iterator[tuple[Entered, PlayedGame]]:
    """One random change. If a changed number moves the key, then also the number that should hit the aim."""
    changed, slot = games.changed(game)
    played = referee.play(changed)
    yield changed, played
    moved = spot.miss(played)
    if slot is None or miss is None or moved is None or moved == miss:
        return
    aimed = copied(game)
    for after, own in zip(slots(games.calculation, changed), slots(games.calculation, aimed), strict=True):
        if after.holder is slot.holder and after.key == slot.key:
            before = own.holder[own.key]
            wanted = before + (slot.holder[slot.key] - before) * Fraction(miss, miss - moved)
            own.holder[own.key] = nearest_allowed(slot.entry, wanted)
    yield aimed, referee.play(aimed)
