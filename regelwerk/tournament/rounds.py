"""Which round is next, and whether the games of the rounds so far fit together."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from regelwerk.model.results import Score, TournamentGame


@dataclass(frozen=True)
class Inconsistency:
    """`game` and `earlier_game` are positions in the list of games, and `seat` one in the game's players."""

    kind: Literal["player-twice", "second-bye", "missing-round"]
    game: int
    earlier_game: int | None = None
    seat: int | None = None


def latest_round(scores: Sequence[Score]) -> int:
    """0 before the first round."""
    return max((score.round for score in scores), default=0)


def next_round(scores: Sequence[Score]) -> int:
    return latest_round(scores) + 1


def counting_games(games: Sequence[TournamentGame]) -> list[TournamentGame]:
    """Those with a result. A bye waits for the first result of its round, or it would lead the standings."""
    played = [game for game in games if len(game.players) > 1]
    not_begun = {game.round for game in played} - {game.round for game in played if game.is_finished}
    return [game for game in games if game.is_finished and game.round not in not_begun]


def is_own_opponent(players: Sequence[str]) -> bool:
    return len(set(players)) < len(players)


def inconsistencies(games: Sequence[TournamentGame]) -> list[Inconsistency]:
    return [*_players_twice(games), *_second_byes(games), *_missing_rounds(games)]


def _players_twice(games: Sequence[TournamentGame]) -> Iterator[Inconsistency]:
    first_games: dict[tuple[int, str], int] = {}
    for position, game in enumerate(games):
        for seat, player in enumerate(game.players):
            if (earlier := first_games.setdefault((game.round, player), position)) != position:
                yield Inconsistency("player-twice", position, earlier, seat)


def _second_byes(games: Sequence[TournamentGame]) -> Iterator[Inconsistency]:
    first_byes: dict[int, int] = {}
    for position, game in enumerate(games):
        if game.is_bye and (earlier := first_byes.setdefault(game.round, position)) != position:
            yield Inconsistency("second-bye", position, earlier)


def _missing_rounds(games: Sequence[TournamentGame]) -> Iterator[Inconsistency]:
    """Names the first game of each round that follows a gap."""
    first_games: dict[int, int] = {}
    for position, game in enumerate(games):
        first_games.setdefault(game.round, position)
    for number, position in first_games.items():
        if number > 1 and number - 1 not in first_games:
            yield Inconsistency("missing-round", position)
