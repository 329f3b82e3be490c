"""Rounds, lists and left-out inputs of other players, in all three evaluators."""

from random import Random

import pytest
from support.browser_evaluator import compare
from support.libraries import write_library

from regelwerk import pipeline
from regelwerk.calc.words.formulas import FormulaWords
from regelwerk.calc.words.names import FormulaNames
from regelwerk.checks.proof.faults import play
from regelwerk.checks.proof.search import prove
from regelwerk.checks.proof.trials.games import every_game
from regelwerk.language.locale import Locale

RACE = """\
title: Race
summary: Pull ahead.
scoring:
  players: 1-6
  inputs:
    held: {label: Held, per_round: yes, range: 0-3}
    reach: {label: Reach, range: 0-9, needed_when: any(entered(o.reach) for o in opponents) and sum(held) > 5}
    units: {label: Units, fields: {cost: {label: Cost, range: 0-9}}}
  require:
    - {for_each: o in opponents, that: o.reach + reach < 18, otherwise: Too far.}
  values:
    worth: {for_each: unit in units, gives: 2 * unit.cost}
    most: {label: Most held, for_each: round, if: all(held > o.held for o in opponents), gives: 1}
    loot: sum(unit.worth for o in opponents for unit in o.units)
    total: {label: Total, gives: sum(most) + loot / 100, note: A hundredth of the loot counts.}
    ahead: {label: Ahead, gives: total >= 2}
  ends_when: total >= 3
  results: [RESULT]
  winner: RESULT
examples:
  - {a: {held: [2], units: [{cost: 5}]}, b: {held: [1]}, c: {held: [0]}, expect: {total: [1, 0.1, 0.1]}}
"""
TABLE = """\
title: Raid
summary: Take the chests.
scoring:
  players: 1-4
  inputs:
    x: {label: Chests, range: 0-2}
  values:
    points: {by: KEY, rows: {0-2: 0, 4+: 1}}
"""


def loaded(folder, scenario):
    library, diagnostics = pipeline.check(write_library(folder, {"demo/scenarios/raid.yaml": scenario}))
    return library, library.books["demo"].all_calculations["raid"], diagnostics


@pytest.mark.parametrize(("result", "language"), [("total", "en"), ("ahead", "de")])
def test_the_browser_gives_the_same_values_and_words(tmp_path, result, language):
    library, calculation, diagnostics = loaded(tmp_path, RACE.replace("RESULT", result))
    assert diagnostics == []
    random = Random(0)

    def player(rounds):
        reach = {"reach": random.choice((0, 9))} if random.random() < 0.2 else {}
        units = [{"cost": random.randrange(10)}] * (random.random() < 0.2)
        return {"held": [random.randrange(4) for _ in range(rounds)], "units": units, **reach}

    games = [
        {side: player(rounds) for side in "abcdef"[:count]}
        for count in range(1, 7)
        for rounds in (1, 2, 3, 4) * 4
    ]
    kinds = compare(library, library.books["demo"], calculation, games, language)
    assert (kinds["values"] > 30, kinds["refused"] > 5) == (True, True)


@pytest.mark.parametrize(
    "key",
    [
        "count(o for o in opponents if o.x < x)",
        "sum(p.x for p in players)",
        "max(o.x for o in opponents) + min(o.x for o in opponents)",
        "count(o for o in opponents if any(p.x > o.x for p in players))",
        "count(players) * all(o.x == x for o in opponents)",
    ],
)
def test_the_proof_finds_a_fault_for_just_those_numbers_of_players_that_have_one(tmp_path, key):
    calculation = loaded(tmp_path, TABLE.replace("KEY", f'"{key}"'))[1]
    counted = [calculation.for_players(count) for count in calculation.player_counts]
    by_playing = [any(play(one, game).fault for game in every_game(one, 100)) for one in counted]
    assert [bool(prove(one).faults) for one in counted] == by_playing
    assert set(by_playing) == {True, False}


def test_a_condition_about_all_opponents_is_put_into_words(tmp_path):
    library, calculation, _ = loaded(tmp_path, RACE.replace("RESULT", "total"))
    words = FormulaWords(FormulaNames(calculation, Locale(library, "en"), 30))
    said = words.condition(calculation.named_values["most"].step.condition)
    assert said == "if for all opponents, one’s own “Held” is higher than their “Held”"
