"""Small libraries: one language or two, hostile texts, and a library's own looks."""

import json
from io import BytesIO

import pytest
from PIL import Image
from support.command import regelwerk
from support.libraries import BOOK, SCENARIO, write_library
from support.site import read_html, site_files

from regelwerk.load.library import load_library
from regelwerk.publish.site import offline_files
from regelwerk.render.site.colours import DARK_GROUND, LIGHT_GROUND, contrast, legible

CHAPTER = """\
number: 1
title: Basics
rules:
  carrying: {title: Carrying, text: Carry one.}
  moving: {title: Moving, text: Move on.}
  resting: {title: Resting, text: Rest.}
"""
CALCULATION = """\
title: Doubling
inputs: {size: {label: Size, range: 0-5}}
values: {twice: {label: Twice, gives: 2 * size}}
"""
HOSTILE = [
    '</title></script></template><img src=x onerror="alert(1)"><script>alert(1)</script>',
    "{{ 7 * 7 }} {% raw %} {# x #} {: .evil onclick=x } !ENV HOME",
    "``` <b>x</b> ~~~ # [TOC] --8<-- 'rules' &lt; <!-- ' --- 🎲",
]


def built(folder, files=None):
    loaded = load_library(write_library(folder, files))
    assert not [str(found) for found in loaded.diagnostics if found.severity == "error"]
    return site_files(loaded.library)


def texts_everywhere(words):
    text = json.dumps(words, ensure_ascii=False)
    ruling = f"{{title: {text}, source: {text}, decision: {text}, reason: {text}}}"
    term = f"{{name: {text}, definition: {text}, synonyms: {{en: [{text}]}}}}"
    wording = f"{{site.frame.search: {text}}}"
    return {
        "library.yaml": f"format: 1\ntitle: {text}\nsummary: {text}\nwording: {wording}\n",
        "demo/book.yaml": BOOK.replace("Test Book", text)
        .replace("Nobody", text)
        .replace("edition: 1", f"edition: {text}"),
        "demo/scenarios/raid.yaml": SCENARIO.replace("Raid", text)
        .replace("Take the chests.", text)
        .replace("label: Chests", f"label: {text}")
        .replace("Place five chests.", f"[{text}, '[[chest]]', {{ruling: {ruling}}}]"),
        "demo/chapters/basics.yaml": CHAPTER.replace("Basics", text).replace("Carrying", text),
        "demo/glossary.yaml": f"terms: {{chest: {term}}}",
    }


@pytest.mark.parametrize("words", HOSTILE)
def test_text_stays_text(tmp_path, words):
    tame = built(tmp_path / "tame", texts_everywhere("Tame"))
    hostile = built(tmp_path / "hostile", texts_everywhere(words))
    for path in filter(lambda path: path.endswith(".html"), tame):
        expected, page = read_html(tame[path]), read_html(hostile[path])
        assert [(tag, list(found)) for tag, found in page.elements] == [
            (tag, list(found)) for tag, found in expected.elements
        ]
        assert page.text.count(words) == expected.text.count("Tame") > 0, path
    assert json.loads(hostile["manifest.webmanifest"])["name"] == words


def test_one_language_has_no_switch(tmp_path):
    files = built(tmp_path)
    assert not read_html(files["demo/raid.html"]).values("hreflang")
    assert not [path for path in files if path.startswith("en/") or "glossary" in path or "rulings" in path]


def test_a_missing_translation_is_marked_in_any_language(tmp_path):
    files = built(tmp_path, {"library.yaml": "format: 1\ntitle: Club\nlanguages: [en, de, gd]\n"})
    assert b'class="untranslated"' not in files["demo/raid.html"]
    assert (
        b'<div class="untranslated" lang="en" title="nicht \xc3\xbcbersetzt"><p>Place five'
        in files["de/demo/raid.html"]
    )
    assert read_html(files["gd/demo/raid.html"]).values("hreflang") == ["en", "de"]


def test_a_rule_names_the_scenarios_that_link_to_it_or_to_its_term(tmp_path):
    files = built(
        tmp_path,
        {
            "demo/chapters/basics.yaml": CHAPTER,
            "demo/glossary.yaml": "terms: {load: {name: Load, definition: A chest., rule: carrying}}",
            "demo/scenarios/raid.yaml": SCENARIO.replace("five chests", "a [[load]] after [[moving]]"),
        },
    )
    text = read_html(files["demo/basics.html"]).text
    assert "Carry one. Used in: Raid" in text
    assert "Move on. Used in: Raid" in text
    assert text.count("Used in") == 2


def test_a_calculation_that_no_rule_places_is_on_the_books_index(tmp_path):
    loose = built(tmp_path, {"demo/calculations/doubling.yaml": CALCULATION})
    assert "calculator-doubling" in read_html(loose["demo/index.html"]).values("id")
    twice = CHAPTER.replace("Rest.", "[{calculation: doubling}, {calculation: doubling}]")
    placed = built(tmp_path, {"demo/chapters/basics.yaml": twice})
    assert "calculator-doubling" not in read_html(placed["demo/index.html"]).values("id")
    assert read_html(placed["demo/basics.html"]).values("id").count("calculator-doubling") == 1


@pytest.mark.parametrize("name", ["assets", "pdf", "de"])
def test_a_book_cannot_take_a_folder_of_the_site(tmp_path, name):
    library = "format: 1\ntitle: Club\nlanguages: [en, de]\n"
    run = regelwerk(
        "check", write_library(tmp_path, {"library.yaml": library, f"{name}/book.yaml": BOOK}), "--json"
    )
    (fault,) = [found for found in json.loads(run.out) if found["severity"] == "error"]
    assert (run.status, fault["code"]) == (1, "reserved-book-id")
    assert fault["file"].endswith(f"{name}/book.yaml")


def test_books_may_be_named_like_pages_and_like_mkdocs_folders(tmp_path):
    names = ("templates", "index", "scenarios", "search", "en")
    files = built(tmp_path, {f"{name}/book.yaml": BOOK for name in names})
    assert {f"{name}/index.html" for name in names} <= set(files)


def test_title_colours_logo_and_address_are_data(tmp_path):
    logo = BytesIO()
    Image.new("RGB", (60, 20), "#ff0000").save(logo, "PNG")
    library = 'format: 1\ntitle: Club\ncolours: {primary: "#004400"}\nlogo: l.png\nsite_url: https://example.org/r\n'
    files = built(tmp_path, {"library.yaml": library, "l.png": logo.getvalue()})
    for part in (
        b"<title>Raid \xc2\xb7 Test Book \xc2\xb7 Club<",
        b"--header:#004400",
        b'"https://example.org/r/demo/raid.html"',
    ):
        assert part in files["demo/raid.html"]
    assert b"<loc>https://example.org/r/demo/raid.html</loc></url>" in files["sitemap.xml"]
    assert "sitemap.xml.gz" not in files
    icon = Image.open(BytesIO(files["assets/icon-512.png"])).convert("RGB")
    assert (icon.size, icon.getpixel((256, 256)), icon.getpixel((256, 20))) == (
        (512, 512),
        (255, 0, 0),
        (255, 255, 255),
    )


@pytest.mark.parametrize("colour", ["#ffffff", "#000000", "#ffee00", "#0000ff", "#808080"])
def test_any_colour_is_shaded_until_it_can_be_read(colour):
    assert round(contrast("#767676", "#ffffff"), 2) == 4.54
    for ground in (LIGHT_GROUND, DARK_GROUND):
        assert contrast(legible(colour, ground), ground) >= 4.5


def test_the_same_rules_give_the_same_bytes_on_any_day(tmp_path, monkeypatch):
    library = {"library.yaml": "format: 1\ntitle: Club\nsite_url: https://example.org/\n"}
    first = built(tmp_path / "one", library)
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "86400")
    assert built(tmp_path / "other", library) == first


def test_the_worker_changes_with_pages_but_stores_no_pdfs():
    def worker(page, pdf):
        return offline_files({"index.html": page, "pdf/de/book.pdf": pdf})["sw.js"]

    assert worker(b"old", b"old") == worker(b"old", b"new") != worker(b"new", b"old")


def test_the_page_for_wrong_addresses_needs_to_know_where_the_site_is(tmp_path):
    assert "404.html" not in built(tmp_path / "anywhere")
    library = "format: 1\ntitle: <Club>\nsite_url: https://example.org/rules\n"
    page = read_html(built(tmp_path / "placed", {"library.yaml": library})["404.html"])
    assert "<Club>" in page.text and "There is no such page" in page.text
    assert page.values("href") + page.values("src") == ["https://example.org/rules/index.html"]
