"""The desk's rules under Node, held to those of the commands."""

import random
from datetime import date
from types import SimpleNamespace

import pytest
from support.desk import run_desk
from support.libraries import shipped_library
from support.results_sheets import BOOK_2008, GAMES, HEADER, league, read, run_2008, write_sheet

from regelwerk.diagnostics import InputError
from regelwerk.language.locale import Locale
from regelwerk.load.library import load_library
from regelwerk.load.spreadsheets.results import ResultsSheet, read_results
from regelwerk.load.spreadsheets.sign_ups import SignUps
from regelwerk.model.results import Entrant
from regelwerk.organiser.tournament import OpenTournament
from regelwerk.tournament.default_ranking import ranking_of
from regelwerk.tournament.matching import cheapest_matching
from regelwerk.tournament.standings import standings
from regelwerk.tournament.tie_breaks import TIE_BREAK_KINDS

EVERY_KIND = """\
ranking:
  game: match
  columns: {points: {heading: Points}}
  order:
    - total: league_points
    - {direct_game: points, label: Direct}
    - {wins: points, label: Wins}
    - {opponents_mean: league_points, label: SoS}
    - {extended_opponents_mean: league_points, label: Extended}
    - {ratio: points, divided_by: league_points, label: Ratio}
    - {mean: painting, label: Mean, lowest_first: yes}
    - {opponents_total: points, label: Opponents}
  extra_points: {painting: {heading: Painting, adds_to: league_points}}
  bye: {a: {points: 3}}
  no_show: {a: {points: 1}, b: {points: 2}}
  disqualification: {a: {points: 0}}
"""
DICE = random.Random(16)


def both(**pairs):
    return {side: {name: str(pair[seat]) for name, pair in pairs.items()} for seat, side in enumerate("ab")}


RESULTS = {
    BOOK_2008: [
        both(victory_points=(own, other), destroyed_ap=DICE.choices([0, 50, 100], k=2), bonus=(0, 50))
        for own in range(4)
        for other in range(4 - own)
    ],
    "alkemy": [both(points=(16, 9)), both(points=(2.5, 3)), both(points=(20, 16), awarded=("draw", "draw"))],
    "demo": [both(points=(own, other)) for own in range(4) for other in range(4)],
}
FIELDS = [(4, 3, True), (5, 6, False), (7, 7, True), (8, 4, False), (13, 5, False), (32, 4, False)]


@pytest.mark.parametrize("name", RESULTS)
def test_whole_events_have_the_same_pairings_tables_and_standings(name, tmp_path):
    rules = league(tmp_path / "rules", {"demo/tournament.yaml": EVERY_KIND})
    library = load_library(rules).library if name == "demo" else shipped_library()
    book, path = library.books[name], tmp_path / "sheet.csv"
    ranking = ranking_of(book, library)
    assert name != "demo" or {one.kind for one in ranking.order} == set(TIE_BREAK_KINDS)
    events = [
        {"book": name, "seed": seed, "count": count, "rounds": rounds, "allAgainstAll": everyone}
        for seed, (count, rounds, everyone) in enumerate(FIELDS, len(name))
    ]
    played = run_desk(library, "play_events.js", [{**event, "results": RESULTS[name]} for event in events])
    for planned, rounds in zip(events, played, strict=True):
        title, sheet = SimpleNamespace(original=f"Cup {planned['seed']}"), ResultsSheet()
        event = SimpleNamespace(name=title, date=date(2027, 3, 13), all_against_all=planned["allAgainstAll"])
        for found in rounds:
            sign_ups = SignUps(tuple(Entrant(**player) for player in found["playing"]))
            tournament = OpenTournament(
                path, book, event, ranking, Locale(library, "en"), sheet, sign_ups, []
            )
            pairing, tables = tournament.paired(tuple(one.name for one in sign_ups.entrants), None)
            games = sorted([table, *pair] for table, pair in zip(tables, pairing.pairs, strict=True))
            assert found["games"] == games + [[None, pairing.bye]] * bool(pairing.bye)

            path.write_text(found["sheet"], "utf-8")
            sheet = read_results(path, library, ranking)
            expected = [
                [one.rank, one.player, one.games, [f"{n.numerator}/{n.denominator}" for n in one.figures]]
                for one in standings(sheet.scores, ranking.order)
            ]
            assert found["standings"] == expected
            assert found["reread"] == [[], [], expected]
            assert {one.code for one in sheet.warnings} <= {"similar-names"}


def test_a_matching_costs_what_the_librarys_does():
    dice = random.Random(3)
    shapes = [(2 * dice.randint(1, 15), dice.choice([2, 10, 1000])) for _ in range(300)]
    graphs = [[[dice.randrange(most) for _ in range(size)] for _ in range(size)] for size, most in shapes]
    found = run_desk(shipped_library(), "read_lists.js", {"graphs": graphs})["graphs"]
    for costs, matching in zip(graphs, found, strict=True):
        edges = {(low, high): (costs[low][high],) for high in range(len(costs)) for low in range(high)}
        assert sorted(node for edge in matching for node in edge) == list(range(len(costs)))
        least = sum(edges[edge][0] for edge in cheapest_matching(len(costs), edges))
        assert sum(costs[low][high] for low, high in matching) == least


def test_sheets_and_sign_up_lists_are_read_alike(tmp_path):
    rows = [
        *(
            "3;Kai;;0;0;0;0",
            "3;Kai;spielfrei;0;0;0;0",
            "3;Kai;;1;0;0;0",
            "3;Kai;;2;1;0;0",
            "3;Anna;Eva",
            "3;Anna",
        ),
        *(
            "3;Anna;Eva;2;2;0;0",
            "3;Anna;Eva;1;;0;0",
            "3;Anna;anna;1;0;0;0",
            "2;Anna;Kai;1;0;0;0",
            "Stand: 14 Uhr",
        ),
        *(
            "3;Anna;Eva;1;0;1.200;0",
            "Runde 3;Anna;Eva;1;0;0;0;;;x",
            "3;Anna;Eva;;;;;;;;no-show",
            '3;"Anna;Eva',
        ),
        *(
            "3;Anna;Eva;1;0;0;0;;;-2;krank",
            "3;Anna;Eva;1;0;0;0;;;;;7",
            "x;Anna;Eva;1;0;0;0",
            "3;Freilos;Eva;1;0;0;0",
        ),
    ]
    sheets = ["\r\n".join(["Cup", f"{HEADER};Strafe A;Status B", *GAMES, row]) for row in rows]
    lists = [
        'Teilnehmer\n"Doc" Meier\nMüller, Jörg\n\'=Max',
        "Name,Verein,Volk,Tisch\nAnna,Rudel,Wolfen,3\nBen,,,",
        "Cup\nNr.\tName\tVorname\n1\tLang\tEva",
        "1.;Anna;Wolfen\n2.;Ben;Greifen",
        "1.3\nCup\n7\n2\n1||Eva||Lang||xe|| ||Ulm||Rudel||3||0||1||7||x\n"
        "2||Eva||Lang||evi|| || || ||0||0||0||0||x",
    ]
    found = run_desk(
        shipped_library(), "read_lists.js", {"book": BOOK_2008, "sheets": sheets, "signUps": lists}
    )
    path, order = tmp_path / "file", shipped_library().books[BOOK_2008].ranking.order

    def by_the_commands(text):
        path.write_text(text, "utf-8")
        try:
            sheet = read(path, or_names=True)
        except InputError:
            return None
        if sheet.sign_ups:
            return [[one.name, one.club, one.table] for one in sheet.sign_ups.entrants]
        return [[[one.player, *one.figures] for one in standings(sheet.scores, order)], bool(sheet.warnings)]

    assert dict(zip(rows, found["sheets"], strict=True)) == dict(
        zip(rows, map(by_the_commands, sheets), strict=True)
    )
    assert found["signUps"] == [by_the_commands(text) for text in lists]
    assert 5 < found["sheets"].count(None) < len(rows) - 5


def test_both_write_the_same_results_for_t3(tmp_path):
    gip = "1.3\nCup\n7\n2\n1||Jörg||Müller||jm||Wolfen||Ulm||Rudel||3||0||1||7||x\n"
    gip += "2||Anna|| || || || || ||0||0||0||0||x"
    sheet, players, gep = write_sheet(tmp_path, *GAMES), tmp_path / "cup.gip", tmp_path / "cup.gep"
    players.write_text(gip, "iso-8859-1")
    assert run_2008("standings", sheet, "--players", players, "--out", gep).status == 0
    request = {"book": BOOK_2008, "t3": [[gip, sheet.read_text("utf-8")]]}
    first, *records = run_desk(shipped_library(), "read_lists.js", request)["t3"][0].splitlines()
    assert first == "#GoePP-Exportdatei, v1.3.3 Export vom 13.03.2027||x"
    assert records == gep.read_text("iso-8859-1").splitlines()[1:] and len(records) == 3
