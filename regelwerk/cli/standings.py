"""Rank the players of a results sheet by the book's tie-breaks.

The sheet is CSV or XLSX with one game in each row, and is never changed.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Sequence

from regelwerk.calc.result import json_value
from regelwerk.cli.common import print_json
from regelwerk.cli.results_sheet import add_sheet_arguments, open_sheet, write_listing
from regelwerk.model.results import Standing
from regelwerk.model.tournament import Criterion
from regelwerk.render.event.listings import as_text, standings_listing
from regelwerk.tournament.pairing import next_round
from regelwerk.tournament.standings import standings


def configure(parser: ArgumentParser) -> None:
    add_sheet_arguments(parser, "the results sheet, CSV or XLSX", "for a spreadsheet")


def run(arguments: Namespace) -> int:
    sheet = open_sheet(arguments)
    scores, order = sheet.results.scores, sheet.ranking.order
    ranked = standings(scores, order)
    listing = standings_listing(ranked, next_round(scores) - 1, sheet.ranking, sheet.locale)
    if arguments.json:
        print_json([_as_json(standing, order) for standing in ranked])
    else:
        print(as_text(listing, sheet.locale))
    write_listing(sheet, listing, [listing.headings, *listing.rows], arguments.out)
    return 0


def _as_json(standing: Standing, order: Sequence[Criterion]) -> dict[str, object]:
    totals = zip(order, standing.totals, strict=True)
    own = {criterion.name: json_value(total) for criterion, total in totals if not criterion.of_opponents}
    return {"rank": standing.rank, "player": standing.player, **own}
