"""Words in place of characters that no print font has, such as emoji, which `check` would refuse."""

import re
import unicodedata
from collections.abc import Mapping, Sequence

from anyascii import anyascii

from regelwerk.importing.document import Document, Origin, all_spans, as_lines, text_of
from regelwerk.importing.notes import ImportNotes
from regelwerk.language.fonts import lacking_characters

# Above this share, the book is written in another script, and needs a font and no stand-ins.
_MOST_FOREIGN_LETTERS = 0.05


def with_stand_ins(
    texts: Mapping[str, str], documents: Sequence[Document], notes: ImportNotes
) -> dict[str, str]:
    """A stand-in has only letters, digits, spaces and parentheses, so it can stand anywhere in YAML."""
    whole = "".join(texts.values())
    lacking = lacking_characters(whole)
    letters = {sign for sign in lacking if sign.isalpha()}
    if letters and sum(sign in letters for sign in whole) > len(whole) * _MOST_FOREIGN_LETTERS:
        message = (
            "The print fonts lack this book's script. `check` refuses it until the library has a font for it."
        )
        notes.lost(Origin(str(documents[0].path)), message)
        lacking = {sign for sign in lacking if unicodedata.category(sign) == "So"}
    stand_ins = {sign: _stand_in(sign) for sign in lacking}
    for sign, origin in _first_places(lacking, documents).items():
        notes.lost(
            origin, f"No print font has `{sign}`, so it is written as “{stand_ins[sign]}”, throughout."
        )
    table = str.maketrans(stand_ins)
    return {name: text.translate(table) if table else text for name, text in texts.items()}


def _stand_in(sign: str) -> str:
    if sign.isalpha() and (latin := re.sub("[^A-Za-z0-9]", "", anyascii(sign))):
        return latin
    return f"({unicodedata.name(sign, '').lower().replace('-', ' ') or f'sign {ord(sign):X}'})"


def _first_places(signs: set[str], documents: Sequence[Document]) -> dict[str, Origin]:
    places: dict[str, Origin] = {}
    for block in (block for document in documents if signs for block in document.blocks):
        spans = list(all_spans([block]))
        footnotes = {id(span.footnote): span.footnote for span in spans}.values()
        words = text_of(spans) + "".join(text_of(as_lines(footnote)) for footnote in footnotes)
        for sign in signs.intersection(words):
            places.setdefault(sign, block.origin)
    return {sign: places.get(sign, Origin(str(documents[0].path))) for sign in sorted(signs)}
