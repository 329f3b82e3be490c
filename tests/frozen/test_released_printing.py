"""The commands of release 1.0 that write PDFs and sheets: what their options do, and the files' names."""

import csv
from pathlib import Path

import pytest
from support.pdfs import read, size, text_of
from support.release import succeeds

pytestmark = pytest.mark.usefixtures("users_folder")
A4, A5, LETTER = (210, 297), (148, 210), (215.9, 279.4)


def pages(file):
    return read(Path(file).read_bytes()).pages


def text(file):
    return text_of(Path(file).read_bytes())


def rows(file):
    lines = Path(file).read_text("utf-8-sig").splitlines()
    return list(csv.reader(lines, delimiter=";" if ";" in lines[0] else ","))


@pytest.mark.parametrize(
    ("line", "file", "paper"),
    [
        ("hafen/bergung", "hafen-bergung-sheet-de.pdf", A4[::-1]),
        ("hafen/bergung hafen/wettlauf --kind sheet", "hafen-bergung-and-more-sheet-de.pdf", A4[::-1]),
        ("hafen/bergung --kind card --language en", "hafen-bergung-card-en.pdf", A5),
        ("hafen/bergung --kind slip --paper Letter", "hafen-bergung-slip-de.pdf", LETTER),
        ("hafen/lagen", "hafen-lagen-deck-de.pdf", A4),
        ("hafen --kind deck --paper a4 --out deck.pdf", "deck.pdf", A4),
        ("hafen --kind book", "hafen-book-de.pdf", A4),
    ],
)
def test_print_has_its_kinds_papers_and_file_names(line, file, paper):
    succeeds("print", *line.split())
    assert size(pages(file)[0].mediabox) == pytest.approx(paper, abs=0.6)


def test_print_has_copies_low_ink_and_bleed(rules_elsewhere):
    for name, options in {"one": [], "three": ["--copies", 3], "grey": ["--low-ink"]}.items():
        succeeds(
            "print", "hafen/bergung", "--kind", "card", "--out", f"{name}.pdf", *options, *rules_elsewhere
        )
    assert len(pages("three.pdf")) == 3 * len(pages("one.pdf"))
    assert Path("grey.pdf").read_bytes() != Path("one.pdf").read_bytes()
    succeeds("print", "hafen/bergung", "--bleed", *rules_elsewhere)
    page = pages("hafen-bergung-card-de.pdf")[0]
    assert size(page.bleedbox) == pytest.approx([side + 6 for side in size(page.trimbox)], abs=0.1)


def test_an_event_writes_its_pack_and_keeps_a_results_sheet(rules_elsewhere):
    succeeds("event", "event.yaml", *rules_elsewhere)
    assert "Bergung" in text("event.pdf")
    assert {"Runde", "Spieler A", "Spieler B", "Punkte A", "Punkte B"} <= set(rows("event-results.csv")[0])
    Path("cup-results.csv").write_text("Kept")
    succeeds("event", "event.yaml", "--out", "cup.pdf", "--language", "en", *rules_elsewhere)
    assert "Salvage" in text("cup.pdf")
    assert Path("cup-results.csv").read_text() == "Kept"


@pytest.mark.parametrize("command", ["pair", "standings"])
def test_out_may_be_repeated_for_the_wall_and_a_spreadsheet(command):
    succeeds(command, "results.csv", "--book", "hafen", "--out", "list.pdf", "--out", "list.csv")
    assert "Süd" in text("list.pdf")
    assert "Süd" in rows("list.csv")[1]


def test_the_army_sheet():
    succeeds("army", "army.yaml", "--out", "sheet.pdf")
    assert "Smutje" in text("sheet.pdf")
