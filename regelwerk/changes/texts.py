"""Texts that were added, removed or reworded, the figures in them, and translations left behind."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from typing import TypeAlias

from regelwerk.changes.words import changed_words
from regelwerk.language.locale import Locale
from regelwerk.language.texts import has_words
from regelwerk.model.blocks import Ruling
from regelwerk.model.table import Table
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all

Pair: TypeAlias = tuple[Text | None, Text | None]
_ALIKE = 0.4


def pair_texts(old: object, new: object) -> list[Pair]:
    """Each text of a part beside what it became. None stands for a text that went or came."""
    before, after = _texts(old), _texts(new)
    matcher = SequenceMatcher(
        None, [text.original for text in before], [text.original for text in after], autojunk=False
    )
    pairs: list[Pair] = []
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        pairs += _pair_up(before[start:end], after[new_start:new_end])
    return pairs


def text_changes(pairs: Sequence[Pair], was: Locale, now: Locale, parts: object) -> Iterator[str]:
    """In the locale's language; where that is unchanged, in those that did. Cells are told as rows."""
    in_cells = {id(text) for text in _cell_texts(parts)}
    rulings = list(find_all(parts, Ruling))
    decisions = {id(ruling.decision) for ruling in rulings}
    # Of a ruling that comes or goes, its decision says enough.
    untold = in_cells | {id(text) for one in rulings for text in (one.title, one.source, one.reason)}

    def whole(text: Text, locale: Locale) -> str:
        return f"{now.say('ruling.mark')}: " * (id(text) in decisions) + locale.plain(text)

    for old, new in pairs:
        if old and new:
            yield from _rewordings(old, new, was, now, id(new) in in_cells)
        elif new and id(new) not in untold:
            yield now.say("diff.text_added", text=whole(new, now))
        elif old and id(old) not in untold:
            yield now.say("diff.text_removed", text=whole(old, was))


def figure_changes(pairs: Sequence[Pair], was: Locale, now: Locale) -> Iterator[str]:
    before = {name: figure for old, _ in pairs if old for name, figure in old.figures.items()}
    after = {name: figure for _, new in pairs if new for name, figure in new.figures.items()}
    for name in after:
        if name in before and was.show(before[name]) != now.show(after[name]):
            yield now.say("diff.figure", name=name, old=was.show(before[name]), new=now.show(after[name]))


def translations_left_behind(pairs: Sequence[Pair], now: Locale) -> Iterator[str]:
    """Where the words changed in some languages and not in others, or are there in some only."""
    for old, new in pairs:
        if new is None or not has_words(new) or (old and _words(old.original) == _words(new.original)):
            continue
        for language in now.library.languages:
            if language not in new.by_language:
                yield now.say("diff.untranslated", place=new.place, language=language, text=_start(now, new))
            elif old and old.by_language.get(language) == new.by_language[language]:
                start = _start(replace(now, language=language), new)
                place = new.places.get(language, new.place)
                yield now.say("diff.left_behind", place=place, language=language, text=start)


def _rewordings(old: Text, new: Text, was: Locale, now: Locale, shown_as_row: bool) -> Iterator[str]:
    if was.plain(old) != now.plain(new):
        if not shown_as_row:
            yield changed_words(was.plain(old), now.plain(new))
        return
    for language in now.library.languages:
        before, after = was.plain_in(language, old), now.plain_in(language, new)
        if before != after:
            yield f"{language}: {changed_words(before, after)}"


def _pair_up(before: Sequence[Text], after: Sequence[Text]) -> list[Pair]:
    if len(before) == len(after):
        return list(zip(before, after, strict=True))
    pairs: list[Pair] = []
    waiting = list(before)
    for new in after:
        likeness = [
            SequenceMatcher(None, _words(old.original), _words(new.original)).ratio() for old in waiting
        ]
        best = max(likeness, default=0)
        pairs.append((waiting.pop(likeness.index(best)) if best >= _ALIKE else None, new))
    return [*((old, None) for old in waiting), *pairs]


def _texts(part: object) -> list[Text]:
    """Each once, although a label also heads a table and a title also names a calculation."""
    return list({(text.place, text.original): text for text in find_all(part, Text)}.values())


def _cell_texts(part: object) -> Iterator[Text]:
    for table in find_all(part, Table):
        yield from find_all((table.rows, table.otherwise), Text)


def _words(written: str) -> list[str]:
    return written.split()


def _start(locale: Locale, text: Text) -> str:
    words = locale.plain(text).split(" ")
    return " ".join(words if len(words) <= 8 else [*words[:8], "…"])
