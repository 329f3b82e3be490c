"""Where the checks that need no proof draw their lines. Their messages are in tests/cases."""

import pytest
from support.libraries import BOOK, SCENARIO, write_library

from regelwerk import pipeline


def codes(tmp_path, files):
    return [problem.code for problem in pipeline.check(write_library(tmp_path, files))[1]]


@pytest.mark.parametrize(
    ("keys", "found"),
    [
        ("rows: {100-300: 1, 400-500: 2}", []),
        ("rows: {100-300: 1, 500-600: 2}", ["table-gap"]),
        ("rows: {1: 1, 2: 2, 5: 3}", []),
        ("rows: {0-1.5: 1, 2-3: 2}", []),
        ("rows: {0-1.5: 1, 2.5-3: 2}", ["table-gap"]),
        ("rows: {'< 3': 1, '> 3': 2}", ["table-gap"]),
        ("rows: {'< 3': 1, 3+: 2}", []),
        ("rows: {0-9: 1, 3-4: 2, 10+: 3}", ["table-overlap"]),
        ("rows: {1-3: 1, 7-9: 2}, otherwise: 0", []),
        ("dice: D66, rows: {11-16: 1, 21-66: 2}", []),
        ("dice: D66, rows: {11-18: 1, 17-66: 2}", []),
        ("dice: D66, rows: {11-16: 1, 22-66: 2}", ["table-gap"]),
        ("dice: W100, rows: {01-50: 1, 51-99: 2}", ["table-gap"]),
        ("dice: 2W6, rows: {3-6: 1, 7-12: 2}", ["table-gap"]),
        ("dice: 2W6, rows: {2-6: 1, 7-12: 2, 13+: 3}", []),
        ("dice: 1W6, rows: {6: 1}, otherwise: 0", []),
    ],
)
def test_a_table_that_is_only_shown(keys, found, tmp_path):
    chapter = f"title: Rules\ntext: [table: it]\ntables:\n  it: {{columns: {{key: K, result: R}}, {keys}}}\n"
    assert codes(tmp_path, {"demo/chapters/rules.yaml": chapter}) == found


@pytest.mark.parametrize(
    ("rows", "found"),
    [
        ("{bis 2: 1, 3-6: 3}", []),
        ("{bis 2: 1, 3-5: 3}", ["table-gap"]),
        ("{bis 1: 1, 3-6: 3}", ["table-gap"]),
        ("{1-2: 1, 3-6: 3}", ["table-gap"]),
    ],
)
def test_a_dice_table_that_is_read_has_to_serve_both_rolls_and_games(rows, found, tmp_path):
    raid = SCENARIO.replace("rows: {0: 0, 1-2: 1, 3-5: 3}", "table: loot")
    raid += f"tables:\n  loot: {{dice: 1W6, rows: {rows}}}\n"
    assert codes(tmp_path, {"demo/scenarios/raid.yaml": raid}) == found


@pytest.mark.parametrize(
    ("setup", "found"),
    [
        ("{en: 'See [[raid]].', de: 'Siehe [[raid|hier]].'}", []),
        ("{en: 'See [[raid]].', de: 'Siehe oben.'}", ["translation-differs"]),
        ("{en: 'See [[raid]].', de: 'Siehe [[riad]].'}", ["dead-link"]),
        ("{en: 'See [[riad]].', de: 'Siehe [[riad]].'}", ["dead-link"]),
        ("{en: 'Place {placed}.', de: 'Stelle {plcaed} auf.'}", ["unknown-figure"]),
    ],
)
def test_one_slip_in_a_translation_is_one_message(setup, found, tmp_path):
    raid = SCENARIO.replace("Place five chests.", setup) + "figures: {placed: 5}\n"
    assert codes(tmp_path, {"demo/scenarios/raid.yaml": raid}) == found


def test_a_shared_input_needs_only_one_scenario_that_reads_it(tmp_path):
    book = BOOK + "shared_steps:\n  common:\n    inputs:\n      won: {label: Won, type: yes/no}\n"
    raid = SCENARIO.replace("scoring:\n", "scoring:\n  use: [common]\n")
    files = {"demo/book.yaml": book, "demo/scenarios/raid.yaml": raid, "demo/scenarios/siege.yaml": raid}
    assert codes(tmp_path, files) == ["unused-input"]
    files["demo/scenarios/siege.yaml"] = raid.replace("winner: points", "winner: points + won")
    assert codes(tmp_path, files) == []


def test_rows_are_not_called_unreached_while_a_scenario_cannot_be_read(tmp_path):
    raid = SCENARIO.replace("rows: {0: 0, 1-2: 1, 3-5: 3}", "table: loot")
    files = {
        "demo/book.yaml": BOOK + "tables:\n  loot:\n    rows: {0: 0, 1-2: 1, 3-5: 3, 6+: 4}\n",
        "demo/scenarios/raid.yaml": raid,
        "demo/scenarios/siege.yaml": raid.replace("0-5", "0-8").replace("by: chests", "by: chets"),
    }
    assert codes(tmp_path, files) == ["unknown-name"]
