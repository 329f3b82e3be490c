"""The pinned fonts, which print uses besides a book's own, and the characters that they have."""

import logging
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import cache, lru_cache
from importlib.util import find_spec
from io import BytesIO
from pathlib import Path
from typing import Any

from regelwerk.model.book_file import BookFile
from regelwerk.model.look import FontFile

_TEXT_FACES = ("Regular", "Bold", "It", "BoldIt")


@cache
def font_families() -> tuple[tuple[Path, ...], ...]:
    """Each family's files, the upright face first. A character comes from the first family that has it."""
    text = _folder_of("font_source_sans_pro") / "files"
    return (
        tuple(text / f"SourceSansPro-{face}.ttf" for face in _TEXT_FACES),
        (_folder_of("ziafont") / "fonts" / "DejaVuSans.ttf",),
    )


def font_files() -> list[Path]:
    return [file for family in font_families() for file in family]


def lacking_characters(characters: Iterable[str], own_fonts: Sequence[FontFile] = ()) -> set[str]:
    """Those that neither the pinned fonts nor `own_fonts` can show. A font is only opened if it is needed."""
    lacking = {sign for sign in set(characters) if not (" " <= sign <= "~" or _needs_no_glyph(sign))}
    # The italics have fewer characters, and borrow the rest from the upright face.
    upright = (font.source for font in own_fonts if not (font.is_bold or font.is_italic))
    for font in (*upright, *(family[0] for family in font_families())):
        if lacking:
            lacking -= _characters_of(font)
    return lacking


@contextmanager
def opened_font(content: bytes) -> Iterator[Any]:
    """As a `TTFont` of fontTools, which would print remarks on the small flaws that most fonts have."""
    from fontTools.ttLib import TTFont

    logger = logging.getLogger("fontTools")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        yield TTFont(BytesIO(content), lazy=True, recalcTimestamp=False, recalcBBoxes=False)
    finally:
        logger.setLevel(level)


def _needs_no_glyph(character: str) -> bool:
    return character in "\t\n\r" or unicodedata.category(character) in ("Cf", "Zs")


def _folder_of(package: str) -> Path:
    found = find_spec(package)
    assert found and found.origin, f"{package} is a dependency"
    return Path(found.origin).parent


@lru_cache(maxsize=32)
def _characters_of(file: Path | BookFile) -> frozenset[str]:
    with opened_font(file.read_bytes() if isinstance(file, Path) else file.read()) as font:
        return frozenset(chr(code) for code in font.getBestCmap() if code <= sys.maxunicode)
