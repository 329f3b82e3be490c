"""Check the rules, then write the site and every PDF."""

import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from regelwerk import pipeline
from regelwerk.cli.common import add_rules_argument, print_diagnostics, show_progress


def configure(parser: ArgumentParser) -> None:
    add_rules_argument(parser)
    parser.add_argument("--out", metavar="DIR", type=Path, default=Path("public"), help="default: public")
    parser.add_argument("--no-cache", action="store_true", help="make everything anew, and keep nothing")


def run(arguments: Namespace) -> int:
    rules = pipeline.rules_folder(arguments.rules)
    print(f"Building {rules} …", file=sys.stderr, flush=True)
    print_diagnostics(pipeline.build(rules, arguments.out, show_progress, not arguments.no_cache))
    print(f"Built. Open {(arguments.out / 'index.html').resolve()}")
    return 0
