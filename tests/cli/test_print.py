import re
from pathlib import Path

import pytest
from support.command import regelwerk
from support.libraries import SCENARIO, write_library
from support.pdfs import DECK, MM, paragraphs, placed, read, size


@pytest.fixture
def order(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    siege = SCENARIO.replace("Raid", "Siege") + "map: {deployment: {at: long edges, depth: 15 cm}}\n"
    write_library(tmp_path / "rules", {"demo/scenarios/siege.yaml": siege, "demo/decks/events.yaml": DECK})

    def order(*words):
        run = regelwerk("print", *words, "--out", "order.pdf")
        assert run.status == 0, run.err
        return read(Path("order.pdf").read_bytes())

    return order


def test_copies_count_cards_and_each_back_meets_its_front(order):
    pages = order("demo", "--copies", 3).pages
    assert len(pages) == 6
    assert ["Raid" in text for _, _, text in sorted(placed(pages[2]))] == [True, False]
    assert ["Raid" in text for _, _, text in sorted(placed(pages[3]))] == [False, True]


def test_an_odd_card_has_its_back_on_the_other_half(order):
    front, back = order("demo/raid").pages
    assert [x for page in (front, back) for x, _, _ in placed(page)] == [0.5, 148.5]


@pytest.mark.parametrize(
    ("words", "pages", "paper"),
    [
        ("demo/raid", 2, (279.4, 215.9)),
        ("demo/raid --kind card --copies 2", 4, (139.7, 215.9)),
        ("demo --kind slip --copies 3", 3, (215.9, 279.4)),
        ("demo/events --copies 2", 6, (215.9, 279.4)),
        ("demo --kind book --copies 2", 12, (215.9, 279.4)),
    ],
)
def test_letter(order, words, pages, paper):
    assert [size(page.mediabox) for page in order(*words.split(), "--paper", "Letter").pages] == [
        paper
    ] * pages


@pytest.mark.parametrize(
    ("words", "trim"),
    [
        ("demo/raid", (148, 210)),
        ("demo/raid --kind slip", (210, 148)),
        ("demo/events", (63, 88)),
        ("demo --kind book", (210, 297)),
    ],
)
def test_bleed_has_its_boxes_and_marks_outside_them(order, words, trim):
    for page in order(*words.split(), "--bleed").pages:
        assert size(page.trimbox) == trim
        assert [
            round((outer - inner) / MM, 2) for outer, inner in zip(page.bleedbox, page.trimbox, strict=True)
        ] == [-3, -3, 3, 3]
        marks = re.findall(r"(\S+) (\S+) m (\S+) (\S+) l S", page.get_contents().get_data().decode())
        assert len(marks) == 8
        left, bottom, right, top = page.bleedbox
        for x, y in (map(float, end) for mark in marks for end in (mark[:2], mark[2:])):
            assert not (left < x < right and bottom < y < top)
            paper = page.mediabox
            assert paper.left < x < paper.right and paper.bottom < y < paper.top


@pytest.mark.parametrize("words", ["demo/siege", "demo --kind slip", "demo/events", "demo --kind book"])
def test_low_ink_has_no_colour(order, words):
    def colours(pdf):
        streams = (pdf.get_object(number) for number in range(1, pdf.trailer["/Size"]))
        drawn = b"\n".join(
            stream.get_data() for stream in streams if "/BBox" in getattr(stream, "keys", tuple)()
        )
        return {
            colour for colour in re.findall(rb"(\S+) (\S+) (\S+) (?:rg|RG)", drawn) if len(set(colour)) > 1
        }

    assert colours(order(*words.split()))
    assert not colours(order(*words.split(), "--low-ink"))


@pytest.mark.parametrize(
    ("words", "status", "message"),
    [
        ("demo/riad", 1, "Did you mean `raid`?"),
        ("raid", 1, "demo/raid"),
        ("demo/events --kind slip", 1, "is no scenario"),
        ("demo/raid --kind book", 1, "Name `demo` alone"),
        ("demo --language fr", 1, "no language `fr`"),
        ("demo --copies 0", 2, "from 1 to 500"),
        ("demo --kind sheet --bleed", 2, "--kind card"),
        ("demo --out rules/demo/book.yaml", 2, "ends in .pdf"),
    ],
)
def test_refusals(order, words, status, message):
    run = regelwerk("print", *words.split())
    assert (run.status, message in run.err) == (status, True), run.err
    assert not list(Path().glob("*.pdf"))


def test_a_failure_leaves_the_earlier_file(order):
    assert "demo-raid-sheet-en.pdf" in regelwerk("print", "demo/raid").out
    before = Path("demo-raid-sheet-en.pdf").read_bytes()
    Path("rules/demo/scenarios/raid.yaml").write_text(SCENARIO.replace("Place five chests.", paragraphs(90)))
    assert regelwerk("print", "demo/raid").status == 1
    assert [file.read_bytes() for file in Path().iterdir() if file.is_file()] == [before]
