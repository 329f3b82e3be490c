"""Check the rules, then write the site and every PDF."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from regelwerk import pipeline
from regelwerk.cli.common import add_rules_argument, print_diagnostics, show_progress


def configure(parser: ArgumentParser) -> None:
    add_rules_argument(parser)
    parser.add_argument("--out", metavar="DIR", type=Path, default=Path("public"), help="default: public")


def run(arguments: Namespace) -> int:
    print_diagnostics(pipeline.build(pipeline.rules_folder(arguments.rules), arguments.out, show_progress))
    print(f"Built. Open {(arguments.out / 'index.html').resolve()}")
    return 0
