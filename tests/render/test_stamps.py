from dataclasses import replace

import pytest
from support.libraries import BOOK, write_library

from regelwerk.language.locale import Locale
from regelwerk.load.library import load_library
from regelwerk.stamps import content_stamp

SCENARIO = """\
title: Raid
summary: Take the chests.
story: It was a dark night.
figures: {reach: 5 cm}
setup:
  - Place five chests, {reach} apart.
  - ruling: {title: Ties, source: It is silent., decision: Ties go north., reason: It is cold.}
map: {deployment: {at: long edges, depth: 10 cm}}
scoring:
  inputs:
    chests: {label: Chests, range: 0-5}
    keys: {label: Keys, range: 0-5}
  values:
    hidden: keys + 1
    points:
      label: Points
      at_most: 9
      sum:
        - {label: Held, by: chests, rows: {0: 0, 1-2: 1, 3-5: 3}}
        - {label: Opened, each: hidden, gives: 2}
  winner: points
examples:
  - {a: {chests: 3}, expect: {winner: a}}
"""


def stamp(folder, old="", new="", **wording):
    files = {"demo/scenarios/raid.yaml": SCENARIO.replace(old, new), "demo/book.yaml": BOOK.replace(old, new)}
    assert old in SCENARIO + BOOK
    loaded = load_library(write_library(folder, files))
    assert not loaded.diagnostics
    library = replace(loaded.library, wording=wording or loaded.library.wording)
    book = library.books["demo"]
    return content_stamp(book, book.scenarios[0], Locale(library, "en"))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Raid", "Robbery"),
        ("five", "six"),
        ("5 cm}", "6 cm}"),
        ("north", "south"),
        ("depth: 10 cm", "depth: 12 cm"),
        ("120 cm", "100 cm"),
        ("3-5: 3", "3-5: 4"),
        ("1-2: 1, 3-5", "1-3: 1, 4-5"),
        ("at_most", "at_least"),
        ("by: chests", "by: keys"),
        ("keys + 1", "keys + 2"),
    ],
)
def test_a_changed_rule_changes_the_stamp(tmp_path, old, new):
    assert stamp(tmp_path / "old") != stamp(tmp_path / "new", old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("dark", "stormy"),
        ("It is cold", "It is far"),
        ("chests: 3", "chests: 4"),
        ("edition: 1", "edition: 2"),
        ("title: Raid", "# A comment\n\ntitle: Raid"),
        ("reach", "distance"),
        ("keys", "found"),
        ("hidden", "helper"),
        ("5 cm}", "50 mm}"),
    ],
)
def test_what_is_no_rule_leaves_the_stamp(tmp_path, old, new):
    assert stamp(tmp_path / "old") == stamp(tmp_path / "new", old, new)


def test_a_stamp_needs_no_wording_of_the_interface(tmp_path):
    assert stamp(tmp_path / "old") == stamp(tmp_path / "new", unused={})
