"""A generated library that passes `check` is printed, or is refused at the very line that is too much.

`PRINT_SEEDS=200 pytest` tries more libraries.
"""

import os
import random

import pytest
from support.libraries import BOOK, write_library

from regelwerk import pipeline
from regelwerk.diagnostics import InputError, has_errors
from regelwerk.publish.print.downloads import print_tasks
from regelwerk.publish.tasks import run_tasks

SYLLABLES = ["ma", "stur", "wand", "li", "kor", "schen", "be", "tal", "zu", "grim"]
ODDITIES = [
    "♠",
    "★",
    "⚀",
    "①",
    "→",
    "✓",
    "Ζεύς",
    "Москва",
    "שלום",
    "1234567890123",
    "W" * 45,
    "**2D6**",
    "<b>",
]
ODDITIES += ["https://example.org/" + "unterlagen" * 9, "A/B/C/D/E/F/G/H/I/J/K/L/M/N"]
# Remarks on the lines where a refusal is due, and where one is fair: a slip has only so many lines.
TOO_MUCH, PERHAPS_TOO_MUCH = "# too much", "# perhaps too much"


class Author:
    def __init__(self, seed):
        self.dice = random.Random(seed)

    def word(self):
        if self.dice.random() < 0.04:
            return self.dice.choice(ODDITIES)
        return "".join(self.dice.choices(SYLLABLES, k=self.dice.choice([1, 2, 2, 3, 6])))

    def text(self, *lengths):
        return '"Go ' + " ".join(self.word() for _ in range(self.dice.choice(lengths))) + '"'

    def several(self, make, *counts):
        return ", ".join(make(index) for index in range(self.dice.choice(counts)))

    def table(self):
        columns = self.dice.choice([2, 5, 9, 14, 20])
        headings = self.several(lambda n: f"c{n}: {self.text(0, 1)}", columns)
        cells = self.dice.choice([lambda _: str(self.dice.randrange(10**6)), lambda _: self.text(0, 1, 2)])
        if self.dice.random() < 0.5:
            rows = "{" + self.several(lambda n: f"{n}: [{self.several(cells, columns - 1)}]", 1, 3) + "}"
        else:
            rows = "[" + self.several(lambda _: f"[{self.several(cells, columns)}]", 1, 3) + "]"
        return f"{{title: {self.text(2)}, columns: {{{headings}}}, rows: {rows}}}"

    def profile(self):
        stats = self.several(lambda n: f"[{self.dice.choice(SYLLABLES) * 2}, {n}]", 3, 12, 18)
        return f"profile: {{title: {self.text(1)}, stats: [{stats}]}}"

    def input(self, index, may_nest=True):
        kinds = ["range: 0-9", "type: yes/no", "type: text"]
        kinds.append("choices: {" + self.several(lambda n: f"o{n}: {self.text(1, 4)}", 2, 3) + "}")
        if may_nest:
            kinds.append("fields: {" + self.several(lambda n: self.input(n, False), 1, 3, 7) + "}")
            kinds.append("per_round: yes")
        return f"i{index}: {{label: {self.text(1, 3, 9)}, {self.dice.choice(kinds)}}}"

    def excess(self, words):
        """In one library of five, a text that no card can hold."""
        return f"{self.text(words)} {TOO_MUCH}" if self.dice.random() < 0.1 else self.text(8)

    def files(self):
        parts = self.several(lambda _: f"{{label: {self.text(2, 12)}, each: chests, gives: 2}}", 1, 4)
        scenario = f"""\
            title: {self.text(1, 4, 9)}
            summary: {self.text(4, 25)}
            setup:
              - {self.text(10, 80)}
              - table: shared
              - {self.profile()}
              - {self.excess(3000)}
            scoring:
              inputs: {{chests: {{label: Chests}}, {self.several(self.input, 1, 2, 3)}}} {PERHAPS_TOO_MUCH}
              values:
                points:
                  label: {self.text(1, 6)}
                  at_most: 20 if chests > 3 else 50
                  sum: [{parts}]
              winner: points
            examples: [{{a: {{chests: 1}}, expect: {{winner: a}}}}]
            """
        deck = f"""\
            title: {self.text(1, 4)}
            summary: Draw one.
            kinds:
              omen:
                title: {self.text(1, 3)}
                cards:
                  first: {{title: {self.text(1, 4)}, text: [{{{self.profile()}}}]}}
                  second:
                    title: {self.text(1)}
                    text: {self.excess(400)}
            """
        return {
            "demo/book.yaml": BOOK.replace("Test Book", self.text(1, 4, 9))
            + f"tables:\n  shared: {self.table()}\n",
            "demo/chapters/basics.yaml": f"title: {self.text(2)}\ntext: [{{table: {self.table()}}}]\n",
            "demo/scenarios/raid.yaml": scenario,
            "demo/decks/omens.yaml": deck,
        }


@pytest.mark.parametrize("seed", range(int(os.environ.get("PRINT_SEEDS", 4))))
def test_what_passes_check_is_built(tmp_path, seed):
    files = Author(seed).files()
    library, found = pipeline.check(write_library(tmp_path, files))
    assert not has_errors(found), str(found[0])
    refusals = []
    try:
        run_tasks(print_tasks(library))
    except InputError as refusal:
        refusals = refusal.diagnostics
    assert bool(refusals) >= any(TOO_MUCH in file for file in files.values())
    for one in refusals:
        assert one.code == "print-overflow", str(one)
        assert one.place.excerpt.endswith((TOO_MUCH, PERHAPS_TOO_MUCH)), str(one)
