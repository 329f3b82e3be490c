"""Files in format 1, as a user stored them. Never edit format-1/ or these results: add a new folder."""

import json
from pathlib import Path

import pytest
from pypdf import PdfReader
from support.command import regelwerk

FOLDER = Path(__file__).parent / "format-1"
SITE_PAGES = ["index", "scenarios", "downloads", "sources", "editors"]
BOOK_PAGES = ["index", "grundregeln", "bergung", "wettlauf", "lagen", "glossary", "rulings", "army_list"]
PDFS = ["hafen", "hafen/lagen", "hafen/bergung", "hafen/bergung.sheet", "hafen/bergung.slip"]


@pytest.fixture(autouse=True)
def _in_the_folder(monkeypatch):
    monkeypatch.chdir(FOLDER)


def printed(*words):
    run = regelwerk(*words, "--json")
    assert run.status == 0, run.err
    return json.loads(run.out)


def text_of(pdf):
    return " ".join(" ".join(page.extract_text() for page in PdfReader(pdf).pages).split())


def test_it_opens_without_a_message():
    assert printed("check") == []


def test_scoring():
    result = printed("calc", "hafen/bergung", "a.held=2", "b.held=4", "b.captain=yes")
    assert (result["winner"], result["values"]) == ("b", {})
    assert (result["a"], result["b"]) == ({"points": 1, "rank_points": 0}, {"points": 5, "rank_points": 3})
    step = {"id": "points.1", "player": "a", "round": None, "row": "1–2", "value": 1}
    assert step.items() <= result["steps"][0].items()
    race = printed("calc", "hafen/wettlauf", "a.piers=1,2", "b.piers=1,0")
    assert race["a"] == {"round_points": [2, 4], "points": 6, "rank_points": 3}
    assert regelwerk("calc", "hafen/wettlauf", "a.piers=1,2,0").status == 1
    assert printed("calc", "hafen/dauer", "size=201")["values"] == {"minutes": 75}


def test_standings_and_pairing():
    assert printed("standings", "results.csv", "--book", "hafen") == [
        {"rank": rank, "player": player, "rank_points": points}
        for rank, (player, points) in enumerate([("Süd", 4), ("Nord", 3), ("West", 2), ("Ost", 1)], 1)
    ]
    pairs = [["Süd", "Ost"], ["Nord", "West"]]
    assert printed("pair", "results.csv", "--book", "hafen") == {"round": 3, "pairs": pairs, "bye": None}


def test_army_list():
    verdict = printed("army", "army.yaml")
    assert (verdict["legal"], verdict["values"]) == (True, {"total": 140})


def test_event(tmp_path):
    assert regelwerk("event", "event.yaml", "--out", tmp_path).status == 0
    pack = text_of(tmp_path / "event.pdf")
    assert [
        words for words in ("Hafenpokal", "11:00", "13:30", "14:30", "Legt 7 Kisten") if words not in pack
    ] == []


def test_addresses(tmp_path):
    assert regelwerk("build", "--out", tmp_path).status == 0
    pages = [*SITE_PAGES, *(f"hafen/{page}" for page in BOOK_PAGES)]
    addresses = [f"{folder}{page}.html" for folder in ("", "en/") for page in pages]
    addresses += [f"pdf/{language}/{name}.pdf" for language in ("de", "en") for name in PDFS]
    assert [address for address in addresses if not (tmp_path / address).is_file()] == []
    chapter = (tmp_path / "hafen/grundregeln.html").read_text("utf-8")
    for anchor in ("tragen", "ruling-tragen-zwei-kisten"):
        assert f'id="{anchor}"' in chapter
    assert "Lay out 5 crates and deploy S + S deep." in text_of(tmp_path / "pdf/en/hafen/bergung.pdf")
