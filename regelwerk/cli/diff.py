"""Tell what has changed for players between two editions.

OLD and NEW are folders of books, or git revisions of the library that --rules names:
`regelwerk diff HEAD rules` tells what has changed since the last commit.
Words that went are marked [-so-], and words that came {+so+}.
"""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from regelwerk import pipeline
from regelwerk.cli.common import add_language_option
from regelwerk.diagnostics import InputError, has_errors, printable
from regelwerk.load.library import load_library
from regelwerk.model.library import Library


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("old", metavar="OLD", help="a folder of books or a git revision")
    parser.add_argument("new", metavar="NEW", help="the same")
    parser.add_argument(
        "--rules", metavar="RULES", default="rules", help="where revisions have the library (default: rules)"
    )
    add_language_option(parser)


def run(arguments: Namespace) -> int:
    from regelwerk.changes.report import describe_changes

    rules = pipeline.rules_folder(arguments.rules)
    old, _ = _edition(arguments.old, rules)
    new, exported = _edition(arguments.new, rules)
    for line in describe_changes(old, pipeline.locale(new, arguments.language)):
        named = line.replace(exported, f"{arguments.new}:{rules}") if exported else line
        print(printable(named))
    return 0


def _edition(name: str, rules: Path) -> tuple[Library, str]:
    """Read but not proven, as a change often mends a fault. With the folder that stood for a revision."""
    from regelwerk.load.revisions import export_revision

    if name and Path(name).is_dir():
        return _load(pipeline.rules_folder(name), None), ""
    with TemporaryDirectory() as folder:
        export_revision(name, rules, Path(folder))
        return _load(Path(folder), f"{name}:{rules}"), folder


def _load(folder: Path, shown: str | None) -> Library:
    loaded = load_library(folder)
    if has_errors(loaded.diagnostics):
        errors = [one for one in loaded.diagnostics if one.severity == "error"]
        files = [one.place.file.replace(str(folder), shown or str(folder), 1) for one in errors]
        raise InputError(
            *(
                replace(one, place=replace(one.place, file=file))
                for one, file in zip(errors, files, strict=True)
            )
        )
    return loaded.library
