"""Warnings about the tabs and columns of a results sheet that are not counted."""

from collections.abc import Iterator, Sequence

from regelwerk.diagnostics import Diagnostic, Place, closest, warning
from regelwerk.language.numbers import is_numeral
from regelwerk.load.spreadsheets.header import Header
from regelwerk.load.spreadsheets.rows import Worksheet, WorksheetRow


def count_numerals(row: WorksheetRow) -> int:
    return sum(is_numeral(cell.text) for cell in row.cells)


def tab_left_out(tab: Worksheet) -> Iterator[Diagnostic]:
    """For a tab that is hidden or has no headings, if any of its rows could be a game."""
    rows = (row for row in tab.rows if count_numerals(row) and sum(bool(one.text) for one in row.cells) > 2)
    if (row := next(rows, None)) and tab.is_hidden:
        hint = "If its games belong to the event, make the tab visible."
        yield warning("tab-left-out", Place(row.file), "This tab is hidden, and left out.", hint)
    elif row:
        hint = "If it holds games, copy the row of headings above them."
        yield row.warning("tab-left-out", "This tab has no headings, and is left out.", hint)


def columns_left_out(
    header: Header, rows: Sequence[WorksheetRow], known: Sequence[str], notes: Sequence[str]
) -> Iterator[Diagnostic]:
    """Each unknown column with an entry, unless its heading says that it is for notes."""
    used = set(header.columns.values())
    filled = {index for row in rows for index, cell in enumerate(row.cells) if cell.text} - used
    for index in sorted(filled):
        heading = header.row[index].text
        if heading.lower().rstrip(".:") not in notes:
            message = f"The column {f'`{heading[:40]}`' if heading else index + 1} is not counted."
            nearest = closest(heading, [one for one in known if one not in header.headings.values()])
            hint = (
                f"If it means `{nearest}`, rename it."
                if nearest
                else f"For notes, head it `{notes[0].title()}`."
            )
            yield header.row.warning("column-left-out", message, hint)
