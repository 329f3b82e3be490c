"""All checks, over a whole library."""

from collections.abc import Collection, Iterator

from regelwerk.checks.addresses import check_address
from regelwerk.checks.characters import check_characters
from regelwerk.checks.events import check_event
from regelwerk.checks.figures import check_figures
from regelwerk.checks.ids import check_ids
from regelwerk.checks.links import check_links, check_references
from regelwerk.checks.map_players import check_zones_suit_the_players
from regelwerk.checks.maps import check_maps
from regelwerk.checks.proof.search import tables_read
from regelwerk.checks.scoring import check_scoring
from regelwerk.checks.symmetry import check_symmetry
from regelwerk.checks.tables import check_dice_table, check_rolled_rows, check_shown_table
from regelwerk.checks.translations import check_translated, check_translations_agree, check_wording
from regelwerk.checks.unexplained import check_formulas_are_explained
from regelwerk.checks.unused import check_examples_exist, check_inputs_are_used
from regelwerk.diagnostics import Diagnostic, has_errors
from regelwerk.language.locale import Locale
from regelwerk.model.blocks import CalculationBlock, Ruling
from regelwerk.model.book import Book
from regelwerk.model.calculation import Requirement
from regelwerk.model.library import Library
from regelwerk.model.located import Located
from regelwerk.model.table import Table
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all


def check_library(
    library: Library, excused: Collection[str] = (), passed: Collection[str] = ()
) -> Iterator[Diagnostic]:
    """`excused` are the ids of parts that could not be read, and so were reported already.

    The books whose ids are in `passed` are known to be sound, and are not checked again.
    """
    # Without a title of its own, a library goes by its book's.
    texts = [text for text in (library.title, library.summary) if text and not text.book]
    yield from check_links(library, texts, excused)
    # A library's title may be a name, which needs no translation.
    yield from check_translated(library, [text for text in texts if text is not library.title])
    yield from check_translations_agree(library, texts)
    yield from check_wording(library)
    yield from check_characters(library, passed)
    for book in library.books.values():
        if book.id not in passed:
            yield from check_book(library, book, excused)


def check_book(library: Library, book: Book, excused: Collection[str] = ()) -> Iterator[Diagnostic]:
    """Of the rest of the library, it reads the languages, the wording and what links lead to."""
    locale = Locale(library, "en")
    contents = list(find_all(book, Located))
    texts = [part for part in contents if isinstance(part, Text)]
    details = {name for part in contents if isinstance(part, Requirement) for name in part.details}
    yield from check_address(library, book)
    yield from check_maps(book, locale)
    yield from check_zones_suit_the_players(book)
    yield from check_ids(book, (part for part in contents if isinstance(part, Ruling)), locale)
    yield from check_links(library, texts, excused)
    yield from check_references(
        book, (part for part in contents if isinstance(part, CalculationBlock)), excused
    )
    yield from check_translated(library, texts)
    yield from check_translations_agree(library, texts, details)
    for event in book.events:
        yield from check_event(library, book, event, excused)
    yield from check_examples_exist(book, locale)
    yield from check_formulas_are_explained(book, locale)
    yield from check_symmetry(book, locale)
    if not excused:
        yield from check_inputs_are_used(book, locale)
    yield from _check_tables(
        book, [part for part in contents if isinstance(part, Table)], locale, not excused
    )


def _check_tables(book: Book, tables: list[Table], locale: Locale, is_whole: bool) -> Iterator[Diagnostic]:
    """A table that a calculation reads is judged by the games that get there, and any other by itself."""
    read = {
        table.place for calculation in book.all_calculations.values() for table in tables_read(calculation)
    }
    faulty = set()
    for table in {table.place: table for table in tables if table.key_count}.values():
        dice = table.dice if table.is_rolled else None
        if dice and (faults := list(check_dice_table(table, dice, locale))):
            faulty.add(table.place)
            yield from faults
        elif is_whole and table.place not in read:
            yield from check_rolled_rows(table, dice, locale) if dice else check_shown_table(table, locale)
    figure_problems = list(check_figures(book, locale))
    yield from figure_problems
    yield from check_scoring(book, locale, faulty, is_whole, not has_errors(figure_problems))
