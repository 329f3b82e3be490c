"""The pinned fonts, which are the only ones that print may use."""

import html
import re
import unicodedata
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from regelwerk.diagnostics import Diagnostic, Place, error
from regelwerk.model.library import Library
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all

_FACES = ("Regular", "Bold", "It", "BoldIt")
_TAG = re.compile(r"<[^>]*>")


@cache
def font_files() -> list[Path]:
    package = find_spec("font_source_sans_pro")
    assert package and package.origin, "font-source-sans-pro is a dependency"
    return [Path(package.origin).parent / "files" / f"SourceSansPro-{face}.ttf" for face in _FACES]


def lacking_characters(page: str) -> list[str]:
    """Those in the text of an HTML page that the fonts cannot show."""
    # What is only in an attribute is not printed, but stripping the tags is rarely needed.
    if not set(page) - _shown():
        return []
    unknown = set(html.unescape(_TAG.sub("", page))) - _shown()
    return sorted(character for character in unknown if not _invisible(character))


def lacking_in(library: Library, page: str) -> list[Diagnostic]:
    """The library's texts with a character that is on `page` and that the fonts lack."""
    lacking = lacking_characters(page)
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
