"""Rows that are chosen by a choice, a word or a yes or no. Each option counts as its place in the list."""

from collections.abc import Sequence
from dataclasses import replace

from regelwerk.diagnostics import InputError, did_you_mean, error
from regelwerk.language.numbers import parse_answer
from regelwerk.load.figures import read_range
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.node import Node
from regelwerk.model.table import Cell, Options, Range, Row, Table
from regelwerk.model.text import Text, folded

ANSWERS: Options = {False: False, True: True}


def read_option_key(node: Node, options: Options, scope: Scope) -> Range:
    """By the option's name or its label. Yes and no may also be written as the numbers that they are."""
    meant: str | bool | None = node.text
    if options == ANSWERS:
        meant = None if scope.figures.node(node.text) else parse_answer(node.text)
        if meant is None:
            return read_range(node, scope)
    elif meant not in options:
        meant = next((name for name, label in options.items() if _is_labelled(label, node.text)), None)
    if meant is None:
        hint = did_you_mean(node.text, map(str, options))
        raise node.fault("unknown-choice", f"There is no choice `{node.text[:60]}`.", hint)
    position = list(options).index(meant)
    return Range(position, position, label=options[meant])


def keyed_by_first_cells(table: Table, options: Sequence[Options], scope: Scope) -> Table:
    """A table of plain rows, such as a pasted one, with as many keys as there are `options`."""
    count = len(options)
    if len(table.columns) <= count:
        hint = "Put the results beside the choices."
        raise InputError(error("row-shape", table.place, "The result has no column.", hint))

    def key(cell: Cell, options: Options, row: Row) -> Range:
        written = cell.original if isinstance(cell, Text) else str(cell)
        node = Node("scalar", cell.place if isinstance(cell, Text) else row.place, written.strip("*"))
        return read_option_key(node, options, scope) if options else read_range(node, scope)

    def keyed(row: Row) -> Row:
        keys = tuple(key(cell, one, row) for cell, one in zip(row.cells, options, strict=False))
        return replace(row, keys=keys, cells=row.cells[count:])

    rows, otherwise = scope.each(table.rows, keyed), table.otherwise and table.otherwise[count:]
    return replace(table, key_count=count, rows=rows, otherwise=otherwise, dice=None)


def _is_labelled(label: Text | bool, written: str) -> bool:
    return isinstance(label, Text) and folded(written) in map(folded, label.by_language.values())
