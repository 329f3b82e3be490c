"""The paragraphs and tables of a Word file."""

from collections.abc import Iterator
from dataclasses import replace
from xml.etree.ElementTree import Element

from regelwerk.importing.document import (
    BULLET,
    Block,
    Document,
    Heading,
    Origin,
    Paragraph,
    Quote,
    Span,
    as_lines,
    shows_something,
    text_of,
)
from regelwerk.importing.notes import quoted
from regelwerk.importing.readers.grids import GridCell, table_blocks
from regelwerk.importing.readers.source import Source
from regelwerk.importing.readers.word.package import WordPackage, value_of, whole_number
from regelwerk.importing.readers.word.runs import RunReader, shown_children
from regelwerk.importing.readers.word.styles import AutomaticNumbers, Styles

_QUOTE_STYLES = {"quote", "intense quote", "block text", "quotations"}
_CAPTION_STYLES = {"caption", "image caption", "table caption"}


def read_word(source: Source) -> Document:
    package = WordPackage(source)
    outermost = dict(package.relations("").values())
    main = outermost.get("officeDocument", "word/document.xml")
    body = package.xml(main).find("body")
    if body is None:
        raise package.damaged()
    related = list(package.relations(main).values())
    parts = dict(related)
    styles = Styles(package.xml(parts.get("styles", "word/styles.xml")))
    numbers = AutomaticNumbers(package.xml(parts.get("numbering", "word/numbering.xml")), styles)
    reader = _PartReader(package, main, styles, numbers)
    for kind in ("footnote", "endnote", "comment"):
        if name := parts.get(f"{kind}s"):
            own_reader = _PartReader(package, name, styles, numbers, counts_paragraphs=False)
            reader.notes |= {(kind, note.get("id", "")): (note, own_reader) for note in package.xml(name)}
    for kind, name in dict.fromkeys(related):
        if kind in ("header", "footer", "diagramData"):
            lines = (
                "".join(one.text or "" for one in line.iter("t")) for line in package.xml(name).iter("p")
            )
            if (words := " ".join(" ".join(lines).split())) and not words.isdigit():
                what = "diagram's text" if kind == "diagramData" else f"page {kind}"
                source.notes.lost(Origin(str(source.path)), f"The {what} “{words}” is left out.")
    about = package.xml(outermost.get("core-properties", ""))
    blocks = tuple(reader.blocks_in(body))
    return Document(source.path, blocks, about.findtext("title", ""), about.findtext("creator", ""))


class _PartReader:
    def __init__(
        self,
        package: WordPackage,
        name: str,
        styles: Styles,
        numbers: AutomaticNumbers,
        counts_paragraphs: bool = True,
    ) -> None:
        self.styles, self.numbers, self.import_notes = styles, numbers, package.source.notes
        self.counts_paragraphs = counts_paragraphs
        self.notes: dict[tuple[str, str], tuple[Element, _PartReader]] = {}
        origin = Origin(str(package.source.path), 0, "paragraph")
        self.runs = RunReader(package, styles, package.relations(name), self.footnote, origin)
        self.anchors: list[Span] = []
        self.has_met_contents = False

    def blocks_in(self, parent: Element) -> list[Block]:
        blocks: list[Block] = []
        for block in self.read(parent):
            if isinstance(block, Quote) and blocks and isinstance(above := blocks[-1], Quote):
                blocks[-1] = replace(above, blocks=above.blocks + block.blocks)
            else:
                blocks.append(block)
        return blocks

    def read(self, parent: Element) -> Iterator[Block]:
        for child in shown_children(parent):
            if child.tag == "p":
                yield from self.paragraph(child)
            elif child.tag == "tbl":
                yield from self.table(child)
            elif child.tag == "bookmarkStart":
                self.anchors.append(Span(anchor=child.get("name", "")))
            elif child.tag == "altChunk":
                self.import_notes.lost(
                    self.runs.origin, "A document that is embedded after this is left out."
                )
            elif not child.tag.endswith("Pr"):
                yield from self.read(child)

    def paragraph(self, paragraph: Element) -> Iterator[Block]:
        runs = self.runs
        origin = runs.origin = replace(runs.origin, position=runs.origin.position + self.counts_paragraphs)
        runs.style, runs.text_boxes = self.styles.of_paragraph(paragraph), []
        names, spans = self.styles.names(runs.style), tuple(runs.spans_in(paragraph))
        text_boxes = runs.text_boxes
        marker, depth = self.numbers.next_marker(paragraph)
        if names[0].startswith("toc "):
            if not self.has_met_contents:
                self.import_notes.lost(
                    origin, "The table of contents is left out, as Regelwerk makes its own."
                )
            self.has_met_contents = True
        elif shows_something(spans):
            spans, self.anchors = (*self.anchors, *spans), []
            level = self.styles.heading_level(paragraph)
            if level is not None and text_of(spans).strip():
                number = (Span(f"{marker} "),) if marker not in ("", BULLET) else ()
                yield Heading((*number, *spans), origin, level)
            elif _QUOTE_STYLES.intersection(names):
                yield Quote((Paragraph(spans, origin, marker, depth),), origin)
            else:
                yield Paragraph(spans, origin, marker, depth, bool(_CAPTION_STYLES.intersection(names)))
        else:
            self.anchors += [span for span in spans if span.anchor]
        for box in text_boxes:
            if blocks := self.blocks_in(box):
                self.import_notes.guessed(
                    origin, "A text box is placed after the paragraph that it is tied to."
                )
                is_caption = all(isinstance(block, Paragraph) and block.is_caption for block in blocks)
                yield from blocks if is_caption else [Quote(tuple(blocks), origin)]

    def table(self, table: Element) -> list[Block]:
        origin = replace(self.runs.origin, position=self.runs.origin.position + self.counts_paragraphs)
        rows = [row for row in _parts(table, "tr") if row.find("trPr/del") is None]
        grid = []
        for row in rows:
            skipped = whole_number(value_of(row, "trPr/gridBefore"))
            grid.append(
                [GridCell((), skipped)] * bool(skipped) + [self.cell(cell) for cell in _parts(row, "tc")]
            )
        has_headings = bool(rows) and value_of(rows[0], "trPr/tblHeader") in ("on", "true", "1")
        return table_blocks(grid, has_headings, origin, self.import_notes)

    def cell(self, cell: Element) -> GridCell:
        columns = whole_number(value_of(cell, "tcPr/gridSpan"), 1)
        continues = value_of(cell, "tcPr/vMerge") in ("on", "continue")
        return GridCell(self.blocks_in(cell), columns, continues_above=continues)

    def footnote(self, kind: str, name: str) -> tuple[Block, ...]:
        """Word marks each footnote once. A comment is no part of the rules, so it is only listed."""
        if (kind, name) not in self.notes:
            return ()
        note, reader = self.notes.pop((kind, name))
        reader.runs.origin = self.runs.origin
        blocks = tuple(reader.blocks_in(note))
        if kind != "comment":
            return blocks
        words = " ".join(text_of(as_lines(blocks)).split())
        self.import_notes.lost(
            self.runs.origin, f"The comment by {quoted(note.get('author', ''))} is left out: {words}"
        )
        return ()


def _parts(parent: Element, tag: str) -> Iterator[Element]:
    """Rows and cells may be wrapped in content controls."""
    for child in parent:
        yield from [child] if child.tag == tag else _parts(child, tag)
