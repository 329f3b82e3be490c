"""Make a small working library for a game of your own.

The options end up in FOLDER/rules/library.yaml, where they can be changed later. Nothing is overwritten.
"""

import shlex
from argparse import ArgumentParser, Namespace
from pathlib import Path

from regelwerk.cli.common import UsageError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path)
    parser.add_argument("--title", help="the game's name (default: from the folder's)")
    parser.add_argument(
        "--languages", metavar="LANGS", default="en", help="such as de or de,en (default: en)"
    )
    parser.add_argument(
        "--colours", metavar="PRIMARY,ACCENT", default="23395b,a8431c", help="default: 23395b,a8431c"
    )
    parser.add_argument("--logo", metavar="FILE", type=Path, help="a PNG or JPEG picture, which is copied")
    parser.add_argument("--site-url", metavar="URL", help="where the site will be published")
    parser.add_argument(
        "--refresh-schemas",
        action="store_true",
        help="only renew FOLDER/schemas, after an upgrade of Regelwerk",
    )


def run(arguments: Namespace) -> int:
    from regelwerk.starter.library import StarterChoices, create_library, refresh_schemas

    folder = arguments.folder
    if arguments.refresh_schemas:
        refresh_schemas(folder)
        print(f"Refreshed {folder / 'schemas'}.")
        return 0
    languages = list(dict.fromkeys(arguments.languages.replace(",", " ").split()))
    colours = [f"#{colour.lstrip('#')}" for colour in arguments.colours.replace(",", " ").split()]
    if not languages:
        raise UsageError("--languages needs at least one, such as de or de,en")
    if len(colours) != 2:
        raise UsageError("--colours needs two, such as 23395b,a8431c")
    name = folder.resolve().name.replace("-", " ").replace("_", " ")
    title = " ".join((arguments.title or "").split()) or name[:1].upper() + name[1:]
    create_library(folder, StarterChoices(title, languages, colours, arguments.logo, arguments.site_url))
    print(f"Made {folder / 'rules'}. To see it:\n\n  cd {shlex.quote(str(folder))}\n  regelwerk serve")
    return 0
