"""What `check` says about games for other numbers of players, and about rules that favour a seat."""

import json
import re
import shlex

import pytest
from pypdf import PdfReader
from support.command import regelwerk
from support.libraries import write_library

from regelwerk import check

SCENARIO = """\
title: Raid
summary: Take the chests.
scoring:
  players: {players}
  inputs:
    chests: {{label: Chests, range: 0-{most}}}
    {inputs}
  values:
    points: {points}
  {ending}
examples:
  - {example}
{more}
"""
THREE = "{a: {chests: 0}, b: {}, c: {}, expect: {winner: draw}}"
TWO = "{a: {chests: 0}, b: {}, expect: {winner: draw}}"
EVENT = """\
format: 1
book: demo
name: Cup
date: 2030-05-04
venue: Hall
tables: 2
start: 10:00
game_minutes: 60
rounds: [raid]
"""


def library(folder, files=None, **changes):
    usual = {"players": "3-5", "most": 5, "inputs": "", "points": "chests", "ending": "winner: points"}
    written = SCENARIO.format(**{**usual, "example": THREE, "more": "", **changes})
    return write_library(folder / "rules", {"demo/scenarios/raid.yaml": written, **(files or {})})


def run_commands(found):
    lines = [shlex.split(line)[1:] for line in found.message.splitlines() if "regelwerk calc" in line]
    return [regelwerk(*words, "--json") for words in lines]


def test_a_gap_that_only_five_players_reach_comes_with_a_game_of_five(tmp_path):
    points = "{by: count(o for o in opponents if o.chests > chests), rows: {0: 3, 1-3: 1}}"
    assert check(library(tmp_path, points=points, players="3-4")) == []
    (found,) = check(library(tmp_path, points=points))
    (run,) = run_commands(found)
    assert (found.code, run.status) == ("table-gap", 1)
    assert "No row holds 4" in run.err


def test_a_division_by_zero_that_only_a_lone_player_meets(tmp_path):
    (found,) = check(library(tmp_path, players="1-3", points="chests / count(opponents)"))
    assert found.code == "division-by-zero"
    assert "divides by 0" in run_commands(found)[0].err


def test_a_number_of_players_that_is_always_refused(tmp_path):
    ending = "winner: points\n  require: [{that: count(players) != 4, otherwise: Not four.}]"
    (found,) = check(library(tmp_path, ending=ending))
    assert (found.code, "“Raid” for 4 players" in found.message) == ("no-legal-game", True)


def test_rounds_and_lists_of_other_players_are_proven(tmp_path):
    inputs = "held: {label: Held, per_round: yes, range: 0-1}"
    points = "{by: chests + max(sum(o.held) for o in opponents), rows: {0-6: 0}}"
    (found,) = check(library(tmp_path, players=3, inputs=inputs, points=points))
    assert (found.code, run_commands(found)[0].status) == ("table-gap", 1)


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"players": 7}, "`players` cannot be `7`"),
        ({"players": "5-3"}, "`players` cannot be `5-3`"),
        ({"players": "many"}, "`players` cannot be `many`"),
        ({"points": "opponent.chests"}, "always two players"),
        ({"points": "chests + d.chests"}, "Not every game has a player `d`"),
        ({"points": "chests + f.chests"}, "There is no player `f`"),
        ({"points": "opponents"}, "whole entry"),
        ({"points": "sum(opponents)"}, "`sum` cannot work"),
        ({"points": "sum(o.chest for o in opponents)"}, "chest"),
        ({"points": "{for_each: o in opponents, gives: o.chests}"}, "entries of one list"),
        ({"inputs": "c: {label: C, shared: yes}"}, "`c` stands for player C"),
        ({"ending": "all_win_when: points > 1", "example": "{refused: yes}"}, "about one of them"),
        ({"ending": "winner: points\n  all_win_when: yes"}, "cannot both"),
        ({"example": "{expect: {all_win: yes}}"}, "Nothing says who wins"),
        ({"example": "{a: {}, b: {}, c: {}, expect: {points: [0, 0]}}"}, "their own `points`"),
        ({"example": "{a: {}, b: {}, c: {}, expect: {placings: [1, 1, 3]}}"}, "expected to be 3, but"),
        ({"example": TWO}, "names only 2"),
        ({"more": "players: 3"}, "belongs there"),
        (
            {"more": "map: {zones: [{at: left, depth: 9 cm, mirrored: through centre}]}"},
            "zones for 2 players",
        ),
    ],
)
def test_mistakes_are_told(tmp_path, changes, words):
    (found,) = check(library(tmp_path, **changes))
    assert words in found.message


@pytest.mark.parametrize("name", ["c", "f", "players", "opponents", "placings", "all_win"])
def test_a_two_player_file_keeps_its_own_meaning_of_a_new_word(tmp_path, name):
    for changes in (
        {"inputs": f"{name}: {{label: Own, shared: yes}}", "points": f"chests + {name}"},
        {"points": f"chests + {name}", "more": f"figures: {{{name}: 4}}"},
        {"points": f"chests + sum({name} for {name} in [1, 3])"},
    ):
        rules = library(tmp_path, players=2, example=TWO, **changes)
        given = [f"{name}=4"] if "inputs" in changes else []
        run = regelwerk("calc", "demo/raid", "a.chests=1", *given, "--rules", rules, "--json")
        assert (check(rules), json.loads(run.out)["a"]) == ([], {"points": 5})
    rules = library(
        tmp_path, players=2, points=f"chests\n    {name}: 7", example=f"{{expect: {{{name}: [7, 7]}}}}"
    )
    assert check(rules) == []


def test_a_lone_player_needs_no_letter_and_can_lose(tmp_path):
    rules = library(tmp_path, players=1, ending="winner: points > 2", example="{expect: {points: 0}}")
    assert check(rules) == []
    assert "The game is lost." in regelwerk("calc", "demo/raid", "chests=2", "--rules", rules).out
    assert '"winner": "a"' in regelwerk("calc", "demo/raid", "a.chests=3", "--rules", rules, "--json").out


@pytest.mark.parametrize(
    "changes",
    [
        {"players": 2, "example": TWO, "points": "2 if chests > b.chests else 0"},
        {"players": 2, "example": TWO, "most": 9000, "points": "chests * (a.chests != 7 * 613)"},
        {"points": "chests if chests > a.chests + b.chests else 0"},
    ],
)
def test_a_favoured_seat_is_shown_by_two_games(tmp_path, changes):
    (found,) = check(library(tmp_path, **changes))
    assert (found.code, found.severity, found.place.line) == ("unequal-players", "warning", 9)
    first, second = (json.loads(run.out) for run in run_commands(found))
    points = [sorted(game[side]["points"] for side in game["placings"]) for game in (first, second)]
    assert points[0] != points[1]
    assert check(library(tmp_path, **changes, ending="winner: points\n  asymmetric: yes")) == []


def test_a_requirement_for_one_seat_is_shown(tmp_path):
    ending = "winner: points\n  require: [{that: a.chests <= 4, otherwise: Too many.}]"
    (found,) = check(library(tmp_path, players=2, example=TWO, ending=ending))
    assert sorted(run.status for run in run_commands(found)) == [0, 1]


def test_letters_that_cancel_out_get_no_warning(tmp_path):
    points = "chests + abs(lead)\n    lead: a.chests - b.chests"
    assert check(library(tmp_path, players=2, example=TWO, points=points)) == []


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({}, "it is for 3–5 players."),
        (
            {"players": 2, "ending": "all_win_when: yes", "example": "{expect: {all_win: yes}}"},
            "co-operative",
        ),
        ({"files": {"demo/scenarios/raid.yaml": "title: Raid\nsummary: Walk."}}, "it has no scoring."),
    ],
)
def test_an_event_refuses_what_two_cannot_play_against_each_other(tmp_path, changes, why):
    rules = library(tmp_path, **changes)
    (tmp_path / "cup.yaml").write_text(EVENT)
    run = regelwerk("event", tmp_path / "cup.yaml", "--rules", rules, "--out", tmp_path / "out")
    assert (run.status, why in run.err) == (1, True), run.err


def test_an_event_for_two_prints_slips_for_two(tmp_path):
    rules = library(tmp_path, players="2-4")
    (tmp_path / "cup.yaml").write_text(EVENT)
    run = regelwerk("event", tmp_path / "cup.yaml", "--rules", rules, "--out", tmp_path / "out")
    assert run.status == 0, run.err
    pages = [page for path in (tmp_path / "out").rglob("*.pdf") for page in PdfReader(path).pages]
    signed = set(re.findall(r"Signature, Player (.)", "".join(page.extract_text() for page in pages)))
    assert signed == {"A", "B"}


def test_a_scenario_without_scoring_has_nothing_to_work_out_or_to_fill_in(tmp_path):
    rules = write_library(tmp_path / "rules", {"demo/scenarios/raid.yaml": "title: Raid\nsummary: Walk."})
    assert check(rules) == []
    for words in (["calc"], ["print", "--kind", "slip", "--out", tmp_path / "slip.pdf"]):
        run = regelwerk(*words, "demo/raid", "--rules", rules)
        assert (run.status, "has no scoring" in run.err) == (1, True)


@pytest.mark.parametrize(
    ("changes", "lines"),
    [
        ({"players": "3-4"}, ["Number of players: 3–5 → 3–4"]),
        ({"points": "chests * (count(players) < 5)"}, ["Number of players: 5.", "Place 1: "]),
        ({"files": {"demo/scenarios/raid.yaml": "title: Raid\nsummary: Walk."}}, ["With scoring: yes → "]),
    ],
)
def test_diff_tells_of_players_and_of_games_that_end_differently(tmp_path, changes, lines):
    run = regelwerk("diff", library(tmp_path / "old"), library(tmp_path / "new", **changes))
    assert [line for line in lines if line not in run.out] == [], run.out + run.err
