"""Find faults in the files and in the rules themselves, and test every worked example."""

import sys
from argparse import ArgumentParser, Namespace

from regelwerk import pipeline
from regelwerk.cli.common import add_rules_argument, counted, print_json, tally
from regelwerk.diagnostics import has_errors
from regelwerk.resources import SHIPPED_RULES


def configure(parser: ArgumentParser) -> None:
    add_rules_argument(parser)
    parser.add_argument("--json", action="store_true", help="print the problems as a JSON list")
    parser.add_argument("--strict", action="store_true", help="fail on warnings too")


def run(arguments: Namespace) -> int:
    rules = pipeline.rules_folder(arguments.rules)
    if rules is SHIPPED_RULES:
        print(
            "There is no folder `rules` here, so these are the books that ship with Regelwerk.",
            file=sys.stderr,
        )
    library, diagnostics = pipeline.check(rules)
    if arguments.json:
        print_json([diagnostic.as_json() for diagnostic in diagnostics])
    else:
        books = library.books.values()
        examples = sum(len(one.examples) for book in books for one in book.all_calculations.values())
        checked = f"{counted(len(books), 'book')} and {counted(examples, 'example')}"
        print(*diagnostics, f"Checked {checked}: {tally(diagnostics)}.", sep="\n\n")
    if arguments.strict and diagnostics and not has_errors(diagnostics):
        print("With --strict, warnings make the check fail.", file=sys.stderr)
    return int(bool(diagnostics) if arguments.strict else has_errors(diagnostics))
