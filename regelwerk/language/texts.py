"""Questions about a text that its tree answers."""

import re
from collections.abc import Iterator

from regelwerk.language.text_parser import parse_text
from regelwerk.language.text_tree import Placeholder, Words, all_nodes, on_one_line, reference_targets
from regelwerk.model.text import Text

_SIGN = re.compile(r"[-+−]")
_NUMBER = re.compile(r"[-+−]?\d+(?:[.,]\d+)?")


def has_words(text: Text) -> bool:
    """Whether there is anything to translate."""
    nodes = all_nodes(parse_text(text.original))
    return any(letter.isalpha() for node in nodes if isinstance(node, Words) for letter in node.text)


def language_shown(text: Text, wanted: str) -> str:
    """The language that a reader of `wanted` gets."""
    if wanted in text.by_language or not has_words(text):
        return wanted
    return next(iter(text.by_language)) or wanted


def is_figure(text: Text) -> bool:
    """Whether it is one `{figure}`, or a number kept as written such as `0` or `+1`, and nothing else."""
    return not text.marks and all(map(_is_figure, text.by_language.values()))


def references(text: Text) -> Iterator[tuple[str, str]]:
    """Each language with each target that it links to."""
    for language, written in text.by_language.items():
        yield from ((language, target) for target in reference_targets(parse_text(written)))


def _is_figure(written: str) -> bool:
    match on_one_line(parse_text(written)):
        case (Placeholder(),):
            return True
        case (Words(sign), Placeholder()):
            return _SIGN.fullmatch(sign) is not None
        case (Words(number),):
            return _NUMBER.fullmatch(number) is not None
    return False
