"""Pair the next round by the Swiss system.

For the first round, RESULTS is a list of names, one in each row. After that it is the results sheet,
and everyone who has a row in its latest round plays on. The same input always gives the same pairing.
"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from regelwerk import limits
from regelwerk.cli.common import UsageError, print_json
from regelwerk.cli.results_sheet import add_results_sheet_arguments, open_tournament, write_listing
from regelwerk.load.spreadsheets.header import headings
from regelwerk.load.spreadsheets.players import clean_name, name_key
from regelwerk.organiser.attendance import next_players
from regelwerk.render.event.listings import ListingCell, as_text, pairing_listing
from regelwerk.tournament.pairing import pair


def configure(parser: ArgumentParser) -> None:
    add_results_sheet_arguments(
        parser, "the results sheet or a list of names", "with rows to paste into the sheet"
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
    parser.add_argument("--seed", metavar="NUMBER", type=int, default=0, help="draws other lots (default: 0)")


def run(arguments: Namespace) -> int:
    added, dropped = ([clean_name(name) for name in names] for names in (arguments.add, arguments.drop))
    if not all(0 < len(name) <= limits.NAME_CHARACTERS for name in added + dropped):
        raise UsageError(f"a name has 1 to {limits.NAME_CHARACTERS} characters")
    if set(map(name_key, added)) & set(map(name_key, dropped)):
        raise UsageError("--add and --drop name the same player")
    tournament = open_tournament(arguments, or_names=True)
    players = next_players(tournament.results, added, dropped, tournament.locale.library, _warn)
    pairing = pair(tournament.results.scores, tournament.ranking.order, players, arguments.seed)
    for one, other in pairing.rematches:
        _warn(f"{one} and {other} meet again, as this round cannot be paired with fewer rematches.")
    listing = pairing_listing(pairing, tournament.locale)
    if arguments.json:
        print_json({"round": pairing.round, "pairs": pairing.pairs, "bye": pairing.bye})
    else:
        print(as_text(listing, tournament.locale))
    header = list(headings(tournament.ranking, tournament.locale).values())
    games = [*pairing.pairs, *([(pairing.bye, "")] if pairing.bye else [])]
    rows: list[Sequence[ListingCell]] = [(pairing.round, *game, *[""] * (len(header) - 3)) for game in games]
    write_listing(tournament, listing, [header, *rows], arguments.out)
    return 0


def _warn(message: str) -> None:
    print(f"warning: {message}", end="\n\n", file=sys.stderr)
