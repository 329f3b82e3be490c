"""For how many players a game is, and when they win together, in words."""

from regelwerk.calc.words.formulas import FormulaWords
from regelwerk.calc.words.names import FormulaNames, TooInvolved
from regelwerk.language.locale import Locale
from regelwerk.model.book import Card, Scenario
from regelwerk.model.calculation import Calculation
from regelwerk.model.table import Range

_MOST_PARTS = 30


def players_in_words(game: Scenario | Card, locale: Locale) -> str:
    """Such as "1–6 players, co-operative". Nothing for the usual game of one against one."""
    scoring = game.scoring
    counts = game.player_counts if isinstance(game, Scenario) else scoring.player_counts if scoring else ()
    is_co_operative = bool(scoring and scoring.all_win_when)
    if counts == (1,):
        return locale.say("players.one")
    if not (counts or is_co_operative):
        return ""
    count = Range(min(counts, default=2), max(counts, default=2))
    return locale.say("players.together" if is_co_operative else "players.several", count=count)


def all_win_in_words(calculation: Calculation, locale: Locale) -> str:
    """Nothing where the condition is too involved. The objective has to tell it then."""
    if calculation.all_win_when is None:
        return ""
    try:
        condition = FormulaWords(FormulaNames(calculation, locale, _MOST_PARTS)).condition(
            calculation.all_win_when
        )
    except TooInvolved:
        return ""
    return locale.say("players.all_win", condition=condition)
