"""HTML pages and plain text."""

import base64
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from ruamel.yaml import YAML
from support.imports import bitmap, imported

from regelwerk.importing.writer.markup import Piece, escaped, joined
from regelwerk.importing.writer.yaml_text import yaml_text
from regelwerk.language.text_parser import parse_text
from regelwerk.language.text_tree import Emphasis, Paragraph, Words, all_nodes

LOOK_ALIKES = [
    "Pay {x} and {a.b}, or {{x}}.",
    "[[y]] and [[y|z]] and [a](https://example.org) and ![b](c.png) and [^1]",
    "*one* **two** _three_ 2*D6 * 4 and a\\*b\\",
    "5. is the last round.",
    "- 1 to hit",
    "key: value # and more",
    "\"Quoted\" and 'more'",
    "a | b <br> &amp;",
    "no",
    "10: the #last one",
    "> @ ` % &",
]


@pytest.mark.parametrize(
    "frame",
    [
        "<p>{}</p><p>End.</p>",
        "<h1>A</h1><h2>B</h2><h2>{}</h2>",
        "<table><tr><th>A<th>B<tr><td>c<td>{}</table>",
    ],
)
def test_text_that_looks_like_markup_arrives_as_it_reads(tmp_path, frame):
    # A number that starts a heading is the rule's.
    lines = [line for line in LOOK_ALIKES if not ("h2" in frame and line[0].isdigit())]
    book = imported(tmp_path, "a.html", "".join(frame.format(escape(line)) for line in lines))
    assert [line for line in lines if line not in book.shown] == []
    assert book.codes == []


@settings(max_examples=300, derandomize=True, deadline=None)
@given(
    st.lists(
        st.tuples(st.text("ab1 *_[](){}\\.-!|:#\"'", min_size=1, max_size=8), st.booleans(), st.booleans()),
        max_size=4,
    )
)
def test_any_words_in_any_emphasis_read_the_same_afterwards(runs):
    runs = [run for index, run in enumerate(runs) if not index or run[1:] != runs[index - 1][1:]]
    markup = joined([Piece(escaped(words), bold, italic) for words, bold, italic in runs])
    nodes = list(all_nodes(parse_text(YAML(typ="base").load(yaml_text({"text": markup}))["text"])))
    assert all(isinstance(node, Paragraph | Emphasis | Words) for node in nodes), markup
    shown = "".join(node.text for node in nodes if isinstance(node, Words))
    assert shown.split() == "".join(run[0] for run in runs).split()


def test_an_old_page(tmp_path):
    picture = base64.b64encode(bitmap()).decode()
    page = f"""<meta charset="iso-8859-1"><title>Hafen</title><style>.big {{font-size: 18pt}}</style>
    <nav><a href="/">Start</a></nav>
    <p class="big">Bewegung<p>Fläche: 10 m<sup>2</sup> und die Zeit.<sup><a href="#n1" id="r1">1</a></sup>
    <p><b>Segeln</b><br>Der Wind hilft.<br><br>Oder nicht.
    <ol type="a"><li>Erst dies<li>Dann das</ol>
    <p class="big">Kampf
    <figure><img src="data:image/png;base64,{picture}"><figcaption>Zwei Boote</figcaption></figure>
    <table><tr><th>Art<th>Wert<tr><td rowspan=2>Boot<td>klein<tr><td>groß</table>
    <p id="n1">Eine Fußnote. <a href="#r1">zurück</a>"""
    book = imported(tmp_path, "a.html", page.encode("cp1252"))
    assert (book.book.language, book.outline) == ("de", ["1 Bewegung", "1.1 Segeln", "2 Kampf"])
    moving = book.chapter("bewegung")
    assert moving["text"] == [
        "Fläche: 10 m² und die Zeit.{note_1}",
        {"footnotes": {"note_1": "Eine Fußnote."}},
    ]
    assert moving["rules"]["segeln"]["text"] == [
        "Der Wind hilft.",
        "Oder nicht.",
        {"steps": ["Erst dies", "Dann das"]},
    ]
    figure, table = book.chapter("kampf")["text"]
    assert figure == {"picture": {"file": "pictures/zwei-boote.png", "caption": "Zwei Boote"}}
    assert "| Boot | groß  |" in table["table"]["pasted"]
    assert "a.html:2: The menu “Start” is left out." in book.notes


def test_plain_text_tells_numbered_headings_from_lists_and_contents(tmp_path):
    text = """Harbour Wars

1 Moving ........ 2
1.1 Sailing ..... 2

1 Moving

1.1 Sailing

1. Raise the sail
2. Turn the boat

Strong wind

2.5 cm are added. See section 2 and rule 9.9.

2 Fighting

Range\tDice
0-10\t2
15-21\t1

3 Winning

3 boats are enough.
"""
    book = imported(tmp_path, "a.txt", text)
    assert book.outline == ["1 Moving", "1.1 Sailing", "Strong wind", "2 Fighting", "3 Winning"]
    sailing = book.chapter("moving")["rules"]["sailing"]
    assert sailing["text"] == "1. Raise the sail\n2. Turn the boat\n"
    assert (
        sailing["rules"]["strong-wind"]["text"] == "2.5 cm are added. See section [[#fighting]] and rule 9.9."
    )
    assert "a.txt:15: “9.9” is not linked" in book.notes
    assert book.codes == ["table-gap"]


def test_text_out_of_a_pdf_is_joined_and_its_letters_are_mended(tmp_path):
    text = "Sie fahren Ã¼ber das Hafen-\nbecken, das Hafenbecken ist\n\x0cvoll von alten Fischer-\nbooten.\n"
    book = imported(tmp_path, "a.txt", text)
    assert (
        book.shown[1] == "Sie fahren über das Hafenbecken, das Hafenbecken ist voll von alten Fischer-booten."
    )
    assert "a.txt:3: “Fischer-booten” keeps the hyphen" in book.notes
    assert "a.txt:1: `Ã¼` looks like a garbled `ü`" in book.notes
