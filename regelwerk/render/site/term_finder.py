"""Where a run of words names a term of the glossary. Its time does not grow with the number of terms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from regelwerk.language.locale import Locale
from regelwerk.model.book import Book

_WORD = re.compile(r"[\w\u00ad\u0300-\u036f]+")
_JOINERS = ("-", "\N{NON-BREAKING HYPHEN}", "*")
# An ending makes another word of a short name too easily: `Ass` of `As`, or `ones` of `One`.
_SHORTEST_NAME_WITH_ENDINGS = 4


@dataclass(frozen=True)
class Mention:
    term: str
    is_abbreviation: bool


class TermFinder:
    """For one book in one language. A spelling that two terms share is left alone."""

    def __init__(self, book: Book, locale: Locale) -> None:
        exact: dict[str, set[Mention]] = {}
        inflected: dict[str, set[Mention]] = {}
        endings = locale.wording("terms.endings").split()
        for term in book.terms:
            if term.automatic_links != "no":
                for abbreviation in term.abbreviations.get(locale.language, ()):
                    exact.setdefault(abbreviation, set()).add(Mention(term.id, True))
            if term.automatic_links == "yes" and locale.language in term.name.by_language:
                for name in _spellings(locale.plain(term.name), locale.language):
                    exact.setdefault(name, set()).add(Mention(term.id, name.isupper()))
                    for ending in endings if len(name) >= _SHORTEST_NAME_WITH_ENDINGS else ():
                        inflected.setdefault(name + ending, set()).add(Mention(term.id, False))
        spellings = (inflected | exact).items()
        self._mentions = {written: found.pop() for written, found in spellings if len(found) == 1}
        lengths: dict[str, set[int]] = {}
        for written in self._mentions:
            # A single letter is as likely to be a page, a player or a point on a map.
            if len(written) > 1 and (first := _WORD.match(written)):
                lengths.setdefault(first[0], set()).add(len(written))
        self._lengths_by_first_word = {word: sorted(found, reverse=True) for word, found in lengths.items()}

    def named_by(self, written: str) -> Mention | None:
        return self._mentions.get(written)

    def mentions_in(self, words: str, start: int, end: int) -> Iterator[tuple[int, int, Mention]]:
        """Whole words between `start` and `end`, with where each starts and ends. The longest name wins."""
        taken = start
        for word in _WORD.finditer(words, start, end):
            for length in self._lengths_by_first_word.get(word[0], ()) if word.start() >= taken else ():
                first, last = word.start(), word.start() + length
                mention = self._mentions.get(words[first:last]) if last <= end else None
                if mention and _stands_alone(words[first - 1 : first], words[last : last + 1], mention):
                    taken = last
                    yield first, last, mention
                    break


def _spellings(name: str, language: str) -> set[str]:
    """German writes its nouns large, which tells the term `Kurz` from the word `kurz`."""
    if name.isupper():
        return {name}
    if language.startswith("de"):
        return {name, name[:1].lower() + name[1:]} if " " in name else {name}
    return {name, name.lower(), name.capitalize(), name.title()}


def _stands_alone(before: str, after: str, mention: Mention) -> bool:
    """`RES-based` is about RES, but `line-up` is not about a line."""
    is_joined = before in _JOINERS or after in _JOINERS
    return not (_WORD.match(before) or _WORD.match(after)) and (mention.is_abbreviation or not is_joined)
