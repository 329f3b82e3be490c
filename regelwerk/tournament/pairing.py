"""Pairing a round, by the Swiss system or all against all, as a perfect matching of least cost."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import combinations

from regelwerk.model.results import Pairing, Score
from regelwerk.model.tournament import TieBreak
from regelwerk.tournament.lots import Seed, draw_lot
from regelwerk.tournament.matching import LOT_RANGE, Cost, cheapest_matching
from regelwerk.tournament.rounds import next_round
from regelwerk.tournament.standings import standings


def pair(
    scores: Sequence[Score],
    order: Sequence[TieBreak],
    players: Collection[str],
    seed: Seed = 0,
    clubs: Mapping[str, str] | None = None,
    all_against_all: bool = False,
) -> Pairing:
    """Pairs `players` for the next round. The seed draws lots among those who share a rank.

    In this order: the bye goes to someone with the fewest byes, there are as few rematches as possible,
    as few club mates as possible meet in the first round, the bye goes as low as possible, and the squared
    distances in the standings add up to the least. All against all, a schedule takes the place of the clubs.
    """
    number, present = next_round(scores), set(players)
    ranks = {standing.player: standing.rank for standing in standings(scores, order, players)}
    ranked = sorted(present, key=lambda player: (ranks[player], draw_lot(seed, number, player), player))
    met = Counter((score.player, score.opponent) for score in scores if not score.is_absence)
    club = {player: name.lower() for player, name in (clubs or {}).items() if name and number == 1}
    scheduled = _scheduled_opponents(present, seed, number) if all_against_all else None

    def is_unwanted(one: str, other: str | None) -> bool:
        if scheduled is not None:
            return scheduled[one] != other
        return one in club and club[one] == club.get(other or "")

    count = len(ranked)
    costs: dict[tuple[int, int], Cost] = {}
    for (high, one), (low, other) in combinations(enumerate(ranked), 2):
        lot = draw_lot(seed, number, one, other) % LOT_RANGE
        costs[high, low] = 0, met[one, other], is_unwanted(one, other), 0, (low - high) ** 2, lot
    if count % 2:
        for place, player in enumerate(ranked):
            costs[place, count] = met[player, None], 0, is_unwanted(player, None), count - place, 0, 0
    if scheduled is not None and not any(met[game] and game[1] for game in scheduled.items()):
        # The bye that an absent opponent gave must not upset a schedule that still works.
        costs = {edge: (0, *cost[1:]) for edge, cost in costs.items()}

    matched = cheapest_matching(count + count % 2, costs)
    pairs = tuple((ranked[high], ranked[low]) for high, low in matched if low < count)
    bye = next((ranked[high] for high, low in matched if low == count), None)
    return Pairing(number, pairs, bye, tuple(game for game in pairs if met[game]))


def _scheduled_opponents(players: Collection[str], seed: Seed, number: int) -> dict[str, str | None]:
    """By the circle method: one seat stays put, and the others move on by one in each round."""
    seats: list[str | None] = [*sorted(players, key=lambda player: (draw_lot(seed, 0, player), player))]
    *moving, fixed = seats + [None] * (len(seats) % 2)
    turn = (number - 1) % len(moving)
    circle = [fixed, *moving[turn:], *moving[:turn]]
    return {player: circle[-1 - index] for index, player in enumerate(circle) if player is not None}
