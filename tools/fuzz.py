"""Coverage-guided fuzzing of the parsers that we wrote. Needs `pip install atheris`.

    python tools/fuzz.py TARGET CORPUS_FOLDER -max_total_time=300

Anything but a clean refusal is a finding. Put a sample or two into the folder first.
"""

import io
import math
import sys
import tempfile
from contextlib import suppress
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from xml.etree import ElementTree
from zipfile import ZipFile

import atheris
import tinycss2
from openpyxl import Workbook

with atheris.instrument_imports(include=["regelwerk"]):
    from regelwerk import pipeline
    from regelwerk.diagnostics import CommandError, InputError, Place
    from regelwerk.importing.new_book import import_book
    from regelwerk.language.fonts import lacking_characters
    from regelwerk.language.locale import Locale
    from regelwerk.language.numbers import NotationError
    from regelwerk.load.catalogues.entries import read_catalogue
    from regelwerk.load.dice_notation import parse_dice, readings
    from regelwerk.load.edition_files import edition_file, read_kept_editions
    from regelwerk.load.figures import read_figure
    from regelwerk.load.font_files import inspect_font
    from regelwerk.load.notation import parse_range
    from regelwerk.load.pictures import inspect_picture
    from regelwerk.load.scope import Scope
    from regelwerk.load.spreadsheets.results import read_results
    from regelwerk.load.style_sheets import read_style_sheet
    from regelwerk.load.style_vocabulary import SITE_FUNCTIONS
    from regelwerk.load.svg import clean_svg
    from regelwerk.load.tables import read_table
    from regelwerk.load.yaml.files import Report
    from regelwerk.load.yaml.node import Node
    from regelwerk.load.yaml.reader import read_yaml
    from regelwerk.model.book_file import BookFile
    from regelwerk.model.catalogue_cards import catalogue_deck
    from regelwerk.model.look import FontFile, Look
    from regelwerk.model.picks import name_key
    from regelwerk.model.text import Text
    from regelwerk.model.walk import find_all
    from regelwerk.publish.looks import look_tasks
    from regelwerk.publish.tasks import run_tasks
    from regelwerk.render.html_writer import HtmlWriter
    from regelwerk.render.site.project import site_project
    from regelwerk.resources import SHIPPED_RULES
    from regelwerk.translating.importing import imported

HERE = Place("fuzz")
SCRATCH = tempfile.TemporaryDirectory()
LIBRARY, BOOK = pipeline.load_book(SHIPPED_RULES, "confrontation-turnier-2008")
EMPTY_WORKBOOK = io.BytesIO()
Workbook().save(EMPTY_WORKBOOK)
FAULTS_OF_TABLES = ("table-gap", "table-overlap", "backwards-range")
PLAIN_BOOK = """
format: 1
title: Book
summary: A book.
language: en
edition: 1
source: {title: Source, authors: Authors}
table: {width: 120 cm, depth: 60 cm}
"""
CATALOGUE = read_yaml(
    """
title: Units
summary: Some units.
file: units.csv
fields:
  cost: {label: Points, type: decimal, default: 0}
  kind: {label: Kind, choices: {troop: Troop, hero: Hero}, default: troop}
  flies: {label: Flies, type: yes/no}
  save: {label: Save, type: text}
""",
    "units.yaml",
)


def notation(data: bytes) -> None:
    """Ranges, dice, lengths and formulas. A second line is a row for the dice in the first."""
    written = data.decode(errors="ignore")
    roll, _, key = written.partition("\n")
    dice = parse_dice(roll)
    for reading in [None, *(readings(dice, 2) if dice else ())]:
        if reading and not reading.apart and reading.spread < 500:
            assert list(reading.ways) == reading.rolls
            assert sum(reading.ways.values()) == math.prod(die.faces for die in reading.each_die)
        with suppress(NotationError):
            Locale(LIBRARY, "de").show([reading, parse_range(key or roll, reading)])
    with suppress(InputError):
        figure = read_figure(Node("scalar", HERE, written), Scope.start(Report(), "book", "en"))
        Locale(LIBRARY, "de").figure(figure)


def text(data: bytes) -> None:
    written = Text({"de": data.decode(errors="ignore") or "x"}, BOOK.id, place=HERE)
    prose = HtmlWriter(Locale(LIBRARY, "de"), lambda target: target.page)
    html = prose.block(written) + prose.inline(written)
    assert not any(bad in html.lower() for bad in ("<script", "<img", 'href="javascript')), html
    prose.locale.plain(written)


def sheet(data: bytes) -> None:
    """CSV, XLSX, or the XML of a tab, which is packed here since a changed archive fails its checksum."""
    if data.startswith(b"<"):
        packed = io.BytesIO()
        with ZipFile(EMPTY_WORKBOOK) as empty, ZipFile(packed, "w") as archive:
            for name in empty.namelist():
                archive.writestr(name, data if name.endswith("sheet1.xml") else empty.read(name))
        data = packed.getvalue()
    path = Path(SCRATCH.name, "results.xlsx" if data.startswith(b"PK") else "results.csv")
    path.write_bytes(data)
    with suppress(InputError, CommandError):
        read_results(path, LIBRARY, BOOK.ranking, or_names=True)


def table(data: bytes) -> None:
    """A table as a CSV file, and pasted."""
    Path(SCRATCH.name, "table.csv").write_bytes(data)
    scope = replace(Scope.start(Report(), "book", "en"), folder=Path(SCRATCH.name))
    for key, written in (("file", "table.csv"), ("pasted", data.decode(errors="ignore"))):
        with suppress(InputError):
            read = read_table("table", Node("map", HERE, entries={key: Node("scalar", HERE, written)}), scope)
            assert all(len(row.keys) + len(row.cells) == len(read.columns) for row in read.rows)


def catalogue(data: bytes) -> None:
    """A catalogue's CSV file, and the cards that it gives."""
    Path(SCRATCH.name, "units.csv").write_bytes(data)
    scope = replace(Scope.start(Report(), "book", "en"), folder=Path(SCRATCH.name))
    with suppress(InputError):
        read = read_catalogue("units", CATALOGUE, scope)
        names = [name for entry in read.entries for name in {*map(name_key, entry.all_names)}]
        assert all(names) and len(names) == len(set(names)), names
        for written in find_all(catalogue_deck(read), Text):
            HtmlWriter(Locale(LIBRARY, "de")).block(written)


def picture(data: bytes) -> None:
    """An SVG drawing, or a bitmap."""
    with suppress(InputError):
        if not data.startswith(b"<"):
            inspect_picture(data, "picture.png")
            return
        for element in ElementTree.fromstring(clean_svg(data, "picture.svg").content).iter():
            assert not element.tag.endswith(("script", "foreignObject")), element.tag
            addresses = (value for name, value in element.items() if name.endswith("}href"))
            assert all(address.startswith(("#", "data:image/")) for address in addresses)


def document(data: bytes) -> None:
    """An import, whose result has to pass. The first byte picks the reader. Word's XML is packed here."""
    ending = {b"h": ".html", b"t": ".txt", b"w": ".docx", b"z": ".docx"}.get(data[:1], ".md")
    with tempfile.TemporaryDirectory() as folder, suppress(InputError):
        path = Path(folder, f"rules{ending}")
        path.write_bytes(data[1:])
        if data.startswith(b"w"):
            with ZipFile(path, "w") as archive:
                for name, part in zip(
                    ("document", "numbering", "styles"), data[1:].split(b"\0"), strict=False
                ):
                    archive.writestr(f"word/{name}.xml", part)
        found = import_book([path], "book", Path(folder, "rules"), "en").diagnostics
        errors = [one for one in found if one.severity == "error" and one.code not in FAULTS_OF_TABLES]
        assert not errors, errors[0]


def style(data: bytes) -> None:
    """A style sheet, for the site and for print. What is written of it is read again."""
    Path(SCRATCH.name, "own.css").write_bytes(data)
    scope = replace(Scope.start(Report(), "book", "en"), folder=Path(SCRATCH.name))
    for is_for_print in (False, True):
        with suppress(InputError):
            css = read_style_sheet(Node("scalar", HERE, "own.css"), scope, is_for_print).css(str)
            assert "\\" not in css.replace('\\"', ""), css
            assert "</" not in css, css
            tokens = tinycss2.parse_component_value_list(css)
            for token in tokens:
                tokens += getattr(token, "content", None) or getattr(token, "arguments", [])
                assert token.type not in ("url", "error", "comment"), css
                assert token.type != "function" or token.lower_name in SITE_FUNCTIONS, css
                assert token.type != "at-keyword" or token.lower_value in ("media", "page"), css


def font(data: bytes) -> None:
    """One that is accepted can be packed for the site."""
    path = Path(SCRATCH.name, "own.ttf")
    path.write_bytes(data)
    with suppress(InputError):
        inspect_font(data, HERE)
        own = FontFile(BookFile(path.name, sha256(data).hexdigest(), len(data), path), "Book Text")
        lacking_characters("ä", [own])
        run_tasks(look_tasks(LIBRARY.with_book(replace(BOOK, look=Look(fonts=(own,))))))


def scenario(data: bytes) -> None:
    """A whole file: read, checked and, if it passes, rendered."""
    book = Path(SCRATCH.name, "book")
    (book / "scenarios").mkdir(parents=True, exist_ok=True)
    (book / "book.yaml").write_text(PLAIN_BOOK)
    (book / "scenarios/game.yaml").write_bytes(data)
    with suppress(InputError):
        site_project(Locale(pipeline.checked_library(book.parent)[0], "en"))


def translation(data: bytes) -> None:
    """A PO file, imported into a small book."""
    rules = Path(SCRATCH.name, "translated")
    (rules / "book").mkdir(parents=True, exist_ok=True)
    (rules / "book/book.yaml").write_text(PLAIN_BOOK)
    Path(SCRATCH.name, "de.po").write_bytes(data)
    with suppress(InputError):
        imported(Path(SCRATCH.name, "de.po"), rules)


def edition(data: bytes) -> None:
    """A kept edition's archive, or with a leading brace just its record."""
    file = edition_file(Path(SCRATCH.name, "kept"), "1")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(data)
    if data.startswith(b"{"):
        with ZipFile(file, "w") as archive:
            archive.writestr("edition.json", data)
    read_kept_editions(file.parents[1], Report())


if __name__ == "__main__":
    targets = {
        target.__name__: target
        for target in (
            notation,
            text,
            sheet,
            table,
            catalogue,
            picture,
            style,
            font,
            document,
            scenario,
            translation,
            edition,
        )
    }
    if len(sys.argv) < 2 or sys.argv[1] not in targets:
        sys.exit(f"{__doc__}\nTargets: {', '.join(targets)}")
    atheris.Setup([sys.argv[0], *sys.argv[2:]], targets[sys.argv[1]])
    atheris.Fuzz()
