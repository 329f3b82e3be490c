"""Arranging scoring for narrow paper."""

from collections.abc import Iterator

from regelwerk.language.locale import Locale
from regelwerk.model.calculation import Calculation, Step, Value
from regelwerk.model.formula import REFERENCES, Expr
from regelwerk.model.table import Table
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all
from regelwerk.render.scoring import ScoringSection, scoring_sections

_LONGEST_CELL = 5
_CHARACTERS_PER_COLUMN = 5


def reading_order(calculation: Calculation) -> list[Value]:
    """All that leads to the first result, then what the next one adds, so that each reads in one go."""
    ordered: dict[str, Value] = {}
    for name in (*calculation.results, *calculation.named_values):
        if name not in ordered:
            needed = {name}
            for value in reversed(calculation.values):
                if value.name in needed:
                    needed.update(_names_read(value))
            ordered.update({value.name: value for value in calculation.values if value.name in needed})
    return list(ordered.values())


def sections_in_reading_order(calculation: Calculation, locale: Locale) -> list[ScoringSection]:
    order = [value.step.id for value in reading_order(calculation)]
    return sorted(scoring_sections(calculation, locale), key=lambda section: order.index(section.step.id))


def on_its_side(table: Table, locale: Locale, most_columns: int) -> bool:
    """Whether the rows are few and short enough to stand side by side."""
    rows = [(row.keys, row.cells) for row in table.rows]
    rows += [((), table.otherwise)] if table.otherwise else []
    if any(row.subheadings for row in table.rows):
        return False
    if not table.key_count or not len(table.columns) - 1 <= len(rows) <= most_columns:
        return False
    if any(
        isinstance(cell, Text) and len(locale.plain(cell)) > _LONGEST_CELL
        for _, cells in rows
        for cell in cells
    ):
        return False
    widths = (
        max(len(locale.show(part)) for part in (*(keys or [locale.say("otherwise")]), *cells))
        for keys, cells in rows
    )
    return sum(width + 1 for width in widths) <= most_columns * _CHARACTERS_PER_COLUMN


def heads_its_table(step: Step, table: Table, calculation: Calculation) -> bool:
    """Whether the step's label can replace a key's heading that is lacking or only repeats an input's."""
    heading = table.columns[0].heading
    repeated = heading is None or any(heading == entry.label for entry in calculation.inputs)
    return step.label is not None and table.key_count == 1 and (repeated or heading == step.label)


def _names_read(value: Value) -> Iterator[str]:
    for formula in find_all(value, Expr):
        yield from (str(part.value) for part in formula.parts() if part.op in REFERENCES)
