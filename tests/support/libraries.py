"""Small libraries for tests."""

import shutil
from functools import cache
from textwrap import dedent

from regelwerk.load.library import load_library
from regelwerk.resources import SHIPPED_RULES

BOOK = """\
format: 1
title: Test Book
summary: A book for tests.
language: en
edition: 1
source: {title: Tests, authors: Nobody}
table: {width: 120 cm, depth: 60 cm}
"""

SCENARIO = """\
title: Raid
summary: Take the chests.
setup: Place five chests.
scoring:
  inputs:
    chests: {label: Chests, range: 0-5}
  values:
    points:
      label: Points
      by: chests
      rows: {0: 0, 1-2: 1, 3-5: 3}
  winner: points
examples:
  - a: {chests: 3}
    b: {chests: 1}
    expect: {points: [3, 1], winner: a}
"""


@cache
def shipped_library():
    return load_library(SHIPPED_RULES).library


def editable_copy(source, target):
    """Of shipped books, without their kept editions, so that an edit needs no new edition."""
    return shutil.copytree(source, target, ignore=shutil.ignore_patterns("old_editions", "changes.yaml"))


def write_library(folder, files=None):
    """A library with the book `demo` and its scenario `raid`. `files` adds or replaces files by path."""
    for name, content in {
        "demo/book.yaml": BOOK,
        "demo/scenarios/raid.yaml": SCENARIO,
        **(files or {}),
    }.items():
        if content is not None:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content if isinstance(content, bytes) else dedent(content).encode())
    return folder
