"""What `check` says about a table, whether a game or the table alone shows the fault."""

from collections.abc import Sequence

from regelwerk.checks.coverage import Gap, common, on_grid
from regelwerk.diagnostics import Diagnostic, error, warning
from regelwerk.language.locale import Locale
from regelwerk.model.formula import Number
from regelwerk.model.table import Row, Table

# No hint suggests `otherwise`: it would also swallow the games between two rows, and score them wrongly.
_OR_IMPOSSIBLE = "\nIf such a game cannot happen, rule it out with `range` or `require`."


def table_name(table: Table, locale: Locale) -> str:
    title = table.title or table.columns[-1].heading
    return f"“{locale.plain(title)}”" if title else f"`{table.id.partition('.')[0]}`"


def keys_in_words(table: Table, numbers: Sequence[Number], locale: Locale) -> str:
    """Such as `“Chests” is 3`, or for a key without a label `the value is 3`."""
    keys = table.keys_as_shown(numbers)
    labels = (f"“{locale.plain(one.heading)}”" if one.heading else "the value" for one in table.columns)
    if len(keys) == 2 and table.columns[0].heading == table.columns[1].heading:
        return f"{next(labels)} is {_keys(keys, locale)}"
    return " and ".join(f"{label} is {locale.show(key)}" for label, key in zip(labels, keys, strict=False))


def gap_message(table: Table, gap: Gap, step: Number | None, locale: Locale, proof: str = "") -> Diagnostic:
    """Only multiples of `step` are meant; without one, decimals too."""
    span = (on_grid(gap.span, step) if step else None) or gap.span
    row = gap.above or gap.below
    assert row
    hint = "Add a row, or widen one."
    if gap.above is None:
        missing = f"anything {'above' if gap.span.low_excluded else 'from'} {locale.show(gap.span.low)}"
        hint = f"Add a row, or leave the last one open with `+` if it holds there too.{_OR_IMPOSSIBLE}"
    elif gap.below is None:
        missing = f"anything {'below' if gap.span.high_excluded else 'up to'} {locale.show(gap.span.high)}"
        hint = f"Add a row, or open the first one with `up to` if it holds there too.{_OR_IMPOSSIBLE}"
    elif span.low_excluded or span.high_excluded:
        missing = f"what lies between {locale.show(span.low)} and {locale.show(span.high)}"
        if gap.has_only_decimals:
            hint = "Round the value with round(…), floor(…) or ceil(…), as the rules say."
    else:
        missing = locale.range(span)
    return error(
        "table-gap", row.place, f"No row of {table_name(table, locale)} covers {missing}.{proof}", hint
    )


def missing_row_message(table: Table, keys: Sequence[Number], locale: Locale, proof: str) -> Diagnostic:
    message = (
        f"No row of {table_name(table, locale)} covers {_keys(table.keys_as_shown(keys), locale)}.{proof}"
    )
    hint = f"Add the row.{_OR_IMPOSSIBLE}"
    return error("table-gap", table.place, message, hint)


def overlap_message(table: Table, rows: Sequence[Row], locale: Locale, proof: str = "") -> Diagnostic:
    first, second = sorted(rows, key=lambda row: row.place)
    shared = _keys([common(one, other) for one, other in zip(first.keys, second.keys, strict=True)], locale)
    both = f"{_keys(first.keys, locale)} and {_keys(second.keys, locale)}"
    message = f"{shared} is in two rows of {table_name(table, locale)}: {both}.{proof}"
    hint = "Narrow one of them. If the source has it this way, say in a `ruling` which row holds."
    if first.keys[-1].high is None and second.keys[-1].high is None:
        hint = "If the highest row that is reached counts, write `thresholds: yes` beside the rows."
    return error("table-overlap", second.place, message, hint)


def unreached_message(table: Table, row: Row, locale: Locale, what: str = "legal game") -> Diagnostic:
    message = f"No {what} reaches the row {_keys(row.keys, locale)} of {table_name(table, locale)}."
    hint = "Look for a mistake in this row or in what leads to it. If there is none, delete the row."
    return warning("unreached-row", row.place, message, hint)


def _keys(keys: Sequence[object], locale: Locale) -> str:
    return " : ".join(map(locale.show, keys))
