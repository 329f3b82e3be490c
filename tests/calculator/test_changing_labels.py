"""A label's figure is that of the game that was entered, in the terminal and in the browser's evaluator."""

import pytest
from support.browser_evaluator import compare
from support.libraries import BOOK, write_library

import regelwerk
from regelwerk.load.library import load_library

SETTINGS = """\
settings:
  size: {label: Size, range: 100-300, step: 100, default: 100}
figures: {stones: size / 100, reach: stones * 5 cm}
"""
SCENARIO = """\
title: Raid
summary: Take the stones.
setup: Place the stones.
scoring:
  inputs:
    size: {label: Size, range: 100-300, step: 100, default: 100, shared: %s}
    held: {label: "Held of {stones}", range: 0-3}
  values:
    points:
      label: Points within {reach}
      sum: [{label: "Each of {stones} stones", each: held, gives: stones}]
  winner: points
"""


def rules(folder, shared="yes"):
    files = {"demo/book.yaml": BOOK + SETTINGS, "demo/scenarios/raid.yaml": SCENARIO % shared}
    return write_library(folder, files)


def test_labels_follow_the_setting_that_was_entered(tmp_path):
    raid = regelwerk.Calculator("demo/raid", rules(tmp_path))
    working = raid.working({"size": 300, "a": {"held": 2}})
    assert "Held of 3: " in working
    assert "Each of 3 stones: 2 × 3 = 6" in working
    assert "Points within 15\N{NO-BREAK SPACE}cm" in working.splitlines()[-1]
    assert "Each of 1 stones" in raid.working({"a": {"held": 2}})
    with pytest.raises(regelwerk.ImpossibleGame, match="Held of 2"):
        raid.result({"size": 200, "a": {"held": 4}})


def test_each_player_who_enters_the_setting_gets_their_own_figure(tmp_path):
    raid = regelwerk.Calculator("demo/raid", rules(tmp_path, shared="no"))
    steps = raid.result({"a": {"size": 300, "held": 1}, "b": {"size": 200, "held": 1}})["steps"]
    assert [step["text"].partition(":")[0] for step in steps[::2]] == ["Each of 3 stones", "Each of 2 stones"]


@pytest.mark.parametrize("shared", ["yes", "no"])
def test_the_browser_says_the_same(shared, tmp_path):
    library = load_library(rules(tmp_path, shared)).library
    book, sizes = library.books["demo"], ("100", "200", "300")
    games = [{"size": size, "a": {"held": "2"}} for size in sizes]
    if shared == "no":
        games = [{"a": {"size": a, "held": "2"}, "b": {"size": b, "held": "1"}} for a in sizes for b in sizes]
    assert compare(library, book, book.all_calculations["raid"], games, "en") == {"values": len(games)}
