"""`otherwise` is meant for what lies outside the rows, but it also takes 9.6 between `0-9` and `10-24`."""

from collections.abc import Iterator
from dataclasses import replace

from regelwerk.checks.coverage import Gap, gap_around, inner_gaps
from regelwerk.checks.proof.faults import Fault
from regelwerk.checks.proof.rewriting import rewritten
from regelwerk.checks.proof.search import prove, tables_read
from regelwerk.model.calculation import Calculation
from regelwerk.model.table import Row, Table


def games_between_rows(calculation: Calculation) -> Iterator[Fault]:
    """They are the faults of a copy in which `otherwise` covers everything else."""
    strict = {
        table.place: _without_otherwise(table)
        for table in tables_read(calculation)
        if table.otherwise and table.key_count == 1 and any(map(_is_seam, inner_gaps(table)))
    }
    if strict:
        copy = rewritten(calculation, Table, lambda table: strict.get(table.place, table))
        every_row = {row.place for table in tables_read(copy) for row in table.rows}
        faults = prove(copy, every_row).faults
        yield from (fault for fault in faults if fault.gap and fault.table and fault.table.place in strict)


def _is_seam(gap: Gap) -> bool:
    """Between two single numbers, `otherwise` may well be meant."""
    spans = [row.keys[0] for row in (gap.below, gap.above) if row]
    return len(spans) == 2 and gap.has_only_decimals and any(span.low != span.high for span in spans)


def _without_otherwise(table: Table) -> Table:
    assert table.otherwise
    ends = [end for row in table.rows for end in (row.keys[0].low, row.keys[0].high) if end is not None]
    outer = [
        gap_around(table, key) for key in (min(ends) - 1, max(ends) + 1) if not table.rows_holding([key])
    ]
    covered = (gap for gap in (*inner_gaps(table), *outer) if not _is_seam(gap))
    added = (Row((gap.span,), table.otherwise, place=table.place) for gap in covered)
    return replace(table, rows=(*table.rows, *added), otherwise=None)
