"""Characters that no print font has."""

import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from regelwerk.diagnostics import Diagnostic, Place, warning
from regelwerk.language.fonts import lacking_characters
from regelwerk.model.book import Book
from regelwerk.model.library import Library
from regelwerk.model.located import Located
from regelwerk.model.look import FontFile
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all

MISSING_CHARACTER = "missing-character"


def check_characters(library: Library, passed: Collection[str] = ()) -> Iterator[Diagnostic]:
    """Warnings, since a browser has fonts of its own. The pipeline makes errors of those that are printed."""
    books = {name: book for name, book in library.books.items() if name not in passed}
    for character, place in unprintable_characters(replace(library, books=books)):
        yield missing_character(character, place)


def missing_character(character: str, place: Place) -> Diagnostic:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    hint = "Write a word, or use a sign that can be printed, such as ★ ♠ ⚀ ⚔ ☠ → ✓ ✗ ● or ①."
    return warning(MISSING_CHARACTER, place, f"No print font has `{character}` ({name}).", hint)


def unprintable_characters(library: Library) -> Iterator[tuple[str, Place]]:
    """Each with every place where it was typed."""
    with_fonts = {name: book for name, book in library.books.items() if book.look.fonts}
    others = {name: book for name, book in library.books.items() if name not in with_fonts}
    yield from _lacking_in(replace(library, books=others), ())
    for book in with_fonts.values():
        yield from _lacking_in(book, book.look.fonts)


def _lacking_in(whole: Library | Book, own_fonts: Sequence[FontFile]) -> Iterator[tuple[str, Place]]:
    parts = list(find_all(whole, object))
    texts = [part for part in parts if isinstance(part, Text)]
    versions = {
        (written, text.places.get(language, text.place))
        for text in texts
        for language, written in text.by_language.items()
    }
    # Such as an edition, an abbreviation or a name in an example. These do not know their own line.
    plain_words = "".join(part for part in parts if isinstance(part, str))
    lacking = lacking_characters(plain_words + "".join(written for written, _ in versions), own_fonts)
    for character in sorted(lacking):
        places = {place.narrowed_to(character) for written, place in versions if character in written}
        if character in plain_words:
            files = {part.place.file for part in parts if isinstance(part, Located)}
            places |= {place for file in files for place in _places_in(file, character)}
        yield from ((character, place) for place in sorted(places or [whole.title.place]))


def _places_in(file: str, character: str) -> Iterator[Place]:
    try:
        lines = Path(file).read_text("utf-8-sig", errors="replace").split("\n")
    except OSError:
        return
    for number, line in enumerate(lines, 1):
        if character in line and not line.lstrip().startswith("#"):
            yield Place(file, number, line.index(character) + 1, 1, line.rstrip())
