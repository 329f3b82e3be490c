"""The printed cards that a change puts out of date, known by the stamp that each of them carries."""

from collections.abc import Iterator
from dataclasses import replace

from regelwerk.language.locale import Locale
from regelwerk.model.book import Card, Scenario
from regelwerk.model.catalogue_cards import printed_cards
from regelwerk.model.library import Library
from regelwerk.render.print.downloads import Download
from regelwerk.stamps import content_stamp


def cards_to_reprint(was: Locale, now: Locale) -> Iterator[str]:
    before = _cards(was.library)
    for (book, name), (page, card) in _cards(now.library).items():
        for language in now.library.languages:
            locale = replace(now, language=language)
            stamp, why = content_stamp(now.library.books[book], card, locale), now.say("diff.new_card")
            if (book, name) in before and language in was.library.languages:
                old_book, old_card = was.library.books[book], before[book, name][1]
                old = content_stamp(old_book, old_card, replace(was, language=language))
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


def _cards(library: Library) -> dict[tuple[str, str], tuple[str, Scenario | Card]]:
    """By book and id, each with the id of its scenario or deck."""
    return {
        (book.id, part.id): (page, part)
        for book in library.books.values()
        for page, part in printed_cards(book)
    }
