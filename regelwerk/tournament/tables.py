"""Which game is played at which table."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import count, islice

from regelwerk.model.results import Pairing, Score
from regelwerk.tournament.lots import draw_lot
from regelwerk.tournament.matching import LOT_RANGE, cheapest_matching


def assign_tables(pairing: Pairing, scores: Sequence[Score], fixed: Mapping[str, int]) -> list[int]:
    """One table for each pair. A fixed table comes first; where two clash, the better-ranked player's does.

    The other games avoid tables that their players have had, and then keep close to their rank.
    """
    tables: dict[int, int] = {}
    for game, players in enumerate(pairing.pairs):
        wanted = (fixed[player] for player in players if player in fixed)
        if table := next((table for table in wanted if table not in tables.values()), None):
            tables[game] = table
    games = [game for game in range(len(pairing.pairs)) if game not in tables]
    taken = set(tables.values())
    free = list(islice((table for table in count(1) if table not in taken), len(games)))
    visits = Counter((score.player, score.table) for score in scores if score.table)
    seating = [(place, len(games) + place) for place in range(len(games))]
    if visits and games:
        costs = {
            (row, len(games) + column): (
                sum(visits[player, table] for player in pairing.pairs[game]),
                (row - column) ** 2,
                draw_lot(table, pairing.round, *pairing.pairs[game]) % LOT_RANGE,
            )
            for row, game in enumerate(games)
            for column, table in enumerate(free)
        }
        seating = cheapest_matching(2 * len(games), costs)
    tables |= {games[row]: free[column - len(games)] for row, column in seating}
    return [tables[game] for game in range(len(pairing.pairs))]
