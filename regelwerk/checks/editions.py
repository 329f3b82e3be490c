"""A kept edition stays as it is, and changes.yaml speaks of what the book has or had."""

from collections.abc import Callable, Collection, Iterator

from regelwerk.diagnostics import Diagnostic, InputError, did_you_mean, error, warning
from regelwerk.model.blocks import Ruling
from regelwerk.model.book import Book
from regelwerk.model.edition import KeptEdition
from regelwerk.model.library import Library
from regelwerk.model.walk import find_all
from regelwerk.stamps import book_stamp

KeptReader = Callable[[Book, KeptEdition], Book]


def check_editions(library: Library, read_kept: KeptReader) -> Iterator[Diagnostic]:
    """Of a library without errors."""
    for book in library.books.values():
        yield from _check_notes(book)
        try:
            changed = differs_from_kept(book, read_kept)
        except InputError as fault:
            yield from fault.diagnostics
            continue
        if changed:
            message = (
                f"The book has changed since edition {book.edition} was kept, but still has that number."
            )
            hint = f"Give it a new `edition`. When it is ready, keep it with `regelwerk release {book.id}`."
            yield warning("edition-changed", book.history.place or book.place, message, hint)


def differs_from_kept(book: Book, read_kept: KeptReader) -> bool:
    """Comments and layout do not count. The recorded stamp saves reading the edition, if it still fits."""
    kept = book.history.named(book.edition)
    if kept is None or (stamp := book_stamp(book)) == kept.book_stamp:
        return False
    return stamp != book_stamp(read_kept(book, kept))


def _check_notes(book: Book) -> Iterator[Diagnostic]:
    history = book.history
    if not history.notes:
        return
    editions = [*(one.name for one in history.kept), book.edition]
    today = {book.id, *book.targets, *book.calculations, *(one.id for one in book.clarifications)}
    today |= {ruling.id for ruling in find_all(book, Ruling)}
    former = {address.id for edition in history.kept for address in edition.addresses}
    for edition, notes in history.notes.items():
        if edition not in editions:
            message = f"The book has no edition {edition}, so nobody gets to read this."
            yield warning("unknown-edition", notes.place, message, did_you_mean(edition, editions))
        for name, reason in notes.reasons.items():
            if name not in today | former:
                yield error(
                    "dead-link", reason.place, f"Nothing has or had the id `{name}`.", _hint(name, today)
                )
        for name in notes.moved.values() if edition == book.edition else ():
            if history.new_id(name) not in today:
                message = f"Under `moved`, links lead to `{name}`, but nothing has that id."
                yield error("dead-link", notes.place, message, _hint(name, today))


def _hint(name: str, known: Collection[str]) -> str:
    return did_you_mean(name, sorted(known), "Use the id of a rule, scenario, card, term or calculation.")
