"""The answer to "Is my card current?", for every stamp that a book's cards have ever carried."""

from dataclasses import dataclass, field

from regelwerk.model.book import Book, Target
from regelwerk.model.edition import CHANGES_PAGE, KeptEdition
from regelwerk.model.library import Library
from regelwerk.stamps import stamps_of_cards


@dataclass(frozen=True)
class CardCheck:
    """`stamps` that were all printed on the card `card_id`, and all get the same answer.

    `target` is that card today, if it still exists. An outdated card was last current in `edition`.
    """

    card_id: str
    target: Target | None
    edition: KeptEdition | None
    stamps: list[str] = field(default_factory=list)

    @property
    def page(self) -> str:
        return self.target.page if self.target else CHANGES_PAGE

    @property
    def verdict(self) -> str:
        return "current" if self.edition is None else "outdated" if self.target else "withdrawn"


@dataclass(frozen=True)
class BookCards:
    """`today` has the stamps of each card by language, as a kept edition has them."""

    today: dict[str, dict[str, tuple[str, ...]]]
    checks: list[CardCheck]

    def to_reprint(self, since: KeptEdition, language: str) -> list[str]:
        """New cards too, but not one that only has another id now."""
        printed = {stamps[language][0] for stamps in since.stamps.values() if language in stamps}
        return [name for name, stamps in self.today.items() if stamps[language][0] not in printed]


def book_cards(library: Library, book: Book) -> BookCards:
    today = stamps_of_cards(library, book)
    checks: dict[tuple[str, str | None], CardCheck] = {}
    answered: set[str] = set()

    def add(name: str, stamps: tuple[str, ...], edition: KeptEdition | None) -> None:
        target = book.part_targets[name] if name in today else None
        if new := [stamp for stamp in stamps if stamp not in answered]:
            answered.update(new)
            checks.setdefault(
                (name, edition.name if edition else None), CardCheck(name, target, edition)
            ).stamps.extend(new)

    for name, by_language in today.items():
        for stamps in by_language.values():
            add(name, stamps, None)
    for edition in reversed(book.history.kept):
        for old_name, recorded in edition.stamps.items():
            name = old_name if old_name in today else book.history.new_id(old_name)
            for language, stamps in recorded.items():
                # A card in a language that is no longer published is as current as its sisters.
                compared = (
                    [language] if language in library.languages else set(recorded) & set(library.languages)
                )
                same = name in today and all(recorded[one][0] == today[name][one][0] for one in compared)
                add(name, stamps, None if same else edition)
    return BookCards(today, list(checks.values()))
