"""What the words of a line say about it."""

import re
from collections import Counter

_LAST_LEVELS = r"(?:\.[IVX]{1,5}[a-z]?|\.?[a-z]|(?:\([a-z]{1,4}\)){1,2})?"
# Such as 3, 3.2, 1.4.1a, 4.1.I, 2.1(a) and A.3.
RULE_NUMBER = (
    rf"(?:(?:[0-9]{{1,3}}|[A-Z])(?:\.[0-9]{{1,3}}){{1,7}}{_LAST_LEVELS}|[0-9]{{1,3}}(?:\.[IVX]{{1,5}})?)"
)
NUMBER_AT_START = re.compile(
    rf"\s*(?P<number>(?:§ ?)?{RULE_NUMBER}|[A-Z](?=\. ))"
    r"(?:[.:)]?\s+(?:[-–—] )?|\.(?=[A-ZÄÖÜ][a-zäöü]))(?=\S)"
)
LIST_MARKER = re.compile(
    r"\s*(?:(?P<bullet>[•◦▪■●○·‣►➢\uf0b7\uf0a7]\s*|[-*]\s+|–\s+(?![0-9])|-(?=[A-ZÄÖÜ][a-zäöü]))"
    r"|(?P<count>(?:[0-9]{1,3}\.?\)|[0-9]{1,3}\.|[a-z][.)]|\([a-z0-9]\)))\s+(?![A-Za-z]\.))(?=\S)"
)
_LONGEST_TITLE = 90
PAGE_NUMBER = re.compile(r"(?:\.{3}|…|\t)\s?[0-9]{1,3}$")
_COMMON_WORDS = {
    "en": "the and of is you with",
    "de": "der die und ist wird mit",
    "fr": "le les et est une dans",
    "es": "el los las y una puede",
    "it": "il di che è per gli",
    "nl": "het een van en wordt op",
    "pl": "się nie jest na że w",
}


def reads_like_a_title(words: str) -> bool:
    """A line of a typed table of contents ends in a page number."""
    words = words.strip()
    is_a_sentence = words.endswith((".", ",", ";")) or (
        words.endswith(("!", "?", ":")) and len(words.split()) > 6
    )
    is_short = len(words) <= _LONGEST_TITLE and "\n" not in words
    return is_short and not is_a_sentence and any(map(str.isalpha, words)) and not PAGE_NUMBER.search(words)


def number_parts(number: str) -> tuple[str, ...]:
    """`1.4.1a` has four parts, and `3.0` has one."""
    return tuple(re.findall("[0-9]+|[A-Z]+|[a-z]+", number.removesuffix(".0")))


def guess_language(text: str) -> str:
    counts = Counter(re.findall(r"\w+", text[:200_000].lower()))
    return max(
        _COMMON_WORDS, key=lambda language: sum(counts[word] for word in _COMMON_WORDS[language].split())
    )
