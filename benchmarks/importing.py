"""Times an import and counts what arrives: python benchmarks/importing.py SOURCE...

The sources are counted with simple patterns that share no code with the import. The book is counted as shown.
"""

import html
import re
import resource
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from zipfile import ZipFile

from regelwerk import pipeline
from regelwerk.language.locale import Locale
from regelwerk.model.blocks import Picture
from regelwerk.model.book import Rule
from regelwerk.model.table import Table
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all

ENDINGS = (".md", ".txt", ".html", ".docx")


@dataclass
class Contents:
    words: Counter[str] = field(default_factory=Counter)
    headings: list[str] = field(default_factory=list)
    tables: int = 0
    pictures: int = 0


def words_in(text: str) -> list[str]:
    return [word.lstrip("0") or "0" for word in re.findall(r"[^\W_]+", text.lower())]


def without_tags(markup: str) -> str:
    markup = re.sub(r"(?s)<(head|style|script|w:instrText)\b.*?</\1>", " ", markup)
    markup = re.sub(r"</(w:p|p|td|th|li|h\d|div)>|<(w:tab|w:br|br)\b[^>]*>", " ", markup)
    return html.unescape(re.sub(r"<[^<>]*>", "", markup))


def count_source(path: Path, contents: Contents) -> None:
    if path.suffix == ".docx":
        with ZipFile(path) as archive:
            parts = [
                name
                for name in archive.namelist()
                if re.fullmatch(r"word/(document|footnotes|endnotes).xml", name)
            ]
            markup = "".join(archive.read(name).decode() for name in parts)
        markup = re.sub(r"(?s)<(mc:Fallback|wp:posOffset|wp:align|wp14:pct\w+)\b.*?</\1>", "", markup)
        headings = re.findall(r'(?s)<w:pStyle w:val="Heading\d".*?</w:p>', markup)
        text, tables, pictures = without_tags(markup), "<w:tbl>", "<a:blip "
    elif path.suffix == ".html":
        markup = path.read_text("utf-8")
        headings = re.findall(r"(?s)<h\d.*?</h\d>", markup)
        text, tables, pictures = without_tags(markup), "<table", "<img"
    else:
        markup = path.read_text("utf-8", errors="replace")
        headings = re.findall(r"(?m)^#+ ?(.+)", markup) if path.suffix == ".md" else []
        text, tables, pictures = re.sub(r"\]\([^()]*\)", "", markup), r"(?m)^>? ?\|[-:| ]*-[-:| ]*$", r"!\["
    contents.words.update(words_in(text))
    contents.headings += [without_tags(heading) for heading in headings]
    contents.tables += len(re.findall(tables, markup))
    contents.pictures += len(re.findall(pictures, markup))


def count_book(rules: Path) -> tuple[Contents, int]:
    library, diagnostics = pipeline.check(rules)
    (book,) = library.books.values()
    locale, contents = Locale(library, book.language), Contents()
    parts = list(find_all(book, Rule))
    tables = list(find_all(book, Table))
    shown = [locale.plain(text) for text in find_all(book, Text)] + [part.number for part in parts]
    shown += [locale.range(key) for table in tables for row in table.rows for key in row.keys]
    shown += [
        str(cell)
        for table in tables
        for row in table.rows
        for cell in row.cells
        if not isinstance(cell, Text)
    ]
    contents.words.update(words_in(" ".join(shown)))
    contents.headings = [locale.plain(book.title), *(locale.plain(part.title) for part in parts)]
    contents.tables, contents.pictures = len(tables), len(list(find_all(book, Picture)))
    return contents, sum(diagnostic.severity == "error" for diagnostic in diagnostics)


def heading_keys(headings: list[str]) -> Counter[str]:
    return Counter(" ".join(words_in(re.sub(r"^[\d. ]+", "", heading))) for heading in headings)


def main() -> None:
    named, source = [Path(name) for name in sys.argv[1:]], Contents()
    files = [
        file
        for one in named
        for file in (one.rglob("*") if one.is_dir() else [one])
        if file.suffix in ENDINGS
    ]
    for file in files:
        count_source(file, source)
    with tempfile.TemporaryDirectory() as rules:
        command = [sys.executable, "-m", "regelwerk", "import", *named, "--book", "book", "--rules", rules]
        subprocess.run(command, check=True, capture_output=True)
        used = resource.getrusage(resource.RUSAGE_CHILDREN)
        book, errors = count_book(Path(rules))
    lost, lost_headings = (
        source.words - book.words,
        heading_keys(source.headings) - heading_keys(book.headings),
    )
    size, seconds = sum(file.stat().st_size for file in files), used.ru_utime + used.ru_stime
    print(f"{size // 1000} KB in {seconds:.1f} s of processor time and {used.ru_maxrss // 1024} MB")
    print(f"errors: {errors}")
    print(f"words: {1 - lost.total() / source.words.total():.2%} of {source.words.total()}")
    print(f"missed most: {lost.most_common(10)}")
    print(f"marked headings: {len(source.headings)}; missed: {list(lost_headings)}")
    print(f"tables: {book.tables} of {source.tables}; pictures: {book.pictures} of {source.pictures}")


if __name__ == "__main__":
    main()
