"""Finding the columns of a results sheet by their headings, in any language and order."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from regelwerk.diagnostics import InputError, closest
from regelwerk.language.locale import Locale
from regelwerk.load.spreadsheets.rows import Worksheet, WorksheetRow
from regelwerk.model.tournament import Ranking
from regelwerk.tournament.sheet_columns import ColumnKey, known_headings, required_headings


@dataclass(frozen=True)
class Header:
    """`columns` says where each known column stands, and `headings` what this sheet calls it."""

    columns: Mapping[ColumnKey, int]
    headings: Mapping[ColumnKey, str]
    row: WorksheetRow

    @property
    def width(self) -> int:
        return len(self.row.cells)


class HeaderFinder:
    def __init__(self, ranking: Ranking, locales: Iterable[Locale]) -> None:
        locales = list(locales)
        self.languages = [required_headings(ranking, locale) for locale in locales]
        self.keys = {folded_heading(words): key for words, key in known_headings(ranking, locales)}

    def key_of(self, heading: str) -> ColumnKey | None:
        return self.keys.get(folded_heading(heading))

    def resembles(self, row: WorksheetRow) -> bool:
        return len({self.key_of(cell.text) for cell in row.cells} & self.languages[0].keys()) >= 3

    def has_header(self, worksheet: Worksheet) -> bool:
        return any(map(self.resembles, worksheet.rows))

    def read(self, row: WorksheetRow) -> Header:
        """Raises InputError for each required column that is missing or doubled."""
        columns: dict[ColumnKey, int] = {}
        problems = []
        for index, cell in enumerate(row.cells):
            key = self.key_of(cell.text)
            if key and columns.setdefault(key, index) != index and key in self.languages[0]:
                message = f"There are two columns `{cell.text}`."
                problems.append(row.error("repeated-column", index, message, "Rename one of them."))
        written = {folded_heading(cell.text) for cell in row.cells}
        expected = max(
            self.languages, key=lambda known: len(written & {*map(folded_heading, known.values())})
        )
        others = [cell.text for index, cell in enumerate(row.cells) if index not in columns.values()]
        for key, words in expected.items():
            if key not in columns:
                nearest = closest(words, others)
                hint = f"Is it `{nearest}`? Then rename that." if nearest else "Add it."
                message = f"The column `{words}` is missing."
                problems.append(row.error("missing-column", None, message, hint))
        if problems:
            raise InputError(*problems)
        return Header(columns, {key: row[index].text for key, index in columns.items()}, row)


def folded_heading(heading: str) -> str:
    return re.sub(r"[\s_.:()\-]+", "", heading.casefold())
