"""Every link has to lead somewhere."""

from collections.abc import Collection, Iterator

from regelwerk.diagnostics import Diagnostic, Place, did_you_mean, error
from regelwerk.model.blocks import CalculationBlock
from regelwerk.model.book import Book, Term
from regelwerk.model.calculation import Requirement
from regelwerk.model.library import Library
from regelwerk.model.text import LINK, Text
from regelwerk.model.walk import find_all


def check_links(library: Library, book: Book, excused: Collection[str]) -> Iterator[Diagnostic]:
    def dead(reference: str, known: Collection[str], place: Place) -> Iterator[Diagnostic]:
        if not any(name in excused for name in reference.split("/")):
            hint = did_you_mean(reference, known, "Use the id of a term, rule, chapter, scenario or card.")
            yield error("dead-link", place.narrowed_to(reference), f"Nothing has the id `{reference}`.", hint)

    for text in find_all(book, Text):
        for language, written in text.by_language.items():
            for link in LINK.finditer(written):
                if library.target(book.id, link["target"]) is None:
                    others = [
                        f"{other.id}/{name}" for other in library.books.values() for name in other.targets
                    ]
                    place = text.places[language].narrowed_to(f"[[{link['target']}")
                    yield from dead(link["target"], others if "/" in link["target"] else book.targets, place)
    owners: list[Term | Requirement] = [*book.terms, *find_all(book, Requirement)]
    for owner in owners:
        if owner.rule and owner.rule not in book.part_targets:
            yield from dead(owner.rule, book.part_targets, owner.place)
    for block in find_all(book, CalculationBlock):
        if block.id not in book.calculations:
            yield from dead(block.id, book.calculations, block.place)
