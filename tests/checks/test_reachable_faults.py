"""A fault that a game can reach is an error, also behind ratios, products and settings."""

import shlex

import pytest
from everyday_rules import KINDS
from planted_faults import twins, verdict
from support.command import regelwerk
from support.libraries import BOOK, SCENARIO, write_library

from regelwerk import limits, pipeline
from regelwerk.calc.words.steps import step_words
from regelwerk.language.locale import Locale

PERCENTAGE = """\
players: 2
inputs:
  size: {label: Size, range: 1+, default: 2500, shared: yes}
  vp: {label: Victory points}
values:
  result:
    label: Result
    first:
      - {label: Behind, if: vp < opponent.vp, gives: 0}
      - {label: Lead, note: In percent., by: %s, rows: {0-9: 1, 10-24: 2, 25-49: 3, 50+: 4}}
"""
LEAD = "abs(a.vp - b.vp) / size * 100"
INTEREST = (
    "inputs:\n  v0: {label: X, range: 0-1000}\n  r: {label: R, range: 0-100}\nvalues:\n"
    + "".join(f"  v{turn + 1}: v{turn} * (1 + r / 100) - 3\n" for turn in range(6))
    + "  result: {by: %s, rows: {bis 99: 0, 100+: 1}}\n"
)
BEST_OF_THREE = """\
players: 2
inputs:
  won: {label: Won, type: yes/no, per_round: yes}
values:
  wins: count(won)
  result: {by: wins, rows: {%s}}
ends_when: wins >= 2
"""
AVERAGE = """\
inputs:
  roll: {label: Roll, range: 1-6, default: 1, per_round: yes}
require: [{that: count(roll) > 0, otherwise: Roll a die.}]
values:
  result: {by: round(sum(roll) / count(roll)), rows: {%s}}
"""
EVEN_TOTAL = """\
inputs:
  held: {label: Held, type: yes/no, per_round: yes}
values:
  score: {for_each: round, if: held, gives: 2}
  result: {by: sum(score), rows: {%s}}
"""
WEIGHTED_AVERAGE = """\
inputs:
  units:
    label: Units
    fields: {cost: {label: Cost, range: 1-20, default: 1}, models: {label: Models, range: 1-9, default: 1}}
require: [{that: count(units) > 0, otherwise: Add a unit.}]
values:
  result: {by: floor(sum(u.cost * u.models for u in units) / sum(u.models for u in units)), rows: {%s}}
"""
SETTINGS = """\
settings:
  size: {label: Size, range: 100-300, step: 100, default: 100}
figures:
  stones: size / 100
"""
STONES = """\
players: 2
inputs:
  x: {label: Stones}
require: [{that: a.x + b.x <= stones, otherwise: Too many.}]
values:
  result: {by: x, rows: {%s}}
"""


def problems(tmp_path, body, book=""):
    files = {"demo/calculations/made.yaml": "title: Made\n" + body, "demo/book.yaml": BOOK + book}
    found = pipeline.check(write_library(tmp_path, files))[1]
    return [problem for problem in found if problem.code not in ("no-example", "unexplained-formula")]


FAULTY_AND_SOUND = [
    (PERCENTAGE, LEAD, f"floor({LEAD})"),
    (INTEREST, "v6", "floor(v6)"),
    (BEST_OF_THREE, "0: 0, 1: 1", "0: 0, 1: 1, 2: 3"),
    (AVERAGE, "1-2: 0, 3-5: 1", "1-2: 0, 3-6: 1"),
    (WEIGHTED_AVERAGE, "1-9: 0, 10-19: 1", "1-9: 0, 10-20: 1"),
    (EVEN_TOTAL, "0: 0, 3+: 1", "0: 0, 2: 1, 4+: 2"),
]


@pytest.mark.parametrize(("body", "wrong", "right"), FAULTY_AND_SOUND)
def test_a_gap_comes_with_a_game_that_calc_fails_on_and_its_mend_is_proven(body, wrong, right, tmp_path):
    (problem,) = problems(tmp_path, body % wrong)
    assert (problem.severity, problem.code, "otherwise" in problem.hint) == ("error", "table-gap", False)
    assert "[table-gap]" in regelwerk(*shlex.split(problem.message.splitlines()[-1])[1:]).err
    assert problems(tmp_path, body % right) == []


@pytest.mark.parametrize(("body", "wrong"), [one[:2] for one in FAULTY_AND_SOUND])
def test_a_machine_too_slow_for_the_solver_finds_the_gap_too(body, wrong, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PROOF_SECONDS", 0)
    assert [problem.code for problem in problems(tmp_path, body % wrong)] == ["table-gap"]


def test_a_gap_at_another_value_of_a_setting(tmp_path):
    problem, *others = problems(tmp_path, STONES % "0: 0, 1: 1", SETTINGS)
    assert (problem.code, others) == ("table-gap", [])
    assert problem.message.endswith("of an event at which `size` is 200, “Stones” is 2:\n  a.x=2")


def test_rows_that_only_other_values_of_a_setting_reach_are_reached(tmp_path):
    (problem,) = problems(tmp_path, STONES % "0: 0, 1: 1, 2: 2, 3: 3, 4: 4", SETTINGS)
    assert (problem.code, "the row 4" in problem.message) == ("unreached-row", True)


@pytest.mark.parametrize("formula", ["x", "x * twice"])
def test_a_figure_that_divides_by_zero_at_some_setting_is_told_once_at_its_line(formula, tmp_path):
    book = SETTINGS + "  share: 6 / (3 - stones)\n  twice: 2 * share\n"
    (problem,) = problems(tmp_path, f"inputs:\n  x: {{label: X}}\nvalues:\n  result: {formula}\n", book)
    assert (problem.code, problem.place.line) == ("division-by-zero", len((BOOK + SETTINGS).splitlines()) + 1)
    assert problem.message == "The figure `share` divides by 0 when `size` is 300."


def test_a_figure_whose_divisor_skips_zero_is_sound(tmp_path):
    assert problems(tmp_path, "values:\n  result: share\n", SETTINGS + "  share: 6 / (250 - size)\n") == []


def test_unused_shared_steps_and_labels_get_a_warning(tmp_path):
    book = """\
labels: {chests: Chests, chest: Chest, bonus: Bonus}
shared_steps:
  spare: {values: {bonus: {gives: 1}}}
"""
    scenario = SCENARIO.replace("label: Chests, ", "")
    rules = write_library(tmp_path, {"demo/book.yaml": BOOK + book, "demo/scenarios/raid.yaml": scenario})
    assert [(one.code, one.message) for one in pipeline.check(rules)[1]] == [
        ("unused-label", "Nothing takes the label `chest`."),
        ("unused-shared-steps", "No calculation uses the shared steps `spare`."),
    ]


@pytest.mark.parametrize("index", range(2 * len(KINDS)))
def test_a_generated_fault_is_an_error_and_its_twin_is_proven(index, tmp_path):
    pair = twins("tests", index, tmp_path)
    assert pair.code in verdict(pair.faulty, tmp_path)[0], pair.faulty
    assert verdict(pair.sound, tmp_path)[0] == set(), pair.sound


def test_otherwise_that_takes_a_game_between_two_rows_gets_a_warning(tmp_path):
    body = PERCENTAGE.replace("50+: 4}", "50-99: 4}, otherwise: 0")
    (problem,) = problems(tmp_path, body % LEAD)
    assert (problem.severity, problem.code) == ("warning", "between-rows")
    assert "otherwise" in regelwerk(*problem.message.splitlines()[-1].split()[1:]).out
    assert problems(tmp_path, body % f"floor({LEAD})") == []


def test_an_events_card_gives_what_the_figure_is_at_its_setting(tmp_path):
    body = "title: Made\nvalues:\n  result: {label: R, gives: stones, at_most: 2 * stones}\n"
    files = {"demo/calculations/made.yaml": body, "demo/book.yaml": BOOK + SETTINGS}
    library = pipeline.check(write_library(tmp_path, files))[0]
    made = library.books["demo"].calculations["made"]
    words = step_words(made, made.values[0], made.values[0].step, Locale(library, "en", {"size": 300}))
    assert (words.amount, "6" in words.limits[0]) == ("3", True)
