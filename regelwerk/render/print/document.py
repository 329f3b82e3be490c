"""A page of HTML that is ready to be laid out."""

from base64 import b64encode
from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO

from regelwerk.diagnostics import CommandError, Place
from regelwerk.model.library import Logo
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.print.style import OFFICE, PrintOptions, ink
from regelwerk.render.templates import render_template

_LOGO_PIXELS = 900


@dataclass(frozen=True)
class Document:
    """`name` and `place` say in messages what it shows. Moving its lines in the file changes no `repr`."""

    html: str
    name: str
    place: Place = field(compare=False, repr=False)


def render_document(
    template: str,
    writer: HtmlWriter,
    name: str,
    place: Place,
    style: PrintOptions = OFFICE,
    /,
    **context: object,
) -> Document:
    """The template extends `print/base.html`. It also sees `title` (the name), `style`, `ink` and `logo`."""
    library = writer.locale.library
    logo = _logo_address(library.logo, style.low_ink) if library.logo else None
    shared = {"title": name, "style": style, "ink": ink(library, style), "logo": logo}
    html = render_template(template, writer, **{**shared, **context})
    return Document(html, name, place)


@lru_cache(maxsize=2)
def _logo_address(logo: Logo, grey: bool) -> str:
    """Every card carries the logo, so a large picture is reduced to what a printer can show."""
    from PIL import Image, ImageOps

    smaller = BytesIO()
    try:
        picture = ImageOps.exif_transpose(Image.open(BytesIO(logo.content))).convert("RGBA")
        picture.thumbnail((_LOGO_PIXELS, _LOGO_PIXELS))
        (picture.convert("LA") if grey else picture).save(smaller, "PNG")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as fault:
        raise CommandError(f"The library's logo cannot be read ({fault}). Save it again as a PNG.") from None
    return f"data:image/png;base64,{b64encode(smaller.getvalue()).decode()}"
