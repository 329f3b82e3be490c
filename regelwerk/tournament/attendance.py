"""Who plays in the next round."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from regelwerk.model.results import Score
from regelwerk.tournament.rounds import latest_round
from regelwerk.tournament.standings import disqualified


@dataclass(frozen=True)
class Attendance:
    """`left_out` are those who have no game in the latest round, and were neither dropped nor added."""

    playing: tuple[str, ...]
    left_out: tuple[str, ...]


def next_attendance(
    scores: Sequence[Score],
    entrants: Sequence[str] = (),
    added: Sequence[str] = (),
    dropped: Collection[str] = (),
) -> Attendance:
    """The entrants and everyone in the latest round play on, unless they were disqualified.

    Each player has to have one spelling.
    """
    latest, dropped = latest_round(scores), {*dropped, *disqualified(scores)}
    present = [*entrants, *(score.player for score in scores if score.round == latest), *added]
    playing = dict.fromkeys(player for player in present if player not in dropped)
    everyone = dict.fromkeys(score.player for score in scores)
    left_out = (player for player in everyone if player not in playing and player not in dropped)
    return Attendance(tuple(playing), tuple(left_out))
