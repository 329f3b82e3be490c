"""A text in several languages, with the figures that it mentions."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from regelwerk.diagnostics import Place
from regelwerk.model.formula import Figure
from regelwerk.model.located import Located

PLACEHOLDER = re.compile(r"\{(?P<name>[^\W\d][\w.]*)\}")
LINK = re.compile(r"\[\[(?P<target>[^\[\]|\n]+)(?:\|(?P<words>[^\[\]]+))?\]\]")
_FIGURE = re.compile(rf"[-+−]?(?:{PLACEHOLDER.pattern}|\d+(?:[.,]\d+)?)")


def folded(words: str) -> str:
    """In small letters without accents, for sorting and comparing."""
    letters = unicodedata.normalize("NFKD", words.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@dataclass(frozen=True)
class Text(Located):
    """Markdown by language, the book's language first. Its links start from `book`."""

    by_language: Mapping[str, str]
    book: str = ""
    figures: Mapping[str, Figure] = field(default_factory=dict)
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)

    def language_for(self, wanted: str) -> str:
        """The language that a reader of `wanted` gets."""
        return wanted if wanted in self.by_language or not self.has_words else next(iter(self.by_language))

    def source(self, language: str) -> str:
        return self.by_language.get(language) or next(iter(self.by_language.values()))

    @property
    def is_figure(self) -> bool:
        """Whether it is one `{figure}`, or a number kept as written such as `0` or `+1`, and nothing else."""
        return all(_FIGURE.fullmatch(written) for written in self.by_language.values())

    @property
    def has_words(self) -> bool:
        """Whether there is anything to translate."""
        written = PLACEHOLDER.sub("", next(iter(self.by_language.values())))
        return any(letter.isalpha() for letter in LINK.sub(lambda link: link["words"] or "", written))
