"""One mistake in a sound file gets one message, at its line."""

import re

import pytest
from support.libraries import SCENARIO, write_library

from regelwerk import check

RAID = "demo/scenarios/raid.yaml"
LINES = SCENARIO.splitlines()
# These have no neighbour, and so may stand further in.
ONLY_ENTRIES = (5, 7)


def told(folder, index, line):
    lines = [*LINES[:index], line, *LINES[index + 1 :]]
    return [
        (found.place.line, found.message) for found in check(write_library(folder, {RAID: "\n".join(lines)}))
    ]


@pytest.mark.parametrize("index", [index for index in range(len(LINES)) if index not in ONLY_ENTRIES])
def test_a_space_too_many(tmp_path, index):
    assert told(tmp_path, index, f" {LINES[index]}") == [(index + 1, "This line is indented too far.")]


@pytest.mark.parametrize("index", [index for index, line in enumerate(LINES) if line.startswith("  ")])
def test_a_level_too_few_is_one_message(tmp_path, index):
    ((line, _),) = told(tmp_path, index, LINES[index][2:])
    # The first of two entries may as well be right, and the second wrong.
    assert line in (index + 1, index + 2)


@pytest.mark.parametrize("index", range(len(LINES)))
def test_a_lost_colon(tmp_path, index):
    key = re.search(r"\w+", LINES[index])[0]
    line = LINES[index].replace(":", "", 1)
    assert told(tmp_path, index, line) == [(index + 1, f"A colon is missing after `{key}`.")]
