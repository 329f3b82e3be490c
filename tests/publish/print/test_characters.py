"""Symbols print from the fallback font, `check` knows what no font has, and no name stops an event."""

import json
import subprocess
import sys

import pytest
from support.command import regelwerk
from support.libraries import BOOK, SCENARIO, write_library
from support.pdfs import fonts, letters, printed, text_of

from regelwerk.language.stand_ins import with_stand_ins
from regelwerk.render.print.slips import SlipLabel

RAID = "demo/scenarios/raid.yaml"
SYMBOLS = "♠♥♦♣♤ ⚀⚁⚂⚃⚄⚅ ★☆ ←↑→↓↔⇒➔ ✓✔✗☐☑ ①⑩❶ ⚔☠⚑●■▲"
TOURNAMENT = "confrontation-turnier-2008"


def findings(folder, files):
    run = regelwerk("check", write_library(folder, files), "--json")
    return [(one["severity"], one["code"], one["line"], one["column"]) for one in json.loads(run.out)]


def test_common_symbols_are_printed_and_letters_keep_their_font(tmp_path):
    files = {RAID: SCENARIO.replace("Place five chests.", f"Place {SYMBOLS} **★** *♠* ♥\ufe0f")}
    assert findings(tmp_path, files) == []
    card = printed(tmp_path, files)["pdf/en/demo/raid.pdf"]
    assert letters(SYMBOLS) in letters(text_of(card))
    assert {name[8:14] for name, _ in fonts(card)} == {"Source", "DejaVu"}


@pytest.mark.parametrize(
    ("files", "line", "column"),
    [
        ({RAID: SCENARIO.replace("Place five chests.", ">-\n  Place five\n  big 🎲 chests.")}, 5, 7),
        ({"demo/book.yaml": BOOK.replace("Nobody", "No 山 body")}, 6, 36),
        ({"demo/book.yaml": BOOK.replace("edition: 1", "edition: 山")}, 5, 10),
    ],
    ids=["wrapped text", "authors", "edition"],
)
def test_check_refuses_a_printed_character_where_it_was_typed(tmp_path, files, line, column):
    assert findings(tmp_path, files) == [("error", "missing-character", line, column)]


def test_a_character_that_only_the_site_shows_is_a_warning(tmp_path):
    files = {RAID: SCENARIO.replace("label: Chests,", "label: Chests, note: Roll 🎲,")}
    assert findings(tmp_path, files) == [("warning", "missing-character", 6, 40)]


def test_check_finds_it_without_the_typesetter(tmp_path):
    rules = write_library(tmp_path, {RAID: SCENARIO.replace("five", "🎲")})
    script = "import sys; sys.modules['weasyprint'] = None; from regelwerk.cli.main import main; main()"
    run = subprocess.run([sys.executable, "-c", script, "check", rules], capture_output=True, text=True)
    assert "error: No print font has `🎲`" in run.stdout + run.stderr


@pytest.mark.parametrize(
    ("name", "shown"),
    [("王伟", "WangWei"), ("Kai 🐉", "Kai :dragon:"), ("Ζωή Łuk", "Ζωή Łuk"), ("A\ue123", "A?")],
)
def test_stand_ins(name, shown):
    assert with_stand_ins(name) == shown
    assert list(SlipLabel(players=(name,)).fields()) == [("a", shown, False)]


@pytest.mark.parametrize("command", ["standings", "pair"])
def test_names_in_any_script_reach_the_wall_and_the_spreadsheet(tmp_path, command):
    sheet, pdf, csv = (tmp_path / name for name in ("results.csv", "out.pdf", "out.csv"))
    rows = [
        "Runde;Spieler A;Spieler B;VP A;VP B;AP A;AP B;Bonus A;Bonus B",
        "1;Kai 🐉;שרה;2;1;0;0;0;0",
        "1;王伟;김민준＜;2;0;0;0;0;0",
    ]
    sheet.write_text("\n".join(rows), "utf-8")
    run = regelwerk(command, sheet, "--book", TOURNAMENT, "--out", pdf, "--out", csv)
    assert run.status == 0, run.err
    assert all(name in text_of(pdf.read_bytes()) for name in ("WangWei", "Kai :dragon:", "GimMinJun<"))
    assert "王伟" in csv.read_text("utf-8-sig")
    assert "results.csv:3:3: warning: No print font has `王伟`, so the PDF shows `WangWei`" in run.err


def test_an_army_sheet_takes_any_name(tmp_path):
    army, pdf = tmp_path / "army.yaml", tmp_path / "army.pdf"
    figures = "[{name: 竜 Hauptmann, cost: 58, kind: character}]"
    entries = f"entries: {{army_ap: 300, figures: {figures}}}"
    army.write_text(f"format: 1\nplayer: 王伟\nbook: {TOURNAMENT}\n{entries}\n", "utf-8")
    run = regelwerk("army", army, "--out", pdf)
    assert "army.yaml:2:9: warning: No print font has `王伟`" in run.err
    assert all(name in text_of(pdf.read_bytes()) for name in ("WangWei", "Long Hauptmann"))
