"""The choices of whoever prints: paper, ink and bleed."""

from dataclasses import dataclass

from regelwerk.model.library import Library
from regelwerk.render.colours import lightness, mixed_with_grey

# Width and height in millimetres: of the sheet, and of a card, which is half of it.
PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
HALF_PAPERS = {"a4": (148.0, 210.0), "letter": (139.7, 215.9)}
PLAYING_CARD = (63.0, 88.0)
BLEED = 3.0

_DARK_ENOUGH = 0.42


@dataclass(frozen=True)
class PrintOptions:
    paper: str = "a4"
    low_ink: bool = False
    bleed: bool = False

    @property
    def sheet(self) -> tuple[float, float]:
        return PAPERS[self.paper]

    @property
    def half_sheet(self) -> tuple[float, float]:
        return HALF_PAPERS[self.paper]


OFFICE = PrintOptions()


@dataclass(frozen=True)
class Ink:
    """`panel` is a solid ground with `on_panel` as its text; `tint` is a pale ground."""

    primary: str
    accent: str
    panel: str
    on_panel: str
    tint: str
    line: str
    text: str = "#1b1b1b"
    muted: str = "#555555"


def ink(library: Library, style: PrintOptions) -> Ink:
    if style.low_ink:
        return Ink("#000", "#000", "#fff", "#000", "#fff", "#777", text="#000", muted="#333")
    primary, accent = library.primary_colour, library.accent_colour
    return Ink(
        primary=_readable(primary),
        accent=_readable(accent),
        panel=primary,
        on_panel="#fff" if lightness(primary) < 0.55 else "#000",
        tint=mixed_with_grey(primary, 255, 0.9),
        line=mixed_with_grey(_readable(primary), 255, 0.6),
    )


def _readable(colour: str) -> str:
    """Darkened as far as text on white paper needs."""
    given = lightness(colour)
    return mixed_with_grey(colour, 0, 1 - _DARK_ENOUGH / given) if given > _DARK_ENOUGH else colour
