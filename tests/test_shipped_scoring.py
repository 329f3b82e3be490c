"""The shipped books against their worked examples, their own rows, and figures taken from the sources."""

import random

import pytest
from support.libraries import shipped_library

from regelwerk import check
from regelwerk.calc.evaluate import calculate
from regelwerk.calc.refusal import Refusal
from regelwerk.checks.examples import check_example
from regelwerk.language.locale import Locale
from regelwerk.model.calculation import Lookup
from regelwerk.resources import SHIPPED_RULES

LIBRARY = shipped_library()
CALCULATIONS = {
    f"{book.id}/{name}": calculation
    for book in LIBRARY.books.values()
    for name, calculation in book.all_calculations.items()
}
EXAMPLES = [
    pytest.param(calculation, example, id=f"{name}-{number}")
    for name, calculation in CALCULATIONS.items()
    for number, example in enumerate(calculation.examples, 1)
]
SCENARIOS = {f"{book.id}/{one.id}": one.scoring for book in LIBRARY.books.values() for one in book.scenarios}

# Typed from the publication, not from the YAML: the score at each end of each row, all else being 0.
DESTROYED = {0: 0, 49: 0, 50: 1, 150: 1, 151: 2, 250: 2, 251: 3, 800: 3}
SCORE_ROWS = [
    ("grenzsteine", "destroyed_ap", DESTROYED),
    ("kuerbisernte", "destroyed_ap", DESTROYED),
    ("brennt-alles-nieder", "fire", {0: 1, 1: 3, 5: 3, 6: 5, 10: 5, 11: 7, 40: 7}),
    ("brennt-alles-nieder", "tower_strength", {0: 1, 1: 4, 4: 4, 5: 6, 20: 6}),
    ("eskorte", "saved", {0: 0, 1: 1, 2: 3, 3: 6}),
    ("eskorte", "killed", {0: 0, 1: 1, 2: 2, 3: 3}),
    ("schafsjagd", "camp_damage", {0: 0, 1: 1, 3: 1, 4: 2, 6: 2}),
    ("baum-faellt", "wood", dict(enumerate([0, 1, 2, 3, 5, 6, 7, 9, 11, 13]))),
]
# The lowest difference for each lead from 0 up, and the lowest score for each of the loser's points.
RESULT_ROWS = {
    "grenzsteine": ([0, 1, 3, 5, 7, 8], [0, 2, 4, 5]),
    "brennt-alles-nieder": ([0, 1, 3, 5, 7, 9], [0, 1, 4, 6]),
    "eskorte": ([0, 1, 3, 4, 6, 8], [0, 1, 3, 5]),
    "kuerbisernte": ([0, 2, 4, 7, 10, 13], [0, 3, 7, 10]),
    "schafsjagd": ([0, 2, 4, 7, 9, 12], [0, 3, 6, 9]),
    "baum-faellt": ([0, 1, 3, 5, 7, 10], [0, 1, 3, 5]),
}
WORST_TO_BEST = [(0, 3), (0, 2), (0, 1), (1, 2), (0, 0), (1, 1), (1, 0), (2, 1), (2, 0), (3, 0)]
OPEN_ENDS = {"whole": [3, 12, 400], "decimal": [3, 12]}
RANKING = {result: points for points, result in enumerate(WORST_TO_BEST)}


def random_games(calculation, count):
    """Seeded games that the rules accept, with their outcomes."""
    chance = random.Random(calculation.id)

    def pick(entry):
        if chance.random() < 0.4:
            return entry.default
        if entry.type == "yes/no":
            return True
        high = entry.range.high if entry.range.high is not None else chance.choice(OPEN_ENDS[entry.type])
        return chance.randrange(int(entry.range.low), int(high) + 1, entry.step or 1)

    for _ in range(count):
        rounds = chance.randint(1, 3)
        given = {"a": {}, "b": {}}
        for entry in calculation.inputs:
            for owner in (given["a"], given["b"]) if entry.per_player else (given,):
                owner[entry.name] = [pick(entry) for _ in range(rounds)] if entry.per_round else pick(entry)
        for own in (given["a"], given["b"]):
            if "stones" in own:
                # Few games would be possible if these four were picked each by itself.
                own["stones"] = stones = own["stones"] % 4
                own["furthest_cm"] = stones and own["furthest_cm"] + 1
                own["left_stone"] &= stones > 0
                own["right_stone"] &= stones > 1
        try:
            yield given, calculate(calculation, given)
        except Refusal:
            continue


def test_the_shipped_books_pass_without_a_warning():
    assert [str(diagnostic) for diagnostic in check(SHIPPED_RULES)] == []


@pytest.mark.parametrize(("calculation", "example"), EXAMPLES)
def test_worked_example(calculation, example):
    assert [str(problem) for problem in check_example(calculation, example, Locale(LIBRARY, "en"))] == []


@pytest.mark.parametrize(
    ("name", "a", "b", "score", "result"),
    [
        (
            "grenzsteine",
            {"stones": 3, "destroyed_ap": 120},
            {"stones": 1, "destroyed_ap": 259},
            (4, 4),
            (2, 2),
        ),
        ("brennt-alles-nieder", {"fire": 7}, {"fire": 1, "tower_strength": 6}, (4, 7), (2, 4)),
        ("eskorte", {"saved": 3, "killed": 1}, {"saved": 1}, (7, 1), (5, 1)),
        (
            "kuerbisernte",
            {"pumpkins": 9, "destroyed_ap": 17},
            {"pumpkins": 3, "destroyed_ap": 180},
            (9, 5),
            (3, 1),
        ),
        ("schafsjagd", {"herded": 2, "at_camp": 1}, {"camp_destroyed": True}, (8, 4), (3, 1)),
        ("baum-faellt", {"wood": 4}, {"wood": 1}, (5, 1), (3, 1)),
    ],
)
def test_published_example(name, a, b, score, result):
    outcome = calculate(SCENARIOS[f"confrontation-szenarien/{name}"], {"a": a, "b": b})
    assert tuple(outcome.value(side, "score") for side in "ab") == score
    assert tuple(outcome.value(side, "victory_points") for side in "ab") == result


@pytest.mark.parametrize(("name", "entry", "scores"), SCORE_ROWS)
def test_both_ends_of_each_scoring_row(name, entry, scores):
    calculation = SCENARIOS[f"confrontation-szenarien/{name}"]
    assert {one: calculate(calculation, {"a": {entry: one}}).value("a", "score") for one in scores} == scores


@pytest.mark.parametrize("name", RESULT_ROWS)
def test_both_ends_of_each_result_row(name):
    values = SCENARIOS[f"confrontation-szenarien/{name}"].named_values
    for value, starts in zip(("lead", "loser_points"), RESULT_ROWS[name], strict=True):
        table = values[value].step.body.table
        for key in range(starts[-1] + 5):
            found = [table.rows[index].cells[0] for index in table.rows_holding([key])]
            assert found == [sum(start <= key for start in starts) - 1], (value, key)


@pytest.mark.parametrize("name", CALCULATIONS)
def test_each_end_of_every_row_finds_that_row_alone(name):
    calculation = CALCULATIONS[name]
    assert calculation.examples
    for table in (step.body.table for step in calculation.steps() if isinstance(step.body, Lookup)):
        for index, row in enumerate(table.rows):
            lows = [key.high - 9 if key.low is None else key.low + key.low_excluded for key in row.keys]
            highs = [key.low + 9 if key.high is None else key.high - key.high_excluded for key in row.keys]
            assert table.rows_holding(lows) == table.rows_holding(highs) == [index]


@pytest.mark.parametrize("name", SCENARIOS)
def test_swapping_the_players_swaps_the_result(name):
    calculation = SCENARIOS[name]
    games = list(random_games(calculation, 400))
    assert len(games) >= 20
    for given, outcome in games:
        swapped = calculate(calculation, {**given, "a": given["b"], "b": given["a"]})
        assert swapped.winner == {"a": "b", "b": "a", None: None}[outcome.winner]
        for value in calculation.results:
            assert [swapped.value(side, value) for side in "ba"] == [
                outcome.value(side, value) for side in "ab"
            ]


@pytest.mark.parametrize(
    "name", [name for name in SCENARIOS if name.startswith("confrontation-turnier-2008")]
)
def test_a_mission_reaches_the_ten_results_of_the_ranking_table(name):
    reached = {}
    for given, outcome in random_games(SCENARIOS[name], 2500):
        reached[outcome.value("a", "victory_points"), outcome.value("b", "victory_points")] = outcome.value(
            "a", "ranking_points"
        )
        bonus = outcome.value("a", "bonus")
        assert 0 <= bonus <= 100
        assert (
            outcome.value("a", "reaper_points")
            == given["a"]["destroyed_ap"] - given["b"]["destroyed_ap"] + bonus
        )
    assert reached == RANKING
