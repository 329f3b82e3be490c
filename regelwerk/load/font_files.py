"""A stranger's font: plain outlines that may be embedded, and nothing that a reader would have to unpack."""

import struct
from typing import Any

from regelwerk import limits
from regelwerk.diagnostics import InputError, Place, error
from regelwerk.language.fonts import opened_font

_SIGNATURES = (b"\x00\x01\x00\x00", b"OTTO", b"true")
_NEEDED_TABLES = ("head", "hhea", "maxp", "hmtx", "name", "post", "OS/2")
# An `SVG ` table holds drawings that could have scripts and outside references, and `Wasm` is a program.
_REFUSED_TABLES = ("SVG ", "COLR", "CBDT", "EBDT", "sbix", "Wasm")
_LICENCE_BITS, _RESTRICTED = 0xF, 0x2
_ANOTHER = "Use a plain TrueType (.ttf) or OpenType (.otf) file."


def inspect_font(content: bytes, place: Place) -> None:
    """Raises InputError for a font that cannot be published. `place` is where the book names it."""
    try:
        refusal = _refusal(content)
    except Exception:  # fontTools has no exception of its own for a damaged file.
        refusal = "This font is damaged.", "Download or export it again."
    if refusal:
        raise InputError(error("bad-font", place, *refusal))


def _refusal(content: bytes) -> tuple[str, str] | None:
    if not content.startswith(_SIGNATURES):
        return "This is no single TrueType or OpenType font.", _ANOTHER
    with opened_font(content) as font:
        if sum(entry.length for entry in font.reader.tables.values()) > len(content):
            return "The parts of this font overlap, or it is cut short.", "Download or export it again."
        if any(table in font for table in _REFUSED_TABLES):
            return "This font holds coloured drawings, bitmaps or a program.", _ANOTHER
        if "fvar" in font:
            hint = "Use its single styles instead. A download often has them in a folder called `static`."
            return "This is a variable font.", hint
        if _mapped_characters(font.reader["cmap"]) > limits.FONT_CHARACTERS:
            return f"This font lists more than {limits.FONT_CHARACTERS} characters.", _ANOTHER
        return _refusal_of_content(font)


def _refusal_of_content(font: Any) -> tuple[str, str] | None:
    tables = {name: font[name] for name in _NEEDED_TABLES}
    for name in font.reader.tables:
        font.reader[name]  # Fails if it lies beyond the end of the file.
    if not ("CFF " in font or ("glyf" in font and "loca" in font)) or not font.getBestCmap():
        return "This font has no letters that a PDF could show.", _ANOTHER
    if tables["OS/2"].fsType & _LICENCE_BITS == _RESTRICTED:
        return "This font says that it must not be embedded.", "Use a font whose licence allows that."
    return None


def _mapped_characters(table: bytes) -> int:
    """Counted from the ranges, because a few bytes can stand for more than the memory holds."""
    total = 0
    for index in range(struct.unpack_from(">H", table, 2)[0]):
        (start,) = struct.unpack_from(">L", table, 8 + 8 * index)
        (kind,) = struct.unpack_from(">H", table, start)
        firsts: tuple[int, ...] = ()
        lasts: tuple[int, ...] = ()
        if kind == 4:
            count = struct.unpack_from(">H", table, start + 6)[0] // 2
            lasts = struct.unpack_from(f">{count}H", table, start + 14)
            firsts = struct.unpack_from(f">{count}H", table, start + 16 + 2 * count)
        elif kind in (12, 13):
            (count,) = struct.unpack_from(">L", table, start + 12)
            groups = struct.unpack_from(f">{3 * count}L", table, start + 16)
            firsts, lasts = groups[::3], groups[1::3]
        total += 1000 + sum(abs(last - first) + 1 for first, last in zip(firsts, lasts, strict=True))
        if total > limits.FONT_CHARACTERS:
            break
    return total
