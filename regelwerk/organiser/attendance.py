"""Who plays in the next round, from the results sheet and the names that the organiser typed."""

from collections.abc import Callable

from regelwerk import limits
from regelwerk.diagnostics import CommandError, closest, did_you_mean
from regelwerk.load.spreadsheets.players import means_a_bye, name_key
from regelwerk.load.spreadsheets.results import ResultsSheet
from regelwerk.model.library import Library
from regelwerk.tournament.attendance import next_attendance
from regelwerk.tournament.rounds import latest_round
from regelwerk.tournament.standings import disqualified


def next_players(
    results: ResultsSheet, added: list[str], dropped: list[str], library: Library, warn: Callable[[str], None]
) -> tuple[str, ...]:
    """Spelt as in the sheet. Warns as it goes, since a warning may explain the error that follows."""
    known = {name_key(name): name for name in (*results.entrants, *(one.player for one in results.scores))}
    for name in dropped:
        if name_key(name) not in known:
            hint = did_you_mean(name, known.values(), "Spell it as in the sheet.")
            raise CommandError(f"There is no player `{name}` to drop. {hint}")
    spellings = dict(known)
    for name in added:
        if name_key(name) not in known and (nearest := closest(name, known.values())):
            warn(f"`{name}` joins as a new player, beside `{nearest}`.")
        spellings.setdefault(name_key(name), name)
    joining, leaving = ([spellings[name_key(name)] for name in names] for names in (added, dropped))
    attendance = next_attendance(results.scores, results.entrants, joining, leaving)
    if barred := disqualified(results.scores).intersection(joining):
        raise CommandError(f"`{min(barred)}` is disqualified. To undo that, clear the status in the sheet.")
    latest = latest_round(results.scores)
    absent = [one.player for one in results.scores if one.round == latest and one.is_absence]
    if absent := [player for player in absent if player in attendance.playing]:
        warn(
            f"Absent in round {latest}, and paired again: {', '.join(absent)}.\n"
            "  If they have left, use --drop NAME."
        )
    if attendance.left_out:
        warn(
            f"Left out, with no row in round {latest}: "
            f"{', '.join(attendance.left_out)}.\n"
            "  Enter the row if it is missing, or bring a player back with --add NAME."
        )
    if not 2 <= len(attendance.playing) <= limits.EVENT_PLAYERS:
        raise CommandError(
            f"A round takes 2 to {limits.EVENT_PLAYERS} players, not {len(attendance.playing)}. "
            "For the first round, give a list of names instead of the sheet."
        )
    for name in attendance.playing:
        if means_a_bye(name, library):
            raise CommandError(
                f"`{name}` cannot be a player: it stands for the bye, which is given as needed."
            )
    return attendance.playing
