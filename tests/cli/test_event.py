import re
import shutil
from pathlib import Path

import pytest
from pypdf import PdfReader
from support.command import regelwerk
from support.libraries import write_library
from support.results_sheets import BOOK_2008, GAMES, HEADER, json_2008

GROWING = f"""\
format: 1
book: {BOOK_2008}
name: "<Cup> {{{{ 2027 }}}}"
date: 2027-02-28
start: 9:00
tables: 3
variants:
  - wachsender-konflikt
  - evolution-armeegroesse: 40 AP je Figur
rounds:
  - grenzkriege
  - grenzkriege
  - {{scenario: grenzkriege, day: 2, settings: {{army_ap: 800}}}}
  - grenzkriege
"""
PLAIN = "format: 1\nbook: demo\nname: Club night\nstart: 19:00\ntables: 1\nrounds: [raid, raid]\n"


def pages_of(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(pdf).pages]


@pytest.fixture(scope="module")
def growing(tmp_path_factory):
    folder = tmp_path_factory.mktemp("event")
    (folder / "cup.yaml").write_text(GROWING, "utf-8")
    run = regelwerk("event", folder / "cup.yaml", "--out", folder / "out")
    assert run.status == 0, run.err
    pages = pages_of(folder / "out/cup.pdf")

    def part(name):
        first, last = map(int, re.search(rf"{name} (\d+)–(\d+)", pages[-1]).groups())
        assert (first % 2, last % 2) == (1, 0)
        return pages[first - 1 : last]

    return folder / "out", part


def test_the_pack_announces_the_event_and_prints_each_round_with_its_own_figures(growing):
    out, part = growing
    announcement = " ".join(part("Ankündigung und Zeitplan"))
    for words in (
        "<Cup> {{ 2027 }}",
        "Tag 2: 1. März 2027",
        "11:00 – 12:45",
        "9:00 – 12:15",
        "40 AP je Figur",
    ):
        assert words in announcement
    assert "Reiche für jede Größe eine eigene Liste ein" in announcement

    cards = part("Karten aller Runden")
    assert [re.search(r"sind das (\d+) Steine", front)[1] for front in cards[::4]] == ["11", "11", "15", "11"]
    assert [re.search(r"(\d+) × Grenzstein", front)[1] for front in cards[::4]] == ["11", "11", "15", "11"]
    assert sum(front.count("× Grenzstein") for front in cards[::2]) == 4 * 3

    slips = re.findall(r"2027 }} ?(\d) ?(\d) ?(\d+)", " ".join(part("Ergebniszettel")[::2]))
    assert slips == [(str(n // 3 + 1), str(n % 3 + 1), str(n + 1)) for n in range(12)]

    assert re.search(
        "VP Siegpunkte AP Vernichtete AP des Gegners.{,2} Bonus Bonus-AP", part("Ergebniszettel")[0]
    )

    sheets = part("Armeeblatt")
    assert len(sheets) == 2 * 2 * 6 and "400" in sheets[0] and "800" in sheets[2]
    assert not any([*sheets[1::2], *part("Ergebniszettel")[1::2]])

    sheet = out / "cup-results.csv"
    assert sheet.read_text("utf-8-sig") == f"{HEADER};Tisch;Strafe A;Strafe B;Status A;Status B\n"
    assert json_2008("standings", sheet) == []
    sheet.write_bytes(sheet.read_bytes() + GAMES[0].encode())
    assert json_2008("standings", sheet)[0]["player"] == "Anna"


def test_an_announcement_does_not_spill_a_few_lines_onto_a_second_page(tmp_path):
    event = f"format: 1\nbook: {BOOK_2008}\nname: Cup\nstart: 9:30\ntables: 1\nvariants: [soeldner]\n"
    event += "rounds: [bomben, bomben, {scenario: bomben, start: 14:15}]\n"
    (tmp_path / "cup.yaml").write_text(event, "utf-8")
    assert regelwerk("event", tmp_path / "cup.yaml", "--out", tmp_path).status == 0
    pages = pages_of(tmp_path / "cup.pdf")
    assert "Es entscheiden der Reihe nach" in pages[0] and "Aufbau" in pages[2]
    assert "EINLADUNG" in pages[0].replace(" ", "") and "redaktionell" not in pages[0].lower()


def test_a_book_without_tournament_rules_gets_its_pack_and_a_filled_sheet_is_kept(tmp_path):
    (tmp_path / "night.yaml").write_text(PLAIN)
    words = ["event", tmp_path / "night.yaml", "--rules", write_library(tmp_path / "rules")]
    run = regelwerk(*words, "--out", tmp_path)
    assert run.status == 0 and "Add `game_minutes:`" in run.err
    pages, sheet = pages_of(tmp_path / "night.pdf"), tmp_path / "night-results.csv"
    assert "19:00" in pages[0] and "Place five chests" in pages[2] and "Army" not in pages[-1]
    assert sheet.read_text("utf-8-sig").startswith("Round,Player A,Player B,Points A,Points B,Winner,Table,")

    first = (tmp_path / "night.pdf").read_bytes()
    sheet.write_text("filled in")
    assert "Kept" in regelwerk(*words, "--out", tmp_path / "night.pdf").out
    assert sheet.read_text() == "filled in" and (tmp_path / "night.pdf").read_bytes() == first


def test_a_pack_has_rounds_from_a_deck_or_without_a_scenario_on_any_paper(tmp_path):
    event = (
        "format: 1\nbook: hafen\nname: Cup\nstart: 9:00\ntables: 1\nrounds: [lagen, none, {start: 18:00}]\n"
    )
    rules = shutil.copytree(Path(__file__).parents[1] / "frozen/format-1/rules", tmp_path / "rules")
    (rules / "hafen/tournament.yaml").unlink()
    (tmp_path / "cup.yaml").write_text(event)
    words = [
        "event",
        tmp_path / "cup.yaml",
        "--rules",
        rules,
        "--out",
        tmp_path,
        "--paper",
        "letter",
        "--low-ink",
    ]
    run = regelwerk(*words)
    assert run.status == 0, run.err
    texts, pages = pages_of(tmp_path / "cup.pdf"), PdfReader(tmp_path / "cup.pdf").pages
    assert "Gezogen aus" in texts[0] and texts[0].count("Kein festes Szenario") == 2
    assert "Standardwertung" in texts[0] and "Kartensatz 3–4" in texts[-1]
    assert [page.rotation for page in pages[2:4]] == [0, 180]
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {(612, 792)}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("demo", "deom", "night.yaml:2:7: error: There is no book `deom`"),
        ("raid]", "riad]", "night.yaml:6:16: error: There is no scenario `riad`"),
        ("tables: 1", "tables: 1\ntext: See [[nothing]].", "night.yaml:6:13: error: Nothing has the id"),
    ],
)
def test_a_faulty_event_writes_nothing(tmp_path, old, new, message):
    (tmp_path / "night.yaml").write_text(PLAIN.replace(old, new))
    rules = write_library(tmp_path / "rules")
    run = regelwerk("event", tmp_path / "night.yaml", "--rules", rules, "--out", tmp_path / "out")
    assert run.status == 1 and message in run.err and not (tmp_path / "out").exists()


@pytest.mark.parametrize(("language", "page"), [("de", "downloads.html"), ("en", "en/downloads.html")])
def test_the_shipped_open_is_built_and_linked(public, language, page):
    stem = f"pdf/{language}/{BOOK_2008}/events/open"
    assert all(f'{stem}{end}"' in (public / page).read_text("utf-8") for end in (".pdf", "-results.csv"))
    pages = pages_of(public / f"{stem}.pdf")
    assert "9:30 – 11:15" in pages[0] and any("11 × " in text for text in pages)
    assert json_2008("standings", public / f"{stem}-results.csv") == []
