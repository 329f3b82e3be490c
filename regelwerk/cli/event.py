"""Check an event against its book, then write its pack and an empty results sheet.

For EVENT.yaml, the files are EVENT.pdf and EVENT-results.csv. A results sheet that is there is kept.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from regelwerk import pipeline
from regelwerk.cli.common import (
    add_language_option,
    add_rules_option,
    print_diagnostics,
    show_progress,
    write_whole,
)
from regelwerk.organiser.event import checked_event, pack_pdf, results_sheet
from regelwerk.render.print.options import PAPERS, PrintOptions


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("event", metavar="EVENT", type=Path, help="the event's YAML file")
    parser.add_argument(
        "--out",
        metavar="DIR",
        type=Path,
        default=Path(),
        help="or the pack's FILE.pdf (default: this folder)",
    )
    parser.add_argument("--paper", type=str.lower, choices=PAPERS, default="a4", help="default: a4")
    parser.add_argument("--low-ink", action="store_true", help="black and white, without solid areas")
    add_rules_option(parser)
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    checked = checked_event(arguments.event, pipeline.rules_folder(arguments.rules), arguments.language)
    print_diagnostics(checked.warnings)
    pdf = (
        arguments.out if arguments.out.suffix.lower() == ".pdf" else arguments.out / f"{checked.event.id}.pdf"
    )
    sheet = pdf.with_name(f"{pdf.stem}-results.csv")
    write_whole(
        pdf, pack_pdf(checked, pdf.name, PrintOptions(arguments.paper, arguments.low_ink), show_progress)
    )
    print(f"Wrote {pdf}. Print it once, two-sided at actual size, flipped on the short edge.")
    try:
        with sheet.open("xb") as file:
            file.write(results_sheet(checked))
        print(f"Wrote {sheet}.")
    except FileExistsError:
        print(f"Kept {sheet} as it is.")
    return 0
