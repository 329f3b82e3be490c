"""The pages of kept editions. They depend on nothing in today's book, so an edit leaves them in the cache."""

from dataclasses import replace

from regelwerk.editions.comparing import book_with_changes
from regelwerk.load.books import read_book
from regelwerk.load.kept_books import editions_up_to, read_kept_book
from regelwerk.model.book import Book
from regelwerk.model.edition import History, KeptEdition
from regelwerk.model.library import Library
from regelwerk.publish.cache import Cache
from regelwerk.publish.site import kept_edition_files
from regelwerk.publish.tasks import Files, Task


def kept_edition_tasks(library: Library) -> list[Task]:
    return [
        kept_edition_task(library, book, edition)
        for book in library.books.values()
        for edition in book.history.kept
    ]


def kept_edition_task(library: Library, book: Book, edition: KeptEdition) -> Task:
    linked = {
        name: replace(one, history=History())
        for name, one in library.books.items()
        if name in edition.linked_books
    }
    arguments = (replace(library, books=linked), book.id, editions_up_to(book, edition), book.edition)
    return Task(f"{book.id}, edition {edition.name}", _kept_site, arguments)


def _kept_site(surroundings: Library, book_id: str, editions: tuple[KeptEdition, ...], today: str) -> Files:
    book = read_kept_book(book_id, editions, read_book)
    library = surroundings.with_book(book)
    # While it is the current edition, today's page lists the same changes, and they take seconds to find.
    if book.edition != today:
        book = book_with_changes(library, book, Cache(None))
    return kept_edition_files(library.with_book(book), book_id, today)
