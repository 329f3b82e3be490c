"""Words as an editor types them, so that nothing in them is taken for markup."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from regelwerk.language.text_parser import PLACEHOLDER, parse_text
from regelwerk.language.text_tree import Words, all_nodes

LINE_BREAK = "\\\n"
_MAY_BE_MARKUP = re.compile(
    r"\\|(?<! )\*|\*(?! )|(?<![^\W_])_|_(?![^\W_])"
    r"|\[(?=[\[^]|$)|(?<=\[)\[|^\[|\](?=[(\]]|$)|(?<=\])\]|^\]|(?<=<br)[ /]*>",
    re.IGNORECASE,
)
_STARTS_A_LIST = re.compile(r"(?m)^(?:[0-9]{1,9}(?=[.)](?: |\\?$))|(?=[-+*](?: |\\?$)))")
_INVISIBLE = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\xad\u200b\ufe0e\ufe0f\ufeff\ufffe\uffff\ud800-\udfff]")


@dataclass(frozen=True, slots=True)
class Piece:
    """Finished markup, which has yet to be made bold or italic."""

    markup: str
    bold: bool = False
    italic: bool = False


def cleaned(words: str) -> str:
    """A control character would stop the file from being read."""
    return re.sub(r"[^\S\n]+", " ", _INVISIBLE.sub("", words)).replace("\ufffd", "?")


def escaped(words: str) -> str:
    words = _MAY_BE_MARKUP.sub(lambda found: f"{found[0][:-1]}\\{found[0][-1]}", words)
    return PLACEHOLDER.sub(r"\\{\g<name>\\}", words) if "{" in words else words


def joined(pieces: Sequence[Piece], starts_lines: bool = True) -> str:
    """Where Markdown would not read stars as emphasis, as in the middle of some words, it goes without."""
    plain = _tidied("".join(piece.markup for piece in pieces), starts_lines)
    if not any(piece.bold or piece.italic for piece in pieces):
        return plain
    for keeps_punctuation in (True, False):
        markup = _tidied("".join(_emphasised(pieces, keeps_punctuation)), starts_lines)
        if _stars_shown(markup) == (_stars_shown(plain) if "*" in plain else 0):
            return markup
    return plain


def _emphasised(pieces: Sequence[Piece], keeps_punctuation: bool) -> Iterator[str]:
    for (bold, italic), group in groupby(pieces, lambda piece: (piece.bold, piece.italic)):
        stars = "*" * (2 * bold + italic)
        for index, line in enumerate("".join(piece.markup for piece in group).split("\n")):
            core = line.strip(" " if keeps_punctuation else " .,:;!?\"“”„'()")
            yield "\n" * bool(index)
            yield (
                line.replace(core, f"{stars}{core}{stars}", 1)
                if core and stars and core[-1] != "\\"
                else line
            )


def _tidied(markup: str, starts_lines: bool) -> str:
    lines = (" ".join(line.split()) for line in markup.split("\n"))
    markup = LINE_BREAK.join(filter(None, lines))
    return (
        _STARTS_A_LIST.sub(r"\g<0>\\", markup)
        if starts_lines or "\n" in markup or markup.startswith("* ")
        else markup
    )


def _stars_shown(markup: str) -> int:
    return sum(node.text.count("*") for node in all_nodes(parse_text(markup)) if isinstance(node, Words))
