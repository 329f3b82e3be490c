"""Records what a release offers, for the tests in tests/frozen. See the README there."""

import json
import shutil
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import browser
import published
import results

from regelwerk.cli.main import COMMANDS
from regelwerk.load.library import load_library


def options_by_command() -> dict[str, dict[str, list[str]]]:
    """Each command's options, with their choices."""
    found = {}
    for command in COMMANDS:
        parser = ArgumentParser(add_help=False)
        import_module(f"regelwerk.cli.{command}").configure(parser)
        found[command] = {
            option: list(action.choices or [])
            for action in parser._actions
            for option in action.option_strings
        }
    return found


def write(path: Path, recorded: list[object] | dict[str, object]) -> None:
    """JSON with one entry on each line, which is small and can still be searched."""

    def compact(value: object) -> str:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    if isinstance(recorded, dict):
        ends, lines = "{}", [f"{compact(key)}:{compact(value)}" for key, value in recorded.items()]
    else:
        ends, lines = "[]", [compact(entry) for entry in recorded]
    path.write_text("\n".join([ends[0], ",\n".join(lines), ends[1], ""]), "utf-8")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path, help="the unpacked release, which is also on PYTHONPATH")
    parser.add_argument("build", type=Path, help="the release's build of its own rules")
    parser.add_argument("out", type=Path, help="a new folder under tests/frozen")
    arguments = parser.parse_args()
    release, build, out = arguments.release.resolve(), arguments.build.resolve(), arguments.out
    if not Path(import_module("regelwerk").__file__).is_relative_to(release):
        parser.error(f"Put {release} on PYTHONPATH, so that the release itself is recorded.")
    if out.exists():
        parser.error(f"{out} exists, and a recording is never replaced.")
    rules = shutil.copytree(release / "rules", out / "rules", copy_function=shutil.copyfile)
    library = load_library(rules).library
    games = results.games(library, rules)
    write(out / "options.json", options_by_command())
    write(out / "games.json", games)
    write(out / "armies.json", results.armies(games, rules, release / "examples/army.yaml"))
    write(out / "tournaments.json", results.tournaments(rules))
    write(out / "stamps.json", published.stamps(library, build))
    write(out / "anchors.json", published.anchors(build))
    write(out / "addresses.json", published.addresses(library, build))
    write(out / "browser.json", browser.entries(build, games))


if __name__ == "__main__":
    main()
