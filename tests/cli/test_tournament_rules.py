"""Forfeits, sign-up lists, lots and tables, through `pair` and `standings`."""

import json
import random
from collections import Counter
from itertools import combinations

import pytest
from openpyxl import load_workbook
from support.command import regelwerk
from support.libraries import shipped_library
from support.results_sheets import (
    BOOK_2008,
    GAMES,
    HEADER,
    TOURNAMENT,
    cells,
    json_2008,
    league,
    read,
    run_2008,
    workbook,
    write_sheet,
)

from regelwerk.diagnostics import InputError
from regelwerk.model.results import Pairing, Score
from regelwerk.tournament.lots import event_seed
from regelwerk.tournament.pairing import pair
from regelwerk.tournament.standings import standings
from regelwerk.tournament.tables import assign_tables

FULL = f"{HEADER};Tisch;Strafe A;Strafe B;Status A;Status B"
GIP = (
    "1.3\r\nCup\r\n4711\r\n3\r\n11||Jörg||Müller||jm||Wolfen||Köln||Rudel||3||0||1||20||x\r\n"
    "12||Eva||Lang||xeva||Greifen||Bonn|| ||0||0||0||0||x\r\n"
    "13||Eva||Lang||evi|| ||Ulm||Rudel||3||0||1||7||x\r\n"
).encode("iso-8859-1")


def table_of(path):
    results = read(path)
    ranked = standings(results.scores, shipped_library().books[BOOK_2008].ranking.order)
    return {one.player: one.figures[:2] for one in ranked}, [one.code for one in results.warnings]


@pytest.mark.parametrize(
    ("row", "expected", "warnings"),
    [
        ("1;Kai;Eva;2;0;90;40;;;1;;;aufgegeben;", {"Eva": (9, -50), "Kai": (0, 50)}, []),
        ("1;Kai;Eva;;;;;;;1;;;;Conceded", {"Kai": (9, 0), "Eva": (0, 0)}, []),
        ("1;Kai;Eva;;;;;;;1;;;nicht erschienen;", {"Eva": (6, 0), "Kai": (0, 0)}, []),
        ("1;Kai;Eva;;;;;;;1;;;no-show;no show", {"Eva": (0, 0), "Kai": (0, 0)}, []),
        ("1;Kai;;;;;;;;;;;nicht erschienen;", {"Kai": (0, 0)}, []),
        ("1;Kai;Eva;2;1;0;0;;;1;2;;;", {"Kai": (5, 0), "Eva": (3, 0)}, []),
        (
            "1;Kai;Eva;2;1;0;0;;;1;-2;gelb;;",
            {"Kai": (5, 0), "Eva": (3, 0)},
            ["cell-left-out", "negative-penalty"],
        ),
        ("1;Kai;Eva;2;1;0;0;;;1;;;krank;", {"Kai": (7, 0), "Eva": (3, 0)}, ["unknown-status"]),
        ("1;Kai;;0;0;0;0", {"Kai": (0, 0)}, ["absent-player"]),
        ("1;Kai;spielfrei;0;0;0;0", {"Kai": (6, 0)}, []),
        ("1;Kai;(Freilos)", {"Kai": (6, 0)}, []),
        ("1;Kai;Eva;2;1;0;0;;;1;;;;;5", {"Kai": (7, 0), "Eva": (3, 0)}, ["column-left-out"]),
    ],
)
def test_a_row_counts_as_the_book_says(tmp_path, row, expected, warnings):
    found, codes = table_of(write_sheet(tmp_path, row, header=FULL))
    assert (found, sorted(codes)) == (expected, warnings)


def test_a_disqualified_player_is_last_and_plays_no_more(tmp_path):
    sheet = write_sheet(
        tmp_path, *GAMES, "3;Anna;Clara;3;0;0;0;;;;;;disqualifiziert", "3;Eva;Dirk;1;0;0;0", header=FULL
    )
    last = json_2008("standings", sheet)[-1]
    assert (last["player"], last["ranking_points"], last["disqualified"]) == ("Anna", 16, True)
    assert "Anna" not in json.dumps(json_2008("pair", sheet))


def test_extra_points_and_a_no_show_are_the_books_to_define(tmp_path):
    rules = TOURNAMENT + "  no_show: {a: {points: 1}, b: {points: 2}}\n"
    rules += "  extra_points: {painting: {heading: Painting, at_most: 5, adds_to: league_points}}\n"
    words = [
        "--book",
        "demo",
        "--rules",
        league(tmp_path / "rules", {"demo/tournament.yaml": rules}),
        "--json",
    ]
    header = "Round,Player A,Player B,Points A,Points B,Painting A,Status B"
    sheet = write_sheet(tmp_path, "1,Ann,Bob,,,4,no show", header=header)
    table = json.loads(regelwerk("standings", sheet, *words).out)
    assert [(one["league_points"], one["points"]) for one in table] == [(5, 2), (0, 1)]
    sheet = write_sheet(tmp_path, "1,Ann,Bob,1,1,4", "2,Ann,Bob,1,1,4", header=header)
    assert "now has 8 points for `Painting`" in regelwerk("standings", sheet, *words).err


def test_pasted_pairings_leave_the_standings_as_they_were_and_hold_up_the_next_round(tmp_path):
    before = json_2008("standings", write_sheet(tmp_path, *GAMES))
    sheet = write_sheet(tmp_path, *GAMES, "3;Anna;Clara;;;;;;", "3;Eva;Dirk;;;;;;", "3;Jörg Müller;;;;;;;")
    run = run_2008("standings", sheet, "--json")
    assert json.loads(run.out) == before and "2 games, in these rows: 8, 9" in run.err
    assert "Row 8: This game has no result yet" in run_2008("pair", sheet).err


def test_a_tab_without_headings_and_a_hidden_tab_are_left_out_aloud(tmp_path):
    path, rows = tmp_path / "results.xlsx", [cells(line) for line in (HEADER, *GAMES)]
    path.write_bytes(workbook(rows[:2], rows[4:5], [rows[0], rows[2]]))
    book = load_workbook(path)
    book.worksheets[2].sheet_state = "hidden"
    book.save(path)
    found, codes = table_of(path)
    assert (list(found), codes) == (["Anna", "Jörg Müller"], ["tab-left-out"] * 2)


@pytest.mark.parametrize(
    ("content", "club"),
    [
        ('Teilnehmer\n"Doc" Meier\nEva Lang', ""),
        ('Players\n"Doc" Meier\nEva Lang', ""),
        ('Name;Verein;Volk;Bezahlt\n"Doc" Meier;Rudel;Wolfen;ja\nEva Lang;;Greifen;', "Rudel"),
        ('Name,Verein,Volk,Bezahlt\n"Doc" Meier,Rudel,Wolfen,ja\nEva Lang,,Greifen,', "Rudel"),
        ('Name,Armee\n"""Doc"" Meier",Wolfen\nEva Lang,Greifen', ""),
        (
            'Cup 2027\nNr.\tName\tVorname\tTeam\n1\tMeier\t"Doc" \tRudel\n2\tLang\tEva'.replace(
                '"Doc" ', '"""Doc"""'
            ),
            "Rudel",
        ),
    ],
)
def test_a_real_sign_up_list_gives_names_and_clubs(tmp_path, content, club):
    (tmp_path / "list.csv").write_text(content)
    results = read(tmp_path / "list.csv", or_names=True)
    assert [(one.name, one.club) for one in results.sign_ups.entrants] == [
        ('"Doc" Meier', club),
        ("Eva Lang", ""),
    ]
    assert not results.warnings


def test_t3s_sign_ups_are_read_and_its_results_written(tmp_path):
    gip, gep = tmp_path / "cup.gip", tmp_path / "cup.gep"
    gip.write_bytes(GIP)
    assert read(gip, or_names=True).entrants == ("Jörg Müller", "Eva Lang (xeva)", "Eva Lang (evi)")
    sheet = write_sheet(tmp_path, "1;Eva Lang (xeva);Jörg Müller;2;1;10;50", "1;Udo")
    assert "--players" in run_2008("standings", sheet, "--out", gep).err
    assert "do not have them: Udo" in run_2008("standings", sheet, "--players", gip, "--out", gep).err
    assert gep.read_text("iso-8859-1").splitlines()[1:] == [
        "#TID-4711||x",
        "12||Eva||Lang||xeva||Greifen||Bonn|| ||1||7||7||-40||0||0||0||0||0||x",
        "11||Jörg||Müller||jm||Wolfen||Köln||Rudel||3||3||3||40||0||0||0||0||0||x",
    ]
    gip.write_bytes(GIP.rpartition(b"13||")[0])
    with pytest.raises(InputError, match="announces 3 players"):
        read(gip, or_names=True)


def test_the_first_bye_goes_round_the_club():
    members, dice = [f"Member {number}" for number in range(16)], random.Random(1)
    fields = [dice.sample(members, 13) for _ in range(12)]
    byes = Counter(pair([], [], players, event_seed(players)).bye for players in fields)
    assert max(byes.values()) <= 3
    assert event_seed(members) == event_seed(members[::-1]) != event_seed(members, "Cup")


def test_club_mates_are_kept_apart_in_the_first_round():
    clubs = {f"P{number}": "Rudel" if number < 4 else "" for number in range(8)}
    for seed in range(10):
        assert all(clubs[one] != clubs[other] for one, other in pair([], [], clubs, seed, clubs).pairs)


@pytest.mark.parametrize("count", [4, 5, 6, 7, 10])
def test_all_against_all_has_every_game_once(count):
    players, scores = [f"P{number}" for number in range(count)], []
    for number in range(1, count + count % 2):
        pairing = pair(scores, [], players, 3, all_against_all=True)
        seats = [*pairing.pairs, *(game[::-1] for game in pairing.pairs), (pairing.bye, None)]
        scores += [Score(number, *seat) for seat in seats if seat[0]]
    assert sorted((one.player, one.opponent) for one in scores if one.player < (one.opponent or "")) == list(
        combinations(players, 2)
    )


def test_tables_rotate_and_a_fixed_table_stays():
    earlier = [
        Score(1, player, "?", table=table) for player, table in zip("ABCDEF", (1, 2, 1, 2, 3, 3), strict=True)
    ]
    pairing = Pairing(2, (("A", "B"), ("C", "E"), ("D", "F")), None)
    assert assign_tables(pairing, [], {}) == [1, 2, 3]
    assert assign_tables(pairing, earlier, {}) == [3, 2, 1]
    assert assign_tables(pairing, earlier, {"F": 3}) == [1, 2, 3]


def test_the_event_gives_its_name_times_rounds_and_army_size(tmp_path):
    names, rows = (
        write_sheet(tmp_path, "Anna;7", "Ben", "Cleo", "Dirk", header="Name;Tisch"),
        tmp_path / "next.csv",
    )
    run = regelwerk("pair", names, "--event", f"{BOOK_2008}/open", "--out", rows)
    assert "Confrontation-OPEN · Grenzkriege · 9:30 – 11:15 Uhr · Armeegröße (AP): 400" in run.out
    empty = tmp_path / "empty.csv"
    empty.write_text(FULL)
    assert regelwerk("pair", empty, "--event", "open", "--players", names).out == run.out
    header, _, fixed = rows.read_text("utf-8-sig").splitlines()
    assert header == FULL and "Anna" in fixed and fixed.endswith(";7;;;;")
    sheet = write_sheet(tmp_path, *(f"{number};Anna;Ben;1;0;{number * 100};0" for number in range(1, 6)))
    run = regelwerk("standings", sheet, "--event", "open")
    assert run.status == 0 and run.err.count("warning") == 2
    assert "the event ends with round 4" in run.err and "`AP A` is 500. More than 400" in run.err


@pytest.mark.parametrize("book", ["confrontation-szenarien", "alkemy", "saga"])
def test_every_shipped_book_can_be_paired(tmp_path, book):
    sheet = write_sheet(tmp_path, "1;A;B;3;1", "1;C;D;2;0", header="Runde;Spieler A;Spieler B;VP A;VP B")
    assert json.loads(regelwerk("pair", sheet, "--book", book, "--json").out)["pairs"][0] in (
        ["A", "C"],
        ["C", "A"],
    )


def test_a_library_may_still_reword_what_the_released_pack_said(tmp_path):
    library = "format: 1\ntitle: Club\nwording: {event.copies: Prints, sheet.name: Who}\n"
    assert regelwerk("check", league(tmp_path, {"library.yaml": library})).status == 0
