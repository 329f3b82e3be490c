"""Games for one to six players, against each other, together, and without a score."""

from functools import cache
from itertools import product
from pathlib import Path

import pytest
from support.browser_evaluator import compare

from regelwerk import Calculator, ImpossibleGame, pipeline
from regelwerk.language.locale import Locale
from regelwerk.model.sides import TWO_SIDES
from regelwerk.render.print.slips import score_slip

RULES = Path(__file__).parent / "players"


@cache
def checked():
    return pipeline.check(RULES)


@cache
def calculator(name):
    return Calculator(name, RULES, "en")


def named(name, values):
    return {side: {name: value} for side, value in zip("abcdef", values, strict=False)}


def test_the_library_passes_without_a_warning():
    assert [str(found) for found in checked()[1]] == []


def test_kill_points_are_rounded_up_by_class_and_first_place_can_be_shared():
    game = {"a": {"warlords": 1, "warriors": 1, "levy": 1}, "b": {"hearthguard": 5}, "c": {"levy": 4}}
    result = calculator("saga/feast-for-crows").result(game)
    assert [result[side]["kill_points"] for side in "abc"] == [5, 5, 2]
    assert (result["winner"], result["placings"], "d" in result) == (None, {"a": 1, "b": 1, "c": 3}, False)
    assert calculator("saga/feast-for-crows").working(game).splitlines()[-3:] == [
        "Place 1: Player A and Player B.",
        "Place 3: Player C.",
        "Player A and Player B share first place, 5 : 5 : 2 (Kill points).",
    ]


@pytest.mark.parametrize(
    ("scores", "points"),
    [((3, 2, 1, 0), [8, 6, 4, 2]), ((3, 3, 0, 0), [7, 7, 3, 3]), ((3, 2), [8, 6]), ((1, 1, 1), [6, 6, 6])],
)
def test_points_by_placing(scores, points):
    result = calculator("ranker/league-points").result(named("score", scores))
    assert [result[side]["league_points"] for side in result["placings"]] == points


@pytest.mark.parametrize(
    ("game", "reason"),
    [
        ({"a": {}, "b": {}}, "is for 3–4 players, but this one names only 2"),
        ({"a": {}, "b": {}, "d": {}}, "Player C is missing"),
        (named("levy", [1] * 5), "There is no player E"),
        ({"players": 3, "d": {}}, "There is no player D"),
        ({"players": [3]}, "has to be 3–4"),
        ({"a": {}, "b": {}, "c": 3}, "c"),
    ],
)
def test_a_game_with_the_wrong_players_is_refused(game, reason):
    with pytest.raises(ImpossibleGame, match=reason):
        calculator("saga/feast-for-crows").result(game)


def test_the_number_of_players_counts_those_without_entries():
    result = calculator("saga/feast-for-crows").result({"players": "4", "b": {"levy": 1}})
    assert result["placings"] == {"a": 2, "b": 1, "c": 2, "d": 2}


@pytest.mark.parametrize(
    ("game", "won"),
    [
        (named("armies", [2]), True),
        (named("armies", [2, 1]), False),
        (named("armies", [12, 0, 0, 0, 0, 0]), True),
        ({**named("armies", [2]), "town_lost": True}, False),
    ],
)
def test_all_win_or_lose_together(game, won):
    result = calculator("heroes/hold-the-pass").result(game)
    assert (result["all_win"], result["winner"], "placings" in result) == (won, None, False)
    last_line = calculator("heroes/hold-the-pass").working(game).splitlines()[-1]
    assert last_line.startswith("The game is won." if won else "The game is lost.")


@pytest.mark.parametrize(
    ("name", "entry", "counts"),
    [
        ("saga/feast-for-crows", "warlords", (3, 4)),
        ("ranker/league-points", "score", (2, 3, 4)),
        ("heroes/hold-the-pass", "armies", (1, 2, 6)),
    ],
)
def test_the_browser_agrees(name, entry, counts):
    library = checked()[0]
    book = library.books[name.split("/")[0]]
    games = [named(entry, one) for count in counts for one in product((0, 1, 3), repeat=count)][:130]
    assert compare(library, book, book.all_calculations[name.split("/")[1]], games, "en")["values"] > 20


def test_a_slip_has_a_column_for_each_player_and_two_at_an_event():
    library = checked()[0]
    book, locale = library.books["heroes"], Locale(library, "en")
    scenario = next(one for one in book.scenarios if one.id == "king-of-the-land")
    for_all, for_two = (score_slip(book, scenario, locale, sides=sides).html for sides in (None, TWO_SIDES))
    assert ("Signature, Player F" in for_all, ">Place<" in for_all) == (True, True)
    assert ("Player C" in for_two, ">Winner " in for_two) == (False, True)
