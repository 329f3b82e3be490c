"""Scoring a game, a bye or a forfeit by the book's ranking."""

from collections.abc import Iterator

from regelwerk.calc.evaluate import calculate
from regelwerk.model.formula import Number
from regelwerk.model.results import GameResult, Score, Seat, Status, TournamentGame
from regelwerk.model.sides import TWO_SIDES
from regelwerk.model.tournament import Ranking

_A, _B = TWO_SIDES


def score_game(game: TournamentGame, ranking: Ranking) -> list[Score]:
    """One score for each player, or none without a result.

    Raises Refusal for an impossible result, and RulesFault for one that the book cannot score.
    """
    return list(_scores(game, ranking)) if game.is_finished else []


def fits_a_bye(result: GameResult, ranking: Ranking) -> bool:
    """Whether all that was entered is 0, or what the book gives for a bye anyway."""
    return all(
        value in (0, ranking.bye[side][name])
        for side, entries in result.items()
        for name, value in entries.items()
    )


def _scores(game: TournamentGame, ranking: Ranking) -> Iterator[Score]:
    have_met = len(game.players) > 1 and all(seat.status != "no_show" for seat in game.seats)
    for index, (side, player, seat) in enumerate(zip(TWO_SIDES, game.players, game.seats, strict=False)):
        own, other = _values(*_counted_as(game, index, side, ranking), ranking)
        yield Score(
            game.round,
            player,
            game.players[1 - index] if have_met else None,
            own | dict(seat.extra_points),
            other,
            _adjustments(seat, ranking),
            seat.status,
            game.table if have_met else None,
        )


def _counted_as(
    game: TournamentGame, index: int, side: str, ranking: Ranking
) -> tuple[GameResult | None, str]:
    """The game that counts for one player, and their side in it. None gives the player nothing."""
    own, other = game.seats[index].status, game.seats[1 - index].status
    is_alone, no_show = len(game.players) == 1, ranking.forfeits.get("no_show")
    if own == "no_show" or (own and is_alone):
        return no_show, _A
    if own:
        return _forfeited(game, side, own, ranking), side
    if other == "no_show" and no_show:
        return no_show, _B
    if other == "no_show" or is_alone:
        return ranking.bye, _A
    if other:
        return _forfeited(game, TWO_SIDES.opponent_of(side), other, ranking), side
    return game.result, side


def _forfeited(game: TournamentGame, loser: str, status: Status, ranking: Ranking) -> GameResult:
    """Where the book says nothing, the winner scores as for a bye."""
    lost_bye = {_A: ranking.bye[_B], _B: ranking.bye[_A]}
    fixed = ranking.forfeits.get(status) or ranking.forfeits.get("concession") or lost_bye
    entered = game.result or {}
    return {side: {**entered.get(side, {}), **fixed[_A if side == loser else _B]} for side in TWO_SIDES}


def _values(result: GameResult | None, side: str, ranking: Ranking) -> list[dict[str, Number]]:
    """Those of `side` and those of the other side."""
    names = [name for one in ranking.order for name in (one.value_name, one.divisor_name) if name]
    extras = {extra.name for extra in ranking.extra_points}
    outcome = None if result is None else calculate(ranking.game, result)
    # The plus sign makes a number of a yes or no.
    return [
        {name: +outcome.value(owner, name) if outcome and name not in extras else 0 for name in names}
        for owner in (side, TWO_SIDES.opponent_of(side))
    ]


def _adjustments(seat: Seat, ranking: Ranking) -> dict[str, Number]:
    changes: dict[str, Number] = {ranking.penalised_value: -seat.penalty}
    for extra in ranking.extra_points:
        if extra.adds_to:
            changes[extra.adds_to] = changes.get(extra.adds_to, 0) + seat.extra_points.get(extra.name, 0)
    return {name: change for name, change in changes.items() if change}
