"""The command line of release 1.0: its options, its exit statuses, and the commands that print results."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from support.command import regelwerk
from support.release import departures, recorded, succeeds

pytestmark = pytest.mark.usefixtures("users_folder")
SHEET = ["results.csv", "--book", "hafen"]
WRONG_USAGE = [
    "",
    "nonsense",
    "check --nonsense",
    "calc",
    "calc hafen/dauer size",
    "calc hafen/dauer size=1 --batch -",
    "print hafen --copies 0",
    "print hafen --kind poster",
    "army army.yaml --out sheet.txt",
    "standings results.csv --book hafen --out list.txt",
    "pair results.csv --book hafen --seed many",
    "serve --port 70000",
    "init fresh --colours 123456",
    "new hafen",
    "diff rules",
    "event",
]
INPUT_AT_FAULT = [
    "check absent",
    "build absent",
    "serve absent",
    "calc hafen/absent",
    "calc hafen/bergung a.held=10",
    "calc hafen/bergung --language xx",
    "print hafen/absent",
    "army absent.yaml",
    "event absent.yaml",
    "standings absent.csv --book hafen",
    "pair results.csv --book absent",
    "init .",
    "new hafen/bergung",
    "diff absent rules",
]


@pytest.mark.parametrize(("command", "options"), recorded("options").items())
def test_every_option_and_choice_is_offered(command, options):
    usage = succeeds(command, "--help").partition("\n\n")[0]
    offered = re.findall(r"[\w-]+", usage)
    assert [
        word for name, choices in options.items() for word in [name, *choices] if word not in offered
    ] == []


def test_the_program_and_the_module_tell_their_version():
    for program in ([Path(sys.executable).with_name("regelwerk")], [sys.executable, "-m", "regelwerk"]):
        assert re.match(rb"regelwerk \d+\.\d+", subprocess.check_output([*program, "--version"]))


@pytest.mark.parametrize("line", WRONG_USAGE)
def test_wrong_usage_is_status_2(line):
    assert regelwerk(*line.split()).status == 2


@pytest.mark.parametrize("line", INPUT_AT_FAULT)
def test_input_at_fault_is_status_1(line):
    assert regelwerk(*line.split()).status == 1


def test_check_prints_json_and_fails_only_for_errors():
    scenario = Path("rules/hafen/scenarios/bergung.yaml")
    text = scenario.read_text("utf-8")
    scenario.write_text(
        text.replace("  inputs:\n", "  inputs:\n    spare: {label: {de: A, en: B}}\n"), "utf-8"
    )
    assert {found["severity"] for found in json.loads(succeeds("check", "--json"))} == {"warning"}
    scenario.write_text(f"colour: red\n{text}", "utf-8")
    run = regelwerk("check", "rules", "--json")
    found = json.loads(run.out)[0]
    expected = {"severity": "error", "code": "unknown-key", "file": str(scenario), "line": 1, "column": 1}
    assert (run.status, departures(expected, found)) == (1, [])
    assert isinstance(found["message"], str) and isinstance(found["hint"], str)


def test_calc_takes_each_form_of_input(rules_elsewhere):
    def result(*words):
        return json.loads(succeeds("calc", *words, "--json", *rules_elsewhere))

    assert result("hafen/bergung", "a.held=3", "a.captain=ja", "b.captain=no")["a"]["points"] == 5
    assert result("hafen/wettlauf", "a.piers=1,2", "b.piers=1,0")["a"]["round_points"] == [2, 4]
    assert (
        result("hafen/liste", "size=200", 'crew=[{"cost": 90, "kind": "captain"}]')["values"]["total"] == 90
    )
    assert "Kisten" in succeeds("calc", "hafen/bergung", "a.held=3", *rules_elsewhere)
    assert "Crates" in succeeds("calc", "--language", "en", "hafen/bergung", *rules_elsewhere, "a.held=3")


def test_a_batch_answers_every_line_from_a_file_or_standard_input():
    game = '{"a": {"held": 3}, "b": {"held": 1}}\n'
    Path("games.jsonl").write_text(game)
    answer = json.loads(succeeds("calc", "hafen/bergung", "--batch", "games.jsonl"))
    assert answer == json.loads(succeeds("calc", "hafen/bergung", "a.held=3", "b.held=1", "--json"))
    command = [sys.executable, "-m", "regelwerk", "calc", "hafen/bergung", "--batch", "-"]
    run = subprocess.run(
        command, input=f'{{"a": {{"held": 10}}}}\n\nno JSON\n{game}'.encode(), capture_output=True
    )
    *refused, last = map(json.loads, run.stdout.splitlines())
    assert (run.returncode, [type(one["error"]) for one in refused], last) == (1, [str, str], answer)


def test_the_same_sheet_is_paired_the_same_without_a_seed():
    Path("names.csv").write_text(
        "\n".join(["Anna", "Ben", "Clara", "Dirk", "Eva", "Finn", "Gerd", "Hana", "Ivo"])
    )
    words = ["pair", "names.csv", "--book", "hafen", "--json"]
    assert succeeds(*words) == succeeds(*words)


@pytest.mark.parametrize("words", [["pair", *SHEET], ["standings", *SHEET], ["army", "army.yaml"]])
def test_the_language_is_the_first_unless_another_is_named(words, rules_elsewhere):
    default, german, english = (
        succeeds(*words, *rules_elsewhere, *option)
        for option in ([], ["--language", "de"], ["--language", "en"])
    )
    assert default == german != english
