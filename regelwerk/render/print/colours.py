"""The colours of a printed document, from the library's own two."""

from dataclasses import dataclass

from regelwerk.model.library import Library
from regelwerk.render.colours import lightness, mixed_with_grey
from regelwerk.render.print.options import PrintOptions

_DARK_ENOUGH = 0.42


@dataclass(frozen=True)
class PrintColours:
    """`panel` is a solid ground with `on_panel` as its text; `tint` is a pale ground."""

    primary: str
    accent: str
    panel: str
    on_panel: str
    tint: str
    line: str
    text: str = "#1b1b1b"
    muted: str = "#555555"


def print_colours(library: Library, options: PrintOptions) -> PrintColours:
    if options.low_ink:
        return PrintColours("#000", "#000", "#fff", "#000", "#fff", "#777", text="#000", muted="#333")
    primary, accent = library.primary_colour, library.accent_colour
    return PrintColours(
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
