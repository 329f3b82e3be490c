"""Inputs that are left out: needed, wanted and inferred, in Python, the browser and the prover."""

from itertools import product

import pytest
from support.browser_evaluator import compare
from support.command import regelwerk as command
from support.libraries import write_library
from support.pdfs import text_of

import regelwerk
from regelwerk.checks.proof.search import prove
from regelwerk.load.library import load_library

SCENARIO = """\
title: Raid
summary: Take the chests.
setup: Place three chests.
scoring:
  inputs:
    chests: {label: Chests, range: 0-3}
    paces: {label: Paces, range: 0-2, needed_when: chests > 0 and opponent.chests > 0}
    keys: {label: Keys, range: 0-3, inferred: chests}
    first: {label: First, type: yes/no, inferred: chests > opponent.chests + 2, wanted_when: chests > 0}
  values:
    points: {label: Points, gives: keys + paces + first}
    measured: {label: Measured, note: Whether the opponent counted., gives: entered(opponent.paces)}
  winner: points
examples:
  - {a: {chests: 1}, expect: {points: [1, 0]}}
  - {a: {chests: 1}, b: {chests: 1}, refused: yes}
"""


def rules(folder, *replaced):
    text = SCENARIO.replace(*replaced) if replaced else SCENARIO
    return write_library(folder, {"demo/scenarios/raid.yaml": text})


@pytest.fixture
def raid(tmp_path):
    return regelwerk.Calculator("demo/raid", rules(tmp_path))


def test_a_needed_input_is_asked_for_and_a_zero_answers(raid, tmp_path):
    assert regelwerk.check(tmp_path) == []
    with pytest.raises(regelwerk.ImpossibleGame, match=r"^Paces \(a.paces\): This is not entered[^\n]*$"):
        raid.result({"a": {"chests": 1}, "b": {"chests": 1, "paces": 1}})
    assert raid.result({"a": {"chests": 1, "paces": 0}, "b": {"chests": 1, "paces": 1}})["winner"] == "b"


def test_an_entry_goes_before_what_is_inferred(raid):
    assert raid.result({"a": {"chests": 2}})["a"]["points"] == 2
    assert raid.result({"a": {"chests": 2, "keys": 0}})["a"]["points"] == 0
    assert raid.result({"a": {"chests": 3, "first": False}})["a"]["points"] == 4


def test_entered_tells_zero_from_nothing(raid):
    result = raid.result({"a": {"paces": 0}})
    assert (result["a"]["measured"], result["b"]["measured"]) == (False, True)
    assert "remarks" not in result


def test_remarks(raid):
    remarks = [
        {"input": "a.keys", "text": "Keys (a.keys): “2” follows from the other entries."},
        {
            "input": "a.first",
            "text": "First (a.first): This is not entered. It may change a bonus, but not the winner.",
        },
    ]
    assert raid.result({"a": {"chests": 2}})["remarks"] == remarks
    assert raid.working({"a": {"chests": 2}}).splitlines()[-3:-1] == [one["text"] for one in remarks]


def test_the_browser_agrees(tmp_path):
    library = load_library(rules(tmp_path)).library
    choices = {"chests": [None, "0", "3"], "paces": [None, "0"], "keys": [None, "0"], "first": [None, True]}
    sides = [
        {name: value for name, value in zip(choices, values, strict=True) if value}
        for values in product(*choices.values())
    ]
    book = library.books["demo"]
    games = [{"a": a, "b": b} for a, b in product(sides, sides)]
    assert set(compare(library, book, book.all_calculations["raid"], games, "en")) == {"values", "refused"}


@pytest.mark.parametrize(
    ("key", "witness"),
    [
        ("entered(paces) and paces == 0 and chests == 0", {"paces": 0}),
        ("not entered(keys) and keys == 2", {"chests": 2}),
        ("first and not entered(first)", {"chests": 3}),
        ("not entered(paces) and paces > 0", None),
        ("not entered(keys) and keys != chests", None),
        ("not entered(paces) and chests > 0 and opponent.chests > 0", None),
    ],
)
def test_the_prover_knows_what_is_left_out(tmp_path, key, witness):
    folder = rules(tmp_path, "gives: entered(opponent.paces)", f"by: {key}, rows: {{0: 0}}")
    proof = prove(load_library(folder).library.books["demo"].all_calculations["raid"])
    assert proof.unproven == []
    assert [[*fault.given.values()] for fault in proof.faults] == ([[witness]] if witness else [])


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("inferred: chests}", "inferred: points}", "cycle"),
        ("inferred: chests}", "inferred: keys}", "cycle"),
        ("inferred: chests}", "inferred: chests > 0}", "wrong-kind"),
        ("inferred: chests}", "inferred: chests, shared: yes}", "wrong-kind"),
        ("inferred: chests}", "ends_game: yes}", "key-does-not-fit"),
        (
            "range: 0-3}",
            "range: 0-3}\n    x: {label: X, per_round: yes, needed_when: yes}",
            "key-does-not-fit",
        ),
        ("range: 0-3}", "}\n    x: {label: X, fields: {y: {label: Y, inferred: 1}}}", "key-does-not-fit"),
        ("entered(opponent.paces)", "entered(points)", "wrong-kind"),
    ],
)
def test_mistakes_are_named(tmp_path, old, new, code):
    assert [found.code for found in regelwerk.check(rules(tmp_path, old, new))] == [code]


def test_diff_shows_a_changed_condition(tmp_path):
    old, new = (
        rules(tmp_path / "old"),
        rules(tmp_path / "new", "wanted_when: chests > 0", "wanted_when: keys > 1"),
    )
    assert "wanted_when: keys > 1" in command("diff", old, new).out


def test_a_slip_marks_what_may_be_needed(tmp_path):
    slip = tmp_path / "slip.pdf"
    run = command("print", "demo/raid", "--kind", "slip", "--rules", rules(tmp_path / "rules"), "--out", slip)
    assert run.status == 0, run.err
    text = "".join(text_of(slip.read_bytes()).split())
    assert "Paces*" in text and "*Pleasedonotskip." in text and "Keys*" not in text
