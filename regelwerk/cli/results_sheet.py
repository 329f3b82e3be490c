"""What the commands that read a results sheet share."""

import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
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
from regelwerk.load.spreadsheets.results import holds_results
from regelwerk.organiser.event import named_event
from regelwerk.organiser.tournament import OpenTournament, open_tournament
from regelwerk.render.event.listings import Listing


def add_results_sheet_arguments(parser: ArgumentParser, about: str, other_outputs: str) -> None:
    parser.add_argument("results", metavar="RESULTS", type=Path, help=about)
    parser.add_argument(
        "--event", metavar="EVENT", help="the event's YAML file, or BOOK/ID of a library's event"
    )
    parser.add_argument("--book", metavar="BOOK", help="without an event: the book whose ranking applies")
    parser.add_argument(
        "--players", metavar="FILE", type=Path, help="the sign-up list, for fixed tables and T3's ids"
    )
    add_rules_option(parser)
    add_language_option(parser)
    parser.add_argument("--json", action="store_true", help="print JSON instead of a table")
    parser.add_argument(
        "--out",
        metavar="FILE",
        type=Path,
        action="append",
        default=[],
        help=f"also write FILE.pdf for the wall, or {other_outputs}; may be repeated",
    )


def named_tournament(
    arguments: Namespace, endings: tuple[str, ...], or_names: bool = False
) -> OpenTournament:
    """Prints the sheet's warnings. Refuses an `--out` that would cost anybody their results."""
    if any(out.suffix.lower() not in endings for out in arguments.out):
        raise UsageError(f"--out needs a file that ends in {' or '.join(endings)}")
    rules, event = pipeline.rules_folder(arguments.rules), None
    if arguments.event:
        checked = named_event(arguments.event, rules, arguments.language)
        book, event, locale = checked.book, checked.event, checked.locale
        if arguments.book not in (None, event.book):
            raise UsageError(f"the event is held under the book {event.book}, so leave out --book")
    elif arguments.book:
        library, book = pipeline.load_book(rules, arguments.book)
        locale = pipeline.locale(library, arguments.language)
    else:
        raise UsageError("name the event with --event, or its book with --book")
    tournament = open_tournament(arguments.results, book, event, locale, arguments.players, or_names)
    for out in filter(Path.exists, arguments.out):
        if out.samefile(arguments.results) or (arguments.players and out.samefile(arguments.players)):
            raise CommandError(
                f"{out} is the sheet itself, which is never changed. Name another file for --out."
            )
        if holds_results(out, locale.library, tournament.ranking):
            raise CommandError(
                f"{out} holds results, which are never overwritten. Name another file for --out."
            )
    print_diagnostics(tournament.warnings)
    return tournament


def write_listing(
    tournament: OpenTournament, listing: Listing, others: Mapping[str, bytes], outs: list[Path]
) -> None:
    """`others` are the contents by the file's ending, for all but a PDF."""
    for out in outs:
        if out.suffix.lower() == ".pdf":
            from regelwerk.publish.print.listings import wall_pdf

            pdf, warnings = wall_pdf(listing, tournament.book, tournament.locale, tournament.path)
            print_diagnostics(warnings)
            write_whole(out, pdf)
        else:
            write_whole(out, others[out.suffix.lower()])
        print(f"Wrote {out}", file=sys.stderr)


def warn(message: str) -> None:
    print(f"warning: {message}", end="\n\n", file=sys.stderr)
