"""Past a limit comes a refusal, not a crash. Each case runs under a cap on memory and processor time."""

import json
import resource
import subprocess
import sys
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook
from support.libraries import BOOK, SCENARIO, write_library

RAID = "demo/scenarios/raid.yaml"


def with_values(lines):
    return {
        RAID: SCENARIO.replace(
            "  winner: points", "".join(f"    {line}\n" for line in lines) + "  winner: points"
        )
    }


def aliases(first):
    lines = [f"k0: &k0 {first}"] + [f"k{n + 1}: &k{n + 1} [{', '.join([f'*k{n}'] * 9)}]" for n in range(12)]
    return {RAID: "\n".join(lines)}


DOUBLING = "".join(f"  f{n + 1}: f{n} + f{n}\n" for n in range(60))
LOOPS = " ".join(f"for x{n} in [{', '.join('123456789')}]" for n in range(12))
CASES = {
    "size": ({RAID: SCENARIO + "#" * 1_000_001}, "file-too-large"),
    "nesting": ({RAID: "a: " + "[" * 200_000}, "nested-too-deep"),
    "aliases": (aliases("[x, x]"), "file-too-large"),
    "aliased text": (aliases("x" * 100_000), "file-too-large"),
    "long text": (
        {RAID: SCENARIO.replace("Raid", "[[a " * 100_000 + "x").replace("title: ", "title: x")},
        "text-too-long",
    ),
    "long formula": (with_values(["x: " + "1 + " * 500 + "1"]), "formula-too-complex"),
    "deep formula": (with_values(["x: " + "-" * 900 + "chests"]), "formula-too-complex"),
    "long chain": (
        with_values(["v0: chests", *(f"v{n + 1}: v{n} + 1" for n in range(3000))]),
        "formula-too-complex",
    ),
    "long chain backwards": (
        with_values([*(f"v{n}: v{n + 1} + 1" for n in range(3000)), "v3000: chests"]),
        "formula-too-complex",
    ),
    "chain of names": (
        {
            "demo/book.yaml": BOOK
            + "figures:\n"
            + "".join(f"  f{n}: f{n + 1}\n" for n in range(3000))
            + "  f3000: 1"
        },
        "formula-too-complex",
    ),
    "doubling figures": (
        {"demo/book.yaml": f"{BOOK}settings:\n  f0: {{label: Size}}\nfigures:\n{DOUBLING}"},
        "formula-too-complex",
    ),
    "large number": (with_values(["x: " + "9" * 5000]), "number-too-large"),
    "growing number": (
        with_values(["v0: chests + 9", *(f"v{n + 1}: v{n} * v{n}" for n in range(30))]),
        "number-too-large",
    ),
    "loops": (with_values([f"x: sum(chests {LOOPS})"]), "too-much-work"),
    "list input": (
        {
            RAID: SCENARIO.replace("0-5}", "0-5}\n    held: {label: Held, per_round: yes}").replace(
                "a: {chests: 3", f"a: {{held: [{', '.join('1' * 5000)}], chests: 3"
            )
        },
        "example-refused",
    ),
    "rows": (
        {RAID: SCENARIO.replace("3-5: 3", ", ".join(f"{n}: 3" for n in range(3, 2000)))},
        "table-too-large",
    ),
}


def cap():
    resource.setrlimit(resource.RLIMIT_AS, (600_000_000,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (60,) * 2)


@pytest.mark.parametrize("case", CASES)
def test_refused_within_the_cap(tmp_path, case):
    files, code = CASES[case]
    command = [sys.executable, "-m", "regelwerk", "check", "--json", write_library(tmp_path, files)]
    run = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, check=False)
    assert (run.returncode, run.stderr) == (1, "")
    assert {problem["code"] for problem in json.loads(run.stdout) if problem["severity"] == "error"} == {code}


def workbook(rows):
    empty, packed = BytesIO(), BytesIO()
    Workbook().save(empty)
    tab = (
        '<worksheet xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">'
        f"<sheetData>{rows}</sheetData></worksheet>"
    )
    with ZipFile(empty) as source, ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name in source.namelist():
            archive.writestr(name, tab if name.endswith("sheet1.xml") else source.read(name))
    return packed.getvalue()


SHEETS = {
    "size.csv": (lambda: b"1;A;B\n" * 400_000, "file-too-large"),
    "rows.csv": (lambda: b"1;A;B\n" * 10_001, "too-many-rows"),
    "unpacked.xlsx": (lambda: workbook(" " * 50_000_000), "file-too-large"),
    "far-row.xlsx": (lambda: workbook('<row r="1000000"><c r="XFD1000000"><v>1</v></c></row>'), "no-header"),
}


@pytest.mark.parametrize("name", SHEETS)
def test_a_sheet_is_refused_within_the_cap(tmp_path, name):
    content, code = SHEETS[name]
    (tmp_path / name).write_bytes(content())
    words = ["standings", tmp_path / name, "--book", "confrontation-turnier-2008"]
    command = [sys.executable, "-m", "regelwerk", *words]
    run = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, check=False)
    assert (run.returncode, run.stdout) == (1, "")
    assert f"[{code}]" in run.stderr
