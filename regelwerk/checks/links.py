"""Every link has to lead somewhere."""

from collections.abc import Collection, Iterable, Iterator

from regelwerk.diagnostics import Diagnostic, Place, did_you_mean, error
from regelwerk.language.texts import references
from regelwerk.model.blocks import CalculationBlock
from regelwerk.model.book import Book, Term
from regelwerk.model.calculation import Requirement
from regelwerk.model.library import NUMBER_ONLY, Library
from regelwerk.model.text import Text

_IN_A_BOOK = "Use the id of a term, rule, chapter, scenario or card."
_A_PART = "Use the id of a rule, chapter, scenario or card of this book."
_IN_THE_LIBRARY = "Name the book and the id, as in [[book/id]]."


def check_links(library: Library, texts: Iterable[Text], excused: Collection[str]) -> Iterator[Diagnostic]:
    for text in texts:
        dead = set()
        for language, target in references(text):
            if target in dead or library.target(text.book, target):
                continue
            dead.add(target)
            place = text.places.get(language, text.place).narrowed_to(f"[[{target}")
            if library.target(text.book, name := target.removeprefix(NUMBER_ONLY)):
                message = f"`{name}` has no number to show."
                yield error("dead-link", place, message, f"Write [[{name}]], which shows its title.")
            elif "/" not in target and text.book in library.books:
                yield from _dead(name, library.books[text.book].targets, place, excused)
            else:
                known = [f"{book.id}/{one}" for book in library.books.values() for one in book.targets]
                yield from _dead(name, known, place, excused, _IN_THE_LIBRARY)


def check_references(
    book: Book, blocks: Iterable[CalculationBlock], excused: Collection[str]
) -> Iterator[Diagnostic]:
    """Ids that stand outside texts."""
    requirements = (one for calculation in book.all_calculations.values() for one in calculation.requirements)
    owners: list[Term | Requirement] = [*book.terms, *requirements]
    for owner in owners:
        if owner.rule and owner.rule not in book.part_targets:
            yield from _dead(owner.rule, book.part_targets, owner.place, excused)
    for entry in book.clarifications:
        for name, place in zip(entry.about, entry.about_places, strict=True):
            if name not in book.part_targets:
                yield from _dead(name, book.part_targets, place, excused, _A_PART)
    for name, called in book.players_words.names.items():
        if name not in book.part_targets:
            yield from _dead(name, book.part_targets, called.place, excused, _A_PART)
    for block in blocks:
        if block.id not in book.calculations:
            yield from _dead(block.id, book.calculations, block.place, excused)


def _dead(
    reference: str, known: Collection[str], place: Place, excused: Collection[str], hint: str = _IN_A_BOOK
) -> Iterator[Diagnostic]:
    if not any(name in excused for name in reference.split("/")):
        message = f"Nothing has the id `{reference}`."
        hint = did_you_mean(reference, known, hint)
        yield error("dead-link", place.narrowed_to(reference), message, hint, reference)
