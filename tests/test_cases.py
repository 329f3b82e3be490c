"""Each folder in cases/ is laid over the demo library, and `check` has to print its expected.txt.

`pytest tests/test_cases.py --update-expected` rewrites them. Read what changed before you commit it.
"""

import shutil
from pathlib import Path

import pytest
from support.libraries import write_library

from regelwerk import check

CASES = sorted(path for path in (Path(__file__).parent / "cases").iterdir() if path.is_dir())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_bad_file_gets_its_message(case, tmp_path, monkeypatch, request):
    rules = write_library(tmp_path / "rules")
    shutil.copytree(case, rules, dirs_exist_ok=True, ignore=shutil.ignore_patterns("expected.txt"))
    monkeypatch.chdir(tmp_path)
    diagnostics = check("rules")
    printed = "\n\n".join(map(str, diagnostics)) + "\n"
    if request.config.getoption("--update-expected"):
        (case / "expected.txt").write_text(printed, "utf-8")
    assert diagnostics, "a bad file has to get a message"
    assert all(diagnostic.hint for diagnostic in diagnostics)
    assert printed == (case / "expected.txt").read_text("utf-8")
