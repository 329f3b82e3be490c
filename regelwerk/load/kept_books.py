"""A book as one of its kept editions has it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from regelwerk.diagnostics import InputError, did_you_mean
from regelwerk.load.edition_files import unpacked_folder
from regelwerk.load.yaml.files import Report, misnamed
from regelwerk.load.yaml.node import Node
from regelwerk.model.book import Book
from regelwerk.model.edition import KeptEdition

BookReader = Callable[[Path, Report], Book | None]


def read_kept_book(book_id: str, editions: tuple[KeptEdition, ...], read: BookReader) -> Book:
    """The last of `editions`. It was checked when it was kept, so only what stops it from loading is told."""
    edition, report = editions[-1], Report()
    folder = unpacked_folder(edition, book_id)
    book = read(folder, report)
    if errors := [one for one in report.diagnostics if one.severity == "error"]:
        files = (one.place.file.replace(str(folder), str(edition.file), 1) for one in errors)
        named = zip(errors, files, strict=True)
        raise InputError(*(replace(one, place=replace(one.place, file=file)) for one, file in named))
    if book is None:
        raise misnamed(edition.file, "This edition holds no book.", "Restore it from a backup.")
    return replace(book, history=replace(book.history, kept=editions, is_kept=True))


def editions_up_to(book: Book, edition: KeptEdition) -> tuple[KeptEdition, ...]:
    return (*book.history.before(edition.name), edition)


def book_at_edition(book: Book, named: Node | None, read: BookReader) -> Book:
    """As the edition `named` has it. That of today needs no keeping for as long as it is today's."""
    kept = named and book.history.named(named.text)
    if kept:
        return read_kept_book(book.id, editions_up_to(book, kept), read)
    if named and named.text != book.edition:
        known = [*(one.name for one in book.history.kept), book.edition]
        hint = did_you_mean(named.text, dict.fromkeys(known), "Keep it with `regelwerk release`.")
        raise named.fault("unknown-edition", f"`{book.id}` has no kept edition {named.text}.", hint)
    return book
