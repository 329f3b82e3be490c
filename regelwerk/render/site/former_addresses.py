"""Where a link into an earlier edition leads today, if what it named has moved or is gone."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from regelwerk.model.book import GLOSSARY_PAGE, INDEX_PAGE, RULINGS_PAGE, Book, Target
from regelwerk.model.clarification import FAQ_PAGE
from regelwerk.model.edition import Address, KeptEdition
from regelwerk.render.site.army import ARMY_PAGE
from regelwerk.render.site.references import book_places


@dataclass(frozen=True)
class FormerAddress:
    """It has `moved_to` another place, or was last in `edition`. `near` is the part that it stood in."""

    address: Address
    moved_to: Target | None
    near: Target | None
    edition: KeptEdition | None


def book_addresses(book: Book) -> Iterator[Address]:
    return (address for address, _ in _addresses_and_targets(book))


def former_addresses(book: Book) -> dict[str, list[FormerAddress]]:
    """By page. Where the page itself is gone, the first has no anchor."""
    history = book.history
    if not (history.before(book.edition) or history.notes):
        return {}
    today = dict(_addresses_and_targets(book))
    present = {(address.page, address.anchor) for address in today}
    by_id = {address.id: target for address, target in reversed(today.items())}
    former: dict[tuple[str, str | None], FormerAddress] = {}
    for edition in reversed(history.before(book.edition)):
        for address in edition.addresses:
            moved_to, near = (by_id.get(history.new_id(name)) for name in (address.id, address.owner))
            former.setdefault((address.page, address.anchor), FormerAddress(address, moved_to, near, edition))
    recorded = {one.address.id for one in former.values()}
    for old in (old for notes in history.notes.values() for old in notes.moved if old not in recorded):
        # No kept edition says where it was, so it is taken to have stayed where its successor is.
        if (target := by_id.get(history.new_id(old))) and old.replace("-", "").isalnum():
            address = Address(target.page, old, old) if target.anchor else Address(old, None, old)
            former.setdefault((address.page, address.anchor), FormerAddress(address, target, None, None))
    pages: dict[str, list[FormerAddress]] = {}
    for key, one in sorted(former.items(), key=lambda entry: entry[0][1] is not None):
        if key not in present and key != (key[0], key[0]):
            pages.setdefault(one.address.page, []).append(one)
    return pages


def _addresses_and_targets(book: Book) -> Iterator[tuple[Address, Target]]:
    """The first address of an id is the best place to read it."""
    places = book_places(book)

    def entry(target: Target, name: str, owner: str = "") -> tuple[Address, Target]:
        return Address(target.page, target.anchor, name, owner), target

    for name, target in book.part_targets.items():
        yield entry(target, name, target.page if target.anchor else "")
    yield from (entry(book.targets[term.id], term.id) for term in book.terms)
    for name, target in places.calculations.items():
        yield entry(target, name, target.page)
    for one in book.clarifications:
        yield entry(Target(book.id, FAQ_PAGE, one.anchor, one.question or book.title), one.id)
    for ruling, target in places.rulings:
        yield entry(replace(target, title=ruling.title), ruling.id, target.page)
    for ruling, target in places.rulings:
        yield entry(Target(book.id, RULINGS_PAGE, ruling.id, ruling.title), ruling.id, target.page)
    for page in dict.fromkeys(target.page for _, target in places.rulings):
        yield entry(Target(book.id, RULINGS_PAGE, f"_{page}", book.title), f"_rulings-{page}", page)
    optional_pages = {
        INDEX_PAGE: True,
        GLOSSARY_PAGE: book.terms,
        FAQ_PAGE: book.clarifications,
        RULINGS_PAGE: places.rulings,
        ARMY_PAGE: book.tournament and book.tournament.army_list,
    }
    for page in (page for page, exists in optional_pages.items() if exists):
        yield entry(Target(book.id, page, None, book.title), f"_{page}")
