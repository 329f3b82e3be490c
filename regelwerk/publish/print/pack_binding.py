"""An event's pack as one print job: two-sided, flipped on the short edge, with every copy in it."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from pypdf import PdfReader

from regelwerk.publish.print.imposition import Imposer
from regelwerk.publish.print.pdf import to_pdf
from regelwerk.publish.print.sheets import FLIP_SHORT, add_card_sheets
from regelwerk.render.print.document import UnfinishedDocument
from regelwerk.render.print.options import PrintOptions


def bind_pack(
    parts: Mapping[str, Sequence[bytes]], guide: UnfinishedDocument, tables: int, options: PrintOptions
) -> bytes:
    """Each table gets a card of each round, and each player an army sheet."""
    imposer = Imposer(guide.beginning.name, guide.beginning.language)
    pages: dict[str, tuple[int, int]] = {}
    for kind, pdfs in parts.items():
        first = len(imposer.writer.pages) + 1
        for pdf in pdfs:
            if kind == "cards":
                add_card_sheets(imposer, [imposer.faces(pdf)] * tables, options.sheet)
            elif kind == "decks":
                _add_flipped_on_the_long_edge(imposer, pdf)
            elif kind == "announcement":
                _add_with_links(imposer, pdf)
            else:
                _add_one_sided(imposer, pdf, copies=2 * tables if kind == "army_sheets" else 1)
        if pdfs:
            pages[kind] = first, len(imposer.writer.pages)
    imposer.writer.append(PdfReader(BytesIO(to_pdf(guide.finished(pages=pages)))))
    imposer.prefer_printing(FLIP_SHORT)
    return imposer.finish()


def _add_one_sided(imposer: Imposer, pdf: bytes, copies: int) -> None:
    for face in imposer.faces(pdf) * copies:
        imposer.add_page(face.size, [(face, 0, 0)])
        imposer.writer.add_blank_page()


def _add_with_links(imposer: Imposer, pdf: bytes) -> None:
    """One-sided too, so that all of it can be pinned up."""
    start = len(imposer.writer.pages)
    imposer.writer.append(PdfReader(BytesIO(pdf)))
    for position in range(len(imposer.writer.pages), start, -1):
        box = imposer.writer.pages[position - 1].mediabox
        imposer.writer.insert_blank_page(box.width, box.height, position)


def _add_flipped_on_the_long_edge(imposer: Imposer, pdf: bytes) -> None:
    """A back that is turned upside down meets its front when the sheet is flipped on the other edge."""
    for index, face in enumerate(imposer.faces(pdf)):
        imposer.add_page(face.size, [(face, 0, 0)]).rotate(180 * (index % 2))
