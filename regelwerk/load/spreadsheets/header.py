"""Finding the columns of a results sheet by their headings, in any language and order."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from regelwerk.diagnostics import InputError, closest
from regelwerk.language.locale import Locale
from regelwerk.load.spreadsheets.rows import Worksheet, WorksheetRow
from regelwerk.model.sides import TWO_SIDES
from regelwerk.model.tournament import Ranking

# A side and an input's name. The sheet's own columns have names that no input can have.
ColumnKey: TypeAlias = tuple[str, str]
ROUND: ColumnKey = ("", "#round")
PLAYER = "#player"


@dataclass(frozen=True)
class Header:
    """`columns` says where each stands, and `headings` what this sheet calls it."""

    columns: Mapping[ColumnKey, int]
    headings: Mapping[ColumnKey, str]
    width: int


def headings(ranking: Ranking | None, locale: Locale) -> dict[ColumnKey, str]:
    """In the order of an empty sheet."""
    named = {PLAYER: locale.say("sheet.player")}
    named |= {column.name: locale.plain(column.heading) for column in (ranking.columns if ranking else ())}
    pairs = {(side, name): f"{words} {side.upper()}" for name, words in named.items() for side in TWO_SIDES}
    return {ROUND: locale.say("sheet.round"), **pairs}


class HeaderFinder:
    def __init__(self, ranking: Ranking, locales: Iterable[Locale]) -> None:
        self.languages = [headings(ranking, locale) for locale in locales]
        self.keys = {_folded(words): key for known in self.languages for key, words in known.items()}

    def resembles(self, row: WorksheetRow) -> bool:
        return len({self.keys.get(_folded(cell.text)) for cell in row.cells} - {None}) >= 3

    def with_header(self, worksheets: Iterable[Worksheet]) -> list[Worksheet]:
        return [worksheet for worksheet in worksheets if any(map(self.resembles, worksheet.rows))]

    def read(self, row: WorksheetRow) -> Header:
        """Raises InputError for each column that is missing or doubled."""
        columns: dict[ColumnKey, int] = {}
        problems = []
        for index, cell in enumerate(row.cells):
            if (key := self.keys.get(_folded(cell.text))) and columns.setdefault(key, index) != index:
                message = f"There are two columns `{cell.text}`."
                problems.append(row.error("repeated-column", index, message, "Rename one of them."))
        written = {_folded(cell.text) for cell in row.cells}
        expected = max(self.languages, key=lambda known: len(written & set(map(_folded, known.values()))))
        others = [cell.text for index, cell in enumerate(row.cells) if index not in columns.values()]
        for key, words in expected.items():
            if key not in columns:
                nearest = closest(words, others)
                hint = f"Is it `{nearest}`? Then rename that." if nearest else "Add it."
                message = f"The column `{words}` is missing."
                problems.append(row.error("missing-column", None, message, hint))
        if problems:
            raise InputError(*problems)
        return Header(columns, {key: row[index].text for key, index in columns.items()}, len(row.cells))


def _folded(heading: str) -> str:
    return re.sub(r"[\s_.:()\-]+", "", heading.casefold())
