import pytest
from support.command import regelwerk
from support.editions import second_edition
from support.pdfs import MM, read, text_of


@pytest.fixture(scope="module")
def rules(tmp_path_factory):
    return second_edition(tmp_path_factory.mktemp("rules"))


@pytest.fixture
def printed(rules, tmp_path):
    def run(*words):
        out = tmp_path / "out.pdf"
        done = regelwerk("print", *words, "--rules", rules, "--out", out)
        return done, out.read_bytes() if out.exists() else None

    return run


def test_only_the_changed_cards(printed):
    done, pdf = printed("demo", "--changed-since", "1.0")
    assert "need --kind deck: demo/rain" in done.out
    assert "Raid" in text_of(pdf) and "Siege" not in text_of(pdf) and "Duel" not in text_of(pdf)
    _, pdf = printed("demo", "--changed-since", "1.0", "--kind", "deck")
    assert "It pours" in text_of(pdf) and "Fog" not in text_of(pdf)


def test_nothing_changed_or_no_such_edition(printed):
    done, pdf = printed("demo/siege", "--changed-since", "1.0")
    assert (done.status, pdf) == (0, None) and "No card has changed" in done.out
    done, _ = printed("demo", "--changed-since", "0.9")
    assert done.status == 1 and "Its kept editions are: 1.0" in done.err


def test_single_cards_share_a_sheet_whose_back_can_be_shifted(printed):
    _, pdf = printed("demo/hail", "demo/fog", "--shift-backs", "1,5", "-2")
    front, back = read(pdf).pages
    assert (
        "Ice falls" in front.extract_text() and "Fog" in front.extract_text() and "Rain" not in text_of(pdf)
    )
    assert back.get_contents().get_data().startswith(f"1 0 0 1 {1.5 * MM:.3f} {2 * MM:.3f} cm".encode())
    assert front.get_contents().get_data().startswith(b"q ")


@pytest.mark.parametrize("words", [("11", "0"), ("x", "0"), ("1", "1", "--kind", "slip")])
def test_a_shift_that_makes_no_sense(printed, words):
    done, pdf = printed("demo", "--shift-backs", *words)
    assert (done.status, pdf) == (2, None)
