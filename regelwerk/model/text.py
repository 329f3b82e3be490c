"""A text in several languages, with the figures that it mentions."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field

from regelwerk.diagnostics import Place
from regelwerk.model.formula import Figure
from regelwerk.model.located import Located
from regelwerk.model.picture import PictureVersions


def folded(words: str) -> str:
    """In small letters without accents, for sorting and comparing."""
    letters = unicodedata.normalize("NFKD", words.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@dataclass(frozen=True)
class Icon:
    """`words` stand for it wherever no picture can: in the search, in `diff` and for screen readers."""

    words: "Text"
    versions: PictureVersions
    inverts_in_dark: bool = False


@dataclass(frozen=True)
class FootnoteMark:
    number: int


@dataclass(frozen=True)
class Text(Located):
    """Markdown by language, the book's language first. Its links start from `book`."""

    by_language: Mapping[str, str]
    book: str = ""
    figures: Mapping[str, Figure] = field(default_factory=dict)
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)
    # The icons and footnotes among its `{placeholders}`.
    marks: Mapping[str, Icon | FootnoteMark] = field(default_factory=dict)

    @staticmethod
    def verbatim(words: str, place: Place) -> "Text":
        """The same in every language, with nothing in it read as markup."""
        return Text({"": re.sub(r"[\\*_\[]", r"\\\g<0>", words)}, place=place)

    @property
    def original(self) -> str:
        return next(iter(self.by_language.values()))

    def source(self, language: str) -> str:
        return self.by_language.get(language) or self.original
