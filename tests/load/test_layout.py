"""No file that may hold rules is left out in silence."""

from pathlib import Path

import pytest
from support.libraries import SCENARIO, write_library

from regelwerk import check


@pytest.mark.parametrize(
    ("file", "named"),
    [
        *(
            (file, file)
            for file in ("demo/chapters/old.md", "demo/chapters/Old Rules.docx", "demo/rules.pdf")
        ),
        *((file, file) for file in ("demo/chapters.txt", "old.docx", "raid.yaml", "scenarios/raid.yaml")),
        ("demo/chapters/old/one.md", "demo/chapters/old"),
        ("demo/more/scenarios/raid.yaml", "demo/more"),
    ],
)
def test_a_stray_file_gets_one_warning(tmp_path, file, named):
    (problem,) = check(write_library(tmp_path, {file: SCENARIO}))
    assert (problem.severity, problem.code, Path(problem.place.file)) == (
        "warning",
        "file-name",
        tmp_path / named,
    )


def test_a_scenario_beside_the_books_is_told_where_to_go(tmp_path):
    (problem,) = check(write_library(tmp_path, {"siege.yaml": SCENARIO}))
    assert "`scenarios/siege.yaml`" in problem.hint


def test_what_belongs_or_is_no_rule_stays_silent(tmp_path):
    names = (
        "README.md LICENSE.txt Makefile results.csv public/index.html _old.yaml demo/README.md demo/.old.md "
        "demo/chapters/readme.txt demo/_drafts/old.md demo/pictures/map.PNG demo/chapters/desktop.ini"
    )
    files = dict.fromkeys(names.split(), SCENARIO)
    files |= {"cup.yaml": "format: 1\nbook: demo\nname: Cup", "compose.yml": "services: {}"}
    assert list(check(write_library(tmp_path, files))) == []
