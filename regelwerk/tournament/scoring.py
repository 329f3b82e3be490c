"""Scoring a game or a bye by the book's ranking."""

from regelwerk.calc.evaluate import calculate
from regelwerk.model.results import GameResult, Score, TournamentGame
from regelwerk.model.sides import TWO_SIDES
from regelwerk.model.tournament import Ranking


def score_game(game: TournamentGame, ranking: Ranking) -> list[Score]:
    """One score for each player, or none without a result. A bye counts as the book says.

    Raises Refusal for an impossible result, and RulesFault for one that the book cannot score.
    """
    if game.result is None:
        return []
    outcome = calculate(ranking.game, ranking.bye if game.is_bye else game.result)
    opponents = [None] if game.is_bye else game.players[::-1]
    names = [tie_break.value_name for tie_break in ranking.order]
    # The plus sign makes a number of a yes or no.
    return [
        Score(game.round, player, opponent, {name: +outcome.value(side, name) for name in names})
        for side, player, opponent in zip(TWO_SIDES, game.players, opponents, strict=False)
    ]


def fits_a_bye(result: GameResult, ranking: Ranking) -> bool:
    """Whether all that was entered is 0, or what the book gives for a bye anyway."""
    return all(
        value in (0, ranking.bye[side][name])
        for side, entries in result.items()
        for name, value in entries.items()
    )
