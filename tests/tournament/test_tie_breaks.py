import json
from fractions import Fraction

import pytest

from regelwerk.model.results import Score
from regelwerk.model.tournament import TieBreak
from regelwerk.resources import SCHEMAS
from regelwerk.tournament.standings import standings
from regelwerk.tournament.tie_breaks import TIE_BREAK_KINDS


def game(number, one, other, own, others):
    values = [{"points": own, "lost": others}, {"points": others, "lost": own}]
    scores = [Score(number, one, other, *values), Score(number, other, one, *values[::-1])]
    return scores if other else scores[:1]


def figures(scores, kind, *others):
    ranked = standings(scores, [TieBreak(kind, "points", None, divisor_name="lost")], others)
    return {one.player: one.figures[0] for one in ranked}


SCORES = [*game(1, "Anna", "Bert", 3, 1), *game(1, "Cleo", None, 2, 0), *game(2, "Anna", "Cleo", 4, 0)]
FIGURES = {
    "total": [7, 1, 2, 0],
    "mean": [3.5, 1, 1, 0],
    "ratio": [7, Fraction(1, 3), 0.5, 0],
    "wins": [2, 0, 1, 0],
    "direct_game": [0, 0, 0, 0],
    "opponents_total": [3, 7, 7, 0],
    "opponents_mean": [1, 3.5, 3.5, 0],
    "extended_opponents_mean": [3.5, 1, 1, 0],
}


@pytest.mark.parametrize("kind", TIE_BREAK_KINDS)
def test_each_kind_of_tie_break_gives_its_figures(kind):
    assert figures(SCORES, kind, "Dirk") == dict(
        zip(["Anna", "Bert", "Cleo", "Dirk"], FIGURES[kind], strict=True)
    )


def test_the_schema_offers_exactly_the_kinds_of_tie_break_that_exist():
    schema = json.loads((SCHEMAS / "tournament.schema.json").read_text("utf-8"))
    keys = schema["properties"]["ranking"]["properties"]["order"]["items"]["properties"]
    assert set(keys) - {"label", "lowest_first", "divided_by"} == set(TIE_BREAK_KINDS)


def test_strength_of_schedule_has_the_figures_of_the_program_cobra():
    kinds = ("total", "opponents_mean", "extended_opponents_mean")
    four = [
        *game(1, "A", "B", 6, 0),
        *game(1, "C", "D", 6, 0),
        *game(2, "A", "C", 6, 0),
        *game(2, "B", "D", 3, 3),
    ]
    assert [figures(four, kind)["A"] for kind in kinds] == [12, 2.25, 3.75]
    three = [
        *game(1, "D", "J", 3, 3),
        *game(1, "L", None, 6, 0),
        *game(2, "L", "J", 6, 0),
        *game(2, "D", None, 6, 0),
    ]
    found = {player: [figures(three, kind)[player] for kind in kinds] for player in "LDJ"}
    assert found == {"L": [12, 1.5, 5.25], "D": [9, 1.5, 5.25], "J": [3, 5.25, 1.5]}


def test_the_direct_game_parts_only_those_who_are_level_and_have_all_met():
    order = [TieBreak("total", "points", None), TieBreak("direct_game", "points", None)]
    scores = [*game(1, "Zoe", "Anna", 2, 1), *game(2, "Anna", None, 1, 0)]
    assert [(one.rank, one.player) for one in standings(scores, order)] == [(1, "Zoe"), (2, "Anna")]
    assert {one.rank for one in standings([*scores, *game(1, "Max", None, 2, 0)], order)} == {1}


def test_lowest_first_turns_the_order_and_not_the_figure():
    ranked = standings(SCORES, [TieBreak("total", "lost", None, lowest_first=True)])
    assert [(one.player, *one.figures) for one in ranked] == [("Anna", 1), ("Bert", 3), ("Cleo", 4)]
