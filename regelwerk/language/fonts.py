"""The pinned fonts, which are the only ones that print may use, and the characters that they have."""

import unicodedata
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.util import find_spec
from pathlib import Path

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


def lacking_characters(characters: Iterable[str], own_fonts: Sequence[Path] = ()) -> set[str]:
    """Those that neither the pinned fonts nor `own_fonts` can show. A font is only opened if it is needed."""
    lacking = {sign for sign in set(characters) if not (" " <= sign <= "~" or _needs_no_glyph(sign))}
    # The italics have fewer characters, and borrow the rest from the upright face.
    for font in (*own_fonts, *(family[0] for family in font_families())):
        if lacking:
            lacking -= _characters_of(font)
    return lacking


def _needs_no_glyph(character: str) -> bool:
    return character in "\t\n\r" or unicodedata.category(character) in ("Cf", "Zs")


def _folder_of(package: str) -> Path:
    found = find_spec(package)
    assert found and found.origin, f"{package} is a dependency"
    return Path(found.origin).parent


@cache
def _characters_of(file: Path) -> frozenset[str]:
    from fontTools.ttLib import TTFont

    with TTFont(file, lazy=True) as font:
        return frozenset(map(chr, font.getBestCmap()))
