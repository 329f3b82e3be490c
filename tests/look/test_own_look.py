"""A book's own look, on the site and in print."""

import posixpath
import re
import subprocess
from io import BytesIO

import pytest
from PIL import Image, ImageChops
from support.command import regelwerk
from support.libraries import BOOK, SCENARIO
from support.looks import LOOK, STYLE, font, library_with_look
from support.pdfs import DECK, SENTENCE, fonts, read, size, text_of
from support.pictures import bitmap, svg

from regelwerk import pipeline
from regelwerk.editions.kept_site import kept_edition_tasks
from regelwerk.language.locale import Locale
from regelwerk.model.walk import content_text
from regelwerk.publish.print.book_parts import typeset_part
from regelwerk.publish.print.downloads import download_tasks, print_tasks
from regelwerk.publish.print.pdf import lay_out
from regelwerk.publish.site import offline_files, site_tasks
from regelwerk.publish.tasks import run_tasks
from regelwerk.render.print.books import book_documents
from regelwerk.render.print.downloads import Download
from regelwerk.render.print.options import PrintOptions
from regelwerk.stamps import book_stamp

WIDE = "|" + "|".join(f" Heading{n} " for n in range(5)) + "|\\n" + "|-" * 5 + "|\\n" + "| cell " * 5 + "|"
CHAPTER = f"""\
title: Moving 山
number: 1
text:
  - {SENTENCE * 4}
  - table: {{pasted: "{WIDE}"}}
rules:
  first:
    text:
      - {SENTENCE * 4}{{note}}
      - table: {{pasted: "{WIDE}"}}
      - footnotes: {{note: Last words.}}
"""
FILES = {"demo/chapters/moving.yaml": CHAPTER, "demo/decks/events.yaml": DECK}


def loaded(folder, files=None):
    return pipeline.checked_library(library_with_look(folder, files))[0]


def first_page(pdf):
    command = ["pdftoppm", "-r", "40", "-l", "1", "-png"]
    return Image.open(BytesIO(subprocess.run(command, input=pdf, capture_output=True, check=True).stdout))


def has_colour(page, colour):
    return colour in {shade for _, shade in page.getcolors(10**6)}


@pytest.fixture(scope="module")
def pdfs(tmp_path_factory):
    style = STYLE.replace("color:", "background:")
    return run_tasks(print_tasks(loaded(tmp_path_factory.mktemp("rules"), FILES | {"demo/own.css": style})))


def test_a_book_has_its_paper_cover_and_columns(pdfs):
    pdf = pdfs["pdf/en/demo.pdf"]
    assert {size(page.mediabox) for page in read(pdf).pages} == {(148, 210)}
    assert first_page(pdf).getpixel((1, 1)) == (255, 0, 0)
    command = ["pdftotext", "-f", "4", "-l", "4", "-bbox", "-", "-"]
    words = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout.decode()
    found = re.findall(r'xMin="([\d.]+)" yMin="([\d.]+)".*>(.+)</word>', words)
    assert any(float(x) > 210 for x, _, word in found if word == "Every")
    rows = [y for _, y, word in found if word.startswith("Heading")]
    assert len(set(rows[:5])) == 1, "a wide table spans both columns"
    assert "山" in text_of(pdf)
    assert "Last words." in text_of(pdf)


@pytest.mark.parametrize("path", ["demo", "demo/raid", "demo/events"])
def test_books_cards_and_decks_have_the_fonts_and_the_style(pdfs, path):
    pdf = pdfs[f"pdf/en/{path}.pdf"]
    assert {"Book-Text", "Book-Headings"} <= {name[8:] for name, is_embedded in fonts(pdf) if is_embedded}
    assert has_colour(first_page(pdf), (0, 255, 0))


def test_a_part_that_overflows_its_columns_is_set_in_one(tmp_path):
    library = loaded(tmp_path, {"demo/chapters/moving.yaml": "title: Moving\ntext: Walk on.\n"})
    part = book_documents(library.books["demo"], Locale(library, "en")).parts["moving"]
    part.layout.stylesheets.append("p { width: 100mm }")
    assert lay_out(part).overflows
    assert "Walk on." in text_of(typeset_part(part).pdf)


def test_low_ink_leaves_no_colour_on_a_card(tmp_path):
    drawing = svg('<style>.a{fill:teal}</style><rect class="a" width="5" height="9" stroke="#f80"/>')
    setup = """
  - picture: {file: pictures/cover.png, caption: Sky}
  - picture: {file: drawing.svg, caption: Sign}
  - map: {table: {width: 40 cm, depth: 20 cm}, objects: {pond: {name: Pond, width: 9 cm, depth: 9 cm}}}
"""
    files = {
        "demo/drawing.svg": drawing,
        "demo/scenarios/raid.yaml": SCENARIO.replace("Place five chests.", setup),
    }
    library = loaded(tmp_path, files)
    for kind in ("card", "book"):
        download = Download("en", "demo", "raid" if kind == "card" else None, kind)
        pdf = run_tasks(download_tasks(library, download, PrintOptions(low_ink=True)))[download.path]
        red, green, blue = first_page(pdf).split()
        assert (
            ImageChops.difference(red, green).getbbox() is ImageChops.difference(red, blue).getbbox() is None
        )


def styles_of(files, page):
    """The book's own, each with the files that it names."""
    addresses = re.findall(r'href="([^"]*/looks/[^"]*)"', files[page].decode())
    for path in (posixpath.normpath(posixpath.join(posixpath.dirname(page), one)) for one in addresses):
        named = re.findall(r'url\("(.*?)"\)', files[path].decode())
        yield path, {posixpath.normpath(posixpath.join(posixpath.dirname(path), one)) for one in named}


def test_only_the_book_s_pages_get_its_look_and_it_is_stored_offline(tmp_path):
    files = run_tasks(site_tasks(loaded(tmp_path, {"other/book.yaml": BOOK})))
    ((path, named),) = styles_of(files, "demo/raid.html")
    worker = offline_files(files)["sw.js"].decode()
    assert len(named) == 3
    assert all(f'"{one}"' in worker for one in (path, *named))
    assert {files[one][:4] for one in named} == {b"wOFF", b"RIFF"}
    assert 'alt="A red sky."' in files["demo/index.html"].decode()
    assert [*styles_of(files, "other/index.html"), *styles_of(files, "index.html")] == []


def test_a_kept_edition_keeps_its_look(tmp_path):
    assert regelwerk("release", "demo", "--rules", library_with_look(tmp_path)).status == 0
    for name in ("own.css", "fonts/a.ttf", "fonts/b.ttf", "pictures/cover.png"):
        (tmp_path / "demo" / name).unlink()
    (tmp_path / "demo/book.yaml").write_text(BOOK.replace("edition: 1", "edition: 2"))
    files = run_tasks(kept_edition_tasks(pipeline.checked_library(tmp_path)[0]))
    ((path, named),) = styles_of(files, next(path for path in files if path.endswith("/raid.html")))
    assert (len(named), named - files.keys()) == (3, set())
    assert b"#00ff00" in files[path]


@pytest.mark.parametrize(
    ("name", "content", "changed"),
    [
        ("demo/fonts/a.ttf", font(height=500), "pdf/en/demo/raid.pdf"),
        ("demo/own.css", STYLE.replace("ff", "ee"), "pdf/en/demo/raid.pdf"),
        ("demo/pictures/cover.png", bitmap(colour="blue"), "pdf/en/demo.pdf: Test Book"),
        ("demo/book.yaml", BOOK + LOOK.replace("columns: 2", "columns: 1"), "pdf/en/demo.pdf: Raid"),
    ],
    ids=["font", "style", "cover", "columns"],
)
def test_a_new_look_changes_the_cache_key_but_not_the_stamp(tmp_path, name, content, changed):
    def state(folder, files):
        library = loaded(tmp_path / folder, files)
        keys = {task.label: content_text(task.arguments) for task in print_tasks(library)}
        return keys[changed], book_stamp(library.books["demo"])

    old, elsewhere, new = state("old", {}), state("same", {}), state("new", {name: content})
    assert old == elsewhere
    assert (old[0] != new[0], old[1] == new[1]) == (True, True)
