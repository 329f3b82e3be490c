"""The results that a release gives: games, army verdicts, standings and pairings."""

import contextlib
import io
import json
from itertools import islice
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from games import random_games, worked_examples
from ruamel.yaml import YAML

import regelwerk
from regelwerk.cli.main import main
from regelwerk.model.library import Library

TOURNAMENT_BOOK = "confrontation-turnier-2008"
ARMY_LIST = f"{TOURNAMENT_BOOK}/armeeliste"
PLAYERS = ["Anna", "Ben", "Clara", "Dirk", "Eva", "Finn", "Götz", "Hana", "Ivo", "Jörg", "Kai", "Lea", "Zoë"]
HEADINGS = {
    ";": "Runde;Spieler A;Spieler B;VP A;VP B;AP A;AP B;Bonus A;Bonus B",
    ",": "Round,Player A,Player B,VP A,VP B,AP A,AP B,Bonus A,Bonus B",
}
STEP_KEYS = ["id", "player", "round", "row", "value"]


def games(library: Library, rules: Path) -> list[dict[str, Any]]:
    """A refused game has no `result`. The first possible game of each calculation keeps its steps."""
    recorded = []
    for book in library.books.values():
        for calculation in book.all_calculations.values():
            name = f"{book.id}/{calculation.id}"
            calculator = regelwerk.Calculator(name, rules)
            played = [_play(calculator, name, given) for given in worked_examples(calculation)]
            wanted = {True: 30, False: 30} if name == ARMY_LIST else {True: 16, False: 3}
            for given in islice(random_games(calculation, Random(name)), 600):
                game = _play(calculator, name, given)
                if wanted["result" in game] and game not in played:
                    wanted["result" in game] -= 1
                    played.append(game)
                if not any(wanted.values()):
                    break
            for game in [game for game in played if "result" in game][1:]:
                del game["steps"]
            recorded += played
    return recorded


def _play(calculator: regelwerk.Calculator, name: str, given: dict[str, Any]) -> dict[str, Any]:
    try:
        result = calculator.result(given)
    except regelwerk.ImpossibleGame:
        return {"calculation": name, "given": given}
    steps = [[step[key] for key in STEP_KEYS] for step in result.pop("steps")]
    return {"calculation": name, "given": given, "result": result, "steps": steps}


def armies(games: list[dict[str, Any]], rules: Path, example: Path) -> list[dict[str, Any]]:
    files = [example.read_text("utf-8")]
    refused = [game["given"] for game in games if game["calculation"] == ARMY_LIST and "result" not in game]
    for entries in refused[-4:]:
        text, writer = io.StringIO(), YAML(typ="safe")
        writer.dump({"format": 1, "book": TOURNAMENT_BOOK, "player": "Zoë", "entries": entries}, text)
        files.append(text.getvalue())
    recorded = [{"file": file, "verdict": _printed(["army", "army.yaml"], file, rules)} for file in files]
    for army in recorded:
        for breach in army["verdict"]["breaches"]:
            del breach["message"]
    return recorded


def tournaments(rules: Path) -> list[dict[str, Any]]:
    """Events that the release pairs itself."""
    recorded = []

    def run(sheet: str, command: str, *options: str, keep: bool = True) -> Any:
        words = [command, "sheet.csv", "--book", TOURNAMENT_BOOK, *options]
        printed = _printed(words, sheet, rules)
        if keep:
            recorded.append({"words": words, "sheet": sheet, "printed": printed})
        return printed

    for count, separator, seed in [(13, ";", "0"), (6, ",", "7")]:
        dice, rows = Random(count), [HEADINGS[separator]]
        pairing = run("\n".join(PLAYERS[:count]), "pair", "--seed", seed)
        for number in range(1, 5):
            for players in pairing["pairs"]:
                points = dice.choice([(3, 0), (2, 1), (1, 1), (0, 0), (1, 2), (0, 2), (1, 0)])
                others = [*dice.choices(range(0, 400, 10), k=2), *dice.choices(["", 0, 50, 100], k=2)]
                rows.append(separator.join(map(str, [number, *players, *points, *others])))
            if pairing["bye"]:
                rows.append(separator.join([str(number), pairing["bye"], *[""] * 7]))
            sheet = "\n".join(rows)
            changes = ["--drop", "Ben", "--drop", "Eva", "--add", "Max"] if number == 2 else []
            pairing = run(sheet, "pair", "--seed", seed, *changes, keep=number % 2 == 0)
            if number in (1, 4):
                run(sheet, "standings")
    return recorded


def _printed(words: list[str], content: str, rules: Path) -> Any:
    """`words[1]` is the file that holds `content`."""
    out, rules = io.StringIO(), rules.resolve()
    with TemporaryDirectory() as folder, contextlib.chdir(folder), contextlib.redirect_stdout(out):
        Path(words[1]).write_text(content, "utf-8")
        main([*words, "--rules", str(rules), "--json"])
    return json.loads(out.getvalue())
