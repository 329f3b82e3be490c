"""What a book's pages say about their edition."""

from dataclasses import dataclass
from functools import cached_property

from regelwerk.language.dates import dated_edition, edition_line
from regelwerk.language.locale import Locale
from regelwerk.model.book import GLOSSARY_PAGE, Book, Target
from regelwerk.model.edition import Address, EditionNotes, KeptEdition, PartChange
from regelwerk.render.site.card_checks import BookCards, CardCheck, book_cards
from regelwerk.render.site.former_addresses import FormerAddress, former_addresses
from regelwerk.render.site.references import BookPlaces
from regelwerk.stamps import book_stamp, page_stamp

EDITION_FILES = ("assets/editions/editions.css", "assets/editions/editions.js")


@dataclass(frozen=True)
class EditionFacts:
    """`today` is the book's edition now, which for a kept book is not its own."""

    book: Book
    locale: Locale
    places: BookPlaces
    today: str

    @cached_property
    def cards(self) -> BookCards:
        return book_cards(self.locale.library, self.book)

    @cached_property
    def former(self) -> dict[str, list[FormerAddress]]:
        return {} if self.book.history.is_kept else former_addresses(self.book)

    @cached_property
    def marks(self) -> dict[str, str]:
        return self.book.history.marks(self.locale.language)

    @cached_property
    def _book_stamp(self) -> str:
        return book_stamp(self.book)

    @property
    def line(self) -> str:
        return edition_line(self.book, self.locale)

    @property
    def earlier(self) -> tuple[KeptEdition, ...]:
        return self.book.history.before(self.book.edition)

    @property
    def notes(self) -> EditionNotes | None:
        return self.book.history.notes.get(self.book.edition)

    @property
    def changes(self) -> tuple[PartChange, ...]:
        return self.book.history.changes.get(self.locale.language, ())

    def dated(self, edition: KeptEdition) -> str:
        return dated_edition(edition, self.locale)

    def stamp(self, page: str) -> str:
        """That of the scenario's card, of the chapter or deck, or else of the whole book."""
        return page_stamp(self.book, page, self.locale) or self._book_stamp

    def card_checks(self, page: str) -> list[CardCheck]:
        return [check for check in self.cards.checks if check.page == page]

    def verdict(self, check: CardCheck) -> str:
        edition = check.edition.name if check.edition else self.book.edition
        title = check.target.title if check.target else ""
        return self.locale.say(f"editions.card.{check.verdict}", title=title, edition=edition)

    def changes_on(self, card_id: str) -> list[PartChange]:
        return [one for one in self.changes if card_id in (one.id, one.within) and one.kind != "term"]

    def editions_that_changed(self, check: CardCheck) -> list[KeptEdition]:
        """The earlier editions after that of an outdated card, each of which lists changes to it."""
        later = self.earlier[self.earlier.index(check.edition) + 1 :] if check.edition in self.earlier else ()
        before = self.earlier[-len(later) - 1 :]
        return [
            edition
            for previous, edition in zip(before, later, strict=False)
            if edition.stamps.get(check.card_id) != previous.stamps.get(check.card_id)
        ]

    def target(self, change: PartChange) -> Target | None:
        """Where the changed part can be read today."""
        if change.kind == "calculation":
            return self.places.calculations.get(change.id)
        return (self.book.targets if change.kind == "term" else self.book.part_targets).get(change.id)

    def in_edition(self, edition: KeptEdition, page: str, anchor: str | None = None) -> str:
        """The address from the root of the site."""
        path = f"{self.locale.library.language_folder(self.locale.language)}{self.book.id}/{edition.folder}"
        return f"{path}/{page}.html" + (f"#{anchor}" if anchor else "")

    def as_it_was(self, change: PartChange) -> str | None:
        address = self._addresses_before.get((change.id, change.kind == "term"))
        return self.in_edition(self.earlier[-1], address.page, address.anchor) if address else None

    @cached_property
    def _addresses_before(self) -> dict[tuple[str, bool], Address]:
        """By an id of then or now, and whether it is a term's."""
        return {
            (name, address.page == GLOSSARY_PAGE): address
            for address in reversed(self.earlier[-1].addresses)
            for name in (address.id, self.book.history.new_id(address.id))
        }

    @property
    def pages_that_are_gone(self) -> list[str]:
        return [page for page, addresses in self.former.items() if addresses[0].address.anchor is None]
