"""Ranking players by a book's tie-breaks."""

from collections.abc import Iterable, Mapping, Sequence

from regelwerk.model.formula import Number
from regelwerk.model.results import Score, Standing
from regelwerk.model.tournament import TieBreak
from regelwerk.tournament.tie_breaks import TIE_BREAK_KINDS, Field


def standings(
    scores: Sequence[Score], order: Sequence[TieBreak], yet_to_play: Iterable[str] = ()
) -> list[Standing]:
    """The best first, by name within a shared rank, and the disqualified last."""
    by_player: dict[str, list[Score]] = {player: [] for player in yet_to_play}
    for score in scores:
        by_player.setdefault(score.player, []).append(score)
    barred = disqualified(scores)
    figures: dict[str, tuple[Number, ...]] = dict.fromkeys(by_player, ())
    merits: dict[str, tuple[Number, ...]] = {player: (player not in barred,) for player in by_player}
    for tie_break in order:
        found = TIE_BREAK_KINDS[tie_break.kind].figures(tie_break, Field(by_player, _level_players(merits)))
        for player, figure in found.items():
            figures[player] += (figure,)
            merits[player] += (-figure if tie_break.lowest_first else figure,)
    ranked: list[Standing] = []
    for player in sorted(sorted(by_player, key=str.lower), key=merits.__getitem__, reverse=True):
        is_level = ranked and merits[ranked[-1].player] == merits[player]
        rank = ranked[-1].rank if is_level else len(ranked) + 1
        games = sum(not score.is_absence for score in by_player[player])
        ranked.append(Standing(rank, player, games, figures[player], player in barred))
    return ranked


def disqualified(scores: Iterable[Score]) -> set[str]:
    return {score.player for score in scores if score.status == "disqualification"}


def _level_players(merits: Mapping[str, tuple[Number, ...]]) -> dict[str, frozenset[str]]:
    groups: dict[tuple[Number, ...], list[str]] = {}
    for player, merit in merits.items():
        groups.setdefault(merit, []).append(player)
    return {player: level for level in map(frozenset, groups.values()) for player in level}
