"""Results sheets for tests, and a small book with tournament rules of its own."""

import io
import json

from openpyxl import Workbook

from regelwerk.load.spreadsheets.results import read_results
from support.command import regelwerk
from support.libraries import shipped_library, write_library

BOOK_2008 = "confrontation-turnier-2008"
HEADER = "Runde;Spieler A;Spieler B;VP A;VP B;AP A;AP B;Bonus A;Bonus B"
GAMES = [
    "1;Anna;Jörg Müller;3;0;250;120;50;0",
    "1;Clara;Dirk;1;1;100;130;;",
    "1;Eva;;;;;;;",
    "2;Anna;Eva;2;1;200;180;0;100",
    "2;Dirk;Jörg Müller;0;1;40;90;0;25",
    "2;Clara;;;;;;;",
]

TOURNAMENT = """\
ranking:
  game: match
  columns:
    points: {heading: Points}
  order:
    - total: league_points
    - {opponents_total: league_points, label: Strength of schedule}
    - total: points
  bye:
    a: {points: 3}
"""

MATCH = """\
title: Match
players: 2
inputs:
  points: {label: Points, range: 0-3}
values:
  league_points:
    label: League points
    gives: 1 if points > opponent.points else 0.5 if points == opponent.points else 0
examples:
  - {a: {points: 3}, expect: {league_points: [1, 0]}}
"""


def league(folder, files=None):
    return write_library(
        folder, {"demo/tournament.yaml": TOURNAMENT, "demo/calculations/match.yaml": MATCH, **(files or {})}
    )


def write_sheet(folder, *rows, header=HEADER):
    path = folder / "results.csv"
    path.write_text("\n".join([header, *rows]) + "\n", "utf-8")
    return path


def workbook(*tabs):
    book, content = Workbook(), io.BytesIO()
    book.remove(book.active)
    for rows in tabs:
        tab = book.create_sheet()
        for row in rows:
            tab.append(row)
    book.save(content)
    return content.getvalue()


def cells(line):
    return [int(cell) if cell.isdigit() else cell or None for cell in line.split(";")]


def read(path, or_names=False):
    library = shipped_library()
    return read_results(path, library, library.books[BOOK_2008].ranking, or_names)


def run_2008(command, *words):
    return regelwerk(command, *words, "--book", BOOK_2008)


def json_2008(command, *words):
    run = run_2008(command, *words, "--json")
    assert run.status == 0, run.err
    return json.loads(run.out)
