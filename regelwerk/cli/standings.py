"""Rank the players of a results sheet by the book's tie-breaks.

The sheet is CSV or XLSX with one game in each row, and is never changed.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from regelwerk.calc.result import json_value
from regelwerk.cli.common import print_json
from regelwerk.cli.results_sheet import add_results_sheet_arguments, open_tournament, write_listing
from regelwerk.model.results import Standing
from regelwerk.model.tournament import TieBreak
from regelwerk.render.event.listings import as_text, standings_listing
from regelwerk.tournament.rounds import latest_round
from regelwerk.tournament.standings import standings
from regelwerk.tournament.tie_breaks import TIE_BREAK_KINDS


def configure(parser: ArgumentParser) -> None:
    add_results_sheet_arguments(parser, "the results sheet, CSV or XLSX", "for a spreadsheet")


def run(arguments: Namespace) -> int:
    tournament = open_tournament(arguments)
    scores, order = tournament.results.scores, tournament.ranking.order
    ranked = standings(scores, order)
    listing = standings_listing(ranked, latest_round(scores), tournament.ranking, tournament.locale)
    if arguments.json:
        print_json([_as_json(standing, order) for standing in ranked])
    else:
        print(as_text(listing, tournament.locale))
    write_listing(tournament, listing, [listing.headings, *listing.rows], arguments.out)
    return 0


def _as_json(standing: Standing, order: Sequence[TieBreak]) -> dict[str, object]:
    totals = {
        tie_break.value_name: json_value(figure)
        for tie_break, figure in zip(order, standing.figures, strict=True)
        if TIE_BREAK_KINDS[tie_break.kind].stands_for_the_value
    }
    return {"rank": standing.rank, "player": standing.player, **totals}
