"""Wide tables, long labels, lists on slips, web addresses and foreign units all get printed."""

import re

import pytest
from support.libraries import BOOK, SCENARIO
from support.pdfs import DECK, letters, load, printed, text_of

from regelwerk.language.locale import Locale
from regelwerk.model.table import Table
from regelwerk.model.walk import find_all
from regelwerk.render.maps.words import table_size
from regelwerk.render.print.wide_tables import split_table

RAID = "demo/scenarios/raid.yaml"
ADDRESS = "https://www.tabletopturniere.example/veranstaltungen/meisterschaften/ausschreibungsunterlagen"
COLUMNS = ", ".join(f"c{n}: Movement{n}" for n in range(14))
ROWS = ", ".join(f"[{', '.join(f'Cell{row}x{n}' for n in range(14))}]" for row in range(2))
STATS = ", ".join(f"[Strength{n}, {n + 100}]" for n in range(16))
INPUTS = """\
  inputs:
    crew:
      label: Crew members who came back
      fields:
        name: {label: Name of the crew member, type: text}
        loot: {label: Treasure carried off the table edge}
        hurt: {label: Incapacitated, type: yes/no}
        role: {label: Role, choices: {boss: Quartermaster, hand: Deckhand}}
    weather: {label: Weather, choices: {dry: Uninterrupted sunshine all day, wet: Thunderstorms}}
    roll: {label: The very long question of how many of the enemy's standard bearers were left standing}
"""
FILES = {
    "demo/book.yaml": f"{BOOK}tables:\n  wide: {{title: Wide, columns: {{{COLUMNS}}}, rows: [{ROWS}]}}\n",
    RAID: SCENARIO.replace("  inputs:\n", INPUTS).replace(
        "Place five chests.",
        f"\n  - table: wide\n  - profile: {{title: Ogre, stats: [{STATS}]}}\n  - Sign {'W' * 90}"
        + "".join(f"\n  - Read {'it ' * n} at {ADDRESS} first." for n in range(0, 24, 6)),
    ),
    "demo/decks/events.yaml": DECK.replace("text: Roll again.", "text: [{table: wide}]"),
}


@pytest.fixture(scope="module")
def texts(tmp_path_factory):
    files = printed(tmp_path_factory.mktemp("rules"), FILES)
    return {name: text_of(files[f"pdf/en/demo{name}.pdf"]) for name in ("", "/raid", "/raid.slip", "/events")}


@pytest.mark.parametrize("name", ["", "/raid"])
def test_a_wide_table_is_split_and_repeats_its_first_column(texts, name):
    assert all(f"Cell1x{n}" in texts[name].split() for n in range(14))
    assert texts[name].count("Cell1x0") > 1


def test_on_a_narrow_card_it_is_turned(texts):
    assert all(f"Movement{n} Cell0x{n} Cell1x{n}" in texts["/events"] for n in range(14))


def test_a_wide_profile_and_a_long_word_lose_nothing(texts):
    assert all(f"Strength{n}" in texts["/raid"].split() for n in range(16))
    assert "W" * 90 in letters(texts["/raid"])


def test_no_shipped_table_is_split(shipped):
    for language in shipped.languages:
        assert {len(split_table(one, Locale(shipped, language))) for one in find_all(shipped, Table)} == {1}


@pytest.mark.parametrize("name", ["", "/raid"])
def test_a_web_address_gets_no_hyphen(texts, name):
    assert re.sub(r"\s", "", texts[name]).count(ADDRESS) == 4


def test_a_slip_has_lists_choices_and_long_labels(texts):
    for label in (
        "Treasure carried off the table edge",
        "Quartermaster",
        "Uninterrupted sunshine",
        "standing",
    ):
        assert letters(label) in letters(texts["/raid.slip"])


def test_a_slip_points_to_the_card_where_the_scoring_is_too_long(tmp_path):
    rows = ", ".join(f"{n}: {n}" for n in range(75))
    scenario = SCENARIO.replace("{0: 0, 1-2: 1, 3-5: 3}", f"{{{rows}}}").replace("0-5", "0-74")
    slip = printed(tmp_path, {RAID: scenario})["pdf/en/demo/raid.slip.pdf"]
    assert "The scoring is on the scenario’s card." in text_of(slip)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("40 mm", "40 mm"),
        ("5 cm", "5 cm"),
        ("base", "25 mm"),
        ("2 * base", "50 mm"),
        ("254 mm", "10″"),
        ("3 in", "3″"),
    ],
)
def test_a_length_that_is_no_round_number_of_inches_keeps_its_unit(tmp_path, typed, shown):
    book = f"{BOOK}unit: in\nfigures: {{base: 25 mm, size: {typed}}}\n"
    library = load(tmp_path, {"demo/book.yaml": book, RAID: SCENARIO.replace("five chests", "{size}")})
    demo, locale = library.books["demo"], Locale(library, "en")
    assert locale.plain(demo.scenarios[0].setup[0]).split() == f"Place {shown}.".split()
    assert table_size(locale, None, demo).split() == ["120", "cm", "×", "60", "cm"]
