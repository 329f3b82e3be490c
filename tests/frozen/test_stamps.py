"""The same card keeps its stamp in every later version, or printed cards would look out of date."""

import json
from pathlib import Path

from regelwerk.language.locale import Locale
from regelwerk.load.library import load_library
from regelwerk.model.book import Card, Scenario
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
