"""Files as people save them give the same library as clean ones."""

import codecs
import unicodedata

import pytest
from support.libraries import SCENARIO, write_library

from regelwerk import check
from regelwerk.load.library import load_library

RAID = "demo/scenarios/raid.yaml"
CLEAN = SCENARIO.replace(
    "setup: Place five chests.", "figures:\n  reach: 22.5 cm\nsetup: Fünf große Truhen – „nah“ bei {reach}."
).replace("  - a:", "  - published: yes\n    a:")


def scenarios(folder, files):
    loaded = load_library(write_library(folder, files))
    assert [str(problem) for problem in loaded.diagnostics] == []
    return loaded.library.books["demo"].scenarios


@pytest.mark.parametrize(
    "files",
    [
        pytest.param({RAID: codecs.BOM_UTF8 + CLEAN.encode()}, id="bom"),
        pytest.param({RAID: CLEAN.replace("\n", "\r\n").encode()}, id="crlf"),
        pytest.param({RAID: CLEAN.replace("\n", "\r").encode()}, id="cr"),
        pytest.param({RAID: CLEAN.encode("utf-16")}, id="utf-16"),
        pytest.param({RAID: CLEAN.encode("utf-16-be")}, id="utf-16 without a mark"),
        pytest.param({RAID: CLEAN.encode("cp1252")}, id="windows-1252"),
        pytest.param({RAID: unicodedata.normalize("NFD", CLEAN)}, id="decomposed"),
        pytest.param({RAID: CLEAN.replace(" ", "\u00a0").encode()}, id="non-breaking spaces"),
        pytest.param({RAID: CLEAN.replace("22.5 cm", "22,5cm")}, id="decimal comma"),
        pytest.param({RAID: CLEAN.replace("22.5 cm", "225 mm")}, id="millimetres"),
        pytest.param({RAID: CLEAN.replace("yes", "Ja")}, id="ja"),
        pytest.param({RAID: CLEAN.replace("1-2", "1 bis 2").replace("3-5", "3‒5")}, id="ranges"),
        pytest.param({RAID: CLEAN.replace("range:", "type: Whole, range:")}, id="capitals"),
        pytest.param({RAID: f"---\n{CLEAN}---\n"}, id="document marks"),
        pytest.param({RAID: None, "demo/scenarios/raid.yml": CLEAN}, id="yml"),
        pytest.param(
            {RAID: CLEAN}
            | dict.fromkeys(
                [
                    f"{RAID}~",
                    f"{RAID}.bak",
                    ".git/book.yaml",
                    "demo/_drafts/a.yaml",
                    "demo/scenarios/._raid.yaml",
                ],
                "{",
            )
            | dict.fromkeys(
                ["demo/scenarios/#raid.yaml#", "demo/scenarios/~$raid.yaml", "demo/Thumbs.db"], "{"
            ),
            id="backups and hidden files",
        ),
    ],
)
def test_same_as_the_clean_file(tmp_path, files):
    assert scenarios(tmp_path / "saved", files) == scenarios(tmp_path / "clean", {RAID: CLEAN})


@pytest.mark.parametrize("title", ["1.10", "010", "no", "null", "2008-01-01", "1e3", "12:30"])
def test_a_text_that_looks_like_something_else_stays_as_typed(tmp_path, title):
    (scenario,) = scenarios(tmp_path, {RAID: SCENARIO.replace("Raid", title)})
    assert scenario.title.source("en") == title


@pytest.mark.parametrize(
    "content", [CLEAN.encode() + "# für".encode("cp1252"), b"PK\x03\x04\x00\x00", b"\xff\xfe\x00"]
)
def test_what_is_no_text_is_named(tmp_path, content):
    assert [problem.code for problem in check(write_library(tmp_path, {RAID: content}))] == ["encoding"]


def test_one_id_in_two_files_is_refused(tmp_path):
    (problem,) = check(write_library(tmp_path, {"demo/scenarios/raid.yml": SCENARIO}))
    assert "has the same id" in problem.message


@pytest.mark.parametrize("link", ["demo/scenarios/other.yaml", "demo/chapters", "other-book", "logo.png"])
def test_no_link_leads_out_of_the_library(tmp_path, link):
    outside = write_library(tmp_path / "outside")
    rules = write_library(tmp_path / "rules")
    (rules / link).symlink_to(outside / (RAID if "." in link else "demo"))
    assert [problem.code for problem in check(rules)] == ["symlink"]


def test_a_logo_cannot_come_from_outside(tmp_path):
    (tmp_path / "secret.png").write_bytes(b"\x89PNG\r\n\x1a\n")
    rules = write_library(tmp_path / "rules", {"library.yaml": "format: 1\ntitle: T\nlogo: ../secret.png"})
    assert [problem.code for problem in check(rules)] == ["bad-logo"]


@pytest.mark.parametrize("label", ["Chests at 9:30", "How many chests?"])
def test_what_yaml_allows_between_braces_needs_no_quotes(tmp_path, label):
    (scenario,) = scenarios(tmp_path, {RAID: SCENARIO.replace("label: Chests", f"label: {label}")})
    assert scenario.scoring.inputs[0].label.source("en") == label
