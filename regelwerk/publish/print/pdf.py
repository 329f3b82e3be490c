"""From a document to a PDF, or to an error that says where in the YAML to look."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from regelwerk.diagnostics import InputError, Place, error, in_order
from regelwerk.publish.print import typesetter
from regelwerk.publish.print.fonts import lacking_character, lacking_characters
from regelwerk.publish.print.overflow import Overflow, overflows
from regelwerk.render.print.document import Document

_HINTS = {
    "sideways": "Break up the long word, or give the table fewer or narrower columns.",
    "downwards": "Shorten the text, or split it into smaller pieces.",
}


@dataclass(frozen=True)
class Layout:
    """`rendered` is WeasyPrint's document."""

    document: Document
    rendered: Any

    @property
    def pages(self) -> list[Any]:
        return list(self.rendered.pages)

    @cached_property
    def overflows(self) -> list[Overflow]:
        return overflows(self.rendered)


def to_pdf(document: Document) -> bytes:
    """Raises InputError for overflow, a character that the fonts lack, and any warning of WeasyPrint."""
    return write([lay_out(document)])


def lay_out(document: Document, extra_css: str = "") -> Layout:
    if lacking := lacking_characters(document):
        raise InputError(*(lacking_character(sign, locate(document.place, [sign])) for sign in lacking))
    sheets = [typesetter.stylesheet(css) for css in (*document.layout.stylesheets, extra_css) if css.strip()]
    with typesetter.logged_warnings() as complaints:
        page = typesetter.parse(document.html)
        rendered = page.render(typesetter.font_configuration(), stylesheets=[sheet for sheet, _ in sheets])
    _refuse(document, [*(message for _, messages in sheets for message in messages), *complaints])
    return Layout(document, rendered)


def write(layouts: Sequence[Layout]) -> bytes:
    """One PDF with the title and language of the first."""
    problems = [
        error(
            "print-overflow",
            locate(layout.document.place, sorted(overflow.words.split(), key=len, reverse=True)),
            f"{layout.document.name}: {_named(overflow)} does not fit {overflow.direction}.",
            _HINTS[overflow.direction],
        )
        for layout in layouts
        for overflow in layout.overflows
    ]
    if problems:
        raise InputError(*in_order(problems))
    with typesetter.logged_warnings() as complaints:
        whole = layouts[0].rendered.copy([page for layout in layouts for page in layout.pages])
        content: bytes = whole.write_pdf(finisher=_finish)
    _refuse(layouts[0].document, complaints)
    return content


def locate(place: Place, words: Iterable[str]) -> Place:
    """Where the first of `words` that the file has stands, from the line of `place` on."""
    try:
        lines = Path(place.file).read_text("utf-8-sig", errors="replace").splitlines()[place.line - 1 :]
    except OSError:
        return place
    rest = Place(place.file, place.line, 1, 0, "".join(lines[:1]), tuple(lines[1:]))
    return next((found for word in words if (found := rest.narrowed_to(word)) is not rest), place)


def _named(overflow: Overflow) -> str:
    return f"“{overflow.words[:60]}”" if overflow.words else "A map or picture"


def _refuse(document: Document, complaints: Sequence[str]) -> None:
    hint = "Look for an unusual character, link or picture there."
    problems = [
        error("print-warning", document.place, f"{document.name}: WeasyPrint says: {message[:300]}", hint)
        for message in complaints
    ]
    if problems:
        raise InputError(*in_order(problems))


def _finish(rendered: Any, pdf: Any) -> None:
    """Names each font subset after its glyphs: printers mix up subsets of one name in a joined PDF."""
    names = {}
    for font in rendered.fonts.values():
        digest = hashlib.sha256(font.name + repr(sorted(font.to_unicode)).encode()).digest()
        names[font.name] = b"/" + bytes(65 + byte % 26 for byte in digest[:6]) + font.name[7:]
    for entry in pdf.objects:
        for key in ("BaseFont", "FontName"):
            if isinstance(entry, dict) and key in entry:
                entry[key] = names[entry[key]]
