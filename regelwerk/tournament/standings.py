"""Ranking players by a book's criteria."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from regelwerk.model.formula import Number
from regelwerk.model.results import Score, Standing
from regelwerk.model.tournament import Criterion


def standings(
    scores: Iterable[Score], order: Sequence[Criterion], others: Iterable[str] = ()
) -> list[Standing]:
    """The best first, and by name within a shared rank. `others` are ranked too, though yet to play."""
    games: dict[str, list[Score]] = defaultdict(list, {player: [] for player in others})
    for score in scores:
        games[score.player].append(score)
    own = {
        (player, criterion.name): sum(score.values[criterion.name] for score in played)
        for player, played in games.items()
        for criterion in order
    }

    def total(player: str, criterion: Criterion) -> Number:
        if criterion.of_opponents:
            return sum(own[score.opponent, criterion.name] for score in games[player] if score.opponent)
        return own[player, criterion.name]

    totals = {player: tuple(total(player, criterion) for criterion in order) for player in games}
    ranked: list[Standing] = []
    for player in sorted(sorted(games, key=str.lower), key=totals.__getitem__, reverse=True):
        level = ranked and ranked[-1].totals == totals[player]
        rank = ranked[-1].rank if level else len(ranked) + 1
        ranked.append(Standing(rank, player, len(games[player]), totals[player]))
    return ranked
