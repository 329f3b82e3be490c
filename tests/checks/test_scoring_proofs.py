"""What the proofs find in real books with one slip put in, and what they leave alone."""

import shlex

import pytest
from support.command import regelwerk
from support.libraries import SCENARIO, editable_copy, write_library

from regelwerk import limits, pipeline
from regelwerk.resources import SHIPPED_RULES


def problems(rules):
    return pipeline.check(rules)[1]


def with_mistake(tmp_path, file, right, wrong):
    book = file.split("/")[0]
    editable_copy(SHIPPED_RULES / book, tmp_path / book)
    written = (tmp_path / file).read_text("utf-8")
    assert written.count(right) == 1
    (tmp_path / file).write_text(written.replace(right, wrong), "utf-8")
    # Links to other books are dead in a library of one.
    return [problem for problem in problems(tmp_path) if problem.code != "dead-link"]


def pasted(problem):
    """Runs the command that the message shows."""
    program, *words = shlex.split(problem.message.splitlines()[-1])
    assert program == "regelwerk"
    return regelwerk(*words)


def calculation(tmp_path, body):
    rules = write_library(tmp_path, {"demo/calculations/made.yaml": "title: Made\n" + body})
    return [problem for problem in problems(rules) if problem.code != "no-example"]


def test_the_shipped_books_pass_without_a_warning():
    assert [str(problem) for problem in problems(SHIPPED_RULES)] == []


def test_kuerbisernte_as_published_is_caught_with_a_game_in_which_the_loser_has_6(tmp_path):
    file = "confrontation-szenarien/scenarios/kuerbisernte.yaml"
    (problem,) = with_mistake(tmp_path, file, "3-6: 1, 7-9: 2", "3-6: 1, 6-9: 2")
    assert (problem.severity, problem.code) == ("error", "table-overlap")
    assert problem.message.startswith("6 is in two rows")
    assert "Two rows hold 6." in pasted(problem).err


def test_a_missing_ranking_row_is_told_once_for_all_missions(tmp_path):
    (problem,) = with_mistake(tmp_path, "confrontation-turnier-2008/book.yaml", "{0: 8, 1: 7}", "{0: 8}")
    assert (problem.code, "covers 2 : 1" in problem.message) == ("table-gap", True)
    assert "No row holds 2 and 1." in pasted(problem).err


def test_a_ranking_row_that_no_mission_reaches(tmp_path):
    (problem,) = with_mistake(
        tmp_path, "confrontation-turnier-2008/book.yaml", "{0: 8, 1: 7}", "{0: 8, 1: 7, 2: 6}"
    )
    assert (problem.code, "the row 2 : 2" in problem.message) == ("unreached-row", True)


def test_a_mission_that_allows_a_result_outside_the_ranking_table(tmp_path):
    file = "confrontation-turnier-2008/scenarios/bomben.yaml"
    found = with_mistake(
        tmp_path, file, "a.bombs + b.bombs <= bombs_left", "a.bombs + b.bombs <= bombs_left + 1"
    )
    (problem,) = [one for one in found if one.code != "example-accepted"]
    assert problem.code == "table-gap"
    assert "/bomben " in problem.message


def test_a_gap_in_a_table_that_is_read_each_round(tmp_path):
    (problem,) = with_mistake(tmp_path, "alkemy/scenarios/katakomben.yaml", " 4: 8,", "")
    assert "covers 4." in problem.message
    assert "No row holds 4." in pasted(problem).err


def test_a_gap_that_an_army_list_reaches(tmp_path):
    file = "confrontation-turnier-2008/chapters/turnierregeln.yaml"
    (problem,) = with_mistake(tmp_path, file, "31-50: 2, 51+: 1", "31-50: 2, 51-9000: 1")
    assert "anything above 9000" in problem.message


ROWS = "values:\n  result: {label: Result, by: %s, rows: {%s}}\n"
NUMBER = "inputs:\n  x: {label: X, %s}\n"
ROUNDS = "inputs:\n  x: {label: X, range: 0-3, per_round: yes}\n"
UNITS = """\
inputs:
  units:
    label: Units
    fields:
      name: {label: Name, type: text}
      extras: {label: Extras, fields: {cost: {label: Cost, type: decimal}}}
"""
EACH_UNIT = "values:\n  result: {for_each: u in units, by: sum(e.cost for e in u.extras), rows: {%s}}\n"


def require(that, for_each=None):
    return f"require:\n  - that: {that}\n    otherwise: Never.\n" + (
        f"    for_each: {for_each}\n" if for_each else ""
    )


@pytest.mark.parametrize(
    "body",
    [
        NUMBER % "range: 0-400, step: 100" + ROWS % ("x", "0-100: 1, 200-400: 2"),
        NUMBER % "range: 0+" + ROWS % ("2 * x", "0: 1, 2: 2, 4+: 3"),
        NUMBER % "range: 0+" + ROWS % ("x", "0-3: 1, 5+: 2") + require("x != 4"),
        NUMBER % "range: 0+" + ROWS % ("x", "0-4: 1, 4+: 2") + require("x != 4"),
        NUMBER % "type: decimal" + ROWS % ("floor(x)", "0-9: 1, 10+: 2"),
        NUMBER % "range: 0+" + "values:\n  result: 10 / x if x > 0 else 0\n",
        ROUNDS + ROWS % ("sum(x)", "0-4: 1, 5+: 2"),
        ROUNDS + ROWS % ("sum(x)", "0-4: 1, 5-15: 2") + require("round_number <= 5", "round"),
        ROUNDS + ROWS % ("sum(x)", "0-4: 1, 5-15: 2") + require("count(x) <= 5"),
        ROUNDS + ROWS % ("sum(x)", "0-4: 1, 5-15: 2") + require("sum(x) <= 15"),
        UNITS + EACH_UNIT % "0-20: 1" + require("sum(e.cost for e in u.extras) <= 20", "u in units"),
    ],
)
def test_a_fault_that_no_legal_game_reaches_is_none(body, tmp_path):
    assert calculation(tmp_path, body) == []


@pytest.mark.parametrize(
    ("body", "entered"),
    [
        (NUMBER % "range: 0+" + ROWS % ("x * 7 - 3", "bis 864191: 1, 864197+: 2"), "x=123457"),
        (NUMBER % "range: -9 - 9" + ROWS % ("x", "-2+: 1"), "x=-3"),
        (NUMBER % "type: decimal" + ROWS % ("x", "'< 1.1250': 1, '> 1.1250': 2"), "x=1.1250"),
        (
            NUMBER % "choices: {on_foot: On foot, mounted: Mounted}" + ROWS % ("x == 'mounted'", "0: 1"),
            "x=mounted",
        ),
        (ROUNDS + ROWS % ("sum(x)", "0-29: 1"), "x=" + ",".join("3" * 10)),
        (ROUNDS + ROWS % ("count(x)", "0-1: 1"), "x=0,0"),
        (UNITS + EACH_UNIT % "0-2: 1, 3+: 2", """'units=[{"extras": [{"cost": "2.1"}]}]'"""),
        (
            UNITS + EACH_UNIT % "0: 1" + require("same(u.name, 'Old Guard')", "u in units"),
            '"name": "Old Guard"',
        ),
    ],
)
def test_the_game_in_the_message_is_plain_and_can_be_pasted(body, entered, tmp_path):
    (problem,) = calculation(tmp_path, body)
    assert (problem.code, entered in problem.message) == ("table-gap", True), problem
    assert "[table-gap]" in pasted(problem).err


def test_a_row_is_reached_if_any_calculation_reaches_it(tmp_path):
    chapter = "title: Rules\ntables:\n  loot:\n    rows: {0: 0, 1-2: 1, 3-5: 3, 6-8: 4, 9+: 5}\n"
    raid = SCENARIO.replace("rows: {0: 0, 1-2: 1, 3-5: 3}", "table: loot")
    files = {"chapters/rules": chapter, "scenarios/raid": raid, "scenarios/siege": raid.replace("0-5", "0-8")}
    (problem,) = problems(
        write_library(tmp_path, {f"demo/{name}.yaml": text for name, text in files.items()})
    )
    assert (problem.code, "the row 9+" in problem.message) == ("unreached-row", True)


def test_a_row_that_only_a_very_long_game_reaches_is_not_called_unreached(tmp_path):
    assert calculation(tmp_path, ROUNDS + ROWS % ("sum(x)", "0-499: 1, 500+: 2")) == []


def test_a_gap_that_only_a_very_long_game_reaches_is_found(tmp_path):
    (problem,) = calculation(tmp_path, ROUNDS + ROWS % ("sum(x)", "0-499: 1"))
    assert problem.code == "table-gap"
    assert "[table-gap]" in pasted(problem).err


def test_hard_arithmetic_ends_in_a_warning(tmp_path):
    inputs = "inputs:\n" + "".join(f"  {name}: {{label: N, range: 1+, default: 1}}\n" for name in "xyz")
    (problem,) = calculation(tmp_path, inputs + "values:\n  result: 1 / (x*x*x + y*y*y - z*z*z)\n")
    assert problem.code == "unproven"


def test_numbers_that_square_again_and_again_never_reach_the_solver(tmp_path):
    squares = "".join(f"  v{index + 1}: v{index} * v{index}\n" for index in range(35))
    body = NUMBER % "range: 0+" + ROWS % ("v35", "0: 1") + "  v0: 999999 * x\n" + squares
    assert [problem.code for problem in calculation(tmp_path, body)] == ["unproven"]


@pytest.mark.parametrize("limit", ["PROOF_TERMS", "PROOF_STEPS_PER_QUESTION"])
def test_running_out_of_steps_is_never_taken_for_a_proof(limit, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, limit, 1)
    monkeypatch.setattr(limits, "TRIAL_WORK", 1000)
    assert [problem.code for problem in problems(write_library(tmp_path))] == ["unproven"]
