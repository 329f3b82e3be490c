"""Thresholds, words, pairs, choices and earlier rounds: in words, in `diff`, and where they are mistyped."""

import pytest
from support.browser_evaluator import compare
from support.command import regelwerk
from support.libraries import write_library

from regelwerk import pipeline
from regelwerk.calc.evaluate import calculate
from regelwerk.calc.explain import explain
from regelwerk.calc.result import result_json
from regelwerk.calc.words.steps import ending_words, step_words
from regelwerk.language.locale import Locale
from regelwerk.load.library import load_library

SCENARIO = """\
title: Raid
summary: Take the chests.
figures: {prize: 3}
tables:
  fates:
    pasted: |
      | Fate    | Points |
      |---------|--------|
      | Unhurt  | 0      |
      | Wounded | 1      |
      | Killed  | 3      |
setup: [{table: fates}]
scoring:
  inputs:
    chests: {label: Chests, range: 0-5}
    flag: {label: Flag, type: yes/no}
    fate: {label: Fate, choices: {unhurt: Unhurt, hurt: {en: Wounded, de: Verwundet}, killed: Killed}}
    held: {label: Held, range: 0-3, per_round: yes}
    hill: {label: Hill, type: yes/no, per_round: yes}
  values:
    verdict:
      label: Verdict
      by: chests
      rows: {0-2: {en: Draw, de: Remis}, 3+: {en: Massacre, de: Massaker}}
    tested: {label: Tested, STEP}
  ends_when: ENDING
  winner: chests
"""


def written(folder, step, ending="sum(held) > 9"):
    text = SCENARIO.replace("STEP", step).replace("ENDING", ending)
    return write_library(folder, {"demo/scenarios/raid.yaml": text})


def loaded(folder, *arguments):
    found = load_library(written(folder, *arguments))
    assert [str(one) for one in found.diagnostics if one.severity == "error"] == []
    return found.library, found.library.books["demo"].scenarios[0].scoring


GAME = {
    "a": {"chests": "3", "flag": True, "fate": "hurt", "held": ["1", "3", "2"]},
    "b": {"held": ["0", "2", "0"]},
}


@pytest.mark.parametrize(
    ("step", "value", "reckoning"),
    [
        ("by: fate, rows: {unhurt: 0, hurt: 1, killed: 3}", 1, "Zeile Verwundet ergibt 1"),
        ("by: fate, rows: {killed: 3}, otherwise: 2", 2, "Verwundet liegt in Zeile sonst ergibt 2"),
        ("by: fate, table: fates", 1, "Zeile Verwundet ergibt 1"),
        ("by: flag, rows: {yes: prize, no: 0}", 3, "Zeile ja ergibt 3"),
        ("by: flag, rows: {0: 5, 1: 6}", 6, "Zeile 1 ergibt 6"),
        ("by: [fate, chests], rows: {hurt: {3+: 4}}, otherwise: 0", 4, "Verwundet : 3 liegt in Zeile"),
        ("by: verdict, rows: {Draw: 10, Massacre: 20}", 20, "Zeile Massaker ergibt 20"),
        ("gives: verdict", "Massacre", "Massaker"),
        ("gives: \"verdict == 'Massacre' and same(verdict, 'massacre')\"", True, "ja"),
        ("by: chests, rows: {0: Nil}, otherwise: {en: Some, de: Etwas}", "Some", "3 liegt in Zeile sonst"),
        ("by: chests, rows: {0+: 11-9}, first_number_if: not flag", 9, "3 liegt in Zeile 0+ mit 11:9"),
        ("by: chests, thresholds: yes, rows: {over 3: 9, 2: 5, 0: 1}", 5, "3 liegt in Zeile 2+"),
        ("for_each: round, gives: sum(earlier(held))", [0, 1, 4], "1 + 3 = 4"),
        ("for_each: round, gives: previous(opponent.held)", [0, 0, 2], "2"),
        ("for_each: round, gives: previous(previous(held))", [0, 0, 1], "1"),
        ("for_each: round, gives: held > max(earlier(held))", [True, True, False], "nein"),
    ],
)
def test_python_and_the_browser_give_and_say_the_same(tmp_path, step, value, reckoning):
    library, scoring = loaded(tmp_path, step)
    outcome, locale = calculate(scoring, GAME), Locale(library, "de")
    assert result_json(outcome, locale)["a"]["tested"] == value
    lines = [one for one in explain(outcome, locale) if (one.label, one.player) == ("Tested", "Spieler A")]
    assert lines[-1].reckoning.startswith(reckoning)
    assert compare(
        library, library.books["demo"], scoring, [GAME, {"a": {"held": ["0"]}, "b": {}}], "de"
    ) == {"values": 2}


@pytest.mark.parametrize(
    ("formula", "words"),
    [
        ("sum(earlier(held))", "the total of “Held” in the earlier rounds"),
        ("count(earlier(hill))", "the number of earlier rounds in which “Hill” applies"),
        ("count(earlier(held))", "the number of earlier rounds"),
        ("held - previous(held)", "“Held” − “Held” in the round before"),
        ("not any(earlier(held > 1))", "yes if there is no earlier round in which “Held” is higher than 1"),
        ("previous(hill)", "yes if “Hill” applies in the round before"),
    ],
)
def test_earlier_rounds_in_words(tmp_path, formula, words):
    library, scoring = loaded(tmp_path, f"for_each: round, gives: '{formula}'")
    value = scoring.named_values["tested"]
    assert step_words(scoring, value, value.step, Locale(library, "en")).amount == words


@pytest.mark.parametrize(
    ("ending", "words"),
    [
        ("round_number == 5", "after round 5"),
        ("round_number > prize or flag", "after round 4, or if “Flag” applies"),
        ("round_number >= 2 and flag", "if “Round” is at least 2 and “Flag” applies"),
    ],
)
def test_the_ending_in_words(tmp_path, ending, words):
    library, scoring = loaded(tmp_path, "gives: 1", ending)
    assert ending_words(scoring, Locale(library, "en")) == words


@pytest.mark.parametrize(
    ("step", "code", "words"),
    [
        ("by: chests, rows: {0+: 0, 2+: 1}", "table-overlap", "`thresholds: yes`"),
        ("by: chests, thresholds: yes, rows: {1+: 1, 2+: 2}", "table-gap", "anything below 1"),
        ("by: chests, thresholds: yes, rows: {0+: 0, 20+: 1, 3+: 2}", "threshold-order", "out of order"),
        ("by: chests, thresholds: yes, rows: {0+: 0, ab 0: 1}", "threshold-order", "out of order"),
        ("by: chests, thresholds: yes, rows: {0-2: 0, 2+: 1}", "table-overlap", "2 is in two rows"),
        ("by: fate, rows: {unhurt: 0, killed: 3}", "table-gap", "“Fate” is Wounded"),
        ("by: fate, rows: {unhurt: 0, hurt: 1, kiled: 3}", "unknown-choice", "`killed`"),
        ("by: fate, rows: {hurt: 0, Wounded: 1}, otherwise: 2", "table-overlap", "Wounded is in two rows"),
        ("by: flag, rows: {yes: 1}", "table-gap", "covers no."),
        ("by: chests, rows: {0: 0, 1+: One}", "not-a-number", "`One`"),
        ("by: chests, rows: {0+: prise}", "not-a-number", "`prize`"),
        ("by: chests, rows: {0+: big_prize}", "not-a-number", "`big_prize`"),
        ("by: chests, rows: {0+: Win}, at_most: 3", "not-a-number", "`Win`"),
        ("by: chests, rows: {0+: '11:9'}", "not-a-number", "first_number_if"),
        ("by: chests, rows: {0: 10, 1+: '11:9'}, first_number_if: flag", "not-a-pair", "`11:9`"),
        ("gives: \"verdict == 'Masacre'\"", "unknown-choice", "`Massacre`"),
        ("gives: verdict + 1", "wrong-kind", "not a word"),
        ("gives: sum(earlier(held))", "wrong-kind", "`for_each: round`"),
        ("gives: round_number", "unknown-name", "`round_number`"),
        ("for_each: round, by: sum(earlier(held)), rows: {0-5: 1}", "table-gap", "above 5"),
    ],
)
def test_a_slip_is_reported(tmp_path, step, code, words):
    (found,) = [one for one in pipeline.check(written(tmp_path, step))[1] if one.severity == "error"]
    assert (found.code, words in str(found)) == (code, True), str(found)


@pytest.mark.parametrize(
    ("old", "new", "told"),
    [
        ("rows: {0+: 0, 2+: 1}, thresholds: yes", "rows: {0+: 0, 3+: 1}, thresholds: yes", "3+ → 1"),
        ("rows: {0+: '11:9'}, first_number_if: flag", "rows: {0+: '12:8'}, first_number_if: flag", "12:8"),
        (
            "rows: {0+: '11:9'}, first_number_if: flag",
            "rows: {0+: '11:9'}, first_number_if: 1",
            "first_number",
        ),
        ("rows: {0+: Win}", "rows: {0+: Loss}", "Loss"),
    ],
)
def test_diff_tells_a_change(tmp_path, old, new, told):
    folders = [written(tmp_path / name, f"by: chests, {keys}") for name, keys in (("old", old), ("new", new))]
    run = regelwerk("diff", *folders)
    assert (run.status, told in run.out) == (0, True), run.out + run.err
