"""All checks, over a whole library."""

from collections.abc import Collection, Iterator

from regelwerk.calc.voice import Voice
from regelwerk.checks.examples import check_example
from regelwerk.checks.links import check_links
from regelwerk.diagnostics import Diagnostic
from regelwerk.model.library import Library


def check_library(library: Library, excused: Collection[str] = ()) -> Iterator[Diagnostic]:
    """`excused` are the ids of parts that could not be read, and so were reported already."""
    voice = Voice(library, "en")
    for book in library.books.values():
        yield from check_links(library, book, excused)
        for calculation in book.all_calculations.values():
            for example in calculation.examples:
                yield from check_example(calculation, example, voice)
