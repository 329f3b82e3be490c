"""Swiss pairing, as a perfect matching of least cost."""

from collections import Counter
from collections.abc import Collection, Sequence
from hashlib import sha256
from itertools import combinations
from typing import TypeAlias

from regelwerk.model.results import Pairing, Score
from regelwerk.model.tournament import TieBreak
from regelwerk.tournament.rounds import next_round
from regelwerk.tournament.standings import standings

# The most important first; no amount of a later one outweighs one unit of an earlier one.
PairingCosts: TypeAlias = tuple[int, ...]


def pair(
    scores: Sequence[Score], order: Sequence[TieBreak], players: Collection[str], seed: int = 0
) -> Pairing:
    """Pairs `players` for the next round. The seed draws lots among those who share a rank.

    In this order: the bye goes to someone with the fewest byes, there are as few rematches as possible,
    the bye goes as low as possible, and the squared distances in the standings add up to the least.
    """
    number, present = next_round(scores), set(players)

    def lot(*names: str) -> int:
        return int.from_bytes(sha256("\n".join([str(seed), str(number), *names]).encode()).digest()[:8])

    ranks = {standing.player: standing.rank for standing in standings(scores, order, players)}
    ranked = sorted(present, key=lambda player: (ranks[player], lot(player), player))
    met = Counter((score.player, score.opponent) for score in scores)
    count = len(ranked)
    costs: dict[tuple[int, int], PairingCosts] = {}
    for (high, one), (low, other) in combinations(enumerate(ranked), 2):
        # The lot leaves a single best pairing, so that the library's order of search cannot matter.
        costs[high, low] = 0, met[one, other], 0, (low - high) ** 2, lot(one, other) % 2**24
    if count % 2:
        for place, player in enumerate(ranked):
            costs[place, count] = met[player, None], 0, count - place, 0, 0

    matched = _cheapest_matching(count + count % 2, costs)
    pairs = tuple((ranked[high], ranked[low]) for high, low in matched if low < count)
    bye = next((ranked[high] for high, low in matched if low == count), None)
    return Pairing(number, pairs, bye, tuple(game for game in pairs if met[game]))


def _cheapest_matching(nodes: int, costs: dict[tuple[int, int], PairingCosts]) -> list[tuple[int, int]]:
    import rustworkx

    # Each base exceeds what a whole matching can cost in that digit. Within the limits on players and
    # rounds, the weights stay inside the library's 128 bits.
    bases = [max(digits) * (nodes // 2) + 1 for digits in zip(*costs.values(), strict=True)]

    def weight(digits: PairingCosts) -> int:
        total = 0
        for base, digit in zip(bases, digits, strict=True):
            total = total * base + base - 1 - digit
        return total + 1

    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    graph.add_edges_from([(*edge, weight(digits)) for edge, digits in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(edge), max(edge)) for edge in matching)
