"""No two things of a book answer to the same id, anchor or abbreviation."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from regelwerk.diagnostics import Diagnostic, error, warning
from regelwerk.language.locale import Locale
from regelwerk.model.blocks import Ruling
from regelwerk.model.book import GLOSSARY_PAGE, INDEX_PAGE, RULINGS_PAGE, Book, Card, Rule, Scenario
from regelwerk.model.catalogue import CatalogueEntry
from regelwerk.model.located import Located

K = TypeVar("K")
T = TypeVar("T", bound=Located)


def check_ids(book: Book, rulings: Iterable[Ruling], locale: Locale) -> Iterator[Diagnostic]:
    parts = [part for _, part in book.parts()]
    scored = {part.id: part for part in parts if isinstance(part, Scenario | Card) and part.scoring}
    clashes: list[tuple[str, Located, Located]] = [*_repeats((part.id, part) for part in parts)]
    clashes += [(name, scored[name], one) for name, one in book.calculations.items() if name in scored]
    for name, first, second in clashes:
        hint = "Rename one of them. A file's id is its name."
        if isinstance(second, CatalogueEntry):
            hint = "Give this entry another id. In a CSV file, write it into a column `id`."
        yield error("repeated-id", second.place, f"The id `{name}` is already taken, at {first.place}.", hint)
    for page in (
        one for pages in (book.chapters, book.scenarios, book.decks, book.catalogues) for one in pages
    ):
        if page.id in (INDEX_PAGE, GLOSSARY_PAGE, RULINGS_PAGE):
            message = f"The id `{page.id}` is taken by a page that every book has."
            yield error("reserved-id", page.place, message, "Rename the file.")
    numbered: list[Rule | Scenario] = [*book.chapters, *book.scenarios]
    for key, one, other_one in _repeats(((type(one), one.number), one) for one in numbered if one.number):
        message = f"`{one.id}` has the same number, {key[1]}."
        yield warning("repeated-number", other_one.place, message, "Give each its own `number`.")
    yield from _repeated_rule_numbers(book)
    told = {name for name, _, _ in clashes}
    for anchor, ruling, other in _repeats((ruling.id, ruling) for ruling in rulings):
        if not any(anchor.startswith(f"ruling-{name}-") for name in told):
            message = f"The ruling at {ruling.place} has the same title, so a link could mean either."
            yield error("repeated-ruling", other.place, message, "Give each a title of its own.")
    short = (
        ((language, word), term)
        for term in book.terms
        for language, words in term.abbreviations.items()
        for word in words
    )
    for word, term, twin in {(key[1], a.id, b.id): (key[1], a, b) for key, a, b in _repeats(short)}.values():
        message = f"`{word}` stands for both “{locale.plain(term.name)}” and “{locale.plain(twin.name)}”."
        yield warning("repeated-abbreviation", twin.place, message, "Keep it for one of the two terms.")


def _repeated_rule_numbers(book: Book) -> Iterator[Diagnostic]:
    """Of the rules below two that share a number, nothing more is said."""
    first: dict[str, Rule] = {}

    def repeats_among(rules: Iterable[Rule]) -> Iterator[Diagnostic]:
        for rule in rules:
            earlier = first.setdefault(rule.number, rule) if rule.number else rule
            if earlier is rule:
                yield from repeats_among(rule.rules)
            else:
                message = f"`{earlier.id}` has the same number, {rule.number}, at {earlier.place}."
                yield warning("repeated-number", rule.place, message, "Change the `number` of one of them.")

    for pages in (book.chapters, book.scenarios):
        for page in {page.number or page.id: page for page in pages}.values():
            yield from repeats_among(page.rules)


def _repeats(named: Iterable[tuple[K, T]]) -> Iterator[tuple[K, T, T]]:
    """What comes up again from the same place, as a shared step's text does, is no repeat."""
    first: dict[K, T] = {}
    for name, thing in named:
        if first.setdefault(name, thing).place != thing.place:
            yield name, first[name], thing
