"""Official answers and errata."""

import pytest
from support.libraries import write_library
from support.search import Search
from support.structured_book import FAQ, FILES, pages_of, structured_library

from regelwerk import check
from regelwerk.changes.report import describe_changes
from regelwerk.language.locale import Locale
from regelwerk.render.print.books import book_documents
from regelwerk.render.print.cards import scenario_card
from regelwerk.stamps import content_stamp

RULING = "{ruling: {title: Twice, source: Nothing., decision: Once., reason: Speed.}}"


def test_an_entry_stands_beside_each_of_its_rules_and_on_its_own_page(tmp_path):
    library = structured_library(tmp_path)
    pages = {path.removeprefix("demo/"): html for path, html in pages_of(library).items()}
    parts = book_documents(library.books["demo"], Locale(library, "en")).parts
    for shown in (pages, {name: part.body for name, part in parts.items()}):
        places = ("fighting", "raid", "faq_errata")
        assert [shown[place].count("No, only once.") for place in places] == [2, 1, 1]
        assert [shown[place].count("Hedges count") for place in places] == [1, 0, 1]
        assert "Official FAQ of March" in shown["faq_errata"]
        assert "rulings" not in shown
    assert '<a href="fighting.html#roll">1.1.2</a>' in pages["faq_errata"]
    assert '<a href="fighting.html#cover">1.2 Cover</a>' in pages["faq_errata"]


def test_a_card_prints_its_errata_and_only_those_change_its_stamp(tmp_path):
    def card(folder, old="", new=""):
        library = structured_library(tmp_path / folder, {"demo/faq.yaml": FAQ.replace(old, new)})
        book, locale = library.books["demo"], Locale(library, "en")
        return scenario_card(book, book.scenarios[0], locale).body, content_stamp(
            book, book.scenarios[0], locale
        )

    body, stamp = card("as-is")
    assert "two carriers" in body
    assert "only once" not in body
    assert card("erratum", "two carriers", "three carriers")[1] != stamp
    assert card("answer", "only once", "never")[1] == stamp


def test_the_search_finds_entries_and_numbered_paragraphs(tmp_path):
    raid = FILES["demo/scenarios/raid.yaml"] + "numbering: 1(a)\n"
    search = Search(
        structured_library(tmp_path / "rules", {"demo/scenarios/raid.yaml": raid}), "en", tmp_path
    )
    expected = {
        "attack twice": "demo/faq_errata.html#question-twice",
        "hedges": "demo/faq_errata.html#erratum-hedges",
        "cover": "demo/fighting.html#cover",
        "target in sight": "demo/fighting.html#in-sight",
        "rule 1.1.1a": "demo/fighting.html#in-reach",
        "2(a)": "demo/raid.html#chests",
    }
    assert [found["hits"][0]["address"] for found in search.answers(expected)] == list(expected.values())


def test_diff_lists_changed_entries(tmp_path):
    faq = FAQ.replace("only once", "only thrice").replace("about: cover", "about: attacks")
    old = structured_library(tmp_path / "old")
    new = structured_library(tmp_path / "new", {"demo/faq.yaml": faq})
    report = "\n".join(describe_changes(old, Locale(new, "en")))
    assert "FAQ: May I attack twice?" in report
    assert "thrice" in report
    assert "About: Cover → Attacks" in report


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("roll, cover", "rol, cover", "dead-link", 5),
        ("No, only once.", RULING, "wrong-kind", 4),
        ("    answer: No, only once.\n", "", "missing-key", 2),
    ],
)
def test_faults_are_reported_with_their_line(tmp_path, old, new, code, line):
    found = check(write_library(tmp_path, FILES | {"demo/faq.yaml": FAQ.replace(old, new)}))
    assert [(one.code, one.place.line) for one in found] == [(code, line)]
