"""The files of an imported book."""

from dataclasses import dataclass, replace

from regelwerk.importing.document import Block, Paragraph, Span, text_of
from regelwerk.importing.notes import ImportNotes, quoted
from regelwerk.importing.outline import Section
from regelwerk.importing.writer.blocks import BlockWriter
from regelwerk.importing.writer.ids import give_ids
from regelwerk.importing.writer.links import Targets
from regelwerk.importing.writer.markup import cleaned, escaped
from regelwerk.importing.writer.numbers import number_keys
from regelwerk.importing.writer.pictures import PictureFiles
from regelwerk.importing.writer.texts import TextWriter, in_portions
from regelwerk.importing.writer.yaml_text import Value, yaml_text

_SUMMARY = {"de": "Die Regeln.", "en": "The rules."}
_NO_AUTHORS = {"de": "Die Quelle nennt niemanden.", "en": "The source names nobody."}
_LONGEST_CREDIT = 500
_LONGEST_SUMMARY = 120


@dataclass(frozen=True)
class BookFiles:
    """`title` is in plain words, without icons. The files are named by their path in the book."""

    title: str
    texts: dict[str, str]
    pictures: dict[str, bytes]


def book_files(
    book: Section, authors: str, language: str, has_schemas: bool, notes: ImportNotes
) -> BookFiles:
    give_ids(book)
    writer = _BookWriter(book, language, notes)
    files = {f"chapters/{one.id}.yaml": ("chapter", writer.keys_of(one)) for one in book.children}
    book.blocks = [block for block in book.blocks if not _names_only(block, authors)]
    own = writer.keys_of(book)
    title = _typed(text_of(book.title)) or "Rules"
    credit = f"names {quoted(authors)} as the authors" if authors else "names no authors"
    notes.guessed(book.origin, f"book.yaml has the title {quoted(title)}, and {credit}.")
    words = language[:2] if language[:2] in _SUMMARY else "en"
    about: dict[str, Value] = {
        "format": 1,
        "title": own["title"],
        "summary": _SUMMARY[words],
        "language": language,
        "edition": "1",
        "source": {"title": title, "authors": _typed(authors) or _NO_AUTHORS[words]},
    }
    if icons := writer.pictures.icons:
        about["icons"] = {
            name: {"file": file, "name": _typed(said) or name} for name, (file, said) in icons.items()
        }
    # A lone line below the title is a subtitle, and would get a page of its own in print.
    if isinstance(line := own.get("text"), str) and len(line) <= _LONGEST_SUMMARY and "\n" not in line:
        about["summary"] = own.pop("text")
    files["book.yaml"] = "book", about | own
    texts = {
        name: _schema_line(name, schema) * has_schemas + yaml_text(keys)
        for name, (schema, keys) in files.items()
    }
    return BookFiles(title, texts, writer.pictures.files)


def _names_only(block: Block, authors: str) -> bool:
    return isinstance(block, Paragraph) and bool(authors) and text_of(block.spans).strip() == authors


def _schema_line(file: str, schema: str) -> str:
    return f"# yaml-language-server: $schema={'../' * (file.count('/') + 2)}schemas/{schema}.schema.json\n"


class _BookWriter:
    def __init__(self, book: Section, language: str, notes: ImportNotes) -> None:
        self.book, self.language, self.notes = book, language, notes
        self.targets, self.pictures = Targets(book), PictureFiles()
        self.numbers = number_keys(book, notes)

    def keys_of(self, section: Section) -> dict[str, Value]:
        texts = TextWriter(section.path, self.targets, self.pictures, self.notes)
        title, *overflow = in_portions(section.title)
        blocks = [*(Paragraph(part, section.origin) for part in overflow), *section.blocks]
        # A book of one chapter shares its title with it, and the chapter has the rest.
        shares_title = section is self.book and section.title is section.children[0].title
        if shares_title:
            title, blocks = tuple(span for span in title if span.text), []
        if marks := tuple(span for span in title if span.footnote):
            self.notes.guessed(section.origin, "A title can have no footnote, so its mark stands below it.")
            title = tuple(replace(span, footnote=()) for span in title)
            blocks.insert(0, Paragraph((Span(text_of(title)), *marks), section.origin))
        keys: dict[str, Value] = dict(self.numbers.get(section, {}))
        written_title = texts.title(title, section.origin)
        entries = list(BlockWriter(texts, text_of(title), self.language).entries(blocks))
        if written_title or section.title or not entries:
            keys["title"] = written_title or section.number or "…"
        if texts.footnotes:
            entries.append({"footnotes": texts.footnotes})
        if entries:
            keys["text"] = entries[0] if len(entries) == 1 and isinstance(entries[0], str) else entries
        if section.children and section is not self.book:
            keys["rules"] = {rule.id: self.keys_of(rule) for rule in section.children}
        return keys


def _typed(words: str) -> str:
    return escaped(" ".join(cleaned(words).split())[:_LONGEST_CREDIT])
