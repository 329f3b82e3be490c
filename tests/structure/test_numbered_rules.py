"""Rules without a title, and the numbers of rules."""

import pytest
from support.libraries import BOOK, SCENARIO, write_library
from support.pdfs import text_of
from support.structured_book import CHAPTER, FILES, pages_of, structured_library

from regelwerk import check
from regelwerk.changes.report import describe_changes
from regelwerk.language.locale import Locale
from regelwerk.model.numbering import Level, RuleCounter, parse_numbering
from regelwerk.publish.print.pdf import to_pdf
from regelwerk.render.print.books import book_documents
from regelwerk.render.print.cards import scenario_card
from regelwerk.stamps import content_stamp

FIGHTING, RAID = "demo/chapters/fighting.yaml", "demo/scenarios/raid.yaml"


def numbers(folder, files=None):
    return {part.id: part.number for _, part in structured_library(folder, files).books["demo"].parts()}


@pytest.mark.parametrize(
    ("pattern", "expected"),
    [
        ("1.1.1a", "1.1.1b"),
        ("1.1.I", "1.1.I.2"),
        ("1.A(i)", "1.A(i).2"),
        ("1-1.a.I", "1-1.a.II"),
        ("1.1", "1.1.1.2"),
    ],
)
def test_each_level_has_its_style(tmp_path, pattern, expected):
    assert numbers(tmp_path, {"demo/book.yaml": f"{BOOK}numbering: {pattern}\n"})["in-sight"] == expected


@pytest.mark.parametrize("style", "1aAiI")
def test_every_count_is_read_back_as_it_was_written(style):
    level = Level(style=style)
    assert [level.count_of(level.written(count)) for count in range(1, 1500)] == list(range(1, 1500))


@pytest.mark.parametrize(
    ("pattern", "typed", "expected"),
    [
        ("1.1", ["", "4.7", "", "4.8b", "", "none", ""], ["4.1", "4.7", "4.8", "4.8b", "4.9", "", "4.10"]),
        ("1.I", ["4.VIII", "", ""], ["4.VIII", "4.IX", "4.X"]),
        ("1(a)", ["4(y)", "", ""], ["4(y)", "4(z)", "4(aa)"]),
        ("1.1", ["§ 12", ""], ["§ 12", "§ 13"]),
        ("1a", ["", "Special", ""], ["4a", "Special", "4b"]),
        ("none", ["", "7", ""], ["", "7", ""]),
    ],
)
def test_counting_goes_on_from_a_typed_number(pattern, typed, expected):
    counter = RuleCounter("4", parse_numbering(pattern))
    assert [counter.next_number(number) for number in typed] == expected


def test_a_rule_letters_its_steps_and_keeps_its_printed_number(tmp_path):
    chapter = CHAPTER.replace("title: Attacks", "title: Attacks\n    number: 1.10\n    numbering: 1a")
    found = numbers(tmp_path, {FIGHTING: chapter})
    assert [found[name] for name in ("attacks", "roll", "in-reach", "cover")] == [
        "1.10",
        "1.10b",
        "1.10a.1",
        "1.11",
    ]


@pytest.mark.parametrize(("number", "expected"), [("number: 2", "2.2"), ("number: 1", "S1.2"), ("", "S1.2")])
def test_a_scenario_s_rules_never_share_a_number_with_a_chapter_s(tmp_path, number, expected):
    assert numbers(tmp_path, {RAID: FILES[RAID].replace("number: 2", number)})["night"] == expected


def test_a_position_sorts_a_chapter_without_being_shown(tmp_path):
    files = {
        "demo/chapters/annex.yaml": "number: A\nposition: 9\ntitle: Annex\n",
        "demo/chapters/welcome.yaml": "position: 0\ntitle: Welcome\n",
    }
    chapters = structured_library(tmp_path, files).books["demo"].chapters
    assert [(one.id, one.number) for one in chapters] == [("welcome", ""), ("fighting", "1"), ("annex", "A")]


def test_a_paragraph_is_no_heading_and_references_show_its_number(tmp_path):
    library = structured_library(tmp_path)
    book, locale = library.books["demo"], Locale(library, "en")
    page, documents = pages_of(library)["demo/fighting"], book_documents(book, locale)
    printed = documents.parts["fighting"].body
    assert ">1.1.1a</a> The target has to be in reach." in page
    assert ">1.1.1a</b> The target has to be in reach." in printed
    for html in (page, printed):
        assert "<h3" not in html
    assert ">1.2</a> forbids it" in page
    assert 'in-reach">1.1.1a</a>.' in page
    assert 'in-reach">1.1.1a <span class="page-reference"' in printed
    assert "Attacks\N{NO-BREAK SPACE}(1.1, <span" in printed
    card = scenario_card(book, book.scenarios[0], locale).body
    assert ">2.1</span> Chests" in card
    assert ">2.2</b> It is dark." in card


def test_paragraphs_steps_and_errata_are_typeset(tmp_path):
    library = structured_library(tmp_path)
    chapter = book_documents(library.books["demo"], Locale(library, "en")).parts["fighting"]
    printed = "".join(text_of(to_pdf(chapter)).split())
    assert all(words in printed for words in ("1.1.2Rolladie.", "b.", "Compareit.", "Erratum:Hedges"))


def test_a_new_number_leaves_a_card_s_stamp_as_it_is(tmp_path):
    def stamp(folder, files):
        library = structured_library(tmp_path / folder, files)
        return content_stamp(library.books["demo"], library.books["demo"].scenarios[0], Locale(library, "en"))

    assert stamp("old", {}) == stamp("new", {RAID: FILES[RAID].replace("number: 2", "number: 7")})


def test_diff_names_a_paragraph_by_its_first_words(tmp_path):
    changed = CHAPTER.replace(
        "          in-reach:", "          alive: {text: It has to be alive.}\n          in-reach:"
    )
    old, new = structured_library(tmp_path / "old"), structured_library(tmp_path / "new", {FIGHTING: changed})
    report = "\n".join(describe_changes(old, Locale(new, "en")))
    assert "Rule 1.1.1a: It has to be alive. (Fighting): new" in report
    assert "1.1.1a → 1.1.1b The target has to be in reach." in report


@pytest.mark.parametrize(
    ("file", "old", "new", "code", "words"),
    [
        (FIGHTING, "number: 1\n", "number: 1\nnumbering: 1.x\n", "bad-value", "not a way of numbering"),
        (FIGHTING, "number: 1\n", "number: 1\nnumbering: 11\n", "bad-value", "not a way of numbering"),
        (FIGHTING, "title: Cover", "title: Cover\n    number: '<1>'", "bad-value", "a rule's number"),
        (FIGHTING, "title: Cover", "title: Cover\n    number: 1.1", "repeated-number", "`attacks`"),
        (FIGHTING, "title: Cover", "title: Cover\n    number: none", "dead-link", "no number to show"),
        (FIGHTING, "[[#cover]]", "[[#covr]]", "dead-link", "`covr`"),
        (RAID, "{text: It is dark.}", "{text: It is dark., number: none}", "missing-key", "`title`"),
        (RAID, "{text: It is dark.}", "{number: 2.5}", "missing-key", "no title and no text"),
    ],
)
def test_faults_are_reported(tmp_path, file, old, new, code, words):
    (found,) = check(write_library(tmp_path, FILES | {file: FILES[file].replace(old, new)}))
    assert (found.code, words in found.message) == (code, True)


def test_a_number_needs_no_translation(tmp_path):
    library = structured_library(tmp_path, {RAID: SCENARIO, "demo/faq.yaml": None})
    assert Locale(library, "de").plain(library.target("demo", "#demo/in-sight").title) == "1.1.1b"
