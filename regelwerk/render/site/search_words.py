"""The words that the search has to know besides the entries: the glossaries', and those that need forms."""

import re

from regelwerk.language.locale import Locale
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all


def synonyms(locale: Locale) -> dict[str, list[str]]:
    """From what a player may type to what the rules may say, from the glossaries of all books."""
    pairs: list[tuple[str, str]] = []
    for book in locale.library.books.values():
        for term in book.terms:
            name = locale.plain(term.name)
            abbreviations = term.abbreviations.get(locale.language, ())
            others = (*abbreviations, *term.synonyms.get(locale.language, ()))
            pairs += [(typed, meant) for typed in (name, *others) for meant in (name, *abbreviations)]
        for meant, words in book.players_words.words.get(locale.language, {}).items():
            pairs += [(typed, meant) for typed in words]
    meanings: dict[str, list[str]] = {}
    for typed, meant in dict.fromkeys(pairs):
        # A lone letter, such as L for a length, stands for too much else.
        if typed != meant and len(meant) > 1:
            meanings.setdefault(typed, []).append(meant)
    return meanings


def vocabulary(locale: Locale) -> list[str]:
    """Every word of the books once, sorted, so that most edits leave it as it is."""
    books = locale.library.books.values()
    texts = [text.source(locale.language) for text in find_all(tuple(books), Text)]
    for book in books:
        for names in book.players_words.names.values():
            texts += names.by_language.get(locale.language, ())
    return sorted(set(re.findall(r"[^\W\d_]{2,}", " ".join([*texts, *synonyms(locale)]))))
