"""The pinned fonts, which are the only ones that print may use."""

import unicodedata
from collections.abc import Iterable
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from regelwerk.diagnostics import Diagnostic, Place, error
from regelwerk.model.library import Library
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all
from regelwerk.render.print.document import Document

_FACES = ("Regular", "Bold", "It", "BoldIt")


@cache
def font_files() -> list[Path]:
    package = find_spec("font_source_sans_pro")
    assert package and package.origin, "font-source-sans-pro is a dependency"
    return [Path(package.origin).parent / "files" / f"SourceSansPro-{face}.ttf" for face in _FACES]


def lacking_characters(document: Document) -> list[str]:
    """Those that it prints, and that the fonts cannot show."""
    return sorted(
        character for character in document.characters_beyond(_shown()) if not _invisible(character)
    )


def lacking_in(library: Library, documents: Iterable[Document]) -> list[Diagnostic]:
    """The library's texts with a character that one of `documents` prints and that the fonts lack."""
    lacking = sorted({character for document in documents for character in lacking_characters(document)})
    return [
        lacking_character(character, text.places.get(language, text.place).narrowed_to(character))
        for text in (find_all(library, Text) if lacking else ())
        for language, written in text.by_language.items()
        for character in lacking
        if character in written
    ]


def lacking_character(character: str, place: Place) -> Diagnostic:
    name = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
    return error(
        "missing-character",
        place,
        f"The print font has no `{character}` ({name}).",
        "Write it as a word or use another sign. The font has Latin, Greek and Cyrillic letters.",
    )


def _invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cf", "Zs")


@cache
def _shown() -> frozenset[str]:
    """The italics have fewer characters, and borrow the rest from the upright faces."""
    from fontTools.ttLib import TTFont

    with TTFont(font_files()[0], lazy=True) as font:
        return frozenset(map(chr, font.getBestCmap())) | frozenset("\t\n\r")
