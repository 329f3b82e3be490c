import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.libraries import SCENARIO, write_library
from support.site import read_html

from regelwerk.diagnostics import Place
from regelwerk.language import text_parser
from regelwerk.language.locale import Locale
from regelwerk.language.text_tree import Emphasis, all_nodes
from regelwerk.load.library import load_library
from regelwerk.model.formula import Figure, constant
from regelwerk.model.text import Text
from regelwerk.render.html_writer import HtmlWriter

HERE = Place("test")
PIECES = [*"*_[]()\\<&-+.1a \n\t", "**", "[[grenzsteine]]", "{reach}", "a_b", "2. ", "](https://x)", "\n\n"]
TEXTS = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join)


def text(written):
    figures = {"reach": Figure(constant(45), place=HERE)}
    return Text({"de": written}, "confrontation-szenarien", figures, place=HERE)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("Some _more_ and **less**", "Some more and less"),
        ("See [the web](https://example.org).", "See the web."),
        (r"2\*3", "2*3"),
        ("***both*** and *one **two***", "both and one two"),
        ("5. Runde", "5. Runde"),
        ("- one\n- two", "- one - two"),
        ("[[grenzsteine]], [[grenzsteine|{reach} Steine]]", "Grenzsteine, 45 Steine"),
    ],
)
def test_plain_words_have_no_markup(shipped, written, expected):
    assert Locale(shipped, "de").plain(text(written)) == expected


@pytest.mark.parametrize(
    "written",
    [
        "2*D6 + 3*D3",
        "W6*2 or W3*3",
        "(a + b)*2 + 3*(c + d)",
        "a*b + c*d",
        "{reach}*{reach} + {reach}*2",
        "2**3 + 4**2",
        "Spieler*innen und Gegner*innen",
    ],
)
def test_a_star_between_factors_or_within_a_word_stays(shipped, written):
    writer, expected = HtmlWriter(Locale(shipped, "de")), written.replace("{reach}", "45")
    assert writer.block(text(written)) == f"<p>{expected}</p>"
    assert writer.inline(text(written)) == expected


def test_a_product_does_not_end_an_emphasis(shipped):
    assert HtmlWriter(Locale(shipped, "de")).inline(text("*Roll 2*D6 now*")) == "<em>Roll 2*D6 now</em>"


@pytest.mark.parametrize(
    "written", ["*2*", "(*a*)", "**2**W6", "*kursiv*e", "W**or**t", "„*a*“", "**{reach}**"]
)
def test_emphasis_beside_letters_and_signs_is_kept(written):
    assert sum(isinstance(node, Emphasis) for node in all_nodes(text_parser.parse_text(written))) == 1


def test_a_long_row_of_stars_is_read(shipped):
    assert Locale(shipped, "de").plain(text("*" * 3000 + "deep" + "*" * 3000)) == "deep"


@given(TEXTS)
def test_plain_words_are_those_of_the_page(shipped, written):
    locale = Locale(shipped, "de")
    shown = read_html(HtmlWriter(locale).inline(text(written)).replace("<br>", " ").encode()).text
    assert shown == " ".join(locale.plain(text(written)).split())


@given(TEXTS)
def test_the_shortcut_for_texts_without_markup_reads_as_markdown_does(written):
    in_full = tuple(text_parser._blocks(iter(text_parser._parser().parse(written))))
    assert text_parser.parse_text(written) == in_full


@pytest.mark.parametrize(
    ("setup", "codes"),
    [
        (r"2. Round: a\n4. Round: b", ["list-renumbered"]),
        (r"2\\. Round: a\n4\\. Round: b", []),
        (r"3. a\n4. b", []),
        (r"1. a\n1. b", []),
        ("(see [it](https://example.org))", []),
    ],
)
def test_a_number_that_a_list_would_change_is_reported(tmp_path, setup, codes):
    scenario = SCENARIO.replace("Place five chests.", f'"{setup}"')
    loaded = load_library(write_library(tmp_path, {"demo/scenarios/raid.yaml": scenario}))
    assert [found.code for found in loaded.diagnostics] == codes
