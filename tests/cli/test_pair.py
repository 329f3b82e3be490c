import json

import pytest
from pypdf import PdfReader
from support.results_sheets import GAMES, HEADER, json_2008, run_2008, write_sheet


def seated(pairing):
    return sorted(filter(None, [pairing["bye"], *(name for pair in pairing["pairs"] for name in pair)]))


def test_json_is_as_the_contract_says(tmp_path):
    assert json_2008("pair", write_sheet(tmp_path, *GAMES)) == {
        "round": 3,
        "pairs": [["Anna", "Clara"], ["Eva", "Dirk"]],
        "bye": "Jörg Müller",
    }


def test_the_first_round_is_drawn_from_a_list_of_names(tmp_path):
    names = write_sheet(tmp_path, *"ABCDEFGH", header="Name")
    drawn = json_2008("pair", names)
    assert (drawn["round"], drawn["bye"], seated(drawn)) == (1, None, list("ABCDEFGH"))
    assert drawn == json_2008("pair", names) != json_2008("pair", names, "--seed", "5")


def test_a_late_entry_starts_at_the_bottom_and_a_drop_out_is_gone(tmp_path):
    pairing = json_2008(
        "pair", write_sheet(tmp_path, *GAMES), "--drop", "clara", "--drop", "Eva", "--add", "Udo"
    )
    assert pairing["pairs"] == [["Anna", "Dirk"], ["Jörg Müller", "Udo"]]


def test_who_missed_the_latest_round_stays_out_until_added(tmp_path):
    sheet = write_sheet(tmp_path, *GAMES[:-1])
    run = run_2008("pair", sheet, "--json")
    assert "Clara" not in seated(json.loads(run.out)) and "no row in round 2: Clara" in run.err
    assert "Clara" in seated(json_2008("pair", sheet, "--add", "CLARA"))


def test_a_forced_rematch_gets_a_warning(tmp_path):
    assert "Anna and Jörg Müller meet again" in run_2008("pair", write_sheet(tmp_path, GAMES[0])).err


@pytest.mark.parametrize(
    ("rows", "words", "status", "message"),
    [
        (GAMES, ["--drop", "Klara"], 1, "Did you mean `Clara`?"),
        (GAMES, ["--drop", "Eva", "--add", "eva"], 2, "the same player"),
        (GAMES, ["--add", " "], 2, "1 to 80 characters"),
        (GAMES, ["--add", "Freilos"], 1, "cannot be a player"),
        ([], [], 1, "give a list of names"),
    ],
)
def test_a_round_that_cannot_be_paired_is_refused(tmp_path, rows, words, status, message):
    run = run_2008("pair", write_sheet(tmp_path, *rows), *words)
    assert run.status == status and message in run.err


def test_a_whole_event_runs_on_the_rows_that_pair_writes(tmp_path):
    names = ["=Max", "Müller; Jörg", "Anna", "Ben", "Eva"]
    source = write_sheet(tmp_path, *(f'"{name}"' for name in names), header="Spieler")
    rows, lines = tmp_path / "next.csv", [HEADER]
    for _ in range(3):
        assert run_2008("pair", source, "--out", rows).status == 0
        *games, bye = rows.read_text("utf-8-sig").splitlines()[1:]
        lines += [game.removesuffix(";" * 6) + ";2;1;100;50;0;0" for game in games] + [bye]
        source = tmp_path / "event.csv"
        source.write_text("\n".join(lines), "utf-8")
    table = json_2008("standings", source)
    assert sorted(one["player"] for one in table) == sorted(names)
    assert sum(one["ranking_points"] for one in table) == 3 * (2 * (7 + 3) + 6)


def test_the_wall_gets_tables_and_the_bye(tmp_path):
    run_2008("pair", write_sheet(tmp_path, *GAMES), "--out", tmp_path / "wall.pdf")
    text = " ".join(PdfReader(tmp_path / "wall.pdf").pages[0].extract_text().split())
    assert "Paarungen für Runde 3" in text and "2 Eva Dirk Jörg Müller Freilos" in text
