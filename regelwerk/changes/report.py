"""The changes between two editions, as lines of plain text."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from regelwerk.changes.games import game_changes, mechanics
from regelwerk.changes.maps import map_changes
from regelwerk.changes.parts import ComparedPart, parts_of
from regelwerk.changes.pictures import map_block_changes, picture_changes
from regelwerk.changes.reprints import cards_to_discard, cards_to_reprint
from regelwerk.changes.scoring import scoring_changes, table_changes
from regelwerk.changes.texts import figure_changes, pair_texts, text_changes, translations_left_behind
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book
from regelwerk.model.calculation import Calculation
from regelwerk.model.library import Library
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all


def describe_changes(old: Library, now: Locale) -> list[str]:
    """From `old` to the locale's library."""
    was, new = replace(now, library=old), now.library
    lines: list[str] = []
    behind: list[str] = []
    for name, book in {**old.books, **new.books}.items():
        if name in old.books and name in new.books:
            lines += _section(f"{now.plain(book.title)} ({name})", _book(old.books[name], book, was, now))
            behind += _translations(old.books[name], book, now)
        else:
            key, locale = ("diff.added", now) if name in new.books else ("diff.removed", was)
            lines += [
                "",
                now.say(key, heading=f"{now.say('diff.kind.book')} {locale.plain(book.title)} ({name})"),
            ]
    lines += _section(now.say("diff.translations"), dict.fromkeys(behind))
    lines += _section(now.say("diff.reprint"), cards_to_reprint(was, now))
    lines += _section(now.say("diff.discard"), cards_to_discard(was, now))
    return lines[1:] or [now.say("diff.nothing")]


def _section(heading: str, lines: Iterable[str]) -> list[str]:
    indented = [line and f"  {line}" for line in lines]
    return ["", heading, *indented] if indented else []


def _book(old: Book, new: Book, was: Locale, now: Locale) -> Iterator[str]:
    before, after = parts_of(old), parts_of(new)
    renumbered = []
    for key, part in after.items():
        if (earlier := before.get(key)) is None:
            opening = [text for text in find_all(part.content, Text) if text != part.title][:1]
            yield from ("", now.say("diff.added", heading=part.heading(now)))
            yield from (f"  {now.plain(text)}" for text in opening)
            continue
        yield from _section(part.heading(now), dict.fromkeys(_part(new.id, earlier, part, was, now)))
        if earlier.number != part.number:
            renumbered.append(f"{earlier.number or '–'} → {part.number or '–'} {part.name(now)}")
    for key, part in before.items():
        if key not in after:
            yield from ("", now.say("diff.removed", heading=part.heading(was)))
    yield from _section(now.say("diff.renumbered"), renumbered)


def _part(book: str, old: ComparedPart, new: ComparedPart, was: Locale, now: Locale) -> Iterator[str]:
    for key in {**old.facts, **new.facts}:
        before, after = was.show(old.facts.get(key) or "–"), now.show(new.facts.get(key) or "–")
        if before != after:
            fact, _, name = key.partition(" ")
            yield f"{now.say(f'diff.fact.{fact}', name=name)}: {before} → {after}"
    pairs = pair_texts(old.content, new.content)
    yield from figure_changes(pairs, was, now)
    yield from text_changes(pairs, was, now, (old.content, new.content))
    yield from table_changes(old.content, new.content, was, now)
    yield from picture_changes(old.content, new.content, now)
    yield from map_block_changes(old.content, new.content, was, now)
    yield from map_changes(old.map, new.map, was, now)
    if old.calculation and new.calculation:
        yield from _calculation(book, old.calculation, new.calculation, was, now)


def _calculation(book: str, old: Calculation, new: Calculation, was: Locale, now: Locale) -> Iterator[str]:
    yield from scoring_changes(old, new, was, now)
    games = [[(one.given, one.expected, one.refused) for one in edition.examples] for edition in (old, new)]
    if games[0] != games[1]:
        yield now.say("diff.examples")
    if mechanics(old) != mechanics(new):
        yield from game_changes(book, old, new, was, now)


def _translations(old: Book, new: Book, now: Locale) -> Iterator[str]:
    before = parts_of(old)
    for key, part in parts_of(new).items():
        earlier = before.get(key)
        pairs = pair_texts(earlier and (earlier.content, earlier.map), (part.content, part.map))
        yield from translations_left_behind(pairs, now)
