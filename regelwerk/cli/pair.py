"""Pair the next round by the Swiss system, or all against all if the event says so.

For the first round, RESULTS is the list of players. After that it is the results sheet, and everyone
who has a row in its latest round plays on. The same input always gives the same pairing.
"""

from argparse import ArgumentParser, Namespace

from regelwerk import limits
from regelwerk.cli.common import UsageError, print_json
from regelwerk.cli.results_sheet import add_results_sheet_arguments, named_tournament, warn, write_listing
from regelwerk.diagnostics import InputError
from regelwerk.load.spreadsheets.players import clean_name, name_key
from regelwerk.model.results import Pairing
from regelwerk.organiser.attendance import next_players
from regelwerk.organiser.tournament import OpenTournament
from regelwerk.render.event.listings import as_csv, as_text, pairing_listing, pairing_rows
from regelwerk.render.event.round_facts import event_line
from regelwerk.tournament.sheet_columns import ColumnKey, all_headings, required_headings


def configure(parser: ArgumentParser) -> None:
    add_results_sheet_arguments(
        parser, "the results sheet or the list of players", "FILE.csv with rows to paste into the sheet"
    )
    parser.add_argument(
        "--drop", metavar="NAME", action="append", default=[], help="a player who leaves; may be repeated"
    )
    parser.add_argument(
        "--add",
        metavar="NAME",
        action="append",
        default=[],
        help="a player who joins or returns; may be repeated",
    )
    parser.add_argument(
        "--seed",
        metavar="NUMBER",
        type=int,
        help="draws other lots (default: from the players and the event)",
    )


def run(arguments: Namespace) -> int:
    added, dropped = ([clean_name(name) for name in names] for names in (arguments.add, arguments.drop))
    if not all(0 < len(name) <= limits.NAME_CHARACTERS for name in added + dropped):
        raise UsageError(f"a name has 1 to {limits.NAME_CHARACTERS} characters")
    if set(map(name_key, added)) & set(map(name_key, dropped)):
        raise UsageError("--add and --drop name the same player")
    tournament = named_tournament(arguments, (".csv", ".pdf"), or_names=True)
    _require_all_results(tournament)
    locale = tournament.locale
    players = next_players(tournament.results, added, dropped, locale.library, warn)
    pairing, tables = tournament.paired(players, arguments.seed)
    _warn_of(pairing, tournament)
    listing = pairing_listing(pairing, tables, locale, event_line(tournament.event, locale, pairing.round))
    are_in_order = tables == list(range(1, len(tables) + 1))
    if arguments.json:
        found = {"round": pairing.round, "pairs": pairing.pairs, "bye": pairing.bye}
        print_json(found if are_in_order else {**found, "tables": tables})
    else:
        print(as_text(listing, locale))
    rows = pairing_rows(pairing, tables, _columns(tournament, are_in_order))
    write_listing(tournament, listing, {".csv": as_csv(rows, locale)}, arguments.out)
    return 0


def _require_all_results(tournament: OpenTournament) -> None:
    hint = "The next round depends on it. Enter the result or a status, or remove the row."
    missing = [
        one.row.error("no-result", None, "This game has no result yet.", hint)
        for one in tournament.results.unfinished
    ]
    if missing:
        raise InputError(*missing)


def _warn_of(pairing: Pairing, tournament: OpenTournament) -> None:
    for one, other in pairing.rematches:
        warn(f"{one} and {other} meet again, as this round cannot be paired with fewer rematches.")
    if event := tournament.event:
        if pairing.round > len(event.rounds):
            warn(f"This is round {pairing.round}, but the event ends with round {len(event.rounds)}.")
        if len(pairing.pairs) > event.tables:
            warn(f"This round needs {len(pairing.pairs)} tables, and the event has {event.tables}.")


def _columns(tournament: OpenTournament, are_in_order: bool) -> list[tuple[ColumnKey | None, str]]:
    """Those of the sheet itself, so that the new rows can be pasted below its last."""
    if header := tournament.results.header:
        keys = {index: key for key, index in header.columns.items()}
        return [(keys.get(index), cell.text) for index, cell in enumerate(header.row.cells)]
    headings = required_headings if are_in_order and not tournament.event else all_headings
    return list(headings(tournament.ranking, tournament.locale).items())
