from html.parser import HTMLParser

import pytest
from hypothesis import given
from hypothesis import strategies as st

from regelwerk.diagnostics import Place
from regelwerk.language.locale import Locale
from regelwerk.model.formula import Figure, constant
from regelwerk.model.text import Text
from regelwerk.render.html_writer import HtmlWriter

HERE = Place("test")


@pytest.fixture(scope="module")
def html(shipped):
    def render(written, language="de"):
        figures = {"reach": Figure(constant(45), "cm", place=HERE)}
        text = Text({"de": written}, "confrontation-szenarien", figures, place=HERE)
        return str(HtmlWriter(Locale(shipped, language), lambda target: f"{target.page}.html").block(text))

    return render


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("**Weit** {reach}", "<p><strong>Weit</strong> 45\u00a0cm</p>"),
        ("- eins\n- zwei", "<ul><li>eins</li><li>zwei</li></ul>"),
        ("[[grenzsteine]]", '<p><a class="reference" href="grenzsteine.html">Grenzsteine</a></p>'),
        ("[[alkemy/katakomben|dort]]", '<p><a class="reference" href="katakomben.html">dort</a></p>'),
        ("[Web](https://example.org)", '<p><a href="https://example.org">Web</a></p>'),
        ("[x](javascript:alert(1))", "<p>[x](javascript:alert(1))</p>"),
        ("[x](../../secret)", "<p>[x](../../secret)</p>"),
        ("<b onclick='x'> &amp;", "<p>&lt;b onclick=&#39;x&#39;&gt; &amp;amp;</p>"),
        ("# {{ 7 * 7 }} {% raw %}", "<p># {{ 7 * 7 }} {% raw %}</p>"),
    ],
)
def test_markup(html, written, expected):
    assert html(written) == expected


def test_a_missing_translation_is_marked(html):
    assert html("Stein", "en").startswith('<div class="untranslated" lang="de"')
    assert html("{reach}", "en") == "<p>45\u00a0cm</p>"


class Tags(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.open, self.seen = [], []
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        self.seen.append((tag, dict(attributes)))
        self.open += [tag] * (tag != "br")

    def handle_endtag(self, tag):
        assert self.open.pop() == tag


PIECES = [
    *"<>&\"'*_[]()!|\\`# \n",
    "[[",
    "]]",
    "- ",
    "1. ",
    "script",
    "{reach}",
    "grenzsteine",
    "https://x",
    "javascript:",
]


@given(st.lists(st.sampled_from(PIECES), min_size=1, max_size=25).map("".join))
def test_only_emphasis_lists_and_links_become_markup(html, written):
    tags = Tags(html(written))
    assert tags.open == []
    for tag, attributes in tags.seen:
        assert tag in {"p", "ul", "ol", "li", "em", "strong", "a", "br", "span"}
        assert set(attributes) <= {"href", "class", "data-term", "start", "style", "title"}
        assert attributes.get("href", "https://").startswith(
            ("https://", "grenzsteine.html", "glossary.html")
        )
