from support.libraries import write_library

from regelwerk.language.locale import Locale
from regelwerk.load.library import load_library

CHAPTER = """\
title: Weather
figures: {gust: 2D6, push: 3 cm}
tables:
  wind: {dice: gust, rows: {2-6: push, 7-11: "push", 12: "{push}"}}
text: [{table: wind}]
"""


def test_figures_stand_for_the_roll_and_for_cells(tmp_path):
    loaded = load_library(write_library(tmp_path, {"demo/chapters/weather.yaml": CHAPTER}))
    assert loaded.diagnostics == []
    (table,) = loaded.library.books["demo"].chapters[0].text
    locale = Locale(loaded.library, "en")
    assert locale.show(table.dice) == "2D6"
    assert [locale.show(row.cells[0]) for row in table.rows] == ["3\u00a0cm", "push", "3\u00a0cm"]
