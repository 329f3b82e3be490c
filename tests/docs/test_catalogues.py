"""The examples of the manual's page on catalogues make a sound book."""

import re
from pathlib import Path

import pytest
from support.libraries import write_library

import regelwerk

PAGE = (Path(__file__).parents[2] / "docs/catalogues.md").read_text("utf-8")


@pytest.mark.parametrize("as_csv", [False, True])
def test_the_examples_pass_the_check(tmp_path, as_csv):
    units, csv, army = re.findall(r"```\w+\n(.*?)```", PAGE, re.DOTALL)
    files = {"demo/catalogues/units.yaml": units, "demo/calculations/army.yaml": army}
    if as_csv:
        files["demo/catalogues/units.yaml"] = units.partition("entries:")[0] + "file: catalogues/units.csv\n"
        files["demo/catalogues/units.csv"] = csv
    assert list(regelwerk.check(write_library(tmp_path, files))) == []
