from collections import Counter
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from regelwerk.model.results import Score
from regelwerk.model.tournament import TieBreak
from regelwerk.tournament.attendance import next_attendance
from regelwerk.tournament.pairing import pair
from regelwerk.tournament.standings import standings

ORDER = [TieBreak("total", "points", None)]


def game(number, one, other, own=1, others=0):
    return [Score(number, one, other, {"points": own}), Score(number, other, one, {"points": others})]


def bye(number, player, points=1):
    return [Score(number, player, None, {"points": points})]


def ladder(*players):
    """A first round against absent people, which ranks `players` as they are listed."""
    return [
        score for rank, one in enumerate(players) for score in game(1, one, f"not {one}", 1000 - 10 * rank)
    ]


def pairings_of(players):
    if not players:
        yield []
    for index in range(1, len(players)):
        for rest in pairings_of(players[1:index] + players[index + 1 :]):
            yield [(players[0], players[index]), *rest]


def test_neighbours_meet_and_the_last_has_the_bye():
    pairing = pair(ladder(*"EDCBA"), ORDER, "ABCDE")
    assert (pairing.round, pairing.pairs, pairing.bye) == (2, (("E", "D"), ("C", "B")), "A")


def test_the_only_third_round_without_a_rematch_is_found():
    scores = game(1, "A", "B") + game(1, "C", "D") + game(2, "A", "C") + game(2, "B", "D")
    for seed in range(10):
        assert {frozenset(one) for one in pair(scores, ORDER, "ABCD", seed).pairs} == {
            frozenset("AD"),
            frozenset("BC"),
        }


def test_the_top_table_gives_way_to_spare_the_last_a_rematch():
    scores = ladder(*"ABCD") + game(2, "C", "D", 0, 0)
    assert pair(scores, ORDER, "ABCD").pairs == (("A", "C"), ("B", "D"))


def test_of_seventeen_the_lowest_without_a_bye_gets_it():
    players = [f"P{number:02}" for number in range(17)]
    scores = ladder(*players) + bye(2, "P16") + bye(3, "P15")
    assert pair(scores, ORDER, players).bye == "P14"


def test_the_bye_moves_up_to_avoid_a_rematch():
    pairing = pair(ladder(*"ABC") + game(2, "A", "B", 0, 0), ORDER, "ABC")
    assert (pairing.pairs, pairing.bye) == ((("A", "C"),), "B")


def test_nobody_gets_a_second_bye_before_all_have_had_one():
    scores, byes = [], []
    for _ in range(10):
        pairing = pair(scores, ORDER, "ABCDE")
        scores += [score for one in pairing.pairs for score in game(pairing.round, *one)]
        scores += bye(pairing.round, pairing.bye, 0)
        byes.append(pairing.bye)
    assert sorted(byes[:5]) == sorted(byes[5:]) == list("ABCDE")


def test_a_player_who_leaves_after_a_result_is_not_paired():
    pairing = pair(game(1, "A", "B", 3) + game(1, "C", "D", 2, 1), ORDER, "ACD")
    assert (pairing.pairs, pairing.bye) == ((("A", "C"),), "D")


def test_an_unavoidable_rematch_is_named():
    assert pair(game(1, "A", "B"), ORDER, "AB").rematches == (("A", "B"),)


def test_the_seed_alone_decides_the_lots():
    players = [f"P{number}" for number in range(12)]
    assert pair([], ORDER, players, 7) == pair([], ORDER, players[::-1], 7) != pair([], ORDER, players, 8)


@settings(max_examples=60)
@given(st.integers(2, 8), st.integers(1, 7), st.data())
def test_no_round_of_an_event_could_be_paired_better(count, rounds, data):
    players, scores = [f"P{number}" for number in range(count)], []
    for number in range(1, rounds + 1):
        change = data.draw(st.sampled_from(["none", "none", "drop", "join"]))
        if change == "drop" and len(players) > 2:
            players.remove(data.draw(st.sampled_from(players)))
        elif change == "join" and len(players) < 9:
            players.append(f"late {number}")
        pairing = pair(scores, ORDER, players, data.draw(st.integers(0, 3)))
        chosen = [*pairing.pairs, *([(pairing.bye, None)] if pairing.bye else [])]
        seats = [*players, *[None] * (len(players) % 2)]
        assert pairing.round == number
        assert Counter(player for one in chosen for player in one) == Counter(seats)

        met = Counter((score.player, score.opponent) for score in scores)
        table = [one for one in standings(scores, ORDER, players) if one.player in players]
        ranks, places = (
            {one.player: one.rank for one in table},
            {one.player: n for n, one in enumerate(table)},
        )
        shared = any(one.rank == other.rank for one, other in combinations(table, 2))

        def cost(games, met=met, ranks=ranks, places=places, shared=shared):
            byes, played = [one for one, other in games if not other], [both for both in games if both[1]]
            return (
                sum(met[one, None] for one in byes),
                sum(met[both] for both in played),
                -sum(ranks[one] for one in byes),
                0 if shared else sum((places[one] - places[other]) ** 2 for one, other in played),
            )

        assert cost(chosen) == min(map(cost, pairings_of(seats)))
        points = st.integers(0, 1000)
        for one, other in chosen:
            own = data.draw(points)
            scores += game(number, one, other, own, data.draw(points)) if other else bye(number, one, own)
        assert sorted(next_attendance(scores).playing) == sorted(players)
