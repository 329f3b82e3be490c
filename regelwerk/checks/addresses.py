"""A book's id is a folder of the site, so it cannot be one that the site needs itself."""

from collections.abc import Iterator

from regelwerk.diagnostics import Diagnostic, error
from regelwerk.model.book import Book
from regelwerk.model.library import Library

SITE_FOLDERS = {"assets": "its styles and scripts", "pdf": "its PDFs"}


def check_address(library: Library, book: Book) -> Iterator[Diagnostic]:
    taken = SITE_FOLDERS | {code.lower(): f"the language `{code}`" for code in library.languages[1:]}
    if book.id in taken:
        message = f"A book cannot be called `{book.id}`: the site needs that folder for {taken[book.id]}."
        yield error("reserved-book-id", book.place, message, f"Rename the folder, say to `{book.id}-book`.")
