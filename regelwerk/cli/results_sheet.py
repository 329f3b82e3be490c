"""What the commands that read a results sheet share."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from regelwerk import pipeline
from regelwerk.cli.common import (
    UsageError,
    add_language_option,
    add_rules_option,
    print_diagnostics,
    write_whole,
)
from regelwerk.diagnostics import CommandError
from regelwerk.language.locale import Locale
from regelwerk.load.spreadsheets.results import ResultsSheet, holds_results, read_results
from regelwerk.model.book import Book
from regelwerk.model.tournament import Ranking
from regelwerk.render.event.listings import Listing, ListingCell, as_csv


def add_results_sheet_arguments(parser: ArgumentParser, about: str, csv_holds: str) -> None:
    parser.add_argument("results", metavar="RESULTS", type=Path, help=about)
    parser.add_argument("--book", metavar="BOOK", required=True, help="the book whose ranking applies")
    add_rules_option(parser)
    add_language_option(parser)
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.add_argument(
        "--out",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help=f"also write FILE.pdf for the wall, or FILE.csv {csv_holds}; may be repeated",
    )


@dataclass(frozen=True)
class OpenTournament:
    """A results sheet as read from `path`, with the book that ranks its players."""

    path: Path
    book: Book
    ranking: Ranking
    locale: Locale
    results: ResultsSheet


def open_tournament(arguments: Namespace, or_names: bool = False) -> OpenTournament:
    """Prints the sheet's warnings. Refuses an `--out` that would cost anybody their results."""
    if any(out.suffix.lower() not in (".csv", ".pdf") for out in arguments.out):
        raise UsageError("--out needs a file that ends in .csv or .pdf")
    library, book = pipeline.load_book(pipeline.rules_folder(arguments.rules), arguments.book)
    locale = pipeline.locale(library, arguments.language)
    ranking = book.ranking
    if ranking is None:
        raise CommandError(
            f"The book `{book.id}` does not rank players. That takes `ranking` in its tournament.yaml."
        )
    results = read_results(arguments.results, library, ranking, or_names)
    for out in filter(Path.exists, arguments.out):
        if out.samefile(arguments.results):
            raise CommandError(
                f"{out} is the sheet itself, which is never changed. Name another file for --out."
            )
        if holds_results(out, library, ranking):
            raise CommandError(
                f"{out} holds results, which are never overwritten. Name another file for --out."
            )
    print_diagnostics(results.warnings)
    return OpenTournament(arguments.results, book, ranking, locale, results)


def write_listing(
    tournament: OpenTournament, listing: Listing, csv_rows: Sequence[Sequence[ListingCell]], outs: list[Path]
) -> None:
    for out in outs:
        if out.suffix.lower() == ".pdf":
            from regelwerk.publish.print.listings import wall_pdf

            pdf, warnings = wall_pdf(listing, tournament.book, tournament.locale, tournament.path)
            print_diagnostics(warnings)
            write_whole(out, pdf)
        else:
            write_whole(out, as_csv(csv_rows, tournament.locale))
        print(f"Wrote {out}", file=sys.stderr)
