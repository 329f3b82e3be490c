"""What the shipped cards, slips and decks really say."""

import pytest
from support.libraries import shipped_library
from support.pdfs import letters, read, size, text_of, type_sizes
from support.texts import lines_of

from regelwerk.language.locale import Locale
from regelwerk.model.blocks import Aside, Profile, Ruling
from regelwerk.model.book import Rule
from regelwerk.model.calculation import Lookup
from regelwerk.model.table import Table
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all
from regelwerk.publish.print.handouts import typeset_deck
from regelwerk.render.print.cards import deck_documents
from regelwerk.stamps import content_stamp

LIBRARY = shipped_library()
SCENARIOS = [
    pytest.param(book, scenario, Locale(LIBRARY, language), id=f"{language}/{book.id}/{scenario.id}")
    for language in LIBRARY.languages
    for book in LIBRARY.books.values()
    for scenario in book.scenarios
]


def squeezed(text):
    """Letters and digits in order; list markers and punctuation come and go with the layout."""
    return "".join(filter(str.isalnum, text))


def passages(blocks, locale):
    for block in blocks:
        if isinstance(block, Ruling):
            yield locale.say("ruling.mark") + locale.plain(block.decision)
        elif isinstance(block, Aside | Profile) and block.text:
            yield locale.plain(block.text)
        elif isinstance(block, Text):
            yield from (words for _, words in lines_of(locale.tree(block), block, locale))


def has_rows(table, text, locale):
    grid = [[locale.show(cell) for cell in (*row.keys, *row.cells)] for row in table.rows]
    upright = letters("".join(cell for row in grid for cell in row)) in text
    return upright or all(letters("".join(column)) in text for column in zip(*grid, strict=True))


def scoring_tables(scenario):
    return [step.body.table for step in scenario.scoring.steps() if isinstance(step.body, Lookup)]


@pytest.mark.parametrize(("book", "scenario", "locale"), SCENARIOS)
def test_a_card_has_every_rule_and_row(public, book, scenario, locale):
    pdf = (public / f"pdf/{locale.language}/{book.id}/{scenario.id}.pdf").read_bytes()
    assert [size(page.mediabox) for page in read(pdf).pages] == [(148, 210)] * 2
    runs = type_sizes(pdf)
    assert min(points for points, _ in runs) >= 6.9
    assert content_stamp(book, scenario, locale) in text_of(pdf)
    # Without each page's foot and head, which may fall into the middle of a paragraph.
    body = "".join(
        page.extract_text().rpartition(locale.plain(book.title) + " ·")[0] for page in read(pdf).pages
    )
    body = squeezed(body).replace(squeezed(locale.plain(scenario.title)), "")
    large = squeezed("".join(words for points, words in runs if points >= 8))
    rules = list(find_all(scenario.rules, Rule))
    blocks = [
        *scenario.setup,
        *(block for rule in rules for block in rule.text),
        *scenario.objective,
        *scenario.scoring.text,
    ]
    labels = [
        part.label for value in scenario.scoring.values for part in list(value.step.steps())[1:] if part.label
    ]
    for passage in (
        *passages(blocks, locale),
        *map(locale.plain, (*labels, *(rule.title for rule in rules))),
    ):
        assert squeezed(passage).replace(squeezed(locale.plain(scenario.title)), "") in body
        assert squeezed(passage)[:20] in large
    for table in (*scoring_tables(scenario), *(block for block in blocks if isinstance(block, Table))):
        assert has_rows(table, letters(text_of(pdf)), locale), table.id


@pytest.mark.parametrize(("book", "scenario", "locale"), SCENARIOS)
def test_a_slip_has_every_input_and_row(public, book, scenario, locale):
    text = letters(text_of((public / f"pdf/{locale.language}/{book.id}/{scenario.id}.slip.pdf").read_bytes()))
    assert text.count(letters(locale.say("print.slip.signature", player=""))) == 4, "two slips, two players"
    for entry in scenario.scoring.inputs:
        assert letters(locale.plain(entry.label)) in text
    assert all(has_rows(table, text, locale) for table in scoring_tables(scenario))


@pytest.mark.parametrize("language", LIBRARY.languages)
def test_the_deck_has_every_rule_and_map_in_seven_points(language):
    book, locale = LIBRARY.books["saga"], Locale(LIBRARY, language)
    (deck,) = book.decks
    pdf = typeset_deck(deck_documents(book, deck, locale))
    assert min(points for points, _ in type_sizes(pdf)) >= 7
    for card, page in zip(deck.cards, read(pdf).pages[len(deck.kinds) :], strict=True):
        assert size(page.mediabox) == (63, 88)
        assert all(
            squeezed(passage) in squeezed(page.extract_text()) for passage in passages(card.text, locale)
        )
        assert not card.map or letters(locale.figure(book.table[0])) in letters(page.extract_text())
