"""Sound YAML is read, and a refusal names the real mistake."""

import json

import pytest
from support.libraries import BOOK, SCENARIO, write_library

from regelwerk import check
from regelwerk.diagnostics import InputError
from regelwerk.load.yaml.reader import read_yaml
from regelwerk.resources import SCHEMAS

RAID = "demo/scenarios/raid.yaml"


@pytest.mark.parametrize("sound", ["{en: Why?}", "{en: 14:15}", "{en: See https://example.org}"])
@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("Place five", "Place: five"),
        ("setup:", "setup"),
        ("setup: ", 'setup: "'),
        ("  inputs:", "\tinputs:"),
        ("  values:", "   values:"),
        ("      by:", "    by:"),
        ("range: 0-5}", "range: 0-5"),
    ],
)
def test_yaml_1_2_above_a_mistake_changes_nothing_in_its_message(tmp_path, sound, right, wrong):
    faulty = SCENARIO.replace(right, wrong)
    expected = list(map(str, check(write_library(tmp_path, {RAID: faulty}))))
    assert expected
    assert list(map(str, check(write_library(tmp_path, {RAID: faulty.replace("Raid", sound)})))) == expected


@pytest.mark.parametrize(
    "lines",
    [
        ["Up to", "50. This is all."],
        ["From round", "1. Then up to", "50. Done."],
        ["5. Runde bis", "50. So."],
    ],
)
def test_a_wrapped_text_may_have_a_number_at_the_start_of_a_line(lines):
    assert read_yaml("text: " + "\n  ".join(lines), "file")["text"].text == " ".join(lines)


@pytest.mark.parametrize(
    "lines", [["3. Go.", "4. Stop."], ["Steps", "1. Go", "on.", "1. Stop."], ["A", "- b"]]
)
def test_a_list_that_would_be_run_together_is_refused(lines):
    with pytest.raises(InputError, match="yaml-run-together"):
        read_yaml("text: " + "\n  ".join(lines), "file")


@pytest.mark.parametrize(
    "block", ["hologram: x.png", "Hologram: x.png", "nnote: Hello", "hologram: {file: x}"]
)
def test_an_unknown_block_gets_the_kinds_that_exist(tmp_path, block):
    kinds = json.loads((SCHEMAS / "common.schema.json").read_text("utf-8"))["$defs"]["block"]["properties"]
    (problem,) = check(
        write_library(tmp_path, {RAID: SCENARIO.replace(" Place five chests.", f"\n  - {block}")})
    )
    assert problem.place.line == 4
    assert ", ".join(kinds) in problem.hint


@pytest.mark.parametrize(
    ("written", "codes"),
    [
        ('"1"', []),
        ("'1'", []),
        ("1.0", []),
        ('"2"', ["unknown-format"]),
        ("2.0", ["unknown-format"]),
        ("one", ["wrong-shape"]),
    ],
)
def test_the_format_may_stand_in_quotes(tmp_path, written, codes):
    rules = write_library(tmp_path, {"demo/book.yaml": BOOK.replace("format: 1", f"format: {written}")})
    assert [problem.code for problem in check(rules)] == codes


def test_too_many_languages_are_told_the_limit(tmp_path):
    languages = ", ".join(f"a{letter}" for letter in "abcdefghijklmnopqrstu")
    (problem,) = check(
        write_library(tmp_path, {"library.yaml": f"format: 1\ntitle: T\nlanguages: [{languages}]"})
    )
    assert problem.message == "`languages` has too many entries: 21, where the most is 20."


def test_a_code_fence_that_was_copied_along_is_named():
    with pytest.raises(InputError, match="marks code"):
        read_yaml("```yaml\ntitle: Raid\n```\n", "file")
