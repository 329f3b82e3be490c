"""The changes between two editions of one book, part by part. `diff` and the site both show these."""

from collections.abc import Iterator

from regelwerk.changes.games import Remembered, game_changes, mechanics
from regelwerk.changes.lines import change_line
from regelwerk.changes.maps import map_changes
from regelwerk.changes.parts import ComparedPart, parts_of
from regelwerk.changes.pictures import map_block_changes, picture_changes
from regelwerk.changes.scoring import scoring_changes, table_changes
from regelwerk.changes.texts import figure_changes, pair_texts, text_changes
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book
from regelwerk.model.calculation import Calculation
from regelwerk.model.edition import ChangeLine, PartChange
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all


def book_changes(
    old: Book, new: Book, was: Locale, now: Locale, remembered: Remembered = lambda work, *made_from: work()
) -> Iterator[PartChange]:
    """A part that was renamed under `moved` is compared with what it has become."""
    before, after = parts_of(old), parts_of(new)
    for kind, name in [key for key in before if key not in after]:
        if (renamed := (kind, new.history.new_id(name))) in after and renamed not in before:
            before[renamed] = before.pop((kind, name))
    # A catalogue that comes or goes may have thousands of entries, which are not listed one by one.
    whole = {name for kind, name in before.keys() ^ after.keys() if kind == "catalogue"}
    for (kind, name), part in after.items():
        if (earlier := before.get((kind, name))) is None:
            if kind == "entry" and part.page in whole:
                continue
            opening = [text for text in find_all(part.content, Text) if text != part.title][:1]
            lines = tuple(change_line(now.plain(text)) for text in opening)
            yield PartChange(kind, name, part.heading(now), "added", lines, part.page)
            continue
        found = [*map(change_line, _part(earlier, part, was, now))]
        if earlier.calculation and part.calculation:
            found += _calculation(new.id, earlier.calculation, part.calculation, was, now, remembered)
        if found:
            yield PartChange(kind, name, part.heading(now), "changed", tuple(dict.fromkeys(found)), part.page)
        if earlier.number != part.number:
            numbers = f"{earlier.number or '–'} → {part.number or '–'} {part.name(now)}"
            yield PartChange(kind, name, numbers, "renumbered", (), part.page)
    for (kind, name), part in before.items():
        if (kind, name) not in after and not (kind == "entry" and part.page in whole):
            yield PartChange(kind, name, part.heading(was), "removed", (), part.page)


def _part(old: ComparedPart, new: ComparedPart, was: Locale, now: Locale) -> Iterator[str]:
    for key in {**old.facts, **new.facts}:
        before, after = was.show(old.facts.get(key) or "–"), now.show(new.facts.get(key) or "–")
        if before != after:
            fact, _, name = key.partition(" ")
            label = new.labels.get(name) or old.labels.get(name) or name
            yield f"{now.say(f'diff.fact.{fact}', name=label)}: {before} → {after}"
    pairs = pair_texts(old.content, new.content)
    yield from figure_changes(pairs, was, now)
    yield from text_changes(pairs, was, now, (old.content, new.content))
    yield from table_changes(old.content, new.content, was, now)
    yield from picture_changes(old.content, new.content, now)
    yield from map_block_changes(old.content, new.content, was, now)
    yield from map_changes(old.map, new.map, was, now)


def _calculation(
    book: str, old: Calculation, new: Calculation, was: Locale, now: Locale, remembered: Remembered
) -> Iterator[ChangeLine]:
    yield from (change_line(line, technical=True) for line in scoring_changes(old, new, was, now))
    games = [[(one.given, one.expected, one.refused) for one in edition.examples] for edition in (old, new)]
    if games[0] != games[1]:
        yield change_line(now.say("diff.examples"), technical=True)
    if mechanics(old) != mechanics(new):
        yield from game_changes(book, old, new, was, now, remembered)
