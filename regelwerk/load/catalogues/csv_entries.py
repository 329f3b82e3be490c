"""The rows of a CSV file, as the nodes that the same entries would have in YAML."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from regelwerk import limits
from regelwerk.diagnostics import InputError, did_you_mean, error
from regelwerk.load.book_files import read_book_file
from regelwerk.load.catalogues.fields import OWN_KEYS
from regelwerk.load.decoding import decode
from regelwerk.load.layout import TABLE_ENDINGS
from regelwerk.load.scope import Scope
from regelwerk.load.table_grids import GridRow, csv_grid
from regelwerk.load.texts import LANGUAGE
from regelwerk.load.yaml.node import Node
from regelwerk.model.calculation import Input
from regelwerk.model.text import folded

_IN_A_LANGUAGE = re.compile(rf"(?P<heading>.+?) ?\((?P<language>{LANGUAGE.pattern})\)")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "æ": "ae", "ø": "oe", "'": "", "’": ""})


def id_from_name(name: str) -> str:
    return "-".join(re.findall("[a-z0-9]+", folded(name.lower().translate(_UMLAUTS))))[:80].strip("-")


def excuse_csv_entries(file: Node, scope: Scope) -> None:
    """Whatever ids a faulty file may have been meant to give, so that links to them are no further faults."""
    with suppress(InputError):
        text, _ = decode(read_book_file(file, scope, TABLE_ENDINGS, limits.CATALOGUE_CSV_BYTES)[1], "")
        cells = {*re.split(r"[\t;,\n]", text), *re.split(r'[\t;"\n]', text)}
        scope.report.excused.update(id_from_name(cell[: limits.NAME_CHARACTERS]) for cell in cells)


def csv_entries(file: Node, fields: Sequence[Input], scope: Scope) -> list[Node]:
    source, content = read_book_file(file, scope, TABLE_ENDINGS, limits.CATALOGUE_CSV_BYTES)
    text, doubts = decode(content, str(source.path))
    scope.report.diagnostics.extend(doubts)
    headings, *rows = _without_own_notes(csv_grid(text, str(source.path), limits.CATALOGUE_ENTRIES))
    columns = _columns(headings, fields, scope)
    return [_entry(row, columns, scope) for row in rows]


def _without_own_notes(grid: Sequence[GridRow]) -> list[GridRow]:
    """A column whose heading starts with `_` is the editor's own, as such a file is."""
    kept = [index for index, cell in enumerate(grid[0].cells) if not cell.text.startswith("_")]
    return [GridRow(tuple(row.cells[index] for index in kept), row.place) for row in grid]


def _columns(headings: GridRow, fields: Sequence[Input], scope: Scope) -> list[tuple[str, str]]:
    """Each column's key and language. A field goes by its name or by its label."""
    names = [*OWN_KEYS, *(field.name for field in fields)]
    keys = {_spelling(words): one.name for one in fields for words in one.label.by_language.values()}
    keys |= {name: name for name in names}
    translatable = {*OWN_KEYS[1:], *(field.name for field in fields if field.type == "text")}
    taken: set[tuple[str, str]] = set()

    def column(cell: Node) -> tuple[str, str]:
        heading, language = cell.text, scope.language
        if _spelling(heading) not in keys and (found := _IN_A_LANGUAGE.fullmatch(heading)):
            heading, language = found["heading"], found["language"]
        if (key := keys.get(_spelling(heading))) is None:
            message = f"The catalogue has no field `{heading[:40]}`." if heading else "A heading is missing."
            mend = "Add the column under `fields`, or put `_` before its heading to leave it out."
            raise cell.fault("unknown-column", message, f"{did_you_mean(_spelling(heading), names)}\n{mend}")
        if language != scope.language and key not in translatable:
            message = f"`{key}` is the same in every language."
            raise cell.fault("unknown-column", message, f"Keep one column, with the heading `{key}`.")
        if (key, language) in taken:
            raise cell.fault("repeated-key", f"Two columns hold `{key}`.", "Keep one of them.")
        taken.add((key, language))
        return key, language

    columns = list(scope.each(headings.cells, column))
    if ("name", scope.language) not in taken:
        hint = "Give the column with the entries' names the heading `name`."
        raise InputError(error("missing-key", headings.place, "No column has the heading `name`.", hint))
    return columns


def _spelling(heading: str) -> str:
    return "_".join(folded(heading).split())


def _entry(row: GridRow, columns: Sequence[tuple[str, str]], scope: Scope) -> Node:
    cells: dict[str, dict[str, Node]] = {}
    for (key, language), cell in zip(columns, row.cells, strict=True):
        cells.setdefault(key, {})[language] = cell
    entries = {}
    for key, versions in cells.items():
        filled = {language: cell for language, cell in versions.items() if cell.text}
        first = versions.get(scope.language) or next(iter(versions.values()))
        if key == "other_names":
            parts = ((cell, name.strip()) for cell in filled.values() for name in cell.text.split("/"))
            entries[key] = Node(
                "list", first.place, items=[replace(c, text=name) for c, name in parts if name]
            )
        elif filled.keys() <= {scope.language}:
            entries[key] = first
        else:
            entries[key] = Node("map", first.place, entries=filled)
    return Node("map", row.place, entries=entries)
