"""All three evaluators take the sides from the calculation, so they also work with sides of other names."""

from dataclasses import replace

import pytest
from support.browser_evaluator import compare
from support.libraries import SCENARIO, write_library

from regelwerk.calc.evaluate import calculate
from regelwerk.checks.proof.search import prove
from regelwerk.load.library import load_library
from regelwerk.model.sides import Sides


def raid_for(folder, sides, scenario=SCENARIO):
    library = load_library(write_library(folder, {"demo/scenarios/raid.yaml": scenario})).library
    book = library.books["demo"]
    return library, book, replace(book.all_calculations["raid"], sides=Sides(sides), examples=())


@pytest.mark.parametrize(("chests", "winner"), [("013", "c"), ("310", "a"), ("034", None), ("114", "c")])
def test_the_highest_of_three_sides_wins_unless_it_is_shared(tmp_path, chests, winner):
    library, book, raid = raid_for(tmp_path, ("a", "b", "c"))
    game = {side: {"chests": count} for side, count in zip(raid.sides, chests, strict=True)}
    assert calculate(raid, game).winner == winner
    assert compare(library, book, raid, [game], "en") == {"values": 1}


def test_the_opponent_is_the_other_side_whatever_it_is_called(tmp_path):
    scenario = SCENARIO.replace("by: chests", "by: opponent.chests").replace("3-5: 3", "3-4: 3")
    library, book, raid = raid_for(tmp_path, ("north", "south"), scenario)
    game = {"north": {"chests": "3"}}
    assert calculate(raid, game).winner == "south"
    assert compare(library, book, raid, [game], "en") == {"values": 1}
    (fault,) = prove(raid).faults
    assert fault.given in ({"north": {"chests": 5}}, {"south": {"chests": 5}})
