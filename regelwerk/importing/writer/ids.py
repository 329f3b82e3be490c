"""Readable ids for chapters, rules and pictures."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from anyascii import anyascii

from regelwerk.importing.document import all_spans, text_of
from regelwerk.importing.outline import Section
from regelwerk.model.book import GLOSSARY_PAGE, INDEX_PAGE, RULINGS_PAGE

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "'": "", "’": ""})
_LONGEST = 36
_WORDS_OF_A_PARAGRAPH = 4
# Pages of every book, names that Windows refuses for a file, and words that are no text to other YAML tools.
_TAKEN = re.compile(
    f"{INDEX_PAGE}|{GLOSSARY_PAGE}|{RULINGS_PAGE}|con|prn|aux|nul|(com|lpt)[0-9]|true|false|null|yes|no|on|off|[-0-9]*"
)


def slug(words: str) -> str:
    whole = "-".join(re.findall("[a-z0-9]+", anyascii(words[:200].lower().translate(_UMLAUTS)).lower()))
    return whole if len(whole) <= _LONGEST else whole[: _LONGEST + 1].rpartition("-")[0] or whole[:_LONGEST]


class FreeNames:
    def __init__(self, joint: str = "-") -> None:
        self._joint = joint
        self._taken: set[str] = set()
        self._counts: dict[str, Iterator[int]] = {}

    def take(self, wanted: str) -> str:
        name = wanted
        while name in self._taken:
            name = f"{wanted}{self._joint}{next(self._counts.setdefault(wanted, count(2)))}"
        self._taken.add(name)
        return name


def give_ids(book: Section) -> None:
    """A repeated heading gets the name of the nearest heading above it that tells it from the others."""
    choices = dict(_choices(book, ()))
    uses = Counter(name for names in choices.values() for name in set(names))
    free = FreeNames()
    for chapter in book.children:
        chapter.id = free.take(choices.pop(chapter)[0])
    for rule, names in choices.items():
        rule.id = free.take(next((name for name in names if uses[name] == 1), names[min(1, len(names) - 1)]))


def _choices(parent: Section, above: Sequence[str]) -> Iterator[tuple[Section, list[str]]]:
    for section in parent.children:
        first_words = text_of(all_spans(section.blocks[:1])).split()[:_WORDS_OF_A_PARAGRAPH]
        own = slug(text_of(section.title) or " ".join(first_words))
        if _TAKEN.fullmatch(own):
            own = f"{'rule' if above else 'chapter'}-{own}".rstrip("-")
        yield section, [own, *(f"{name}-{own}" for name in above if name != own)]
        yield from _choices(section, (own, *above))
