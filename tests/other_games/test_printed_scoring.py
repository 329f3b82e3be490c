"""Bands, thresholds, words, pairs, choices and earlier rounds, written as their sources print them."""

import random
from functools import cache
from pathlib import Path

import pytest
from support.browser_evaluator import compare
from support.pdfs import letters, load, printed, text_of
from support.site import read_html, site_files

from regelwerk import pipeline
from regelwerk.calc.evaluate import calculate


@cache
def checked():
    return pipeline.check(Path(__file__).parent / "printed")


def calculation(name):
    book, part = name.split("/")
    return checked()[0].books[book].all_calculations[part]


def test_they_pass_without_a_warning():
    library, diagnostics = checked()
    assert (len(library.books), diagnostics) == (3, [])


@pytest.mark.parametrize(
    ("results", "points"), [("win win win win", [6, 7, 8, 9]), ("win loss win draw", [6, 1, 7, 3])]
)
def test_alkemy_counts_earlier_wins(results, points):
    outcome = calculate(calculation("alkemy-event/ranking-points"), {"result": results.split()})
    assert outcome.value(None, "round_points") == points


@pytest.mark.parametrize(("lead", "points"), [(0, 10), (225, 10), (226, 11), (450, 11), (451, 12), (900, 12)])
def test_the_ninth_age_has_bands_with_an_open_end(lead, points):
    outcome = calculate(calculation("ninth-age/battle"), {"a": {}, "b": {"victory_points": lead}})
    assert [outcome.value(side, "battle_points") for side in "ab"] == [20 - points, points]


@pytest.mark.parametrize(("destroyed", "points"), [(149, 0), (150, 1), (299, 1), (300, 2), (9000, 3)])
def test_the_highest_threshold_reached_counts(destroyed, points):
    outcome = calculate(calculation("skirmish/hill"), {"a": {"destroyed": destroyed}})
    assert outcome.value("a", "points") == points


def test_the_game_ends_on_a_rounds_number():
    ended = [calculate(calculation("skirmish/hill"), {"a": {"hill": [True] * n}}).has_ended for n in (3, 4)]
    assert ended == [False, True]


def test_cards_slips_books_and_pages_say_it(tmp_path):
    scenario = (Path(__file__).parent / "printed/skirmish/scenarios/hill.yaml").read_text("utf-8")
    files = {"demo/scenarios/raid.yaml": scenario}
    pdfs = printed(tmp_path, files)
    card, slip, book = (text_of(pdfs[f"pdf/en/demo{name}.pdf"]) for name in ("/raid", "/raid.slip", ""))
    for text in (card, slip, book, read_html(site_files(load(tmp_path, files))["demo/raid.html"]).text):
        for phrase in (
            "highest threshold reached",
            "Massacre 20:0",
            "first number counts if",
            "End of the game",
        ):
            assert letters(text).count(letters(phrase)) == (2 if text is slip else 1)
    assert letters("Round 1 2 3 4") in letters(slip)
    assert letters("Round 1 2 3 4 5") not in letters(slip)


def test_the_browser_agrees():
    dice, library = random.Random(1), checked()[0]

    def player(rounds):
        return {
            "hill": [dice.random() < 0.6 for _ in range(rounds)],
            "destroyed": str(dice.choice([0, 149, 150, 300, 451])),
            "leader": dice.choice(["unhurt", "wounded", "killed"]),
        }

    games = [{"a": player(rounds), "b": player(rounds)} for rounds in [1, 2, 3, 4, 5] * 12]
    kinds = compare(library, library.books["skirmish"], calculation("skirmish/hill"), games, "en")
    assert kinds == {"values": 48, "refused": 12}
