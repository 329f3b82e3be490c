"""A card, a slip and a page say everything that the calculator does, or `check` warns."""

import pytest
from support.libraries import write_library
from support.pdfs import letters, load, printed, text_of
from support.site import read_html, site_files

from regelwerk import pipeline
from regelwerk.calc.words.steps import step_words
from regelwerk.language.locale import Locale
from regelwerk.load.library import load_library

RAID = "demo/scenarios/raid.yaml"
SCENARIO = """\
title: Raid
summary: Take the chests.
scoring:
  inputs:
    chests: {label: Chests, range: 0-5}
    secret: {label: Secret mission, type: yes/no}
    held: {label: Held, range: 0-3, per_round: yes}
    hill: {label: Hill, type: yes/no, per_round: yes}
    cover: {label: Cover, choices: {none: Open, light: Hedge, heavy: Wall}}
    units: {label: Units, fields: {cost: {label: Cost}, hero: {label: Hero, type: yes/no}}}
  values:
    lead: chests - opponent.chests
    tested: STEP
    points: {label: Points, gives: chests}
  winner: points
"""
INVOLVED = " or ".join(f"chests * {n} == opponent.chests + sum(held)" for n in range(2, 7))


def scenario(step):
    return {RAID: SCENARIO.replace("STEP", step)}


def words(folder, keys, language="en"):
    loaded = load_library(write_library(folder, scenario(f"{{label: Bonus, {keys}}}")))
    assert loaded.diagnostics == []
    scoring = loaded.library.books["demo"].scenarios[0].scoring
    value = scoring.named_values["tested"]
    return step_words(scoring, value, value.step, Locale(loaded.library, language))


@pytest.mark.parametrize(
    ("condition", "english", "german"),
    [
        ("round_number >= 2", "from round 2 on", "ab Runde 2"),
        (
            "4 > round_number and hill",
            "before round 4, if “Hill” applies",
            "vor Runde 4, wenn „Hill“ zutrifft",
        ),
        ("not hill", "if “Hill” does not apply", "wenn „Hill“ nicht zutrifft"),
        ("not held >= 2", "if “Held” is lower than 2", "wenn „Held“ kleiner ist als 2"),
        ("chests", "if “Chests” is not 0", "wenn „Chests“ nicht 0 ist"),
        (
            "held > opponent.held",
            "if “Held” is higher than the opponent’s",
            "wenn „Held“ größer ist als beim Gegner",
        ),
        ("held == opponent.held", "if “Held” is the same for both", "wenn „Held“ bei beiden gleich ist"),
        (
            "hill and not opponent.hill",
            "if “Hill” applies, but not to the opponent",
            "wenn „Hill“ zutrifft, beim Gegner aber nicht",
        ),
        (
            "not (hill and opponent.hill)",
            "if “Hill” does not apply or the opponent’s “Hill” does not apply",
            "wenn „Hill“ nicht zutrifft oder „Hill“ beim Gegner nicht zutrifft",
        ),
        (
            "cover not in ['light', 'heavy']",
            "if “Cover” is not “Hedge” or “Wall”",
            "wenn „Cover“ nicht auf „Hedge“ oder „Wall“ steht",
        ),
        (
            "opponent.lead <= 1",
            "if the opponent’s “Chests” − “Chests” is at most 1",
            "wenn „Chests“ beim Gegner − „Chests“ höchstens 1 ist",
        ),
    ],
)
def test_conditions(tmp_path, condition, english, german):
    keys = f'for_each: round, if: "{condition}", gives: 2'
    assert [words(tmp_path, keys, language).condition for language in ("en", "de")] == [english, german]


@pytest.mark.parametrize(
    ("formula", "english"),
    [
        ("20 if secret else 50", "20 if “Secret mission” applies, otherwise 50"),
        ("floor((chests + 1) / 2)", "(“Chests” + 1) ÷ 2, rounded down"),
        ("chests - (1 - chests)", "“Chests” − (1 − “Chests”)"),
        ("2 * max(0, lead)", "2 × (the lead in “Chests”)"),
        ("min(chests - 1, 3)", "“Chests” − 1, but at most 3"),
        ("abs(a.chests - b.chests)", "the gap between Player A’s and Player B’s “Chests”"),
        ("sum(held)", "the total of “Held” in all rounds"),
        ("count(hill)", "the number of rounds in which “Hill” applies"),
        (
            "sum(u.cost for u in units if u.hero)",
            "the total of “Cost” in “Units” (only where “Hero” applies)",
        ),
        (
            "count(u.cost > 9 for u in units)",
            "the number of entries in “Units” (only where “Cost” is higher than 9)",
        ),
        ("3 * all(hill)", "3 × (1 if there is no round in which “Hill” does not apply, otherwise 0)"),
    ],
)
def test_amounts_and_limits(tmp_path, formula, english):
    said = words(tmp_path, f'gives: "{formula}", at_most: "{formula}"')
    assert (said.amount, said.limits, said.too_involved) == (english, [f"at most {english}"], [])


@pytest.mark.parametrize(
    ("step", "is_said"),
    [
        ("label: Secret mission fulfilled, if: secret", False),
        ("label: Secret door, if: secret", True),
        ("label: Secret mission, if: not secret", True),
        ("label: More chests, if: chests > opponent.chests", False),
        ("label: Chests, if: chests > opponent.chests", True),
        ("label: More chests, if: chests > 2", True),
        ("label: Behind a wall, if: cover == 'heavy'", False),
        ("label: Bonus, if: secret, note: Even in a draw.", True),
    ],
)
def test_a_condition_is_left_out_only_where_the_label_says_it(tmp_path, step, is_said):
    library = load(tmp_path, scenario(f"{{{step}, gives: 2}}"))
    assert ("if “" in read_html(site_files(library)["demo/raid.html"]).text) == is_said


def test_card_slip_book_and_page_all_say_it(tmp_path):
    files = scenario("""
      label: Round points
      for_each: round
      at_most: 20 if secret else 50
      sum:
        - {label: Late, if: round_number >= 2, each: held - 1, gives: 3}
        - {label: Loot, if: hill, by: held + 1, rows: {1-2: 0, 3+: 4}}""")
    pdfs = printed(tmp_path, files)
    texts = [text_of(pdfs[f"pdf/en/demo{name}.pdf"]) for name in ("/raid", "/raid.slip", "")]
    for text in (*texts, read_html(site_files(load(tmp_path, files))["demo/raid.html"]).text):
        for phrase in (
            "from round 2 on; count “Held” − 1",
            "at most 20 if “Secret mission” applies, otherwise 50",
            "if “Hill” applies; look up “Held” + 1",
        ):
            assert letters(phrase) in letters(text)


@pytest.mark.parametrize("keys", ['gives: 1, if: "{}"', 'gives: 1, at_most: "{}"', 'gives: "{}"'])
def test_check_warns_of_an_involved_formula_until_it_has_a_note(tmp_path, keys):
    def warnings(more):
        files = scenario(f"{{label: Bonus, {keys.format(INVOLVED)}{more}}}")
        found = pipeline.check(write_library(tmp_path, files))[1]
        return [(one.severity, one.place.line) for one in found if one.code == "unexplained-formula"]

    assert warnings("") == [("warning", 13)]
    assert warnings(", note: For a multiple of the opponent's chests.") == []
