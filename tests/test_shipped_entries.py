"""The shipped scenarios infer what follows, refuse what contradicts, and ask for what is missing."""

import pytest
from support.libraries import shipped_library

from regelwerk.calc.evaluate import calculate
from regelwerk.calc.explain import describe_reason
from regelwerk.calc.refusal import Refusal
from regelwerk.calc.remarks import remarks
from regelwerk.language.locale import Locale

BOOKS = {"T": "confrontation-turnier-2008", "S": "confrontation-szenarien", "A": "alkemy", "G": "saga"}


def play(game):
    """`game` is the book's letter, the calculation, and inputs as on the command line."""
    book, name, *assignments = game.split()
    given = {"a": {}, "b": {}}
    for path, value in (assignment.split("=") for assignment in assignments):
        side, _, entry = path.rpartition(".")
        (given[side] if side else given)[entry] = value
    return calculate(shipped_library().books[BOOKS[book]].all_calculations[name], given)


@pytest.mark.parametrize(
    ("game", "value", "pair", "winner"),
    [
        ("T grenzkriege a.stones=3 b.advanced_ap=90", "victory_points", [2, 1], "a"),
        ("T grenzkriege a.stones=3 a.furthest_cm=0 b.advanced_ap=90", "victory_points", [2, 1], "a"),
        ("T grenzkriege army_ap=400 a.stones=7", "bonus", [100, 0], "a"),
        ("T grenzkriege a.stones=7", "bonus", [0, 0], "a"),
        ("T grenzkriege army_ap=800 a.stones=11 a.furthest_cm=30", "victory_points", [2, 0], "a"),
        ("T eskorte a.rescued=1 b.escort_ap=40", "victory_points", [2, 1], "a"),
        ("S grenzsteine a.stones=1", "bonus", [50, 0], "a"),
        ("S grenzsteine a.stones=6 a.furthest_cm=30", "bonus", [70, 0], "a"),
        ("S eskorte b.saved=1", "bonus", [0, 50], "b"),
        ("S baum-faellt a.wood=3 a.felled=0 b.felled=3", "bonus", [0, 30], "a"),
        ("A katakomben a.guarded=5", "victory_points", [13, 0], None),
        ("A katakomben a.guarded=3,3 b.guarded=1,0 b.wiped_out=yes", "victory_points", [10, 1], None),
        ("A katakomben a.guarded=4,4 b.wiped_out=yes", "victory_points", [16, 0], "a"),
        ("G vormarsch a.survival_points=0 b.survival_points=0", "total", [0, 0], None),
    ],
)
def test_what_follows_is_inferred(game, value, pair, winner):
    outcome = play(game)
    assert ([outcome.value(side, value) for side in "ab"], outcome.winner) == (pair, winner)


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("T grenzkriege a.furthest_cm=12", "has no furthest stone"),
        ("T grenzkriege a.left_stone=yes", "Each outer stone"),
        ("T grenzkriege a.stones=1 a.furthest_cm=500", "No stone gets that far"),
        ("T grenzkriege a.stones=3 b.stones=1 b.furthest_cm=5", "(a.furthest_cm): This is not entered"),
        ("T grenzkriege a.stones=3 a.furthest_cm=0 b.stones=1 b.furthest_cm=5", "Enter the distance"),
        ("T grenzkriege a.stones=8", "At 400 AP only 7 stones"),
        ("T eskorte a.rescued=2 b.rescued=1 b.first_rescue_round=5", "(a.first_rescue_round): This is not"),
        ("T eskorte a.rescued=2 a.first_rescue_round=0 b.rescued=1 b.first_rescue_round=5", "Round 0 means"),
        ("T eskorte a.first_rescue_round=3", "rescued no hostage"),
        ("T provokation-am-grenzzaun a.killed_leader=yes", "has destroyed AP"),
        ("S grenzsteine a.stones=1 a.left_stone=yes a.right_stone=yes", "Each outer stone"),
        ("S grenzsteine a.stones=1 a.furthest_cm=500", "off the table"),
        ("S grenzsteine a.furthest_cm=5", "has no furthest stone"),
        ("S eskorte a.saved_first=yes", "has saved at least one"),
        ("S eskorte a.saved_first=yes b.saved=1", "has saved at least one"),
        ("S baum-faellt a.wood=8 a.felled=2", "comes from a felled tree"),
        ("S schafsjagd a.herded=3 a.first_pickups=1 b.first_pickups=1", "each sheep that is herded"),
        ("A katakomben a.guarded=3,3,1 b.guarded=1,0,2 b.wiped_out=yes", "round of the wipe-out"),
        ("G vormarsch a.survival_points=12", "(b.survival_points): This is not entered"),
    ],
)
def test_a_contradiction_or_a_gap_gets_one_reason(game, words):
    with pytest.raises(Refusal) as refusal:
        play(game)
    (reason,) = refusal.value.reasons
    assert words in describe_reason(reason, Locale(shipped_library(), "en"))


@pytest.mark.parametrize(
    ("game", "wanted"),
    [
        ("S grenzsteine a.stones=3 b.stones=1 b.furthest_cm=4", ["a.furthest_cm"]),
        ("S grenzsteine a.stones=5 a.left_stone=yes", []),
        ("S grenzsteine a.stones=5", ["a.left_stone", "a.right_stone"]),
        ("S eskorte a.saved=3 b.saved=1", ["a.saved_first", "b.saved_first"]),
        ("S eskorte a.saved=3 b.saved=1 b.saved_first=yes", []),
        ("S baum-faellt a.wood=4 b.wood=1", ["a.felled", "b.felled"]),
        ("S schafsjagd a.herded=2 a.first_pickups=1", ["b.first_pickups"]),
        ("T provokation-am-grenzzaun a.own_skull=yes", ["a.own_skull_first"]),
        ("T provokation-am-grenzzaun a.own_skull=yes b.enemy_skull_first=yes", []),
    ],
)
def test_an_entry_that_only_a_bonus_needs_is_remarked_on(game, wanted):
    assert [remark.path for remark in remarks(play(game)) if remark.why == "remark.wanted"] == wanted


def test_a_wipe_out_ends_the_game():
    game = "A katakomben a.guarded=3,3 b.guarded=1,0"
    assert (play(game).has_ended, play(f"{game} b.wiped_out=yes").has_ended) == (False, True)


def test_every_victory_card_asks_for_its_points():
    for name in shipped_library().books["saga"].all_calculations:
        with pytest.raises(Refusal) as refusal:
            play(f"G {name}")
        assert {reason.why for reason in refusal.value.reasons} == {"refusal.needed"}
