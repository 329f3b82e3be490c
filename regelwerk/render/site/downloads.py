"""The PDFs that pages link to."""

from regelwerk.calc.voice import Voice
from regelwerk.render.print.catalogue import Download, catalogue


def downloads(voice: Voice) -> dict[str, dict[str | None, list[Download]]]:
    """Those in the reader's language, by book and part."""
    found: dict[str, dict[str | None, list[Download]]] = {book: {} for book in voice.library.books}
    for download in catalogue(voice.library):
        if download.language == voice.language:
            found[download.book].setdefault(download.part, []).append(download)
    return found
