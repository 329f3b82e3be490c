"""The same card keeps its stamp in every later version, or printed cards would look out of date."""

import json
from pathlib import Path

from regelwerk.language.locale import Locale
from regelwerk.load.edition_files import unpacked_folder
from regelwerk.load.library import load_library
from regelwerk.model.book import Card, Scenario
from regelwerk.render.site.card_checks import book_cards
from regelwerk.stamps import content_stamp

HERE = Path(__file__).parent


def test_the_released_rules_keep_their_content_stamps(request):
    library = load_library(HERE / "release-1.0/rules").library
    stamps = {
        f"{language}/{book.id}/{card.id}": content_stamp(book, card, Locale(library, language))
        for language in library.languages
        for book in library.books.values()
        for _, card in book.parts()
        if isinstance(card, Scenario | Card)
    }
    recorded = HERE / "content-stamps.json"
    if request.config.getoption("--update-expected"):
        recorded.write_text(json.dumps(stamps, indent=0) + "\n")
    assert stamps == json.loads(recorded.read_text())
    assert len(set(stamps.values())) == len(stamps) == 84


def test_every_card_that_the_release_printed_is_recognised(shipped):
    printed = json.loads((HERE / "release-1.0/stamps.json").read_text())
    answered = {
        (f"{book.id}/{check.card_id}", stamp)
        for book in shipped.books.values()
        for check in book_cards(shipped, book).checks
        for stamp in check.stamps
    }
    assert {(card, stamp) for card, stamps in printed.items() for stamp in stamps.values()} <= answered


def test_the_kept_edition_is_the_released_book_with_its_content_stamps(shipped):
    pinned = json.loads((HERE / "content-stamps.json").read_text())
    for book in shipped.books.values():
        kept, released = book.history.named("1.0"), HERE / "release-1.0/rules" / book.id
        folder = unpacked_folder(kept, book.id)
        for file in (file for file in released.rglob("*.yaml") if file.parent.name != "events"):
            assert (folder / file.relative_to(released)).read_bytes() == file.read_bytes()
        for card, by_language in kept.stamps.items():
            assert all(own[0] == pinned[f"{name}/{book.id}/{card}"] for name, own in by_language.items())
