"""Keep a book as it stands, under its `edition`.

The kept edition stays online, and the next edition lists what has changed since.
It is one file, BOOK/old_editions/EDITION.zip, which belongs with the rules.
"""

from argparse import ArgumentParser, Namespace
from datetime import date

from regelwerk import pipeline
from regelwerk.cli.common import add_rules_option, write_whole
from regelwerk.diagnostics import CommandError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("book", metavar="BOOK", help="the name of the book's folder")
    add_rules_option(parser)


def run(arguments: Namespace) -> int:
    from regelwerk.checks.editions import differs_from_kept
    from regelwerk.editions.keeping import edition_record, pack_book
    from regelwerk.load.books import kept_book
    from regelwerk.load.edition_files import edition_file

    rules = pipeline.rules_folder(arguments.rules)
    library, _ = pipeline.checked_library(rules)
    name = arguments.book.rstrip("/\\")
    if name not in library.books:
        raise pipeline.unknown("book", name, library.books)
    book = library.books[name]
    file = edition_file(rules / name, book.edition)
    if book.history.named(book.edition) and not differs_from_kept(book, kept_book):
        print(f"Edition {book.edition} is kept already, in {file}.")
        return 0
    if file.exists():
        raise CommandError(
            f"{file} already holds other rules under this edition's name. Give the book a new `edition` in "
            "book.yaml. If that edition was never published, you can delete the file instead."
        )
    write_whole(file, pack_book(rules / name, edition_record(library, book, date.today())))
    print(f"Kept edition {book.edition} in {file}. Before you change a rule, give the book a new `edition`.")
    return 0
