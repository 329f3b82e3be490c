import pytest
from support.libraries import SCENARIO, write_library

from regelwerk import limits
from regelwerk.calc.evaluate import calculate
from regelwerk.checks.boundaries import boundary_games
from regelwerk.load.library import load_library

WIDE = SCENARIO.replace("range: 0-5", "range: 0-9000").replace("3-5: 3", "3-4710: 3, 4711+: 4")


def raid(folder, written):
    rules = write_library(folder, {"demo/scenarios/raid.yaml": written})
    return load_library(rules).library.books["demo"].all_calculations["raid"]


@pytest.mark.parametrize("change", ["3-4711: 3, 4712+: 4", "3-4709: 3, 4710+: 4", "3-4710: 3, 4711+: 5"])
def test_a_row_that_changes_by_one_shows_in_some_game(change, tmp_path):
    old, new = raid(tmp_path, WIDE), raid(tmp_path, WIDE.replace("3-4710: 3, 4711+: 4", change))
    assert any(
        calculate(old, given).value("a", "points") != calculate(new, given).value("a", "points")
        for given in boundary_games(old)
    )


@pytest.mark.parametrize("name", ["confrontation-turnier-2008/grenzkriege", "alkemy/katakomben"])
def test_the_games_are_legal_bounded_and_the_same_each_time(name, shipped):
    book, scenario = name.split("/")
    calculation = shipped.books[book].all_calculations[scenario]
    games = list(boundary_games(calculation))
    assert len(calculation.examples) < len(games) <= limits.BOUNDARY_GAMES
    assert {calculate(calculation, given).winner for given in games} == {"a", "b", None}
    assert games == list(boundary_games(calculation))
