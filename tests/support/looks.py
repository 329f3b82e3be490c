"""Small fonts, and a book with a look of its own."""

from io import BytesIO

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from support.libraries import BOOK, write_library
from support.pictures import bitmap

LETTERS = "".join(map(chr, range(32, 127))) + "\xa0山"
LOOK = """\
look:
  paper: A5
  columns: 2
  cover: {file: pictures/cover.png, description: A red sky.}
  fonts:
    text: {regular: fonts/a.ttf, bold: fonts/b.ttf, italic: fonts/a.ttf}
    headings: {regular: fonts/b.ttf}
  styles: {site: own.css, cards: own.css, book: own.css}
"""
STYLE = "h1 { color: #00ff00 }\n@media print { @page { background: url(pictures/cover.png) } }\n"


def font(characters=LETTERS, height=600, change=lambda built: None, **os2):
    """Every character is a block."""
    pen = TTGlyphPen(None)
    pen.moveTo((50, 0))
    for point in ((50, height), (400, height), (400, 0)):
        pen.lineTo(point)
    pen.closePath()
    block, names = pen.glyph(), {ord(sign): f"uni{ord(sign):04X}" for sign in characters}
    glyphs = [".notdef", *names.values()]
    builder = FontBuilder(1000)
    builder.updateHead(created=0x7C259DC0, modified=0x7C259DC0)
    builder.font.recalcTimestamp = False
    builder.setupGlyphOrder(glyphs)
    builder.setupCharacterMap(names)
    builder.setupGlyf(dict.fromkeys(glyphs, block))
    builder.setupHorizontalMetrics(dict.fromkeys(glyphs, (450, 50)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Blocks", "styleName": "Regular"})
    builder.setupOS2(**{"fsType": 0, **os2})
    builder.setupPost()
    change(builder)
    saved = BytesIO()
    builder.save(saved)
    return saved.getvalue()


def library_with_look(folder, files=None):
    own = {
        "demo/book.yaml": BOOK + LOOK,
        "demo/fonts/a.ttf": font(),
        "demo/fonts/b.ttf": font(height=700),
        "demo/pictures/cover.png": bitmap(),
        "demo/own.css": STYLE,
    }
    return write_library(folder, own | (files or {}))
