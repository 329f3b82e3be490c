"""The `text` of a book, chapter or rule."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from string import ascii_lowercase

from regelwerk.importing.document import (
    Block,
    Heading,
    Paragraph,
    Picture,
    Quote,
    Table,
    as_lines,
    text_of,
)
from regelwerk.importing.guessing.captions import with_captions
from regelwerk.importing.guessing.tables import tidied_tables
from regelwerk.importing.notes import quoted
from regelwerk.importing.writer.lists import list_texts
from regelwerk.importing.writer.markup import cleaned, escaped
from regelwerk.importing.writer.tables import table_entries
from regelwerk.importing.writer.texts import LONGEST_TEXT, TextWriter, in_portions
from regelwerk.importing.writer.yaml_text import Value

_AUTHOR_OF_A_QUOTE = re.compile(r"(?:[—–]|--) ?(.{1,80})")
_PICTURE = {"de": "Bild", "en": "Picture"}


class BlockWriter:
    def __init__(self, texts: TextWriter, about: str, language: str) -> None:
        self.texts, self.about, self.language = texts, about, language

    def entries(self, blocks: Sequence[Block]) -> Iterator[Value]:
        yield from self._pictures_met()
        for is_list, group in groupby(blocks, lambda block: isinstance(block, Paragraph) and block.depth > 0):
            run = list(group)
            if is_list:
                yield from self._list([block for block in run if isinstance(block, Paragraph)])
                yield from self._pictures_met()
                continue
            for block in run:
                yield from self._block(block)
                yield from self._pictures_met()

    def _block(self, block: Block) -> Iterator[Value]:
        match block:
            case Table():
                for table in tidied_tables(block, self.texts.notes):
                    yield from self._table(table)
            case Picture():
                yield from self._picture(block)
            case Quote():
                yield from self._quote(block)
            case _:
                yield from filter(
                    None, (self.texts.text(part, block.origin) for part in in_portions(block.spans))
                )

    def _list(self, items: Sequence[Paragraph]) -> Iterator[Value]:
        letters = "".join(item.marker.strip("().") or "?" for item in items)
        is_short = all(len(text_of(item.spans)) <= LONGEST_TEXT for item in items)
        if len(items) > 1 and ascii_lowercase.startswith(letters) and is_short:
            yield {"steps": [self.texts.text(item.spans, item.origin) or "…" for item in items]}
        else:
            yield from list_texts(items, self.texts)

    def _table(self, table: Table) -> Iterator[Value]:
        cells = (cell for row in ((table.title,), table.headings, *table.rows) for cell in row)
        if len(table.rows) == len(table.rows[0]) == 1 and not (table.headings or table.title):
            yield from self._block(Paragraph(table.rows[0][0], table.origin))
        elif all(len(text_of(cell)) <= LONGEST_TEXT * 2 for cell in cells):
            yield from table_entries(table, self.texts)
        else:
            self.texts.notes.lost(
                table.origin, "A cell of this table is too long, so its rows are lines of text."
            )
            yield from self._block(Paragraph(as_lines([table]), table.origin))

    def _picture(self, block: Picture) -> Iterator[Value]:
        image, origin, files = block.image, block.origin, self.texts.files
        caption, *overflow = (self.texts.text(part, origin) for part in in_portions(block.caption))
        description = escaped(" ".join(cleaned(image.description).split())[:LONGEST_TEXT])
        picture = files.usable(image)
        if isinstance(picture, str):
            self.texts.notes.lost(origin, f"The picture {quoted(image.name)} is marked as missing. {picture}")
            name = escaped(" ".join(cleaned(image.name).split())[:200])
            yield {"missing": f"{_PICTURE.get(self.language, _PICTURE['en'])}: {description or name}"}
            yield from filter(None, [caption])
        else:
            if not (caption or description):
                self.texts.notes.lost(origin, "This picture has no caption. Give it one, or a `description`.")
            keys = {
                "file": files.path_of(
                    image, picture, text_of(block.caption) or image.description or self.about
                ),
                "caption": caption,
                "description": "" if description == caption else description,
                "width": f"{max(image.percent_of_width, 10)}%" if 0 < image.percent_of_width < 95 else "",
            }
            yield {"picture": {key: value for key, value in keys.items() if value}}
        yield from overflow

    def _quote(self, quote: Quote) -> Iterator[Value]:
        """A quotation holds only text, so a table or picture in it interrupts it."""
        entries = list(self.entries(with_captions(list(_without_headings(quote.blocks)))))
        for is_text, group in groupby(entries, lambda entry: isinstance(entry, str)):
            if not is_text:
                yield from group
                continue
            texts = [str(entry) for entry in group]
            author = _AUTHOR_OF_A_QUOTE.fullmatch(texts[-1]) if len(texts) > 1 else None
            whole = "\n\n".join(texts[:-1] if author else texts)
            if len(whole) > LONGEST_TEXT * 3:
                yield from ({"quote": {"text": text}} for text in texts)
            else:
                yield {"quote": {"text": whole, **({"by": author[1]} if author else {})}}

    def _pictures_met(self) -> Iterator[Value]:
        while self.texts.pictures_met:
            picture = self.texts.pictures_met.pop(0)
            self.texts.notes.guessed(picture.origin, "A picture within a text or table is placed below it.")
            yield from self._picture(picture)


def _without_headings(blocks: Sequence[Block]) -> Iterator[Block]:
    for block in blocks:
        if isinstance(block, Quote):
            yield from _without_headings(block.blocks)
        elif isinstance(block, Heading):
            yield Paragraph(tuple(replace(span, bold=True) for span in block.spans), block.origin)
        else:
            yield block
