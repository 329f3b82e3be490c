"""Tables whose rows are keyed by ranges."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeAlias

from regelwerk.model.formula import Dice, Number
from regelwerk.model.located import Located
from regelwerk.model.text import Text

Cell: TypeAlias = Number | Text


@dataclass(frozen=True)
class Range:
    """An end of None is open. `> 7` has `low` 7 with `low_excluded`."""

    low: Number | None
    high: Number | None
    low_excluded: bool = False
    high_excluded: bool = False

    def __contains__(self, number: Number) -> bool:
        if self.low is not None and (number <= self.low if self.low_excluded else number < self.low):
            return False
        return self.high is None or (number < self.high if self.high_excluded else number <= self.high)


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

    def rows_holding(self, keys: Sequence[Number]) -> list[int]:
        return [
            index
            for index, row in enumerate(self.rows)
            if keys[0] in row.keys[0] and (self.key_count == 1 or keys[1] in row.keys[1])
        ]
