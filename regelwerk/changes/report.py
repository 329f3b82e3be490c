"""The changes between two editions, as lines of plain text."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from regelwerk.changes.books import book_changes
from regelwerk.changes.lines import as_plain_text
from regelwerk.changes.parts import parts_of
from regelwerk.changes.reprints import cards_to_discard, cards_to_reprint
from regelwerk.changes.texts import pair_texts, translations_left_behind
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book
from regelwerk.model.library import Library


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
    renumbered = []
    for change in book_changes(old, new, was, now):
        if change.status == "renumbered":
            renumbered.append(change.heading)
            continue
        is_changed = change.status == "changed"
        yield from (
            "",
            change.heading if is_changed else now.say(f"diff.{change.status}", heading=change.heading),
        )
        yield from (f"  {as_plain_text(line)}" for line in change.lines)
    yield from _section(now.say("diff.renumbered"), renumbered)


def _translations(old: Book, new: Book, now: Locale) -> Iterator[str]:
    before = parts_of(old)
    for key, part in parts_of(new).items():
        earlier = before.get(key)
        pairs = pair_texts(earlier and (earlier.content, earlier.map), (part.content, part.map))
        yield from translations_left_behind(pairs, now)
