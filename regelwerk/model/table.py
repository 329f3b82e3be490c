"""Tables whose rows are keyed by ranges."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from typing import Any, TypeAlias

from regelwerk.model.dice import Dice
from regelwerk.model.formula import Number
from regelwerk.model.located import Located
from regelwerk.model.text import Text


@dataclass(frozen=True)
class Pair:
    """Such as 11:9, of which each player gets one number."""

    first: Number
    second: Number


class Word(str):
    """What a row with a text gives. Formulas and programs get the original, and readers their language."""

    text: Text

    @staticmethod
    def of(text: Text) -> "Word":
        word = Word(text.original)
        word.text = text
        return word


Cell: TypeAlias = Number | Text | Pair
# All that a choice, a word or an answer can be, each with what readers see for it.
Options: TypeAlias = Mapping[str | bool, Text | bool]


@dataclass(frozen=True)
class Range:
    """An end of None is open. `> 7` has `low` 7 with `low_excluded`.

    One that `is_threshold` is shown as `7+`, and ends where the table's next threshold begins.
    One with a `label` stands for one of its column's `options`.
    """

    low: Number | None
    high: Number | None
    low_excluded: bool = False
    high_excluded: bool = False
    is_threshold: bool = False
    label: Text | bool | None = None

    @property
    def is_empty(self) -> bool:
        return self.low is not None and self.low == self.high and (self.low_excluded or self.high_excluded)

    def __contains__(self, number: Number) -> bool:
        if self.low is not None and (number <= self.low if self.low_excluded else number < self.low):
            return False
        return self.high is None or (number < self.high if self.high_excluded else number <= self.high)


# The key of a row that no roll leads to.
NEVER_ROLLED = Range(0, 0, low_excluded=True, high_excluded=True)


@dataclass(frozen=True)
class Row(Located):
    """`subheadings` are shown above it, each across the whole table."""

    keys: tuple[Range, ...]
    cells: tuple[Cell, ...]
    subheadings: tuple[Text, ...] = ()


@dataclass(frozen=True)
class Column:
    """A key with `options` is looked up by their positions, counted from 0."""

    name: str
    heading: Text | None
    options: Options = field(default_factory=dict)

    def number_of(self, key: Any) -> Number:
        return list(self.options).index(key) if self.options else +key


@dataclass(frozen=True)
class Table(Located):
    """`columns` starts with the `key_count` keys. A table without keys is only there to be read."""

    id: str
    title: Text | None
    columns: tuple[Column, ...]
    key_count: int
    rows: tuple[Row, ...]
    otherwise: tuple[Cell, ...] | None = None
    dice: Dice | None = None

    @property
    def has_thresholds(self) -> bool:
        return any(key.is_threshold for row in self.rows for key in row.keys)

    @property
    def reachable_rows(self) -> list[Row]:
        """Without those that are `NEVER_ROLLED`."""
        return [row for row in self.rows if not any(key.is_empty for key in row.keys)]

    @property
    def is_rolled(self) -> bool:
        """Whether its dice alone choose a row."""
        return self.dice is not None and len(self.dice.by_key) == self.key_count

    @property
    def rolls(self) -> list[tuple[int, ...]]:
        """The keys that its dice can give."""
        return list(product(*(one.rolls for one in self.dice.by_key))) if self.dice else []

    def results(self, column: int) -> list[Cell]:
        """Of every row and of `otherwise`. `column` counts the cells after the keys."""
        return [cells[column] for cells in (*(row.cells for row in self.rows), self.otherwise) if cells]

    def keys_as_shown(self, keys: Sequence[Number]) -> list[Number | Text | bool]:
        return [
            list(column.options.values())[int(key)] if column.options else key
            for column, key in zip(self.columns, keys, strict=False)
        ]

    def rows_holding(self, keys: Sequence[Number]) -> list[int]:
        return [
            index
            for index, row in enumerate(self.rows)
            if keys[0] in row.keys[0] and (self.key_count == 1 or keys[1] in row.keys[1])
        ]
