"""Every text reads the same on its page, on its card and in its book, list numbers included."""

import json
import random
import re
import subprocess
from html.parser import HTMLParser

import pytest
from support.libraries import SCENARIO
from support.pdfs import letters, load
from support.site import site_files
from support.texts import lines_of

from regelwerk.language.locale import Locale
from regelwerk.model.book import Scenario
from regelwerk.model.text import Text
from regelwerk.publish.print.downloads import print_tasks
from regelwerk.publish.tasks import run_tasks

WORDS = [
    "move",
    "2*D6",
    "3*D3",
    "**bold**",
    "_slanted_",
    r"2\*3",
    "<b>",
    "&amp;",
    "{reach}",
    "[[raid]]",
    "5.",
]
WORDS += ["[web](https://example.org)", "a_b", "(x)", '"said"', "#3"]
WRITTEN = ["1. one\n2. two", {"note": "between"}, "3. three\n4. four", "5. Runde", "0. none\n1. some"]


class PageReader(HTMLParser):
    """Reads as a browser shows it: each item of a numbered list starts with its number."""

    def __init__(self, html):
        super().__init__()
        self.counters, self.text = [], ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        if tag in ("ol", "ul"):
            self.counters.append(int(dict(attributes).get("start", 1)) if tag == "ol" else None)
        elif tag == "li" and self.counters[-1] is not None:
            self.text += f"{self.counters[-1]}."
            self.counters[-1] += 1

    def handle_endtag(self, tag):
        if tag in ("ol", "ul"):
            self.counters.pop()

    def handle_data(self, data):
        self.text += data


def printed_text(pdf, order="-layout"):
    """Poppler reads by position, so a list's number stands before its item."""
    read = subprocess.run(["pdftotext", order, "-", "-"], input=pdf, capture_output=True, check=True)
    return read.stdout.decode()


def generated_block(chance):
    def words():
        return " ".join(["Go", *chance.choices(WORDS, k=chance.randint(1, 3))])

    def items(indent):
        start, numbered = chance.choice([1, 1, 2, 9, 99]), chance.random() < 0.7
        for number in range(start, start + chance.randint(1, 2)):
            marker = f"{number}. " if numbered else "- "
            yield f"{indent}{marker}{words()}"
            if not indent and chance.random() < 0.3:
                yield from ("", *items(" " * len(marker)))

    written = chance.choice([words(), "\n".join(items("")), "\n".join([words(), "", *items("")])])
    return {"note": written} if chance.random() < 0.3 else written


def between_marks(text):
    """Without what the layout adds: spaces, hyphens, bullets, page references and a note's colon."""
    between = letters(text.partition("FIRSTMARK")[2].partition("LASTMARK")[0])
    return re.sub(r"[•◦:]|\(p\.3\)", "", between).casefold()


@pytest.mark.parametrize("seed", [None, 1, 2, 3])
def test_generated_texts(tmp_path, seed):
    chance = random.Random(seed)
    blocks = [generated_block(chance) for _ in range(7)] if seed else WRITTEN
    setup = json.dumps(["FIRSTMARK", *blocks, "LASTMARK"])
    scenario = SCENARIO.replace("Place five chests.", setup) + "figures: {reach: 5 cm}\n"
    library = load(tmp_path, {"demo/scenarios/raid.yaml": scenario})
    on_page = between_marks(PageReader(site_files(library)["demo/raid.html"].decode()).text)
    if seed is None:
        assert on_page == "1.one2.twonotebetween3.three4.four5.runde0.none1.some"
    assert len(on_page) > 50
    pdfs = run_tasks(print_tasks(library))
    for path in ("pdf/en/demo/raid.pdf", "pdf/en/demo.pdf"):
        assert between_marks(printed_text(pdfs[path])) == on_page, path


@pytest.mark.parametrize("language", ["de", "en"])
def test_shipped_texts(shipped, public, language):
    locale = Locale(shipped, language)
    for book in shipped.books.values():
        pdf = (public / f"pdf/{language}/{book.id}.pdf").read_bytes()
        in_order, by_position = squeezed(printed_text(pdf, "-raw")), squeezed(printed_text(pdf))
        pages = {}
        for page, part in book.parts():
            if page not in pages:
                html = (public / shipped.page_path(language, f"{book.id}/{page}")).read_text()
                pages[page] = squeezed(PageReader(html).text)
            blocks = (*part.setup, *part.objective) if isinstance(part, Scenario) else part.text
            for text in (block for block in blocks if isinstance(block, Text)):
                for number, words in lines_of(locale.tree(text), text, locale):
                    assert squeezed(number + words) in pages[page]
                    assert stands_in(squeezed(words), in_order), (book.id, part.id, words)
                    assert not number or squeezed(number + words)[:8] in by_position, (part.id, words)


def squeezed(text):
    return "".join(filter(str.isalnum, text))


def stands_in(line, printed):
    """Paper adds a rule's number after a link, and a head and foot where the page ends."""
    start = printed.find(line[:3])
    while start >= 0:
        letters_left = iter(printed[start : start + len(line) + 200])
        if all(letter in letters_left for letter in line):
            return True
        start = printed.find(line[:3], start + 1)
    return False
