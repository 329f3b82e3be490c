"""Tables as Markdown, from a spreadsheet's clipboard and from CSV files."""

from pathlib import Path
from textwrap import indent

import pytest
from support.libraries import SCENARIO, write_library

from regelwerk.language.locale import Locale
from regelwerk.pipeline import check

LOOT = [["1–3", "Nothing, sadly", "0"], ["4–6", "Gold | gems", "+2"]]


def loaded(folder, table, files=None):
    chapter = f"title: Dark\ntext:\n  - table:\n{indent(table, '      ')}\n"
    library, problems = check(
        write_library(folder, {"demo/chapters/dark.yaml": chapter.encode(), **(files or {})})
    )
    return library, [
        (problem.code, Path(problem.place.file).name, problem.place.line) for problem in problems
    ]


def pasted(text):
    return f"pasted: |\n{indent(text, '  ')}"


def shown(library, language="en"):
    table, locale = library.books["demo"].chapters[0].text[0], Locale(library, language)
    return [[*map(locale.show, (*row.subheadings, *row.keys, *row.cells))] for row in table.rows]


@pytest.mark.parametrize(
    "text",
    [
        "| d6 | Loot | Luck |\n|---|:-:|--:|\n| 1-3 | Nothing, sadly | 0 |\n"
        "| 4-6 | Gold \\| gems | +2 |\n| | | |",
        "d6 | Loot | Luck\n-|-|-\n1–3 | Nothing, sadly | 0\n\n**4-6** | Gold \\| gems | +2",
        'd6\tLoot\tLuck\t\n1-3\t"Nothing,\nsadly"\t0\n4-6\tGold | gems\t+2',
    ],
)
def test_each_way_of_pasting_gives_the_same_table(tmp_path, text):
    library, problems = loaded(tmp_path, pasted(text))
    assert (problems, shown(library)) == ([], LOOT)


@pytest.mark.parametrize(
    "content",
    [
        b'd6,Loot,Luck\n1-3,"Nothing, sadly",0\n4-6,Gold | gems,+2',
        "\ufeffsep=;\r\n;;;\r\n;d6;Loot;Luck\r\n;1-3;Nothing, sadly;0\r\n;4–6;Gold | gems;+2\r\n".encode(),
        "d6;Loot;Luck;;\n1–3;Nothing, sadly;0;;\n4-6;Gold | gems;+2;;\n".encode("cp1252"),
        "d6\tLoot\tLuck\n1-3\tNothing, sadly\t0\n4-6\tGold | gems\t+2\n".encode("utf-16"),
    ],
)
def test_each_way_of_saving_gives_the_same_table(tmp_path, content):
    library, problems = loaded(tmp_path, "file: tables/loot.csv", {"demo/tables/loot.csv": content})
    assert (problems, shown(library)) == ([], LOOT)


@pytest.mark.parametrize(
    ("content", "code", "line"),
    [
        ('d6;Loot\n1-2;"Two\nlines"\n\n4-6;Gold', "table-gap", 5),
        ("Score;Rank\n0-4;Low\n6-9;High", "table-gap", 3),
        ("Score;Rank\n0-5;Low\n5-9;High", "table-overlap", 3),
        ("d6;Loot\n01. Feb;Rags\n3-4;Tin\n5-6;Gold", "bad-range", 2),
        ("d6,Loot\n1-3,Rags, tin\n4-6,Gold", "row-shape", 2),
        ("d6;Loot;Luck\n1-3;Rags;1\n4-6;Gold", "row-shape", 3),
        ("d6;Loot\n1-3;Rags\n4-6;", "row-shape", 3),
        ("Loot;;\nd6;Loot;Luck\n1-6;Rags;1", "row-shape", 1),
        ('d6;Loot\n1-3;"Rags\n4-6;Gold\n', "bad-quotes", 2),
        ("d6;Loot\n1-3;Rags\n4-6;{gold}", "unknown-figure", 3),
        ("d6;Loot\n1-3;Rags\n4-6;[[gold]]", "dead-link", 3),
        ("d6;Loot\n", "row-shape", 1),
    ],
)
def test_a_fault_names_the_line_of_the_csv_file(tmp_path, content, code, line):
    assert loaded(tmp_path, "file: a.csv", {"demo/a.csv": content})[1] == [(code, "a.csv", line)]


def test_a_gap_in_a_pasted_table_names_its_line_unless_it_has_no_ranges(tmp_path):
    table = pasted("| Players | Cards |\n|---|---|\n| 2-3 | 5 |\n| 5-6 | 4 |")
    assert loaded(tmp_path, table)[1] == [("table-gap", "dark.yaml", 8)]
    assert loaded(tmp_path, f"ranges: no\n{table}")[1] == []


def test_subheadings_and_empty_cells(tmp_path):
    text = "Arms|Cost|Note\n-|-|-\n**Light**||\nClub|1,500|\nHeavy\nMaul|010|Slow\nFist||"
    library, problems = loaded(tmp_path, pasted(text))
    assert problems == []
    assert shown(library) == [
        ["Light", "Club", "1,500", ""],
        ["Heavy", "Maul", "010", "Slow"],
        ["Fist", "", ""],
    ]


@pytest.mark.parametrize(
    ("german", "expected"),
    [
        ("W6;Beute\n1-3;Lumpen\n4-6;1,5", []),
        ("W6;Beute\n1-3;Lumpen\n4-5;1,5", [("translation-differs", "de.csv", 3)]),
        ("W6;Beute\n1-6;Lumpen", [("row-shape", "dark.yaml", 4)]),
    ],
)
def test_a_translation_has_the_same_rows(tmp_path, german, expected):
    files = {"demo/en.csv": "d6,Loot\n1-3,Rags\n4-6,1.5", "demo/de.csv": german}
    library, problems = loaded(tmp_path, "file: {de: de.csv, en: en.csv}", files)
    assert problems == expected
    assert problems or shown(library, "de") == [["1–3", "Lumpen"], ["4–6", "1,5"]]


def test_a_step_looks_up_a_csv_file(tmp_path):
    scenario = SCENARIO.replace("rows: {0: 0, 1-2: 1, 3-5: 3}", "table: loot\n      column: victory_points")
    files = {"demo/scenarios/raid.yaml": scenario + "tables: {loot: {file: a.csv}}"}
    rows = "Chests;Victory points;Fame\n0;0;None\n1-2;+1;Some\n3-5;{};Much"
    assert check(write_library(tmp_path, files | {"demo/a.csv": rows.format(3)}))[1] == []
    assert (
        check(write_library(tmp_path, files | {"demo/a.csv": rows.format(4)}))[1][0].code
        == "example-mismatch"
    )


@pytest.mark.parametrize(
    ("table", "code"),
    [
        ("title: Loot", "missing-key"),
        ("pasted: Loot", "table-notation"),
        ("file: a.csv\nrows: [a]", "row-shape"),
    ],
)
def test_a_table_has_one_source_of_rows(tmp_path, table, code):
    assert [found[0] for found in loaded(tmp_path, table)[1]] == [code]
