"""Generated sentences are whole and correct, and the browser says the same."""

import pytest
from support.browser_evaluator import compare
from support.libraries import write_library

from regelwerk.calc.evaluate import calculate
from regelwerk.calc.explain import describe_outcome
from regelwerk.language.locale import Locale
from regelwerk.load.library import load_library

DUEL = """\
title: Duel
players: 2
inputs:
  hits: {label: Hits}
  flag: {label: Flag, type: yes/no}
  hill: {label: Hill, type: yes/no, per_round: yes}
  crew: {label: Crew, fields: {score: {label: Score}}}
values:
  bonus: {label: Bonus, gives: 5 * flag}
  half: {label: Half, gives: floor(hits / 2)}
  verdict: {label: Verdict, gives: "'Win' if hits > opponent.hits else 'Loss'"}
  lead: {label: Lead, gives: abs(a.hits - b.hits)}
  carries: {label: Carries, gives: flag}
"""
GAME = {"a": {"hits": "7", "hill": [True, False, True], "crew": [{"score": "0"}]}, "b": {"flag": True}}


def sentences(folder, ending, language):
    library = load_library(write_library(folder, {"demo/calculations/duel.yaml": DUEL + ending})).library
    book = library.books["demo"]
    duel = book.calculations["duel"]
    assert compare(library, book, duel, [GAME, {"a": {}, "b": {}}], language)["values"] == 2
    return describe_outcome(calculate(duel, GAME), Locale(library, language))


@pytest.mark.parametrize(
    ("ending", "language", "result"),
    [
        (
            "winner: hits\nresults: [verdict]",
            "en",
            "Player A wins (Verdict: Win for Player A, Loss for Player B).",
        ),
        ("winner: hits\nresults: [lead]", "de", "Spieler A gewinnt (Lead: 7)."),
        (
            "winner: hits\nresults: [carries]",
            "en",
            "Player A wins (Carries: no for Player A, yes for Player B).",
        ),
        ("winner: carries", "en", "Carries: Player B."),
        (
            "results: [half, carries]",
            "en",
            "Result: Half 3 : 0; Carries (no for Player A, yes for Player B).",
        ),
    ],
)
def test_a_result_that_is_no_score(tmp_path, ending, language, result):
    assert sentences(tmp_path, ending, language)[-1] == result


@pytest.mark.parametrize(
    ("language", "expected"),
    [
        (
            "en",
            {
                "Hill: in rounds 1 and 3 for Player A; never for Player B.",
                "Crew (Player A): Score: 0.",
                "Bonus (Player A): 5 × 0 = 0",
                "Half (Player A): 7 ÷ 2, rounded down, is 3",
            },
        ),
        (
            "de",
            {
                "Hill: in den Runden 1 und 3 bei Spieler A; nie bei Spieler B.",
                "Bonus (Spieler B): 5 × 1 = 5",
                "Half (Spieler A): 7 ÷ 2, abgerundet, ergibt 3",
            },
        ),
    ],
)
def test_inputs_and_working(tmp_path, language, expected):
    assert expected <= set(sentences(tmp_path, "winner: half", language))
