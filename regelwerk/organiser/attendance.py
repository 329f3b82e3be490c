"""Who plays in the next round."""

from collections.abc import Callable

from regelwerk import limits
from regelwerk.diagnostics import CommandError, closest, did_you_mean
from regelwerk.load.spreadsheets.players import name_key
from regelwerk.load.spreadsheets.results import Results, means_a_bye
from regelwerk.model.library import Library
from regelwerk.tournament.pairing import next_round, still_playing


def next_players(
    results: Results, added: list[str], dropped: list[str], library: Library, warn: Callable[[str], None]
) -> list[str]:
    """Spelt as in the sheet. Warns as it goes, since a warning may explain the error that follows."""
    known = {name_key(name): name for name in (*results.entrants, *(one.player for one in results.scores))}
    playing = {name_key(name): name for name in (*results.entrants, *still_playing(results.scores))}
    for name in dropped:
        if name_key(name) not in known:
            hint = did_you_mean(name, known.values(), "Spell it as in the sheet.")
            raise CommandError(f"There is no player `{name}` to drop. {hint}")
        playing.pop(name_key(name), None)
    for name in added:
        if name_key(name) not in known and (nearest := closest(name, known.values())):
            warn(f"`{name}` joins as a new player, beside `{nearest}`.")
        playing.setdefault(name_key(name), known.get(name_key(name), name))
    leaving = set(map(name_key, dropped))
    if absent := [name for key, name in known.items() if key not in playing and key not in leaving]:
        latest = next_round(results.scores) - 1
        warn(
            f"Left out, with no row in round {latest}: {', '.join(absent)}.\n"
            "  Enter the row if it is missing, or bring a player back with --add NAME."
        )
    if not 2 <= len(playing) <= limits.EVENT_PLAYERS:
        raise CommandError(
            f"A round takes 2 to {limits.EVENT_PLAYERS} players, not {len(playing)}. "
            "For the first round, give a list of names instead of the sheet."
        )
    for name in playing.values():
        if means_a_bye(name, library):
            raise CommandError(
                f"`{name}` cannot be a player: it stands for the bye, which is given as needed."
            )
    return list(playing.values())
