"""Renderers hand on what others need as data, so no module has to look into their HTML."""

import ast
import re

import pytest
from jinja2 import FunctionLoader
from support.libraries import SCENARIO
from support.pdfs import DECK, load

from regelwerk.language.locale import Locale
from regelwerk.render.print.cards import deck_documents, scenario_card
from regelwerk.render.print.slips import score_slip
from regelwerk.render.print.text_extent import Paragraph, text_extent
from regelwerk.render.site.pages import PageMaker, site_pages
from regelwerk.render.templates import _environment
from regelwerk.resources import PACKAGE, TEMPLATES

MARKUP = re.compile(r'</?[a-z]\w*[ >\[]|</?[a-z]+$|<!--|<\[\^>|<\(|class="')
SEARCHES = {"compile", "search", "match", "sub", "findall", "finditer", "split", "replace", "count"}
SEARCHES |= {"partition", "rpartition", "find", "index", "startswith", "endswith"}
RULING = "{ruling: {title: Light, source: None., decision: Yes., reason: Why not.}}"


def searches_for_markup(source):
    """The lines that look for a piece of HTML, which they spell out on the spot or in a constant."""
    tree = ast.parse(source)
    constants = {
        node.targets[0].id: node.value
        for node in tree.body
        if isinstance(node, ast.Assign) and isinstance(node.targets[0], ast.Name)
    }
    for node in ast.walk(tree):
        if isinstance(node, ast.Call) and getattr(node.func, "attr", "") in SEARCHES and node.args:
            sought = node.args[0]
        elif isinstance(node, ast.Compare) and isinstance(node.ops[0], ast.In | ast.NotIn):
            sought = node.left
        else:
            continue
        for part in ast.walk(constants.get(getattr(sought, "id", None), sought)):
            value = getattr(part, "value", None)
            text = value.decode("latin-1") if isinstance(value, bytes) else value
            if isinstance(text, str) and MARKUP.search(re.sub(r"\(\?P<\w+>", "(", text)):
                yield node.lineno


@pytest.mark.parametrize(
    "source",
    [
        'TAG = re.compile(r"<[^>]*>")',
        'page.replace(b"</head>", more)',
        'html.replace(f"<!--pages:{kind}-->", pages)',
        'content.count("<p")',
        "MARK = 'class=\"draw'\nfound = MARK in content",
    ],
)
def test_a_search_for_markup_is_noticed(source):
    assert list(searches_for_markup(source))


def test_no_module_that_renders_or_publishes_searches_for_markup():
    files = [file for part in ("render", "publish", "preview") for file in (PACKAGE / part).rglob("*.py")]
    assert len(files) > 50
    found = [f"{file}:{line}" for file in files for line in searches_for_markup(file.read_text("utf-8"))]
    assert found == []


def facts(library):
    book, locale = library.books["demo"], Locale(library, "en")
    card = scenario_card(book, book.scenarios[0], locale)
    fronts = [front for front, _ in deck_documents(book, book.decks[0], locale).fronts]
    documents = [card, card.without_extras, score_slip(book, book.scenarios[0], locale), *fronts]
    pages = {page.path: page for page in site_pages(PageMaker(locale))}
    return {
        "layouts": [document.layout for document in documents],
        "widgets": {path: own for path, page in pages.items() if (own := page.widgets - {"editions"})},
        "ruling anchors": pages["demo/events"].content.count('id="ruling-'),
        "renamed": 'class="renamed-' in card.body,
    }


def test_renaming_every_class_changes_no_fact(tmp_path, monkeypatch):
    deck = DECK.replace("title: Omen\n", f"title: Omen\n    text: [{RULING}]\n")
    library = load(tmp_path, {"demo/decks/events.yaml": deck, "demo/scenarios/raid.yaml": SCENARIO})
    before = facts(library)
    assert before["widgets"] == {
        "tournament_desk": {"calculator", "desk"},
        "demo/raid": {"calculator"},
        "demo/events": {"draw"},
    }
    assert before["ruling anchors"] == 1
    assert all(any(text.extent.characters for text in layout.texts) for layout in before["layouts"])

    def renamed(name):
        return (TEMPLATES / name).read_text("utf-8").replace(' class="', ' class="renamed-')

    monkeypatch.setattr(_environment(), "loader", FunctionLoader(renamed))
    assert facts(library) == before | {"renamed": True}


def test_text_is_measured_as_it_is_read():
    passage = '<p title="long">It&#39;s <em>dark</em>.</p>\n<ul>\n<li>Go\n  on</li></ul>'
    assert text_extent(passage).paragraphs == (Paragraph("p", 10), Paragraph("li", 5))
