"""A page of HTML that is ready to be laid out."""

from base64 import b64encode
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from io import BytesIO

from regelwerk.diagnostics import CommandError, Place
from regelwerk.model.book import Book
from regelwerk.model.library import Logo
from regelwerk.model.look import FontFile, Look
from regelwerk.model.picture import PictureFile
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.print.colours import print_colours
from regelwerk.render.print.layout_facts import LayoutFacts
from regelwerk.render.print.options import OFFICE, PrintOptions
from regelwerk.render.templates import render_template, render_without_library

_LOGO_PIXELS = 900


@dataclass(frozen=True)
class Document:
    """`name` is its title. With `place`, it says in messages what the document shows.

    `without_extras` is the same document without what is only printed where there is room.
    """

    body: str
    layout: LayoutFacts = field(hash=False)
    language: str
    name: str
    place: Place = field(compare=False, repr=False)
    without_extras: "Document | None" = None
    # Where the library's pictures lie. Those that it shows are in `body` by their digests.
    pictures: Mapping[str, PictureFile] = field(default_factory=dict, compare=False, repr=False)
    fonts: tuple[FontFile, ...] = ()
    grey_pictures: bool = False

    @property
    def html(self) -> str:
        """The style sheets are left out, so that each is parsed once for all the documents that share it."""
        return render_without_library("print/page.html", document=self)

    def with_spare_stylesheet(self, name: str) -> "Document":
        stylesheets = [*self.layout.stylesheets, self.layout.spare_stylesheets[name]]
        bare = self.without_extras and self.without_extras.with_spare_stylesheet(name)
        return replace(self, layout=replace(self.layout, stylesheets=stylesheets), without_extras=bare)


@dataclass(frozen=True)
class UnfinishedDocument:
    """Its end shows what is only known once other documents are laid out, such as their page numbers.

    It holds no library, so the task that finishes it stays cached while other rules change.
    """

    beginning: Document
    end_template: str
    known: Mapping[str, object]

    def finished(self, **learnt: object) -> Document:
        end = render_without_library(self.end_template, **self.known, **learnt)
        return replace(self.beginning, body=self.beginning.body + end)


def render_document(
    template: str,
    writer: HtmlWriter,
    name: str,
    place: Place,
    options: PrintOptions = OFFICE,
    /,
    **context: object,
) -> Document:
    """The template extends `print/base.html`, which lists what it sees besides `context`.

    With a `book` in the context, the document has that book's look.
    """
    book = context.get("book")
    look = book.look if isinstance(book, Book) else Look()
    library, layout = writer.locale.library, LayoutFacts()
    logo = _logo_address(library.logo, options.low_ink) if library.logo else None
    shared = {
        "title": name,
        "options": options,
        "colours": print_colours(library, options),
        "logo": logo,
        "layout": layout,
        "look": look,
        "own_styles": {} if options.low_ink else look.styles,
    }
    body = render_template(template, writer, **{**shared, **context})
    language = writer.locale.language
    return Document(body, layout, language, name, place, None, library.pictures, look.fonts, options.low_ink)


def render_document_with_extras(
    template: str, writer: HtmlWriter, name: str, place: Place, options: PrintOptions, /, **context: object
) -> Document:
    """For a template that shows some things only `{% if with_extras %}`."""
    whole, bare = (
        render_document(template, writer, name, place, options, with_extras=with_extras, **context)
        for with_extras in (True, False)
    )
    return whole if whole == bare else replace(whole, without_extras=bare)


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
