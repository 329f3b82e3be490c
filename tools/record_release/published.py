"""What a release has put online and on paper: addresses, anchors and the stamps of its cards."""

import json
import re
from dataclasses import replace
from pathlib import Path

from pypdf import PdfReader
from regelwerk.calc.voice import Voice

from regelwerk.model.book import Book
from regelwerk.model.library import Library
from regelwerk.render.print.cards import content_stamp, scenario_card

SITE_URL = "https://example.org/"
THEME_IDS = ("_content", "_term")


def stamps(library: Library, build: Path) -> dict[str, dict[str, str]]:
    """By `BOOK/ID` and language. Each stamp is looked up in the PDF that carries it."""
    found: dict[str, dict[str, str]] = {}
    for language in library.languages:
        for book in library.books.values():
            printed = [(scenario.id, [scenario]) for scenario in book.scenarios]
            for file, cards in [*printed, *((deck.id, deck.cards) for deck in book.decks)]:
                pages = PdfReader(build / f"pdf/{language}/{book.id}/{file}.pdf").pages
                text = "".join(page.extract_text() for page in pages)
                for card in cards:
                    stamp = content_stamp(book, card, Voice(library, language))
                    if stamp not in text:
                        raise SystemExit(f"The stamp of {book.id}/{card.id} is not in {build}.")
                    found.setdefault(f"{book.id}/{card.id}", {})[language] = stamp
    return found


def anchors(build: Path) -> dict[str, list[str]]:
    """By page. The ids inside drawings and those of the theme's controls are nothing that people link to."""
    found = {}
    for page in sorted(build.rglob("*.html")):
        article = re.search(r"<article.*</article>", page.read_text("utf-8"), re.DOTALL)
        content = re.sub(r"<(svg|template).*?</\1>", "", article[0] if article else "", flags=re.DOTALL)
        ids = re.findall(r'<[^>]* id="([^"]+)"', content)
        found[page.relative_to(build).as_posix()] = [one for one in ids if one not in THEME_IDS]
    return found


def addresses(library: Library, build: Path) -> dict[str, list[str]]:
    def files(pattern: str) -> list[str]:
        return sorted(path.relative_to(build).as_posix() for path in build.rglob(pattern))

    online = replace(library, site_url=SITE_URL)
    return {
        "pdfs": files("*.pdf"),
        "other files": [*files("sw.js"), *files("*.webmanifest")],
        "manifest keys": list(json.loads((build / "manifest.webmanifest").read_bytes())),
        "qr codes": [
            target
            for language in library.languages
            for book in library.books.values()
            for target in _qr_targets(book, Voice(online, language))
        ],
    }


def _qr_targets(book: Book, voice: Voice) -> list[str]:
    cards = (scenario_card(book, scenario, voice).html for scenario in book.scenarios)
    return [re.search(f'<a href="{SITE_URL}([^"]+)"><svg', card)[1] for card in cards]
