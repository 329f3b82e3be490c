"""Packing a book as it stands into the file of a kept edition."""

from collections.abc import Iterator
from datetime import date
from pathlib import Path

from regelwerk import limits
from regelwerk.diagnostics import CommandError
from regelwerk.language.texts import references
from regelwerk.load.edition_files import packed_edition
from regelwerk.load.layout import is_part_of_an_edition
from regelwerk.load.yaml.files import is_ignored
from regelwerk.model.book import Book
from regelwerk.model.edition import KeptEdition
from regelwerk.model.library import Library
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all
from regelwerk.render.site.former_addresses import book_addresses
from regelwerk.stamps import book_stamp, stamps_of_cards


def edition_record(library: Library, book: Book, day: date) -> KeptEdition:
    links = (library.target(book.id, name) for text in find_all(book, Text) for _, name in references(text))
    return KeptEdition(
        book.edition,
        day,
        max((one.sequence for one in book.history.kept), default=0) + 1,
        book_stamp(book),
        stamps_of_cards(library, book),
        tuple(book_addresses(book)),
        tuple(sorted({target.book for target in links if target} - {book.id})),
    )


def pack_book(folder: Path, edition: KeptEdition) -> bytes:
    found = {path.relative_to(folder): path for path in _files(folder)}
    files = {name.as_posix(): path for name, path in found.items() if is_part_of_an_edition(name)}
    if len(files) >= limits.EDITION_FILES or sum(path.stat().st_size for path in files.values()) > (
        limits.EDITION_BYTES - limits.EDITION_RECORD_BYTES
    ):
        raise CommandError(
            f"An edition can hold {limits.EDITION_FILES} files with {limits.EDITION_BYTES // 10**6} MB, "
            f"and {folder} has more. Move away the pictures that no rule shows."
        )
    return packed_edition(edition, files)


def _files(folder: Path) -> Iterator[Path]:
    for path in folder.iterdir():
        if not (is_ignored(path.name) or path.is_symlink()):
            yield from _files(path) if path.is_dir() else [path]
