"""The optional cells of a row: the table, and each player's status, penalty and extra points."""

import re
from contextlib import suppress

from regelwerk import limits
from regelwerk.diagnostics import Diagnostic
from regelwerk.language.numbers import NotationError, format_number, parse_number
from regelwerk.load.spreadsheets.header import Header
from regelwerk.load.spreadsheets.players import BLANK_CELLS
from regelwerk.load.spreadsheets.rows import WorksheetRow
from regelwerk.model.formula import Number
from regelwerk.model.library import Library
from regelwerk.model.results import STATUSES, Seat, Status
from regelwerk.model.tournament import Ranking
from regelwerk.tournament.sheet_columns import PENALTY, STATUS, ColumnKey, sheet_words


class SeatReader:
    """What it cannot read gets a warning and no error, since a sheet may use such a column for notes."""

    def __init__(self, library: Library, ranking: Ranking, problems: list[Diagnostic]) -> None:
        self.ranking, self.problems = ranking, problems
        self.statuses = {word: one for one in STATUSES for word in sheet_words(library, f"sheet.{one}")}

    def read(self, row: WorksheetRow, header: Header, side: str) -> Seat:
        penalty = self._number(row, header, (side, PENALTY))
        if penalty < 0:
            message = (
                f"`{header.headings[side, PENALTY]}` is negative. {format_number(-penalty)} is taken off."
            )
            self.problems.append(row.warning("negative-penalty", message, "Write it without the minus."))
        extras = {one.name: self._number(row, header, (side, one.name)) for one in self.ranking.extra_points}
        return Seat(self._status(row, header, (side, STATUS)), max(penalty, -penalty), extras)

    def _status(self, row: WorksheetRow, header: Header, key: ColumnKey) -> Status | None:
        written = optional_cell(row, header, key)
        status = self.statuses.get(written.lower().replace("-", " ").rstrip("."))
        if written and not status:
            message = f"`{written[:40]}` under `{header.headings[key]}` is not a status, and changes nothing."
            hint = f"Write one of these, or leave it empty: {', '.join(self.statuses)}."
            self.problems.append(row.warning("unknown-status", message, hint))
        return status

    def _number(self, row: WorksheetRow, header: Header, key: ColumnKey) -> Number:
        if written := optional_cell(row, header, key):
            with suppress(NotationError):
                return parse_number(written)
            message = f"`{written[:40]}` under `{header.headings[key]}` is not a number, and is not counted."
            self.problems.append(row.warning("cell-left-out", message, "Write the points alone, such as 2."))
        return 0


def optional_cell(row: WorksheetRow, header: Header, key: ColumnKey) -> str:
    text = row[header.columns[key]].text if key in header.columns else ""
    return "" if text in BLANK_CELLS else text


def table_number(written: str) -> int | None:
    """Such as `3` or `Tisch 3`."""
    found = re.fullmatch(r"(?:[^\W\d]+ )?0*([1-9][0-9]{0,3})(?:[.,]0*)?", written)
    return int(found[1]) if found and int(found[1]) <= limits.EVENT_PLAYERS else None
