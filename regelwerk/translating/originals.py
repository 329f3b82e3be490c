"""What each translation was made from, so that one whose original has changed can be marked for review."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path

from regelwerk import limits
from regelwerk.diagnostics import InputError, Place, error
from regelwerk.load.books import read_book
from regelwerk.load.decoding import read_bytes
from regelwerk.load.edition_files import unpacked_folder
from regelwerk.load.yaml.files import Report
from regelwerk.model.library import Library
from regelwerk.translating.texts import texts_read

# An original and its translation.
Pair = tuple[str, str]


def record_file(rules: Path, language: str) -> Path:
    return rules / "_translations" / f"{language}.json"


def recorded_pairs(rules: Path, language: str) -> list[Pair]:
    """Those that `translations import` has written or confirmed."""
    file = record_file(rules, language)
    if not file.exists():
        return []
    try:
        return [
            (str(original), str(words)) for original, words in json.loads(read_bytes(file, limits.PO_BYTES))
        ]
    except (ValueError, TypeError, RecursionError):
        hint = "Restore it from a backup, or delete it. Only the marks for review depend on it."
        raise InputError(error("unreadable-file", Place(str(file)), "This file is damaged.", hint)) from None


def record_content(pairs: Iterable[Pair]) -> bytes:
    lines = (json.dumps(pair, ensure_ascii=False) for pair in sorted(set(pairs)))
    return ("[\n" + ",\n".join(lines) + "\n]\n").encode()


def pairs_of_last_editions(library: Library, language: str) -> Iterator[Pair]:
    for book in library.books.values():
        if book.history.kept:
            folder, report = unpacked_folder(book.history.kept[-1], book.id), Report()
            read_book(folder, report)
            yield from ((text.original, text.translation) for text in texts_read(report, folder, language))


def former_originals(today: Iterable[Pair], known: Iterable[Pair]) -> dict[Pair, str]:
    """For each pair of today whose translation is known only from an original that is gone: that original."""
    today, known = list(today), list(known)
    confirmed, present = set(known), {original for original, _ in today}
    gone = {words: original for original, words in known if words and original not in present}
    return {pair: gone[pair[1]] for pair in today if pair not in confirmed and pair[1] in gone}
