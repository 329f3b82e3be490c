"""The order in which games are tried."""

from collections.abc import Iterable, Mapping, Sequence

from regelwerk import limits
from regelwerk.checks.proof.faults import Fault, PlayedGame
from regelwerk.checks.proof.trials.games import Entered, RandomGames, every_game, filled_in
from regelwerk.checks.proof.trials.referee import Referee
from regelwerk.checks.proof.trials.simplifying import simplified
from regelwerk.checks.proof.trials.steering import Steering, WeakSpot, weak_spots
from regelwerk.model.calculation import Calculation
from regelwerk.model.table import Table

_RANDOM_GAMES = 120


class Trials:
    """After `find_faults`, `is_complete` says whether every game of the calculation has been played."""

    def __init__(self, calculation: Calculation) -> None:
        self.calculation, self.referee = calculation, Referee(calculation)
        self.is_complete = False
        self._games = RandomGames(calculation)
        self._legal: list[tuple[Entered, PlayedGame]] = []

    def play_random_games(self) -> None:
        """New ones, and changes to those that were legal."""
        for turn in range(_RANDOM_GAMES):
            if self.referee.work_left <= 0:
                return
            known = self._games.random.choice(self._legal)[0] if self._legal and turn % 3 == 0 else None
            self._play(self._games.changed(known) if known else self._games.fresh())

    def find_faults(self, tables: Sequence[Table], starts: Iterable[Mapping[str, object]]) -> list[Fault]:
        """`starts` are games to vary, such as the examples."""
        calculation, referee = self.calculation, self.referee
        most = referee.work_left // referee.work_for(filled_in(calculation, {}))
        if (games := every_game(calculation, most)) is not None:
            for game in games:
                referee.play(game)
            self.is_complete = not referee.has_skipped
        else:
            for given in starts:
                self._play(filled_in(calculation, given))
            self._search([spot for table in tables for spot in weak_spots(table)])
        found = list(referee.faults.values())[: limits.PROOF_FAULTS]
        referee.work_left = limits.TRIAL_WORK // 3
        return [simplified(fault, referee) for fault in found]

    def _play(self, game: Entered) -> None:
        if (played := self.referee.play(game)).legal:
            self._legal.append((game, played))

    def _search(self, spots: list[WeakSpot]) -> None:
        """It ends with the first turn that finds a fault. Every other turn goes on from the nearest game."""
        referee, turn = self.referee, 0
        while referee.work_left > 0 and not referee.faults:
            if turn % 4 == 0 or not (self._legal and spots):
                self.play_random_games()
            for spot in filter(self._is_promising, spots):
                reading = [one for one in self._legal if spot.table.place in one[1].keys]
                start = self._games.random.choice(reading)
                if turn % 2 == 0:
                    start = min(reversed(reading), key=lambda one: spot.distance(one[1]))
                steering = Steering(spot, self._games, referee, start)
                steering.approach()
                if spot.is_between_rows:
                    steering.sidestep()
                    if turn % 4 == 2:
                        steering.sweep()
                self._legal.append((steering.game, steering.played))
                referee.work_left -= len(reading)
            turn += 1

    def _is_promising(self, spot: WeakSpot) -> bool:
        if self.referee.work_left <= 0:
            return False
        if any(
            fault.table is spot.table and fault.keys[0] in spot.span for fault in self.referee.faults.values()
        ):
            return False
        keys = (key for _, played in self._legal for key in played.keys.get(spot.table.place, ()))
        return any(key.denominator != 1 or not spot.has_only_decimals for key in keys)
