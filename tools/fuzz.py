"""Coverage-guided fuzzing of the parsers that we wrote. Needs `pip install atheris`.

    python tools/fuzz.py TARGET CORPUS_FOLDER -max_total_time=300

Anything but a clean refusal is a finding. Put a sample or two into the folder first.
"""

import io
import sys
import tempfile
from contextlib import suppress
from pathlib import Path
from zipfile import ZipFile

import atheris
from openpyxl import Workbook

with atheris.instrument_imports(include=["regelwerk"]):
    from regelwerk import pipeline
    from regelwerk.diagnostics import CommandError, InputError, Place
    from regelwerk.language.locale import Locale
    from regelwerk.language.numbers import NotationError
    from regelwerk.load.figures import read_figure
    from regelwerk.load.notation import parse_dice, parse_range
    from regelwerk.load.scope import Scope
    from regelwerk.load.spreadsheets.results import read_results
    from regelwerk.load.yaml.files import Report
    from regelwerk.load.yaml.node import Node
    from regelwerk.model.text import Text
    from regelwerk.render.html_writer import HtmlWriter
    from regelwerk.render.site.project import site_project
    from regelwerk.resources import SHIPPED_RULES

HERE = Place("fuzz")
SCRATCH = tempfile.TemporaryDirectory()
LIBRARY, BOOK = pipeline.load_book(SHIPPED_RULES, "confrontation-turnier-2008")
EMPTY_WORKBOOK = io.BytesIO()
Workbook().save(EMPTY_WORKBOOK)
PLAIN_BOOK = """
format: 1
title: Book
summary: A book.
language: en
edition: 1
source: {title: Source, authors: Authors}
table: {width: 120 cm, depth: 60 cm}
"""


def notation(data: bytes) -> None:
    """Ranges, dice, lengths and formulas."""
    written = data.decode(errors="ignore")
    with suppress(NotationError):
        parse_range(written, parse_dice(written[:4]))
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


def scenario(data: bytes) -> None:
    """A whole file: read, checked and, if it passes, rendered."""
    book = Path(SCRATCH.name, "book")
    (book / "scenarios").mkdir(parents=True, exist_ok=True)
    (book / "book.yaml").write_text(PLAIN_BOOK)
    (book / "scenarios/game.yaml").write_bytes(data)
    with suppress(InputError):
        site_project(Locale(pipeline.checked_library(book.parent)[0], "en"))


if __name__ == "__main__":
    targets = {target.__name__: target for target in (notation, text, sheet, scenario)}
    if len(sys.argv) < 2 or sys.argv[1] not in targets:
        sys.exit(f"{__doc__}\nTargets: {', '.join(targets)}")
    atheris.Setup([sys.argv[0], *sys.argv[2:]], targets[sys.argv[1]])
    atheris.Fuzz()
