"""How cards are set: what stays together, and what a deck's card says."""

import subprocess
from io import BytesIO

import pytest
from PIL import Image
from support.libraries import SCENARIO
from support.pdfs import SENTENCE, load, paragraphs, read

from regelwerk.language.locale import Locale
from regelwerk.publish.print.handouts import typeset_card, typeset_deck
from regelwerk.render.print.cards import deck_documents, scenario_card
from regelwerk.render.print.options import OFFICE, PrintOptions
from regelwerk.stamps import content_stamp

RAID = "demo/scenarios/raid.yaml"
DECK = """\
title: Events
summary: Draw one.
kinds:
  weather:
    title: Weather
    text:
      - Only for the page.
      - ruling: {title: Ties, source: It is silent., decision: Ties go north., reason: It is cold.}
    cards: {rain: {title: Rain, text: It rains.}}
  omen:
    title: Omen
    cards: {raven: {title: Raven, text: Roll again.}}
"""


def card(folder, files, options=OFFICE):
    library = load(folder, files)
    book = library.books["demo"]
    return typeset_card(scenario_card(book, book.scenarios[0], Locale(library, "en"), options), options)


def deck_of(folder, source):
    library = load(folder, {"demo/decks/events.yaml": source})
    book, locale = library.books["demo"], Locale(library, "en")
    (deck,) = book.decks
    fronts = read(typeset_deck(deck_documents(book, deck, locale))).pages[len(deck.kinds) :]
    stamps = [content_stamp(book, one, locale) for one in deck.cards]
    return [" ".join(page.extract_text().split()) for page in fronts], stamps


@pytest.mark.parametrize("count", [5, 6, 7])
def test_a_rules_list_stays_on_one_side(tmp_path, count):
    items = "".join(f"      - Item{n} {SENTENCE * 2}\n" for n in range(6))
    source = SCENARIO.replace("Place five chests.", paragraphs(count))
    source += f"rules:\n  opening:\n    title: Opening\n    text: |\n{items}"
    sides = [page.extract_text().count("Item") for page in read(card(tmp_path, {RAID: source})).pages]
    assert sorted(sides) == [0, 6]


def test_the_band_that_bleeds_is_as_deep_as_the_header_beside_a_qr_code(tmp_path):
    library = 'format: 1\ntitle: Club\ncolours: {primary: "#000080"}\nsite_url: https://example.org/\n'
    pdf = card(tmp_path, {"library.yaml": library}, PrintOptions(bleed=True))
    drawn = subprocess.run(["pdftoppm", "-r", "50", "-l", "1"], input=pdf, capture_output=True, check=True)
    picture = Image.open(BytesIO(drawn.stdout))
    edge, middle = (
        max(y for y in range(90) if picture.getpixel((x, y)) == (0, 0, 128)) for x in (8, picture.width // 2)
    )
    assert edge == middle


def test_a_kinds_ruling_is_on_its_cards_and_in_their_stamp(tmp_path):
    (rain, raven), stamps = deck_of(tmp_path / "one", DECK)
    assert "Editorial: Ties go north." in rain and "Only for the page" not in rain and "Ties" not in raven
    _, changed = deck_of(tmp_path / "other", DECK.replace("north", "south"))
    assert [old == new for old, new in zip(stamps, changed, strict=True)] == [False, True]


def test_the_panel_of_a_brief_card_gives_way_to_a_long_title_and_text(tmp_path):
    title = "The raven that sat on the gallows tree for three whole days and nights on end"
    (_, raven), _ = deck_of(tmp_path, DECK.replace("Raven", title).replace("Roll again.", SENTENCE * 5))
    assert title in raven and raven.count("Every figure") == 5
