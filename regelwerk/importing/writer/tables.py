"""A table as a block. Ranges and dice are left to be read as such, so that `check` finds their gaps."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise

from regelwerk import limits
from regelwerk.importing.document import Table
from regelwerk.importing.writer.markup import LINE_BREAK
from regelwerk.importing.writer.texts import TextWriter
from regelwerk.importing.writer.yaml_text import Value
from regelwerk.language.numbers import NotationError
from regelwerk.load.dice_notation import parse_dice
from regelwerk.load.notation import parse_range
from regelwerk.model.dice import Dice
from regelwerk.model.table import Range

_DICE = r"(?:[1-9][0-9]?)?[WwDd](?:[1-9][0-9]{0,3}\b|%|F\b)"
_ROLL = re.compile(rf"(?<![\w+-]){_DICE}(?: ?[-+–−] ?(?:{_DICE}|[0-9]+\b))*")
# Two ten-sided dice show 100 as 00.
_HUNDRED = re.compile(r"(?<![0-9.,:])00$")
_WIDEST_ALIGNED_CELL = 30


def table_entries(table: Table, writer: TextWriter) -> Iterator[Value]:
    def cell(markup: str) -> str:
        return markup.replace("|", "\\|").replace(LINE_BREAK, "<br>")

    headings = [cell(writer.title(one, table.origin)) for one in table.headings] or [""] * len(table.rows[0])
    rows = [[cell(writer.text(one, table.origin, starts_lines=False)) for one in row] for row in table.rows]
    rows = [row for row in rows if any(row)] or ([["-"] * len(headings)] if any(headings) else [])
    title = writer.title(table.title, table.origin)
    keys = _range_keys(headings, rows, table, writer) if rows else {}
    if len(rows) > limits.TABLE_ROWS:
        writer.notes.guessed(
            table.origin, f"This table is split, as it has more than {limits.TABLE_ROWS} rows."
        )
        keys = {"ranges": False}
    for start in range(0, len(rows), limits.TABLE_ROWS):
        pasted = _pasted(headings, rows[start : start + limits.TABLE_ROWS])
        yield {"table": {**({"title": title} if title else {}), **keys, "pasted": pasted}}


def _pasted(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> str:
    widths = [max(3, *map(len, column)) for column in zip(headings, *rows, strict=True)]
    widths = [width if width <= _WIDEST_ALIGNED_CELL else 3 for width in widths]
    lines = (headings, ["-" * width for width in widths], *rows)
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)


def _range_keys(
    headings: Sequence[str], rows: Sequence[Sequence[str]], table: Table, writer: TextWriter
) -> dict[str, Value]:
    """`ranges: no` for a column that only resembles ranges, and `dice` for a heading such as “Roll (d6)”."""
    rolls = _ROLL.findall(headings[0]) or ["d100"] * bool(_HUNDRED.search(rows[-1][0]))
    is_modified = re.search(r"[+×*]|[-–] ?[0-9]", _ROLL.sub("", headings[0]))
    dice = parse_dice(headings[0]) or (parse_dice(rolls[0]) if len(rolls) == 1 and not is_modified else None)
    firsts = [row[0].replace("**", "") for row in rows]
    spans = [_range(first, dice) for first in firsts]
    is_subheading = [
        bool(row[0])
        and not span
        and not any(row[1:])
        and (len(row) > 2 or re.fullmatch(r"\*\*[^*]+\*\*", row[0]))
        and row is not rows[-1]
        for row, span in zip(rows, spans, strict=True)
    ]
    body = [(row, span) for row, span, heads in zip(rows, spans, is_subheading, strict=True) if not heads]
    known = [span for _, span in body if span]
    if (
        len(headings) < 2
        or len(known) * 2 <= len(body)
        or not (dice or any(span.low != span.high for span in known))
    ):
        return {}
    starts = [float("-inf") if span.low is None else span.low + span.low_excluded / 2 for span in known]
    is_in_order = all(a < b for a, b in pairwise(starts)) or all(a > b for a, b in pairwise(starts))
    odd = next((row[0] for row, span in body if not span or not any(row[1:])), None)
    if odd is not None:
        why = f"its row `{odd[:40]}` is no range with a result"
    elif not dice and "%" in "".join(firsts):
        why = "its numbers are percentages"
    elif sum(span.low is None for span in known) > 1:
        why = "several of its rows name only an upper end"
    elif is_in_order and len(known) > 1 and all(span.high is None for span in known):
        writer.notes.guessed(table.origin, "The rows of this table are taken as thresholds.")
        return {"thresholds": True}
    elif not is_in_order and (
        any(is_subheading) or (not dice and sum(span.low != span.high for span in known) * 2 < len(known))
    ):
        why = "its numbers start over"
    elif dice and not parse_dice(headings[0]):
        writer.notes.guessed(table.origin, f"This table is taken to be rolled with {rolls[0]}.")
        return {"dice": rolls[0]}
    else:
        return {}
    writer.notes.guessed(table.origin, f"This table is not checked for gaps, as {why}.")
    return {"ranges": False}


def _range(written: str, dice: Dice | None) -> Range | None:
    """A range that runs backwards is the source's fault, and `check` should see it."""
    try:
        return parse_range(written, dice)
    except NotationError as fault:
        is_faulty = fault.code == "backwards-range" and not _HUNDRED.search(written)
        return Range(first := int(re.findall("[0-9]+", written)[0]), first + 1) if is_faulty else None
