"""From names such as `BOOK` and `BOOK/ID` to what is printed."""

from collections.abc import Collection
from dataclasses import replace
from typing import TypeAlias

from regelwerk import limits, pipeline
from regelwerk.diagnostics import CommandError
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book, Deck, Scenario
from regelwerk.model.catalogue_cards import catalogue_deck, printed_decks
from regelwerk.model.library import Library
from regelwerk.render.print.downloads import PrintKind
from regelwerk.render.site.card_checks import book_cards

Chosen: TypeAlias = tuple[Book, Scenario | Deck | None]


def choose_parts(
    library: Library, names: list[str], kind: PrintKind | None, bleed: bool
) -> tuple[PrintKind, list[Chosen]]:
    """Without a kind, the usual one for what is named. A part of None is the whole book."""
    named = _with_cards_together([_find(library, name) for name in names])
    kind = kind or _usual_kind(named, bleed)
    return kind, [(book, chosen) for book, part in named for chosen in _of_kind(book, part, kind)]


def changed_since(edition: str, names: list[str], locale: Locale) -> dict[str, bool]:
    """Of what is named, each card that differs from that edition's, and whether it belongs to a deck."""
    changed: dict[str, bool] = {}
    for book, part in (_find(locale.library, name) for name in names):
        kept = book.history.named(edition)
        if kept is None:
            known = ", ".join(one.name for one in book.history.kept) or "none"
            raise CommandError(f"`{book.id}` has no kept edition {edition}. Its kept editions are: {known}.")
        reprints = book_cards(locale.library, book).to_reprint(kept, locale.language)
        for chosen in [part] if part else _printable(book):
            cards = chosen.cards if isinstance(chosen, Deck) else (chosen,)
            changed |= {
                f"{book.id}/{one.id}": isinstance(chosen, Deck) for one in cards if one.id in reprints
            }
    return changed


def _only(deck: Deck, ids: Collection[str]) -> Deck:
    """It keeps all its kinds, so that each keeps its colour."""
    kinds = (replace(kind, cards=tuple(card for card in kind.cards if card.id in ids)) for kind in deck.kinds)
    return replace(deck, kinds=tuple(kinds))


def _with_cards_together(named: list[Chosen]) -> list[Chosen]:
    """Single cards of one deck share their sheets."""
    together: dict[tuple[str, str | None], Chosen] = {}
    for book, part in named:
        key = (book.id, part.id if part else None)
        if isinstance(part, Deck) and key in together and isinstance(earlier := together[key][1], Deck):
            whole = next(deck for deck in _all_decks(book) if deck.id == part.id)
            part = _only(whole, [card.id for card in (*earlier.cards, *part.cards)])
        together[key] = book, part
    return list(together.values())


def _find(library: Library, name: str) -> Chosen:
    book_id, _, part_id = name.partition("/")
    if book_id not in library.books:
        everything = [f"{book.id}/{part.id}" for book in library.books.values() for part in _printable(book)]
        if meant := [full for full in everything if full.endswith(f"/{name}")]:
            raise CommandError(f"Name the book of `{name}` too: {' or '.join(meant)}.")
        raise pipeline.unknown("book", book_id, library.books)
    book = library.books[book_id]
    all_decks = _all_decks(book)
    parts: dict[str, Scenario | Deck] = {one.id: one for one in book.scenarios}
    parts |= {deck.id: deck for deck in all_decks}
    decks = {card.id: deck for deck in all_decks for card in deck.cards}
    if any(one.id == part_id and not one.is_printable for one in book.catalogues):
        raise CommandError(
            f"`{name}` has more than {limits.CATALOGUE_PRINTED_ENTRIES} entries, too many for one deck. "
            f"Name the entries that you need, as in `{book_id}/ENTRY`."
        )
    if part_id in decks:
        return book, _only(decks[part_id], [part_id])
    if part_id and part_id not in parts:
        raise pipeline.unknown("scenario or deck", part_id, [*parts, *decks])
    return book, parts.get(part_id)


def _printable(book: Book) -> tuple[Scenario | Deck, ...]:
    return (*book.scenarios, *printed_decks(book))


def _all_decks(book: Book) -> tuple[Deck, ...]:
    """A catalogue without cards gets them when it is asked for by name."""
    return (*book.decks, *map(catalogue_deck, book.catalogues))


def _usual_kind(named: list[Chosen], bleed: bool) -> PrintKind:
    parts = [chosen for book, part in named for chosen in ([part] if part else _printable(book))]
    if any(isinstance(part, Scenario) for part in parts):
        return "card" if bleed else "sheet"
    return "deck" if parts else "book"


def _of_kind(book: Book, part: Scenario | Deck | None, kind: PrintKind) -> list[Scenario | Deck | None]:
    if kind == "book":
        if part:
            raise CommandError(f"--kind book prints a whole book. Name `{book.id}` alone.")
        return [None]
    wanted = Deck if kind == "deck" else Scenario
    chosen: list[Scenario | Deck | None] = [
        candidate for candidate in ([part] if part else _printable(book)) if isinstance(candidate, wanted)
    ]
    if kind == "slip" and chosen:
        chosen = [one for one in chosen if isinstance(one, Scenario) and one.scoring]
        if not chosen:
            name = f"{book.id}/{part.id}" if part else book.id
            raise CommandError(f"`{name}` has no scoring, so it has no slip. Choose another --kind.")
    if not chosen:
        what = f"`{book.id}/{part.id}` is" if part else f"`{book.id}` has"
        raise CommandError(
            f"{what} no {wanted.__name__.lower()}, so it has no {kind}. "
            "Print it by itself, or choose another --kind."
        )
    return chosen
