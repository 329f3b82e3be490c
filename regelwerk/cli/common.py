"""What the commands share: options, and the way they talk."""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Sequence

from regelwerk.diagnostics import Diagnostic

RULES_HELP = "a folder of books (default: ./rules, or else the books that ship with Regelwerk)"


class UsageError(Exception):
    """The command was called wrongly, which is exit status 2."""


def add_rules_argument(parser: ArgumentParser) -> None:
    parser.add_argument("rules", nargs="?", metavar="RULES", help=RULES_HELP)


def add_rules_option(parser: ArgumentParser) -> None:
    parser.add_argument("--rules", metavar="RULES", help=RULES_HELP)


def add_language_option(parser: ArgumentParser) -> None:
    parser.add_argument("--language", metavar="LANG", help="such as de or en (default: the library's first)")


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False, indent=2))


def print_diagnostics(diagnostics: Sequence[Diagnostic]) -> None:
    for diagnostic in diagnostics:
        print(diagnostic, end="\n\n", file=sys.stderr)


def tally(diagnostics: Sequence[Diagnostic]) -> str:
    errors = sum(diagnostic.severity == "error" for diagnostic in diagnostics)
    return f"{counted(errors, 'error')}, {counted(len(diagnostics) - errors, 'warning')}"


def counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def show_progress(done: int, total: int, label: str) -> None:
    """One line that is rewritten on a terminal, and about ten lines in a log."""
    if sys.stderr.isatty():
        print(
            f"\r\033[K[{done}/{total}] {label}"[:100],
            end="\r\033[K" * (done == total),
            file=sys.stderr,
            flush=True,
        )
    elif done * 10 // total > (done - 1) * 10 // total:
        print(f"[{done}/{total}] {label}", file=sys.stderr, flush=True)
