"""Imports files, and reads the book back as `check` and a reader would."""

from io import BytesIO

from PIL import Image
from ruamel.yaml import YAML

from regelwerk import pipeline
from regelwerk.language.locale import Locale
from regelwerk.model.book import Rule
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all
from support.command import regelwerk


def bitmap(width=200, height=150, kind="PNG", colour="teal"):
    content = BytesIO()
    Image.new("RGB", (width, height), colour).save(content, kind)
    return content.getvalue()


class Imported:
    def __init__(self, rules, *sources):
        self.run = regelwerk("import", *sources, "--book", "game", "--rules", rules)
        assert self.run.status == 0, self.run.err
        self.folder = rules / "game"
        library, diagnostics = pipeline.check(rules)
        self.codes = [diagnostic.code for diagnostic in diagnostics]
        self.book = library.books["game"]
        self.locale = Locale(library, self.book.language)
        self.notes = (self.folder / "_import_notes.txt").read_text("utf-8")

    @property
    def outline(self):
        """Each chapter and rule as its number and title."""
        parts = find_all(self.book.chapters, Rule)
        return [
            f"{one.number} {self.locale.plain(one.own_title) if one.own_title else ''}".strip()
            for one in parts
        ]

    @property
    def shown(self):
        return [self.locale.plain(text) for text in find_all(self.book.chapters, Text)]

    def chapter(self, name):
        return YAML(typ="base").load(self.folder / f"chapters/{name}.yaml")


def imported(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return Imported(folder / "rules", folder / name)
