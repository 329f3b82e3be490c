import json
import subprocess
from pathlib import Path

import pytest
from support.command import regelwerk
from support.libraries import write_library

EXAMPLE = Path(__file__).parents[2] / "examples" / "army.yaml"

FLEET = """\
title: Fleet
inputs:
  ships:
    label: Ships
    fields:
      title: {label: Title, type: text}
      guns: {label: Guns}
      rig: {label: Rig, choices: {sail: Under sail, steam: Steamer}, detail: yes}
values:
  crew: {label: Crew, for_each: ship in ships, by: ship.guns, rows: {0-10: 20, 11-30: 50}}
  guns: {label: All guns, gives: sum(ship.guns for ship in ships)}
require:
  - for_each: ship in ships
    that: ship.guns <= 30
    otherwise: "{ship.title} has {ship.guns} guns."
    rule: size
  - {that: guns <= 50, otherwise: "The fleet has {guns} guns."}
examples:
  - {given: {ships: [{guns: 3}]}, expect: {guns: 3}}
"""
CHAPTER = "number: 4\ntitle: Fleets\nrules:\n  size: {title: Size, text: [{calculation: fleet}]}\n"
FILES = {
    "demo/calculations/fleet.yaml": FLEET,
    "demo/chapters/fleets.yaml": CHAPTER,
    "demo/tournament.yaml": "army_list: fleet\n",
    "library.yaml": "format: 1\ntitle: Tests\nlanguages: [en]\n",
}
HEAD = "format: 1\nbook: demo\nplayer: <b>A & B</b>\nentries:\n  ships:\n"
LEGAL = "    - {title: Swift, guns: 30, rig: steam}\n"
ILLEGAL = "    - {title: Swift, guns: 5}\n" + "    - {title: Bold, guns: 31}\n" * 2


@pytest.fixture
def army(tmp_path):
    def run(ships, *options, files=None, head=HEAD, encoding="utf-8"):
        rules = write_library(tmp_path / "rules", {**FILES, **(files or {})})
        (tmp_path / "list.yaml").write_bytes((head + ships).encode(encoding))
        return regelwerk("army", tmp_path / "list.yaml", "--rules", rules, *options)

    return run


def pdf_text(path):
    return subprocess.run(
        ["pdftotext", "-layout", path, "-"], capture_output=True, text=True, check=True
    ).stdout


def test_the_example_is_legal_and_fits_one_page(tmp_path):
    run = regelwerk("army", EXAMPLE, "--json", "--out", tmp_path / "sheet.pdf")
    found = json.loads(run.out)
    assert (run.status, found["legal"], found["breaches"]) == (0, True, [])
    assert (found["values"]["total_ap"], found["values"]["leader"]) == (398, ["Hauptmann"])
    text = pdf_text(tmp_path / "sheet.pdf")
    assert text.count("\f") == 1
    assert all(words in text for words in ("Runenschwert", "Machtwert:", "398", "Die Liste ist gültig."))


def test_every_breach_comes_once_with_its_lines_and_rule(army):
    run = army(ILLEGAL)
    assert run.status == 1
    assert (
        "list.yaml:7:7: Bold has 31 guns.\n  Further lines: 8\n  Rule 4.1 Size: demo/fleets.html#size\n"
    ) in run.out
    assert run.out.endswith("list.yaml: The fleet has 67 guns.\n\nThe list is illegal.\n")


def test_json_links_to_the_site_and_leaves_out_what_has_no_value(army, tmp_path):
    library = FILES["library.yaml"] + "site_url: https://example.org/rules/\n"
    found = json.loads(army(ILLEGAL, "--json", files={"library.yaml": library}).out)
    assert (found["legal"], found["values"]) == (False, {"guns": 67})
    assert found["breaches"][0] == {
        "message": "Bold has 31 guns.",
        "file": str(tmp_path / "list.yaml"),
        "lines": [7, 8],
        "rule": "size",
        "link": "https://example.org/rules/demo/fleets.html#size",
    }
    assert (found["breaches"][1]["lines"], found["breaches"][1]["link"]) == ([], None)


def test_the_sheet_has_the_books_columns_and_keeps_text_as_text(army, tmp_path):
    assert army(LEGAL, "--out", tmp_path / "sheet.pdf").status == 0
    text = " ".join(pdf_text(tmp_path / "sheet.pdf").split())
    assert all(words in text for words in ("<b>A & B</b>", "Title Guns Crew Swift 30 50 Rig: Steamer"))
    assert "illegal" not in text.lower()


def test_every_page_of_an_illegal_sheet_is_marked(army, tmp_path):
    assert army(ILLEGAL * 14, "--out", tmp_path / "sheet.pdf").status == 1
    pages = pdf_text(tmp_path / "sheet.pdf").split("\f")[:-1]
    assert len(pages) > 1
    assert all("ILLEGAL" in page and "<b>A & B</b>" in page for page in pages)
    assert "Bold has 31 guns. (Rule 4.1 Size)" in pages[0]


@pytest.mark.parametrize(
    ("ships", "told"),
    [
        ("    - {title: A, gnus: 3}\n", ["list.yaml:6:18", "Did you mean `guns`?"]),
        ("    - {rig: Under sail}\n", ["list.yaml:6:13", "Did you mean `sail`?"]),
        ("    - guns: 3 pieces\n    - guns: -1\n", [":6:13", "not a number", ":7:13", "2 errors"]),
        ("    - guns:\n", [":6:7", "`guns` is empty"]),
        ("    - guns: [1, 2]\n", [":6:7", "single value"]),
        ("    - Swift\n", [":6:7", "`- title: …`"]),
        ("    title: Swift\n", [":5:3", "has to be a list"]),
        ("    - {guns: 0}\n" * 201, [":5:3", "more than 200 entries"]),
        (LEGAL + "plyer: A\n", [":7:1", "Did you mean `player`?"]),
    ],
)
def test_what_cannot_be_read_is_refused_with_its_line(army, tmp_path, ships, told):
    run = army(ships, "--out", tmp_path / "sheet.pdf")
    assert (run.status, run.out) == (1, "")
    assert all(words in run.err for words in told), run.err
    assert not (tmp_path / "sheet.pdf").exists()


def test_a_misspelt_book_is_pointed_out(army):
    run = army(LEGAL, head=HEAD.replace("demo", "dem"))
    assert "list.yaml:2:7: error: There is no book `dem`. Did you mean `demo`?" in run.err


def test_a_book_without_limits_says_so(army):
    assert "has no limits for armies" in army(LEGAL, files={"demo/tournament.yaml": None}).err


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_list_saved_on_windows_reads_the_same(army, encoding):
    run = army("    - {title: Möwe, guns: 31}\r\n    - title:\r\n", encoding=encoding)
    assert "list.yaml:6:7: Möwe has 31 guns." in run.out


def test_a_name_cannot_steer_the_terminal(army):
    assert "[2JA has 31" in (out := army('    - {title: "\\e[2JA", guns: 31}\n').out)
    assert "\x1b" not in out


def test_the_sheet_cannot_overwrite_the_list(army, tmp_path):
    assert army(LEGAL, "--out", tmp_path / "list.yaml").status == 2
    assert (tmp_path / "list.yaml").read_text() == HEAD + LEGAL
