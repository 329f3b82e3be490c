"""What is printed in place of those characters of a name that no font has."""

import unicodedata
from itertools import groupby

from regelwerk.language.fonts import lacking_characters


def stand_in(character: str) -> str:
    """Its sound in Latin letters, or an emoji's name, so that two names stay apart."""
    from anyascii import anyascii

    is_visible = unicodedata.category(character)[0] not in "MZ" and unicodedata.category(character) != "Cc"
    return anyascii(character) or "?" * is_visible


def with_stand_ins(words: str) -> str:
    return words.translate({ord(sign): stand_in(sign) for sign in lacking_characters(words)})


def unprintable_runs(words: str) -> list[str]:
    """Each stretch that gets stand-ins, once."""
    lacking = lacking_characters(words)
    return list(dict.fromkeys("".join(run) for lacks, run in groupby(words, lacking.__contains__) if lacks))
