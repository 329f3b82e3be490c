"""The scenarios in the manual's page on players pass `check`."""

import re
from pathlib import Path

from support.libraries import write_library

from regelwerk import check


def test_the_scenarios_are_sound(tmp_path):
    page = (Path(__file__).parents[2] / "docs/players.md").read_text("utf-8")
    snippets = re.findall(r"```yaml\n(.*?)```", page, re.DOTALL)
    files = {f"demo/scenarios/number-{number}.yaml": snippet for number, snippet in enumerate(snippets)}
    assert (len(files), check(write_library(tmp_path, files))) == (3, [])
