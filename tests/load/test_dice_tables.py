"""A dice table is read as its rows show, and checked against the results that can be rolled."""

import pytest
from support.libraries import write_library

from regelwerk import pipeline
from regelwerk.language.locale import Locale


def checked(folder, dice, keys, form):
    lines = [f"{key},Result" for key in keys]
    table = {
        "rows": f"dice: '{dice}'\n      rows:\n" + "".join(f"        '{key}': Result\n" for key in keys),
        "pasted": "pasted: |\n"
        + "".join(
            f"        | {line.replace(',', ' | ')} |\n" for line in [f"{dice},What", "---,---", *lines]
        ),
        "file": "file: tables/roll.csv\n",
    }[form]
    files = {"demo/chapters/roll.yaml": f"title: Roll\ntext:\n  - table:\n      {table}"}
    if form == "file":
        files["demo/tables/roll.csv"] = "\n".join([f'"{dice}",What', *(f'"{key}",Result' for key in keys)])
    return pipeline.check(write_library(folder, {**files, "demo/scenarios/raid.yaml": None}))


@pytest.mark.parametrize("form", ["rows", "pasted", "file"])
@pytest.mark.parametrize(
    ("dice", "keys", "shown", "roll", "row"),
    [
        ("2d6+1", ["3-7", "8-13"], "2D6+1", [13], 1),
        ("8dF", ["-8 - -1", "0", "1-8"], "8DF", [-8], 0),
        ("d%", ["01-50", "51-00"], "1D100", [100], 1),
        ("d1000", ["001-500", "501-000"], "1D1000", [1000], 1),
        ("d6x6", ["6-18", "24-36"], "1D6×6", [24], 1),
        ("d6x6", ["11-36", "41-66"], "D66", [41], 1),
        ("1d6;1d6", ["11-36", "41-66"], "D66", [41], 1),
        ("1d6;1d6", ["1-2;1-3", "1-2;4-6", "3-6;1-6"], "1D6; 1D6", [2, 4], 1),
        ("d36", ["1-20", "21-36"], "1D36", [7], 0),
        ("d36", ["11-16", "21-36"], "D36", [21], 1),
        ("d666", ["111-366", "411-666"], "D666", [411], 1),
        ("d10", ["1-7", "8-0"], "1D10", [10], 1),
        ("d10", ["1-9", "0"], "1D10", [10], 1),
        ("d10", ["0-3", "4-10"], "1D10", [0], 0),
        ("d100", ["00-49", "50-99"], "1D100: 00–99", [0], 0),
        ("d100", ["00", "01-99"], "1D100", [100], 0),
        ("d6", ["1-3", "–", "4-6"], "1D6", [4], 2),
    ],
)
def test_a_sound_table(tmp_path, form, dice, keys, shown, roll, row):
    library, diagnostics = checked(tmp_path, dice, keys, form)
    assert [str(one) for one in diagnostics] == []
    (table,) = library.books["demo"].chapters[0].text
    assert (Locale(library, "en").show(table.dice), table.rows_holding(roll)) == (shown, [row])


@pytest.mark.parametrize("form", ["rows", "pasted"])
@pytest.mark.parametrize(
    ("dice", "keys", "message"),
    [
        ("2d6+1", ["2-7", "8-12"], "a roll of 13 on 2D6+1"),
        ("d3 - 2", ["0", "1"], "a roll of −1 on 1D3−2"),
        ("d6+d8", ["1", "2-14"], "No roll of 1D6+1D8 reaches the row 1"),
        ("d36", ["11-20", "21-36"], "a roll of 1–10 on 1D36"),
        ("d666", ["111-365", "411-666"], "a roll of 366 on D666"),
        ("d10", ["1-8", "0"], "a roll of 9 on 1D10"),
        ("d100", ["0-49", "50-99"], "a roll of 100 on 1D100"),
        ("d100", ["00-48", "50-99"], "a roll of 49 on"),
        ("1d6;1d6", ["1;1-5", "2-6;1-6"], "a roll of 1; 6 on 1D6; 1D6"),
        ("1d6;1d6", ["1-2;1-6", "2-6;1-6"], "is in two rows"),
        ("d6", ["1-3", "–", "5-6"], "a roll of 4 on 1D6"),
    ],
)
def test_a_faulty_table(tmp_path, form, dice, keys, message):
    (found,) = checked(tmp_path, dice, keys, form)[1]
    assert message in found.message


def test_a_figure_named_like_a_die_keeps_its_meaning(tmp_path):
    chapter = "title: Roll\nfigures: {df: 3, d6: 4, sum: d6 + df}\ntext: It is {sum}."
    library, diagnostics = pipeline.check(write_library(tmp_path, {"demo/chapters/roll.yaml": chapter}))
    assert diagnostics == []
    assert Locale(library, "en").plain(library.books["demo"].chapters[0].text[0]) == "It is 7."
