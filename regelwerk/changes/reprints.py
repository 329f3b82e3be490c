"""The printed cards that a change puts out of date, known by the stamp that each of them carries."""

from collections.abc import Iterator
from dataclasses import replace

from regelwerk.language.locale import Locale
from regelwerk.model.blocks import CalculationBlock
from regelwerk.model.book import Card, CardKind, Scenario
from regelwerk.model.library import Library
from regelwerk.model.walk import find_all
from regelwerk.render.print.cards import content_stamp
from regelwerk.render.print.downloads import Download


def cards_to_reprint(was: Locale, now: Locale) -> Iterator[str]:
    before, same_setting = _cards(was.library), _setting(was.library) == _setting(now.library)
    for (book, name), (page, card) in _cards(now.library).items():
        if same_setting and (book, name) in before and before[book, name][1] == card:
            continue
        for language in now.library.languages:
            locale = replace(now, language=language)
            stamp, why = _stamp(book, card, locale), now.say("diff.new_card")
            if (book, name) in before and language in was.library.languages:
                old = _stamp(book, before[book, name][1], replace(was, language=language))
                if old == stamp:
                    continue
                why = now.say("diff.stamp", old=old, new=stamp)
            path = Download(language, book, page, "card" if isinstance(card, Scenario) else "deck").path
            yield f"{path}: {locale.plain(card.title)} ({why})"


def cards_to_discard(was: Locale, now: Locale) -> Iterator[str]:
    after = _cards(now.library)
    for (book, name), (_, card) in _cards(was.library).items():
        if (book, name) not in after:
            yield f"{was.plain(card.title)} ({book}/{name})"


def _stamp(book_id: str, card: Scenario | Card, locale: Locale) -> str:
    """A card that names a missing calculation loads, but cannot be set."""
    book = locale.library.books[book_id]
    missing = any(block.id not in book.calculations for block in find_all(card, CalculationBlock))
    return "–" if missing else content_stamp(book, card, locale)


def _setting(library: Library) -> object:
    """All that a card can show of its surroundings. While that and the card stay, so does its stamp."""
    books = [
        (
            replace(book, chapters=(), scenarios=(), decks=(), terms=()),
            [one.title for one in book.targets.values()],
        )
        for book in library.books.values()
    ]
    numbers = [getattr(part, "number", "") for book in library.books.values() for _, part in book.parts()]
    kinds = [(kind.text, [card.id for card in kind.cards]) for kind in find_all(library, CardKind)]
    return replace(library, books={}), books, numbers, kinds


def _cards(library: Library) -> dict[tuple[str, str], tuple[str, Scenario | Card]]:
    """By book and id, each with the id of its scenario or deck."""
    return {
        (book.id, part.id): (page, part)
        for book in library.books.values()
        for page, part in book.parts()
        if isinstance(part, Scenario | Card)
    }
