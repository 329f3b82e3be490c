"""A catalogue's entries as profile cards, so that they are shown, printed and stamped like any other card."""

from collections.abc import Iterator
from dataclasses import replace

from regelwerk.model.blocks import Blocks, Profile
from regelwerk.model.book import Book, Card, CardKind, Deck, Scenario
from regelwerk.model.catalogue import Catalogue, CatalogueEntry, FieldValue
from regelwerk.model.formula import Figure, constant
from regelwerk.model.text import Text


def stat_text(value: FieldValue | None, entry: CatalogueEntry) -> Text:
    place = entry.place
    if isinstance(value, Text):
        return value
    if value is None or isinstance(value, bool):
        return Text({"": "✓" if value else "–"}, place=place)
    return Text({"": "{number}"}, figures={"number": Figure(constant(value), place=place)}, place=place)


def entry_details(catalogue: Catalogue, entry: CatalogueEntry) -> Blocks:
    """What is too long for a column."""
    values = ((field.label, entry.values.get(field.name)) for field in catalogue.long_fields)
    return (*(_labelled(label, value) for label, value in values if isinstance(value, Text)), *entry.text)


def entry_profile(catalogue: Catalogue, entry: CatalogueEntry) -> Blocks:
    stats = tuple((field.label, stat_text(entry.shown(field), entry)) for field in catalogue.stats)
    return (*([Profile(None, stats, None)] if stats else []), *entry_details(catalogue, entry))


def catalogue_deck(catalogue: Catalogue) -> Deck:
    cards = tuple(
        Card(entry.id, entry.title, False, entry_profile(catalogue, entry), None, place=entry.place)
        for entry in catalogue.entries
    )
    kind = CardKind(catalogue.id, catalogue.title, (), cards, place=catalogue.place)
    return Deck(catalogue.id, catalogue.title, catalogue.summary, (), (kind,), place=catalogue.place)


def printed_decks(book: Book) -> tuple[Deck, ...]:
    """Those that a build prints."""
    return (*book.decks, *(catalogue_deck(one) for one in book.catalogues if one.has_cards))


def printed_cards(book: Book) -> Iterator[tuple[str, Scenario | Card]]:
    """Each with the id of its page."""
    yield from ((scenario.id, scenario) for scenario in book.scenarios)
    yield from ((deck.id, card) for deck in printed_decks(book) for card in deck.cards)


def _labelled(label: Text, text: Text) -> Text:
    def joined(language: str) -> str:
        words = text.source(language)
        is_a_list = words.startswith(("- ", "* ", "1. "))
        return f"**{label.source(language)}:**" + ("\n\n" if is_a_list else " ") + words

    return replace(
        text,
        by_language={language: joined(language) for language in {**text.by_language, **label.by_language}},
        figures={**label.figures, **text.figures},
        marks={**label.marks, **text.marks},
    )
