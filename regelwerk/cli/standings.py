"""Rank the players of a results sheet by the book's tie-breaks.

The sheet is CSV or XLSX with one game in each row, and is never changed.
"""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import replace
from datetime import date

from regelwerk.calc.result import json_value
from regelwerk.cli.common import counted, print_json
from regelwerk.cli.results_sheet import add_results_sheet_arguments, named_tournament, warn, write_listing
from regelwerk.diagnostics import CommandError
from regelwerk.model.results import Standing
from regelwerk.model.tournament import TieBreak
from regelwerk.organiser.tournament import OpenTournament
from regelwerk.render.event.listings import as_csv, as_text, standings_listing
from regelwerk.render.event.round_facts import event_line
from regelwerk.render.event.t3 import t3_results
from regelwerk.tournament.rounds import latest_round
from regelwerk.tournament.standings import standings
from regelwerk.tournament.tie_breaks import TIE_BREAK_KINDS


def configure(parser: ArgumentParser) -> None:
    add_results_sheet_arguments(
        parser, "the results sheet, CSV or XLSX", "FILE.csv for a spreadsheet, or FILE.gep for T3"
    )


def run(arguments: Namespace) -> int:
    tournament = named_tournament(arguments, (".csv", ".pdf", ".gep"))
    results, ranking, locale = tournament.results, tournament.ranking, tournament.locale
    everyone = [player for game_row in results.game_rows for player in game_row.game.players]
    ranked, latest = standings(results.scores, ranking.order, everyone), latest_round(results.scores)
    listing = standings_listing(ranked, latest, ranking, locale, event_line(tournament.event, locale))
    if results.unfinished:
        rows = ", ".join(str(game_row.row.number) for game_row in results.unfinished)
        warn(f"No result yet for {counted(len(results.unfinished), 'game')}, in these rows: {rows}.")
    if any(game_row.game.round == latest for game_row in results.unfinished):
        listing = replace(listing, title=locale.say("standings.so_far", round=latest))
    files = {".csv": as_csv([listing.headings, *listing.rows], locale)}
    if any(out.suffix.lower() == ".gep" for out in arguments.out):
        files[".gep"] = _for_t3(ranked, tournament)
    if arguments.json:
        print_json([_as_json(standing, ranking.order) for standing in ranked])
    else:
        print(as_text(listing, locale))
    if ranking.is_default:
        print(f"\n{listing.note}", file=sys.stderr if arguments.json else sys.stdout)
    write_listing(tournament, listing, files, arguments.out)
    return 0


def _for_t3(ranked: Sequence[Standing], tournament: OpenTournament) -> bytes:
    if tournament.sign_ups.t3_event is None:
        raise CommandError("Results for T3 need its ids. Name the event's .gip file with --players.")
    entrants = tournament.entrants(tuple(standing.player for standing in ranked))
    if unknown := [standing.player for standing in ranked if standing.player not in entrants]:
        warn(f"Left out of the results for T3, as its sign-ups do not have them: {', '.join(unknown)}.")
    listed = [(standing, entrants[standing.player]) for standing in ranked if standing.player in entrants]
    scores, event = tournament.results.scores, tournament.sign_ups.t3_event
    return t3_results(listed, scores, tournament.ranking, event, date.today())


def _as_json(standing: Standing, order: Sequence[TieBreak]) -> dict[str, object]:
    totals = {
        tie_break.value_name: json_value(figure)
        for tie_break, figure in zip(order, standing.figures, strict=True)
        if TIE_BREAK_KINDS[tie_break.kind].stands_for_the_value
    }
    barred = {"disqualified": True} if standing.is_disqualified else {}
    return {"rank": standing.rank, "player": standing.player, **barred, **totals}
