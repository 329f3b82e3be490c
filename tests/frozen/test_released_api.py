"""A program written against the Python API of release 1.0."""

import shutil
from pathlib import Path

import pytest
from support.libraries import SCENARIO, write_library
from support.release import FROZEN, departures

import regelwerk

RULES = FROZEN / "format-1/rules"
GAME = {"a": {"held": 2}, "b": {"held": 4, "captain": True}}


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def faulty_rules(tmp_path):
    return write_library(tmp_path / "faulty", {"demo/scenarios/raid.yaml": f"colour: red\n{SCENARIO}"})


def test_the_exported_names():
    names = {"Calculator", "CommandError", "Diagnostic", "ImpossibleGame", "InputError", "build", "check"}
    assert names <= set(regelwerk.__all__) & set(dir(regelwerk))


def test_a_calculator_takes_its_arguments_by_name_and_by_position():
    english = regelwerk.Calculator(name="hafen/bergung", rules=RULES, language="en")
    result = {"winner": "b", "a": {"points": 1}, "b": {"points": 5}, "values": {}}
    assert departures(result, english.result(inputs=GAME)) == []
    assert "Kisten" in regelwerk.Calculator("hafen/bergung", str(RULES), "de").working(GAME)
    assert "Crates" in english.working(inputs=GAME)
    assert regelwerk.Calculator("hafen/bergung", str(RULES), "en").working(GAME) == english.working(GAME)


def test_the_defaults_are_the_folder_rules_or_the_shipped_books_and_the_first_language():
    assert regelwerk.Calculator("confrontation-turnier-2008/spieldauer").result({"army_ap": 400})["values"]
    shutil.copytree(RULES, "rules")
    assert "Kisten" in regelwerk.Calculator("hafen/bergung").working(GAME)
    Path("rules/hafen/book.yaml").write_text("format: 1\n")
    assert regelwerk.check()[0].severity == "error"


@pytest.mark.parametrize("method", ["result", "working"])
def test_an_impossible_game(method):
    with pytest.raises(ValueError) as raised:
        getattr(regelwerk.Calculator("hafen/bergung", RULES), method)({"a": {"held": 9}, "b": {"held": 9}})
    assert isinstance(raised.value, regelwerk.ImpossibleGame)
    assert list(raised.value.reasons) == [str(raised.value)] == ["Zu viele Kisten."]


@pytest.mark.parametrize("name", ["hafen/nothing", "nothing/bergung"])
def test_an_unknown_id(name):
    with pytest.raises(regelwerk.CommandError, match="nothing"):
        regelwerk.Calculator(name, RULES)


def test_a_diagnostic(faulty_rules):
    (found,) = regelwerk.check(rules=faulty_rules)
    assert isinstance(found, regelwerk.Diagnostic)
    assert Path(found.place.file).name == "raid.yaml"
    assert (found.severity, found.code, found.place.line, found.place.column) == (
        "error",
        "unknown-key",
        1,
        1,
    )
    keys = {"severity": "error", "code": found.code, "message": found.message, "hint": found.hint}
    assert departures({**keys, "file": found.place.file, "line": 1, "column": 1}, found.as_json()) == []
    assert found.message in str(found) and "colour: red" in str(found)


def test_faulty_files_raise_with_their_diagnostics(faulty_rules):
    for call in (
        lambda: regelwerk.build(faulty_rules),
        lambda: regelwerk.Calculator("demo/raid", faulty_rules),
    ):
        with pytest.raises(regelwerk.InputError) as raised:
            call()
        assert [found.code for found in raised.value.diagnostics] == ["unknown-key"]


def test_build_returns_the_warnings_and_writes_where_it_is_told(tmp_path):
    unused = SCENARIO.replace("  inputs:\n", "  inputs:\n    spare: {label: Spare}\n")
    rules = write_library(tmp_path / "rules", {"demo/scenarios/raid.yaml": unused})
    assert {found.severity for found in regelwerk.build()} == {"warning"}
    regelwerk.build(rules=rules, out=tmp_path / "named")
    regelwerk.build("rules", "placed")
    for out in ("public", "named", "placed"):
        assert Path(out, "demo/raid.html").is_file() and Path(out, "pdf/en/demo/raid.pdf").is_file()
