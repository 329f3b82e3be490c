"""The column of a table that a step reads: numbers, pairs of them, or words."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from regelwerk.diagnostics import InputError, Place, closest, did_you_mean, error
from regelwerk.language.numbers import NUMERAL, is_numeral
from regelwerk.language.texts import is_figure
from regelwerk.load.figures import unchanging_value
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.node import Node
from regelwerk.model.formula import Number
from regelwerk.model.table import Cell, Pair, Table
from regelwerk.model.text import Text

_PAIR = re.compile(rf"({NUMERAL}) ?[-–:] ?({NUMERAL})")


def with_numbers(table: Table, column: int, scope: Scope) -> Table:
    return _converted(table, column, lambda cell, row: _number_in(cell, scope))


def with_pairs(table: Table, column: int) -> Table:
    return _converted(table, column, _pair_in)


def holds_words(table: Table, column: int, scope: Scope) -> bool:
    """One number among them, or what looks like the name of a figure, makes the rest slips."""
    cells = table.results(column)
    words = [cell.original for cell in cells if isinstance(cell, Text) and not is_figure(cell)]
    names = [word for word in words if re.fullmatch("[a-z][a-z0-9_]*", word)]
    figures = scope.figures.names()
    return (
        len(words) == len(cells)
        and all(words)
        and any(word.lstrip("*")[:1].isalpha() for word in words)
        and not all(word in figures for word in words)
        and not any("_" in name or (name not in figures and closest(name, figures)) for name in names)
    )


def _converted(table: Table, column: int, convert: Callable[[Cell, Place], Cell]) -> Table:
    def cells(written: Sequence[Cell], place: Place) -> tuple[Cell, ...]:
        return (*written[:column], convert(written[column], place), *written[column + 1 :])

    rows = tuple(replace(row, cells=cells(row.cells, row.place)) for row in table.rows)
    return replace(table, rows=rows, otherwise=table.otherwise and cells(table.otherwise, table.place))


def _pair_in(cell: Cell, row: Place) -> Pair:
    versions = cell.by_language.values() if isinstance(cell, Text) else [""]
    place = next(iter(cell.places.values())) if isinstance(cell, Text) else row
    pairs = set()
    for found in map(_PAIR.fullmatch, versions):
        pairs.add(found and Pair(*(Node("scalar", place, one).number() for one in found.groups())))
    if len(pairs) == 1 and (pair := pairs.pop()):
        return pair
    message = "This row needs a pair of numbers, as the step has `first_number_if`."
    raise InputError(error("not-a-pair", place, message, "Write it like `11:9`, the same in every language."))


def _number_in(cell: Cell, scope: Scope) -> Number:
    if not isinstance(cell, Text):
        assert not isinstance(cell, Pair)
        return cell
    written = cell.source(scope.language)
    place, name = next(iter(cell.places.values())), written.strip("{}")
    if all(is_numeral(one) and one == written for one in cell.by_language.values()):
        return Node("scalar", place, written).number()
    if is_figure(cell) and name.isidentifier() and name not in cell.figures:
        raise InputError  # Reported as an unknown figure.
    if (figure := scope.figures.get(name)) and not figure.dice:
        return unchanging_value(figure, name, place)
    message = f"`{written}` is not a number, but a step reckons with this cell."
    hint = did_you_mean(name, scope.figures.names(), "Write a number, or the name of a figure.")
    if ":" in written and _PAIR.fullmatch(written):
        hint = "Say who gets which number of a pair, as in `first_number_if: points > opponent.points`."
    raise InputError(error("not-a-number", place, message, hint))
