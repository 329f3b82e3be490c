"""Tables whose rows are keyed by ranges."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import TypeAlias

from regelwerk.model.dice import Dice
from regelwerk.model.formula import Number
from regelwerk.model.located import Located
from regelwerk.model.text import Text

Cell: TypeAlias = Number | Text


@dataclass(frozen=True)
class Range:
    """An end of None is open. `> 7` has `low` 7 with `low_excluded`.

    One that `is_threshold` is shown as `7+`, and ends where the table's next threshold begins.
    """

    low: Number | None
    high: Number | None
    low_excluded: bool = False
    high_excluded: bool = False
    is_threshold: bool = False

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
    name: str
    heading: Text | None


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

    def rows_holding(self, keys: Sequence[Number]) -> list[int]:
        return [
            index
            for index, row in enumerate(self.rows)
            if keys[0] in row.keys[0] and (self.key_count == 1 or keys[1] in row.keys[1])
        ]
