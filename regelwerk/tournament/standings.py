"""Ranking players by a book's tie-breaks."""

from collections.abc import Iterable, Sequence

from regelwerk.model.results import Score, Standing
from regelwerk.model.tournament import TieBreak
from regelwerk.tournament.tie_breaks import TIE_BREAK_KINDS


def standings(
    scores: Iterable[Score], order: Sequence[TieBreak], yet_to_play: Iterable[str] = ()
) -> list[Standing]:
    """The best first, and by name within a shared rank. Those `yet_to_play` are ranked too."""
    by_player: dict[str, list[Score]] = {player: [] for player in yet_to_play}
    for score in scores:
        by_player.setdefault(score.player, []).append(score)
    figures = {
        player: tuple(TIE_BREAK_KINDS[one.kind].figure(player, one.value_name, by_player) for one in order)
        for player in by_player
    }
    ranked: list[Standing] = []
    for player in sorted(sorted(by_player, key=str.lower), key=figures.__getitem__, reverse=True):
        is_level = ranked and ranked[-1].figures == figures[player]
        rank = ranked[-1].rank if is_level else len(ranked) + 1
        ranked.append(Standing(rank, player, len(by_player[player]), figures[player]))
    return ranked
