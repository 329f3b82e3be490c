import pytest
from support.libraries import shipped_library
from support.results_sheets import BOOK_2008

from regelwerk.calc.refusal import Refusal
from regelwerk.model.results import Score, TournamentGame
from regelwerk.tournament.attendance import Attendance, next_attendance
from regelwerk.tournament.rounds import Inconsistency, inconsistencies, next_round
from regelwerk.tournament.scoring import fits_a_bye, score_game

SCORES = [
    Score(1, "Anna", "Bert"),
    Score(1, "Bert", "Anna"),
    Score(1, "Cleo", None),
    Score(2, "Anna", "Cleo"),
    Score(2, "Cleo", "Anna"),
]


@pytest.fixture
def ranking():
    return shipped_library().books[BOOK_2008].ranking


def ranking_points(game, ranking):
    return [(one.player, one.opponent, one.values["ranking_points"]) for one in score_game(game, ranking)]


def test_a_game_is_scored_for_both_players(ranking):
    game = TournamentGame(1, ("Anna", "Bert"), {"a": {"victory_points": 1}, "b": {"victory_points": 2}})
    assert ranking_points(game, ranking) == [("Anna", "Bert", 3), ("Bert", "Anna", 7)]


def test_a_bye_counts_as_the_book_says_and_an_unknown_result_not_at_all(ranking):
    assert ranking_points(TournamentGame(1, ("Anna",), {}), ranking) == [("Anna", None, 6)]
    assert ranking_points(TournamentGame(1, ("Anna", "Bert"), None), ranking) == []


def test_an_impossible_result_is_refused(ranking):
    with pytest.raises(Refusal):
        score_game(TournamentGame(1, ("Anna", "Bert"), {"a": {"victory_points": 99}}), ranking)


def test_only_zero_and_the_books_own_result_fit_a_bye(ranking):
    fitting = [points for points in range(4) if fits_a_bye({"a": {"victory_points": points}}, ranking)]
    assert fitting == [0, 1]


def test_games_that_do_not_fit_together_are_named_by_position():
    games = [
        TournamentGame(1, ("Anna", "Bert"), {}),
        TournamentGame(1, ("Cleo",), {}),
        TournamentGame(1, ("Dirk", "Anna"), None),
        TournamentGame(1, ("Emil",), {}),
        TournamentGame(3, ("Anna", "Bert"), {}),
        TournamentGame(3, ("Cleo",), {}),
    ]
    assert inconsistencies(games[:2]) == []
    assert inconsistencies(games) == [
        Inconsistency("player-twice", 2, earlier_game=0, seat=1),
        Inconsistency("second-bye", 3, earlier_game=1),
        Inconsistency("missing-round", 4),
    ]


def test_those_of_the_latest_round_play_the_next():
    assert (next_round([]), next_round(SCORES)) == (1, 3)
    assert next_attendance(SCORES) == Attendance(("Anna", "Cleo"), left_out=("Bert",))
    assert next_attendance(SCORES, added=["Bert"], dropped=["Anna"]) == Attendance(("Cleo", "Bert"), ())
