"""Putting finished pages on sheets. Each is stored once, as a Form XObject, however often it is shown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import cast

from pypdf import PageObject, PdfReader, PdfWriter
from pypdf.generic import (
    ArrayObject,
    BooleanObject,
    ContentStream,
    DictionaryObject,
    IndirectObject,
    NameObject,
    PdfObject,
    RectangleObject,
    StreamObject,
    TextStringObject,
)

MM = 72 / 25.4
Size = tuple[float, float]
Line = tuple[float, float, float, float]


@dataclass(frozen=True)
class PlacedPage:
    """A page that can be placed. `size` is that of its trim box in millimetres."""

    form: IndirectObject
    size: Size


class Imposer:
    """A PDF in the making. Positions are millimetres from the lower left corner."""

    def __init__(self, title: str, language: str, back_shift: Sequence[float] = (0, 0)) -> None:
        """`back_shift` moves every second page to the right and downwards."""
        self._back_shift = back_shift
        self.writer = PdfWriter()
        self.writer.pdf_header = "%PDF-1.7"
        self.writer.metadata = {"/Title": title, "/Producer": "Regelwerk"}
        self.writer.root_object[NameObject("/Lang")] = TextStringObject(language)
        self._preferences = _dictionary(DisplayDocTitle=BooleanObject(True))
        self.writer.root_object[NameObject("/ViewerPreferences")] = self._preferences
        self._faces: dict[bytes, list[PlacedPage]] = {}

    def faces(self, pdf: bytes) -> list[PlacedPage]:
        if pdf not in self._faces:
            self._faces[pdf] = [self._face(page) for page in PdfReader(BytesIO(pdf)).pages]
        return self._faces[pdf]

    def add_page(
        self,
        size: Size,
        placed: Iterable[tuple[PlacedPage, float, float]],
        lines: Sequence[Line] = (),
        dashed: bool = False,
    ) -> PageObject:
        forms, commands = DictionaryObject(), []
        right, down = self._back_shift
        if (right or down) and len(self.writer.pages) % 2:
            commands.append(f"1 0 0 1 {right * MM:.3f} {-down * MM:.3f} cm")
        for face, x, y in placed:
            name = NameObject(f"/P{face.form.idnum}")
            forms[name] = face.form
            commands.append(f"q 1 0 0 1 {x * MM:.3f} {y * MM:.3f} cm {name} Do Q")
        if lines:
            commands.append(line_drawing(lines, dashed))
        content = ContentStream(None, self.writer)
        content.set_data("\n".join(commands).encode())
        page = self.writer.add_blank_page(size[0] * MM, size[1] * MM)
        page[NameObject("/Resources")] = _dictionary(XObject=forms)
        page.replace_contents(content)
        return page

    def prefer_printing(self, duplex: str) -> None:
        """Presets the print dialogue of viewers that honour it: actual size, and which edge to flip on."""
        self._preferences.update(_dictionary(PrintScaling=NameObject("/None"), Duplex=NameObject(duplex)))

    def finish(self) -> bytes:
        written = BytesIO()
        self.writer.write(written)
        return written.getvalue()

    def _face(self, page: PageObject) -> PlacedPage:
        form = cast(StreamObject, page["/Contents"].clone(self.writer, force_duplicate=True))
        resources = page.raw_get("/Resources").clone(self.writer)
        form.update(
            _dictionary(
                Type=NameObject("/XObject"),
                Subtype=NameObject("/Form"),
                BBox=ArrayObject(page.mediabox),
                Resources=resources,
            )
        )
        assert form.indirect_reference, "a stream is cloned as an object of its own"
        return PlacedPage(form.indirect_reference, (page.trimbox.width / MM, page.trimbox.height / MM))


def line_drawing(lines: Sequence[Line], dashed: bool = False) -> str:
    strokes = ("{:.3f} {:.3f} m {:.3f} {:.3f} l S".format(*(v * MM for v in line)) for line in lines)
    return "\n".join([f"q 0 G 0.3 w {'[1 3] 0 d' if dashed else ''}", *strokes, "Q"])


def rectangle(left: float, bottom: float, right: float, top: float) -> RectangleObject:
    return RectangleObject((left * MM, bottom * MM, right * MM, top * MM))


def title_and_language(pdf: bytes) -> tuple[str, str]:
    reader = PdfReader(BytesIO(pdf))
    return str(reader.metadata and reader.metadata.title), str(reader.root_object["/Lang"])


def join(pdfs: Sequence[bytes], title: str, language: str, two_sided: bool = False) -> bytes:
    """With their bookmarks and links. `two_sided` adds blank pages, so that each starts on a new sheet."""
    imposer = Imposer(title, language)
    readers = {pdf: PdfReader(BytesIO(pdf)) for pdf in pdfs}
    for index, pdf in enumerate(pdfs):
        if two_sided and len(imposer.writer.pages) % 2:
            imposer.writer.add_blank_page()
        if pdfs.index(pdf) == index:
            imposer.writer.append(readers[pdf])
        else:
            # Copies share their objects, so links in a later one would redirect those of the first.
            imposer.writer.append(readers[pdf], import_outline=False, excluded_fields=["/Annots"])
    return imposer.finish()


def _dictionary(**entries: PdfObject) -> DictionaryObject:
    return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})
