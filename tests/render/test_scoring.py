"""Scoring tables and worked examples as readers get them."""

import re

import pytest
from support.libraries import write_library
from support.site import read_html, site_files

from regelwerk import pipeline
from regelwerk.language.locale import Locale
from regelwerk.render.examples import explain_example

SCENARIO = """\
title: Raid
summary: Take the chests.
setup:
  - table: damage
figures: {worst: 4}
tables:
  damage:
    columns: {wound: Wound, loss: Loss}
    rows: [[None, 0], [Light, +1], [Deadly, "{worst}"], [Odd, 2 or 3]]
  loot:
    columns: {chests: Chests, gold: Gold, fame: Fame}
    rows: {0: [0, 0], 1-2: [1, 7], 3-5: [3, 9]}
scoring:
  inputs:
    chests: {label: Chests, range: 0-5}
    kills: {label: Kills}
    flag: {label: Flag taken, type: yes/no}
    night: {label: Fought by night, type: yes/no, shared: yes}
  values:
    gold: {label: Gold, by: chests, table: loot, column: gold}
    fame: {label: Fame, by: chests, table: loot, column: fame}
    points:
      label: Points
      at_most: 12
      sum:
        - {label: For kills, gives: kills}
        - {label: For loot, gives: gold + fame}
        - {label: For the flag, if: flag and night, gives: 2}
    gap: {label: Gap, gives: abs(a.points - b.points)}
    lower: {label: Lower score, gives: "min(a.points, b.points)"}
  winner: points
examples:
  - a: {chests: 3, flag: yes}
    b: {kills: 2}
    given: {night: yes}
    expect: {points: [12, 2]}
"""


@pytest.fixture(scope="module")
def library(tmp_path_factory):
    rules = write_library(tmp_path_factory.mktemp("rules"), {"demo/scenarios/raid.yaml": SCENARIO})
    return pipeline.checked_library(rules)[0]


@pytest.fixture(scope="module")
def page(library):
    return site_files(library)["demo/raid.html"]


def told(library, book, calculation, language):
    """The first example, with ordinary spaces."""
    scoring = library.books[book].all_calculations[calculation]
    example = explain_example(scoring, scoring.examples[0], Locale(library, language))
    steps = [f"{step.title}: {' '.join(one.text for one in step.sentences)}" for step in example.steps]
    return [" ".join(text.split()) for text in (*example.inputs, *steps, example.result)]


def test_an_example_is_told_in_sentences_and_steps(library):
    assert told(library, "demo", "raid", "en") == [
        "Chests: 3 for Player A, 0 for Player B.",
        "Kills: 0 for Player A, 2 for Player B.",
        "Flag taken: only for Player A.",
        "Fought by night.",
        "Gold: Player A gets 3 (3 is in row 3–5). Player B gets 0 (row 0).",
        "Fame: Player A gets 9 (3 is in row 3–5). Player B gets 0 (row 0).",
        "Points: Player A gets 12 + 2 = 14, capped at 12. Player B gets 2.",
        "Gap: The gap between 12 and 2 is 10.",
        "Lower score: The lower of 12 and 2 is 2.",
        "Player A wins 12 : 2 (Points).",
    ]


def example_of(library, book, calculation):
    scoring = library.books[book].all_calculations[calculation]
    return explain_example(scoring, scoring.examples[0], Locale(library, "de"))


def test_rounds_are_a_table_and_are_told_in_order(shipped):
    (table,) = example_of(shipped, "alkemy", "katakomben").tables
    assert table.headings == ["Runde", "1", "2", "3"]
    assert table.rows[0] == ["Bewachte Eingänge (Spieler A)", "2", "3", "4"]
    assert table.rows[3] == ["Haupteingang bewacht (Spieler B)", "ja", "–", "–"]
    assert told(shipped, "alkemy", "katakomben", "de")[:2] == [
        "Siegpunkte der Runde (Runde 1): Spieler A kommt auf 3. Spieler B kommt auf 3 + 2 = 5.",
        "Siegpunkte der Runde (Runde 2): Spieler A kommt auf 5 + 2 = 7. Spieler B kommt auf 3.",
    ]


def test_a_list_is_a_table_and_each_entry_gets_one_sentence(shipped):
    (table,) = example_of(shipped, "confrontation-turnier-2008", "armeeliste").tables
    assert table.headings == ["Name", "Anzahl", "AP laut Karte", "Art"]
    assert table.rows[2] == ["Speerträger", "3", "20", "Truppe"]
    assert "Machtwert: 5" in table.further[1]
    assert told(shipped, "confrontation-turnier-2008", "armeeliste", "de")[1:6] == [
        "Hauptmann: 58 (AP gesamt).",
        "Magierin: 50 + 10 = 60 (AP je Figur).",
        "Speerträger: 3 × 20 = 60 (AP gesamt).",
        "Kanone: 90 (AP gesamt).",
        "Summe (AP): 58 + 60 + 60 + 90 = 268.",
    ]


def test_a_clause_without_a_fixed_amount_says_so(page):
    assert (
        "For killsfull value For loot“Gold” + “Fame” "
        "For the flag if “Flag taken” applies and “Fought by night” applies2" in read_html(page).text
    )


def test_a_table_that_two_values_read_is_printed_once(page):
    assert page.decode().count('<th scope="row">3–5</th>') == 1


def test_every_cell_that_is_one_number_is_styled_as_one(page):
    cells = re.findall(r'<tr data-row="\d"><td>\w+</td><td( class="number")?>([^<]+)', page.decode())
    assert {text: bool(styled) for styled, text in cells} == {
        "0": True,
        "+1": True,
        "4": True,
        "2 or 3": False,
    }
