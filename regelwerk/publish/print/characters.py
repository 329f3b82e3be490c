"""Documents with characters that no font has. Rules are refused; players' names get stand-ins."""

from collections.abc import Iterable
from dataclasses import replace

from markupsafe import escape

from regelwerk.checks.characters import missing_character, unprintable_characters
from regelwerk.diagnostics import Diagnostic, Place, warning
from regelwerk.language.fonts import lacking_characters
from regelwerk.language.stand_ins import stand_in, unprintable_runs, with_stand_ins
from regelwerk.model.library import Library
from regelwerk.publish.print.places import locate
from regelwerk.render.print.document import Document
from regelwerk.render.print.text_extent import printed_text


def lacking_in_document(document: Document) -> list[str]:
    """The characters that it prints, and that the fonts cannot show."""
    # Telling text from attributes is slow, and rarely needed.
    printed = printed_text(document.body) if lacking_characters(document.body, document.fonts) else ""
    return sorted(lacking_characters(printed + document.name, document.fonts))


def lacking_in(library: Library, documents: Iterable[Document]) -> list[Diagnostic]:
    """An error wherever the library has a character that one of `documents` cannot print."""
    lacking = {character for document in documents for character in lacking_in_document(document)}
    typed = unprintable_characters(library) if lacking else ()
    return [unprintable(character, place) for character, place in typed if character in lacking]


def unprintable(character: str, place: Place) -> Diagnostic:
    return replace(missing_character(character, place), severity="error")


def made_printable(document: Document) -> tuple[Document, list[Diagnostic]]:
    """The document with stand-ins for what no font has, and a warning for each that says what is printed."""
    lacking = lacking_characters(document.body + document.name, document.fonts)
    if not lacking:
        return document, []
    warnings = [
        warning(
            "substituted-character",
            locate(document.place, run),
            f"No print font has `{run}`, so the PDF shows `{with_stand_ins(run)}` in its place.",
            "To choose the spelling yourself, write the name in Latin letters.",
        )
        for run in unprintable_runs(printed_text(document.body))
        if lacking.intersection(run)
    ]
    body = document.body.translate({ord(sign): str(escape(stand_in(sign))) for sign in lacking})
    return replace(document, body=body, name=with_stand_ins(document.name)), warnings
