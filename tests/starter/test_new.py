import pytest
from support.command import regelwerk
from support.libraries import BOOK, SCENARIO, editable_copy, write_library

from regelwerk import pipeline
from regelwerk.resources import SHIPPED_RULES

TABLE = "table: {width: 120 cm, depth: 60 cm}\n"
CHAPTER = """\
title: Basics
figures: {spacing: 1, markers_2: 2}
rules:
  ambush-load: {title: Load, text: "{spacing} {markers_2} {markers} {held}"}
"""


def test_it_passes_in_every_shipped_book(tmp_path, shipped):
    rules = editable_copy(SHIPPED_RULES, tmp_path / "rules")
    for book in shipped.books:
        assert regelwerk("new", f"{book}/probe", "--rules", rules).status == 0
    library, diagnostics = pipeline.check(rules)
    assert diagnostics == []
    added = {name: book.scenarios[-1] for name, book in library.books.items()}
    assert all(one.id == "probe" and one.map and one.scoring.examples for one in added.values())
    assert (added["confrontation-turnier-2008"].number, added["saga"].map.unit) == ("4.9", "in")


@pytest.mark.parametrize(
    "files",
    [
        {"demo/book.yaml": BOOK.replace(TABLE, "")},
        {"demo/book.yaml": BOOK.replace(TABLE, "table: {width: 30 cm, depth: 20 cm}\n")},
        {"demo/book.yaml": BOOK.replace(TABLE, "unit: in\ntable: {width: 30 in, depth: 24 in}\n")},
        {"demo/book.yaml": BOOK.replace("language: en", "language: de")},
        {"demo/scenarios/raid.yaml": None},
        {
            "demo/book.yaml": BOOK + "figures: {markers: 9}\nsettings: {held: {label: Held, default: 7}}\n",
            "demo/chapters/basics.yaml": CHAPTER,
        },
    ],
    ids=["no table", "tiny table", "inches", "German", "no scenario", "names taken"],
)
def test_it_passes_whatever_the_book(tmp_path, files):
    write_library(tmp_path, files)
    assert regelwerk("new", "demo/ambush", "--rules", tmp_path).status == 0
    library, diagnostics = pipeline.check(tmp_path)
    assert diagnostics == []
    assert "ambush" in library.books["demo"].all_calculations


@pytest.mark.parametrize("name", ["007", "no", "1e3", "null"])
def test_an_id_that_yaml_could_misread_stays_the_title(tmp_path, name):
    assert regelwerk("new", f"demo/{name}", "--rules", write_library(tmp_path)).status == 0
    library, diagnostics = pipeline.check(tmp_path)
    assert (diagnostics, library.books["demo"].targets[name].title.source("en")) == ([], name.capitalize())


@pytest.mark.parametrize(
    ("name", "status", "said"),
    [
        ("demo/raid", 1, "already there"),
        ("demo/glossary", 1, "is taken"),
        ("demo/Überfall", 1, "cannot be an id"),
        ("demo/../../out", 1, "cannot be an id"),
        ("dmeo/ambush", 1, "Did you mean `demo`"),
        ("ambush", 2, "name the book"),
    ],
)
def test_it_refuses_and_writes_nothing(tmp_path, name, status, said):
    before = sorted(write_library(tmp_path).rglob("*"))
    run = regelwerk("new", name, "--rules", tmp_path)
    assert (run.status, said in run.err) == (status, True)
    assert sorted(tmp_path.rglob("*")) == before
    assert (tmp_path / "demo/scenarios/raid.yaml").read_text() == SCENARIO


def test_it_never_writes_into_the_shipped_books(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    run = regelwerk("new", "saga/index")
    assert (run.status, "no folder rules" in run.err) == (1, True)
