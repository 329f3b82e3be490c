"""How a book wants to look: its paper, cover, fonts and style sheets."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from regelwerk.diagnostics import Place
from regelwerk.model.book_file import BookFile
from regelwerk.model.picture import PictureFile, PictureVersions
from regelwerk.model.text import Text

# What style sheets call the book's fonts, by the key in book.yaml.
FONT_FAMILIES = {"text": "Book Text", "headings": "Book Headings"}


@dataclass(frozen=True)
class FontFile:
    """One face of one of the FONT_FAMILIES, whatever the file calls itself."""

    source: BookFile
    family: str
    is_bold: bool = False
    is_italic: bool = False

    @property
    def path_on_site(self) -> str:
        return f"assets/fonts/{self.source.digest[:20]}.woff"


@dataclass(frozen=True)
class StyleDeclaration:
    css: str
    place: Place


@dataclass(frozen=True)
class StyleSheet:
    """Written out afresh from what was checked. In `pieces`, a picture stands for its address."""

    pieces: tuple[str | PictureFile, ...]
    declarations: tuple[StyleDeclaration, ...] = field(default=(), compare=False, repr=False)

    def css(self, address: Callable[[PictureFile], str]) -> str:
        return "".join(one if isinstance(one, str) else f'url("{address(one)}")' for one in self.pieces)


@dataclass(frozen=True)
class Cover:
    versions: PictureVersions
    description: Text | None
    shows_title: bool


@dataclass(frozen=True)
class Look:
    """`styles` are by what they are for: `site`, `cards` or `book`."""

    paper: str = "A4"
    columns: int = 1
    cover: Cover | None = None
    fonts: tuple[FontFile, ...] = ()
    styles: Mapping[str, StyleSheet] = field(default_factory=dict)

    def has_font(self, role: str) -> bool:
        return any(font.family == FONT_FAMILIES[role] for font in self.fonts)
