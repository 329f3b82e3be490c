"""A dice table shows each row's chance, and rolls with a tap."""

import pytest
from support.libraries import write_library
from support.site import build_site, read_html

CHAPTER = """\
title: Weather
text:
  - table:
      title: Wind
      dice: 2d6 - 3
      rows: {-1: Calm, 0-8: Breeze, –: Magic}
      otherwise: Storm
  - table:
      dice: 1d6;1d6
      rows: {1-5;1-6: Dry, 6;1-2: Rain, 6;3-6: Snow}
  - table: {dice: 8dF, rows: {-8: Worst, -7 - 8: Other}}
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    rules = write_library(tmp_path_factory.mktemp("rules"), {"demo/chapters/weather.yaml": CHAPTER})
    return build_site(rules, tmp_path_factory.mktemp("site"))


def roll(phone, table, *randoms):
    phone.run("(all) => { Math.random = () => all.shift() ?? 0; }", list(randoms))
    phone.tap(f".dice-table:nth-of-type({table}) .roller button")


def test_only_a_page_with_a_dice_table_loads_the_script(folder):
    def has_script(name):
        return any("dice.js" in src for src in read_html((folder / name).read_bytes()).values("src"))

    assert (has_script("demo/weather.html"), has_script("demo/raid.html")) == (True, False)


def test_chances_and_rolls_without_a_connection(phone, serve, folder):
    server = serve(folder)
    phone.open(f"{server.url}demo/weather.html")
    phone.wait_for(lambda: phone.run("() => !!navigator.serviceWorker.controller"))
    server.stop()
    phone.reload()
    chances = [" ".join(text.split()) for text in phone.texts("td.chance")]
    assert chances == ["2.8%", "94.4%", "0%", "2.8%", "83.3%", "5.6%", "11.1%", "< 0.1%", "> 99.9%"]

    roll(phone, 1, 0, 0)
    phone.expect_text(".dice-table [role=status]", "−1 Calm")
    roll(phone, 1, 0.99, 0.99)
    phone.expect_text(".dice-table [role=status]", "9 Storm")
    phone.expect_text(".dice-table [role=status] small", "Roll no. 2")
    roll(phone, 2, 0.99, 0.2)
    phone.expect_texts("tr[aria-current] td:not(.chance)", ["Storm", "Rain"])
    assert phone.run("() => document.documentElement.scrollWidth <= innerWidth")
