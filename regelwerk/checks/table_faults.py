"""What `check` says about a table, whether a game or the table alone shows the fault."""

from collections.abc import Sequence

from regelwerk.calc.voice import Voice
from regelwerk.checks.coverage import Gap, common, on_grid
from regelwerk.diagnostics import Diagnostic, error, warning
from regelwerk.model.formula import Number
from regelwerk.model.table import Range, Row, Table


def table_name(table: Table, voice: Voice) -> str:
    title = table.title or table.columns[-1].heading
    return f"“{voice.plain(title)}”" if title else f"`{table.id.partition('.')[0]}`"


def keys_in_words(table: Table, keys: Sequence[Number | Range], voice: Voice) -> str:
    """Such as `“Chests” is 3`, or for a key without a label `the value is 3`."""
    labels = (f"“{voice.plain(one.heading)}”" if one.heading else "the value" for one in table.columns)
    if len(keys) == 2 and table.columns[0].heading == table.columns[1].heading:
        return f"{next(labels)} is {_keys(keys, voice)}"
    return " and ".join(f"{label} is {voice.show(key)}" for label, key in zip(labels, keys, strict=False))


def gap_message(table: Table, gap: Gap, step: Number | None, voice: Voice, proof: str = "") -> Diagnostic:
    """Only multiples of `step` are meant; without one, decimals too."""
    span = (on_grid(gap.span, step) if step else None) or gap.span
    row = gap.above or gap.below
    assert row
    hint = "Add a row, or widen one."
    if gap.above is None:
        missing = f"anything {'above' if gap.span.low_excluded else 'from'} {voice.show(gap.span.low)}"
        hint = (
            "Add a row, leave the last one open with `+`, or rule such games out with `range` or `require`."
        )
    elif gap.below is None:
        missing = f"anything {'below' if gap.span.high_excluded else 'up to'} {voice.show(gap.span.high)}"
        hint = "Add a row, cover the rest with `otherwise`, or rule such games out with `range` or `require`."
    elif span.low_excluded or span.high_excluded:
        missing = f"what lies between {voice.show(span.low)} and {voice.show(span.high)}"
        if gap.has_only_decimals:
            hint = "Round the value with round(…), floor(…) or ceil(…), as the rules say."
    else:
        missing = voice.range(span)
    return error(
        "table-gap", row.place, f"No row of {table_name(table, voice)} covers {missing}.{proof}", hint
    )


def missing_pair_message(table: Table, keys: Sequence[Number], voice: Voice, proof: str) -> Diagnostic:
    message = f"No row of {table_name(table, voice)} covers {_keys(keys, voice)}.{proof}"
    hint = "Add the row, or rule such games out with `range`, `at_most` or `require`."
    return error("table-gap", table.place, message, hint)


def overlap_message(table: Table, rows: Sequence[Row], voice: Voice, proof: str = "") -> Diagnostic:
    first, second = sorted(rows, key=lambda row: row.place)
    shared = _keys([common(one, other) for one, other in zip(first.keys, second.keys, strict=True)], voice)
    both = f"{_keys(first.keys, voice)} and {_keys(second.keys, voice)}"
    message = f"{shared} is in two rows of {table_name(table, voice)}: {both}.{proof}"
    hint = "Narrow one of them. If the source has it this way, say in a `ruling` which row holds."
    return error("table-overlap", second.place, message, hint)


def unreached_message(table: Table, row: Row, voice: Voice, what: str = "legal game") -> Diagnostic:
    message = f"No {what} reaches the row {_keys(row.keys, voice)} of {table_name(table, voice)}."
    hint = "Look for a slip in this row or in what leads to it. If there is none, delete the row."
    return warning("unreached-row", row.place, message, hint)


def _keys(keys: Sequence[Number | Range], voice: Voice) -> str:
    return " : ".join(map(voice.show, keys))
