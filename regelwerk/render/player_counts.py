"""For how many players a game is, in words."""

from regelwerk.language.locale import Locale
from regelwerk.model.book import Card, Scenario
from regelwerk.model.table import Range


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
