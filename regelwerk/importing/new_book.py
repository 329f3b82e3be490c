"""An import from start to end: read, outline, write, check. It adds a book, and changes no file."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from regelwerk import pipeline
from regelwerk.diagnostics import CommandError, Diagnostic
from regelwerk.importing.document import Origin, all_spans, text_of
from regelwerk.importing.guessing.wording import guess_language
from regelwerk.importing.notes import ImportNotes
from regelwerk.importing.outline import book_outline
from regelwerk.importing.sources import read_sources
from regelwerk.importing.writer.book import book_files
from regelwerk.importing.writer.stand_ins import with_stand_ins
from regelwerk.load.yaml.files import is_ignored
from regelwerk.starter.library import plain_library_file, write_new_files

NOTES_FILE = "_import_notes.txt"
_LIBRARY_FILE = "library.yaml"


@dataclass(frozen=True)
class ImportedBook:
    """`diagnostics` are what `check` finds in this book alone."""

    folder: Path
    chapters: int
    rules: int
    pictures: int
    notes: ImportNotes
    diagnostics: list[Diagnostic]


def import_book(sources: Sequence[Path], book_id: str, rules: Path, language: str | None) -> ImportedBook:
    folder = rules / book_id
    _require_room(folder)
    notes = ImportNotes()
    documents = read_sources(sources, rules, notes)
    name = book_id.replace("-", " ").capitalize()
    outline = book_outline(documents, name, notes)
    if language is None:
        language = guess_language(" ".join(text_of(all_spans(one.blocks[:200])) for one in documents))
        notes.guessed(Origin(str(sources[0])), f"The language is taken to be `{language}`.")
    authors = ", ".join(dict.fromkeys(document.authors for document in documents if document.authors))
    has_schemas = (rules.absolute().parent / "schemas/book.schema.json").is_file()
    book = book_files(outline, authors, language, has_schemas, notes)
    library = plain_library_file(book.title, language, has_schemas).decode()
    texts = with_stand_ins({**book.texts, _LIBRARY_FILE: library}, documents, notes)
    texts[NOTES_FILE] = "\n".join(notes.lines())
    files = {name: text.encode(errors="replace") for name, text in texts.items()} | book.pictures
    library_file = files.pop(_LIBRARY_FILE)
    diagnostics = _add_to_library(files, folder, library_file)
    chapters, parts = len(outline.children), sum(1 for _ in outline.descendants())
    return ImportedBook(folder, chapters, parts - chapters, len(book.pictures), notes, diagnostics)


def _require_room(folder: Path) -> None:
    rules = folder.parent
    if rules.exists() and not rules.is_dir():
        raise CommandError(f"{rules} is a file. Name a folder of books with --rules.")
    if (rules / "book.yaml").exists():
        raise CommandError(f"{rules} is a book. Name the folder around it with --rules.")
    if os.path.lexists(folder):
        raise CommandError(
            f"{folder} is already there, so nothing was written. Choose another --book, or move it away."
        )


def _add_to_library(files: Mapping[str, bytes], folder: Path, library_file: bytes) -> list[Diagnostic]:
    """The book is written and checked in a hidden folder, so that it appears whole or not at all."""
    rules = folder.parent
    rules.mkdir(parents=True, exist_ok=True)
    has_library = any(rules.glob("library.y*ml")) or any(
        not is_ignored(one.parent.name) for one in rules.glob("*/book.y*ml")
    )
    with TemporaryDirectory(prefix=".import-", dir=rules) as hidden:
        trial = Path(hidden)
        write_new_files(files, trial / folder.name)
        _, diagnostics = pipeline.check(trial)
        _require_room(folder)
        (trial / folder.name).rename(folder)
    if not has_library:
        write_new_files({_LIBRARY_FILE: library_file}, rules)
    return [
        replace(
            one,
            place=replace(one.place, file=one.place.file.replace(hidden, str(rules))),
            message=one.message.replace(hidden, str(rules)),
        )
        for one in diagnostics
    ]
