"""Check an event against its book, then write its pack and an empty results sheet.

For EVENT.yaml, the files are EVENT.pdf and EVENT-results.csv. A results sheet that is there is kept.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from regelwerk import pipeline
from regelwerk.checks.events import check_event
from regelwerk.checks.links import check_links
from regelwerk.cli.common import add_language_option, add_rules_option, print_diagnostics, show_progress
from regelwerk.cli.sheets import write_whole
from regelwerk.diagnostics import InputError, has_errors, in_order
from regelwerk.load.event_file import load_event
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("event", metavar="EVENT", type=Path, help="the event's YAML file")
    parser.add_argument(
        "--out",
        metavar="DIR",
        type=Path,
        default=Path(),
        help="or the pack's FILE.pdf (default: this folder)",
    )
    add_rules_option(parser)
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    library, event, problems = load_event(arguments.event, pipeline.rules_folder(arguments.rules))
    book = library.books[event.book]
    voice = pipeline.voice(library, arguments.language)
    dead_links = check_links(library, find_all(event, Text), ())
    problems = in_order([*problems, *dead_links, *check_event(library, book, event)])
    if has_errors(problems):
        raise InputError(*problems)
    print_diagnostics(problems)

    from regelwerk.publish.events import empty_sheet, pack_tasks
    from regelwerk.publish.tasks import available_cores, run_tasks
    from regelwerk.publish.typesetter import require_pango

    require_pango()
    pdf = arguments.out if arguments.out.suffix.lower() == ".pdf" else arguments.out / f"{event.id}.pdf"
    sheet = pdf.with_name(f"{pdf.stem}-results.csv")
    tasks = pack_tasks(book, event, voice, pdf.name, scratch="parts/", cards={})
    write_whole(pdf, run_tasks(tasks, show_progress, workers=available_cores())[pdf.name])
    print(f"Wrote {pdf}. Its last page says what to print.")
    try:
        with sheet.open("xb") as file:
            file.write(empty_sheet(book, event, voice))
        print(f"Wrote {sheet}.")
    except FileExistsError:
        print(f"Kept {sheet} as it is.")
    return 0
