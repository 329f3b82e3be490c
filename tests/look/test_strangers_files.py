"""Fonts, style sheets and drawings are refused at their line, or else they can be published."""

import struct

import pytest
from fontTools.ttLib.tables.DefaultTable import DefaultTable
from support.libraries import BOOK, SCENARIO
from support.looks import LOOK, font, library_with_look
from support.pictures import illustrated_library, svg

from regelwerk import check, pipeline
from regelwerk.publish.print.downloads import print_tasks
from regelwerk.publish.tasks import run_tasks
from regelwerk.render.site.look import site_style

ON_SITE = {"demo/book.yaml": f"{BOOK}look: {{styles: {{site: own.css}}}}\n"}
ON_CARDS = {"demo/book.yaml": f"{BOOK}look: {{styles: {{cards: own.css}}}}\n"}


def refusal(folder, files, style):
    (found,) = check(library_with_look(folder, files | {"demo/own.css": f"p {{ color: red }}\n{style}\n"}))
    assert (found.severity, found.place.file[-7:], found.place.line) == ("error", "own.css", 2)
    return found.code


@pytest.mark.parametrize(
    "style",
    [
        '@import "other.css";',
        "@IMPORT url(other.css);",
        "@font-face { src: url(fonts/a.ttf) }",
        "@namespace url(pictures/cover.png);",
        '@media screen { @import "other.css"; }',
        r"p { background: \75rl(other.png) }",
        'p { background: image-set("other.png" 1x) }',
        'p { --a: -webkit-image-set("other.png" 1x) }',
        "p { background: ur/**/l(other.png) }",
        "p { width: expression(alert(1)) }",
        'p { content: "</style><script>" }',
        'p { background: url("a" "b") }',
        "p { a { color: red } }",
        "p { color red }",
        "p { color: red) }",
        'p { content: "open }',
        "p",
        "p { width: " + "(" * 2000 + " }",
        "p {" + "top: 0;" * 1000 + "}",
    ],
    ids=lambda style: style[:40],
)
def test_a_style_that_could_load_or_is_broken_is_refused(tmp_path, style):
    assert refusal(tmp_path, ON_SITE, style) == "bad-style"


@pytest.mark.parametrize(
    "address",
    ["https://example.org/a.png", "//example.org/a.png", "/a.png", "../a.png", "data:,a", "own.css"],
)
def test_a_style_names_only_its_book_s_pictures(tmp_path, address):
    assert refusal(tmp_path, ON_SITE, f"p {{ background: url({address}) }}") == "bad-file"


@pytest.mark.parametrize(
    "style",
    [
        "p { display: none }",
        "p { color: reddish }",
        "p { color: var(--ink) }",
        "p { margin: 1e9mm }",
        "p::after { color: red }",
        "p:unheard-of { color: red }",
        "* * * * * * * * * p { color: red }",
        "*~*~*~p { color: red }",
        "@page { margin: 0 }",
    ],
)
def test_print_takes_less_than_the_site(tmp_path, style):
    assert refusal(tmp_path / "print", ON_CARDS, style) == "bad-style"
    assert not check(
        library_with_look(tmp_path / "both", ON_CARDS | {"demo/own.css": f"@media screen {{{style}}}"})
    )


def test_a_style_is_written_afresh(tmp_path):
    style = "/* x */ a/**/b > i { background: URL( 'pictures/cover.png' ) !important; color: RGB(1,2,3) }"
    library, _ = pipeline.checked_library(library_with_look(tmp_path, ON_SITE | {"demo/own.css": style}))
    (picture,) = library.pictures.values()
    assert site_style(library.books["demo"].look).css.strip() == (
        f'a b > i{{background: url("../../{picture.path_on_site}")  !important;'
        "color: rgb(1,2,3)  !important;}"
    )


def with_table(tag, data):
    def add(builder):
        builder.font[tag] = DefaultTable(tag)
        builder.font[tag].data = data

    return font(change=add)


ALL_CHARACTERS = struct.pack(">4HL2H6L", 0, 1, 3, 10, 12, 12, 0, 28, 0, 1, 0, 0xFFFFFFF, 1)


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (b"<html>", "no single TrueType"),
        (font()[:700], "cut short"),
        (font(fsType=2), "must not be embedded"),
        (with_table("SVG ", b"<svg/>"), "coloured drawings"),
        (with_table("fvar", b"1234"), "variable font"),
        (font().replace(b"hmtx", b"hmty"), "damaged"),
        (with_table("cmaq", ALL_CHARACTERS).replace(b"cmap", b"cmao").replace(b"cmaq", b"cmap"), "more than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_font_is_refused_where_it_is_named(tmp_path, content, words):
    book = f"{BOOK}look:\n  fonts:\n    headings: {{regular: fonts/a.ttf}}\n"
    (found,) = check(library_with_look(tmp_path, {"demo/book.yaml": book, "demo/fonts/a.ttf": content}))
    assert (found.code, found.place.line, words in found.message) == ("bad-font", 10, True)


def test_a_font_that_cannot_give_page_numbers_is_refused(tmp_path):
    joined = font(change=lambda builder: builder.addOpenTypeFeatures(JOINING))
    found = check(library_with_look(tmp_path, {"demo/fonts/a.ttf": joined}))
    assert [(one.code, one.place.file[-5:]) for one in found] == [("bad-font", "a.ttf")]


JOINING = "feature ccmp { sub uni0031 uni0032 by uni0041; } ccmp;"


def test_a_text_font_without_bold_gets_a_warning(tmp_path):
    book = BOOK + LOOK.replace("bold: fonts/b.ttf, ", "")
    (found,) = check(library_with_look(tmp_path, {"demo/book.yaml": book}))
    assert (found.severity, found.code) == ("warning", "missing-font-face")


def test_a_font_s_characters_count_for_its_own_book_only(tmp_path):
    raid = SCENARIO.replace("five", "山")
    files = {"demo/scenarios/raid.yaml": raid, "other/book.yaml": BOOK, "other/scenarios/raid.yaml": raid}
    (found,) = check(library_with_look(tmp_path, files))
    assert (found.severity, found.code, "other" in found.place.file) == ("error", "missing-character", True)


@pytest.mark.parametrize(
    "drawing", ['<text y="5">山</text>', '<rect width="4" height="4" transform="rotate()"/>']
)
def test_a_drawing_that_cannot_be_printed_fails_the_check(tmp_path, drawing):
    (found,) = check(illustrated_library(tmp_path, "Pay {coin}.", {"demo/icons/coin.svg": svg(drawing)}))
    assert (found.code, found.place.file[-8:]) == ("bad-picture", "coin.svg")


def test_a_drawing_with_a_rule_for_browsers_is_printed(tmp_path):
    files = {"demo/icons/coin.svg": svg('<style>a:unheard-of { fill: red }</style><circle r="4"/>')}
    library, _ = pipeline.checked_library(illustrated_library(tmp_path, "Pay {coin}.", files))
    assert "pdf/en/demo.pdf" in run_tasks(print_tasks(library))
