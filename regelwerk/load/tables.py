"""Tables: rows by one range, by two, or only to be read."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from regelwerk import limits
from regelwerk.diagnostics import InputError, error, warning
from regelwerk.language.numbers import is_numeral
from regelwerk.load.choice_rows import read_option_key
from regelwerk.load.dice_notation import parse_dice
from regelwerk.load.figures import read_range
from regelwerk.load.grid_tables import read_grid_table
from regelwerk.load.row_keys import as_thresholds, fitting_dice, split_key
from regelwerk.load.scope import Scope
from regelwerk.load.texts import is_text, optional_text, read_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.dice import Dice
from regelwerk.model.table import Cell, Column, Options, Row, Table

# Each key that gives a table its rows, with the keys that cannot stand beside it.
_FOREIGN_KEYS = {"rows": ("ranges",), "pasted": ("columns", "otherwise"), "file": ("columns", "otherwise")}


def define_tables(parent: Node, scope: Scope) -> None:
    scope.tables.define(parent.entries_of("tables"), lambda name, node: read_table(name, node, scope))


def read_table_block(node: Node, scope: Scope) -> Table:
    """The table itself, or the id of one under `tables`."""
    return read_table(f"{scope.owner}.table", node, scope) if node.kind == "map" else named_table(node, scope)


def named_table(node: Node, scope: Scope) -> Table:
    if (table := scope.tables.get(node.text)) is None:
        hint = f"Add it under `tables` in `{scope.owner}`."
        raise scope.unknown("table", node.text, scope.tables.names(), node.place, hint)
    return table


def report_unused_tables(scope: Scope) -> None:
    for name, node in scope.tables.nodes.items():
        if name not in scope.tables.used:
            hint = f"Show it with `- table: {name}`, look something up in it, or delete it."
            scope.report.diagnostics.append(
                warning("unused-table", node.head, f"Nothing uses the table `{name}`.", hint)
            )


def read_table(name: str, node: Node, scope: Scope, options: Sequence[Options] = ()) -> Table:
    """`node` is one of `tables`, a block's table, or a step with rows of its own and `options` by key."""
    dice = _dice(node.get("dice"), scope)
    if _source_of_rows(node) == "rows":
        table = _read_rows(name, node, dice, scope, options)
    else:
        table = read_grid_table(name, node, dice, scope)
    if not table.reachable_rows:
        raise InputError(error("row-shape", table.place, "No row can be rolled.", "Give the rows ranges."))
    return replace(table, rows=as_thresholds(table.rows)) if node.answer_of("thresholds") else table


def _read_rows(name: str, node: Node, dice: Dice | None, scope: Scope, options: Sequence[Options]) -> Table:
    written = list(_written_rows(node["rows"], dice))
    if len(written) > limits.TABLE_ROWS:
        raise node.key_fault(
            "table-too-large", f"This has more than {limits.TABLE_ROWS} rows.", "Merge rows."
        )
    key_count = len(written[0][0])
    if dice and key_count:
        dice = fitting_dice(dice, [keys for keys, _ in written], "otherwise" in node, scope)
    columns = [Column(key, read_text(heading, scope)) for key, heading in node.entries_of("columns").items()]
    if columns and len(columns) <= key_count:
        raise node["columns"].key_fault(
            "row-shape", "The result has no column.", "Name the keys, then the results."
        )
    width = len(columns) - key_count if columns else len(written[0][1].items) or 1

    def cells(result: Node) -> tuple[Cell, ...]:
        entries = result.items if result.kind == "list" else [result]
        if len(entries) != width:
            message = f"This row has {len(entries)} cells where {width} are needed."
            raise result.fault(
                "row-shape", message, "Give each column a cell. A text with a comma needs quotes."
            )
        return tuple(_cell(entry, scope, numeric=key_count > 0) for entry in entries)

    def row(entry: tuple[list[Node], Node]) -> Row:
        keys, result = entry
        if len(keys) != key_count:
            raise result.key_fault(
                "row-shape", "This row has another number of keys than the first.", "Match them."
            )
        spans = (
            read_option_key(key, known, scope) if known else read_range(key, scope, dice)
            for key, known in zip(keys, [*options, None, None], strict=False)
        )
        return Row(tuple(spans), cells(result), place=result.head)

    rows = scope.each(written, row)
    columns = columns or [Column(str(index), None) for index in range(key_count + width)]
    otherwise = cells(node["otherwise"]) if "otherwise" in node else None
    title = optional_text(node, "title", scope)
    return Table(name, title, tuple(columns), key_count, rows, otherwise, dice, place=node["rows"].head)


def _source_of_rows(node: Node) -> str:
    given = [key for key in _FOREIGN_KEYS if key in node]
    if not given:
        hint = "Add `rows:`, a Markdown table under `pasted:`, or a CSV file under `file:`."
        raise node.key_fault("missing-key", "`rows` is missing.", hint)
    for key in (*given[1:], *_FOREIGN_KEYS[given[0]]):
        if key in node:
            raise node[key].key_fault("row-shape", f"`{key}` does not go with `{given[0]}`.", "Remove it.")
    return given[0]


def _written_rows(rows: Node, dice: Dice | None) -> Iterator[tuple[list[Node], Node]]:
    yield from (([], row) for row in rows.items)
    for result in rows.entries.values():
        assert result.key
        if result.entries and not is_text(result):
            yield from (([result.key, inner.key], inner) for inner in result.entries.values() if inner.key)
        else:
            yield split_key(result.key, dice), result


def _cell(node: Node, scope: Scope, numeric: bool) -> Cell:
    if node.is_empty or not is_text(node):
        raise node.key_fault("row-shape", "A number or a text is needed here.", "Write it like `1-5: 2`.")
    if is_numeral(node.text) and (numeric or (node.bare and node.text[0] not in "+0")):
        return node.number()
    if numeric and node.bare and scope.figures.node(node.text):
        node = replace(node, text=f"{{{node.text}}}")
    return read_text(node, scope)


def _dice(node: Node | None, scope: Scope) -> Dice | None:
    if node is None:
        return None
    figure = scope.figures.get(node.text.strip("{}"))
    if dice := figure.dice if figure else parse_dice(node.text):
        return dice
    hint = "Write it like 1W6, 2D6+1, D66 or W100, or name a figure that is such a roll."
    raise node.fault("bad-dice", f"`{node.text}` cannot be read as a roll.", hint)
