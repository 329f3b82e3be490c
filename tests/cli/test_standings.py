import json
import os

import pytest
from pypdf import PdfReader
from support.command import regelwerk
from support.libraries import write_library
from support.results_sheets import GAMES, json_2008, league, run_2008, write_sheet


def test_json_is_as_the_contract_says(tmp_path):
    assert json_2008("standings", write_sheet(tmp_path, *GAMES)) == [
        {"rank": 1, "player": "Anna", "ranking_points": 16, "reaper_points": 200},
        {"rank": 2, "player": "Clara", "ranking_points": 11, "reaper_points": -30},
        {"rank": 3, "player": "Eva", "ranking_points": 9, "reaper_points": 80},
        {"rank": 4, "player": "Dirk", "ranking_points": 7, "reaper_points": -20},
        {"rank": 5, "player": "Jörg Müller", "ranking_points": 6, "reaper_points": -55},
    ]


def test_ties_go_by_reaper_points_then_opponents_and_are_then_shared(tmp_path):
    rows = [
        "1;Anna;Udo;1;0;0;0",
        "1;Zoe;Pia;1;0;0;0",
        "1;Yves;Max;1;0;0;0;10;0",
        "1;Dirk;Olaf;1;0;0;0",
        "2;Pia;Kim;0;1;0;0;0;5",
    ]
    ranked = [(one["rank"], one["player"]) for one in json_2008("standings", write_sheet(tmp_path, *rows))]
    assert ranked[:6] == [(1, "Yves"), (2, "Kim"), (3, "Zoe"), (4, "Anna"), (4, "Dirk"), (6, "Pia")]


def test_another_book_has_its_own_columns_and_tie_breaks(tmp_path):
    sheet = write_sheet(tmp_path, "1,Ann,Bob,2,2", "1,Cy", header="Round,Player A,Player B,Points A,Points B")
    run = regelwerk("standings", sheet, "--book", "demo", "--rules", league(tmp_path / "rules"), "--json")
    assert json.loads(run.out) == [
        {"rank": 1, "player": "Cy", "league_points": 1, "points": 3},
        {"rank": 2, "player": "Ann", "league_points": 0.5, "points": 2},
        {"rank": 2, "player": "Bob", "league_points": 0.5, "points": 2},
    ]


def test_a_book_without_a_ranking_gets_the_default_and_says_so(tmp_path):
    rows = ["1,Ann,Bob,3,1", "1,Cy,Di,2,2", "1,Ed,Flo,20,16,draw", "1,Gus,Hal,0,5,gus", "1,Ivy"]
    sheet = write_sheet(tmp_path, *rows, header="Round,Player A,Player B,VP A,Points B,Winner")
    run = regelwerk("standings", sheet, "--book", "demo", "--rules", write_library(tmp_path / "r"), "--json")
    points = {one["player"]: one["ranking_points"] for one in json.loads(run.out)}
    assert points == {"Ann": 3, "Gus": 3, "Ivy": 3, "Cy": 1, "Di": 1, "Ed": 1, "Flo": 1, "Bob": 0, "Hal": 0}
    assert "default ranking applies: 3 for a win, 1 for a draw, 0 for a loss" in run.err


def test_warnings_and_errors_stay_out_of_the_json(tmp_path):
    run = run_2008("standings", write_sheet(tmp_path, *GAMES, "3;Klara;Eva;1;0;0;0"), "--json")
    assert len(json.loads(run.out)) == 6 and "`Klara` is nearly `Clara`" in run.err
    run = run_2008("standings", write_sheet(tmp_path, *GAMES, "3;Clara;Eva;3;1;0;0"), "--json")
    assert (run.status, run.out) == (1, "") and "Row 8: 3:1" in run.err


def test_the_terminal_gets_a_table_in_the_chosen_language(tmp_path):
    lines = run_2008("standings", write_sheet(tmp_path, *GAMES), "--language", "en").out.splitlines()
    assert lines[0] == "Standings after round 2"
    assert lines[3].split() == ["1", "Anna", "2", "16", "200", "15"]


def test_names_stay_text_in_csv_and_pdf(tmp_path):
    sheet = write_sheet(tmp_path, "1;=1+1;@Ben;3;0;0;20", "1;+<b>Eva</b>;-{{Udo}};2;1;0;0", f"1;{'W' * 80}")
    before = sheet.read_bytes()
    assert run_2008("standings", sheet, "--out", tmp_path / "o.csv", "--out", tmp_path / "o.pdf").status == 0
    lines = (tmp_path / "o.csv").read_text("utf-8-sig").splitlines()
    assert [lines[1], lines[2], lines[4], lines[5]] == [
        "1;'=1+1;1;9;-20;0",
        "2;'+<b>Eva</b>;1;7;0;3",
        "4;'-{{Udo}};1;3;0;7",
        "5;'@Ben;1;0;20;9",
    ]
    text = PdfReader(tmp_path / "o.pdf").pages[0].extract_text()
    assert "Rangliste nach Runde 1" in text and "+<b>Eva</b>" in text and "-{{Udo}}" in text
    assert sheet.read_bytes() == before


@pytest.mark.parametrize("command", ["standings", "pair"])
@pytest.mark.parametrize(
    "make", [None, os.link, os.symlink, lambda old, new: new.write_bytes(old.read_bytes())]
)
def test_no_sheet_is_ever_overwritten(tmp_path, command, make):
    sheet = write_sheet(tmp_path, *GAMES)
    before, out = sheet.read_bytes(), tmp_path / "other.csv" if make else sheet
    if make:
        make(sheet, out)
    run = run_2008(command, sheet, "--out", out)
    assert run.status == 1 and "never" in run.err
    assert sheet.read_bytes() == out.read_bytes() == before


def test_an_unknown_kind_of_output_is_wrong_usage(tmp_path):
    assert run_2008("standings", write_sheet(tmp_path), "--out", tmp_path / "o.xlsx").status == 2
