"""Add a commented scenario that already passes, to make your own from."""

from argparse import ArgumentParser, Namespace

from regelwerk import pipeline
from regelwerk.cli.common import UsageError
from regelwerk.diagnostics import CommandError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("name", metavar="BOOK/ID", help="such as core/night-raid")
    parser.add_argument(
        "--rules", metavar="RULES", default="rules", help="a folder of books (default: rules)"
    )


def run(arguments: Namespace) -> int:
    from regelwerk.starter.scenario import add_scenario

    book, _, name = arguments.name.partition("/")
    if not book or not name:
        raise UsageError("name the book and the new scenario's id, such as core/night-raid")
    # Never the books that ship in the package, which other commands fall back to.
    rules = pipeline.rules_folder(arguments.rules)
    if not rules.is_dir():
        raise CommandError(
            f"There is no folder {rules}. Name one with --rules, or make one with `regelwerk init`."
        )
    print(f"Made {add_scenario(rules, book, name)}. Open it and make it your own.")
    return 0
