"""Finding the columns of a results sheet by their headings, in any language and order."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import TypeAlias

from regelwerk.diagnostics import InputError, closest, error
from regelwerk.language.locale import Locale
from regelwerk.load.spreadsheets.rows import WorksheetRow
from regelwerk.model.formula import SIDES
from regelwerk.model.tournament import Ranking

# A side and an input's name. The sheet's own columns have names that no input can have.
Key: TypeAlias = tuple[str, str]
ROUND: Key = ("", "#round")
PLAYER = "#player"


@dataclass(frozen=True)
class Header:
    """`columns` says where each stands, and `headings` what this sheet calls it."""

    columns: Mapping[Key, int]
    headings: Mapping[Key, str]
    width: int


def headings(ranking: Ranking | None, locale: Locale) -> dict[Key, str]:
    """In the order of an empty sheet."""
    named = {PLAYER: locale.say("sheet.player")}
    named |= {column.name: locale.plain(column.heading) for column in (ranking.columns if ranking else ())}
    pairs = {(side, name): f"{words} {side.upper()}" for name, words in named.items() for side in SIDES}
    return {ROUND: locale.say("sheet.round"), **pairs}


class HeaderFinder:
    def __init__(self, ranking: Ranking, locales: Iterable[Locale]) -> None:
        self.languages = [headings(ranking, locale) for locale in locales]
        self.keys = {_folded(words): key for known in self.languages for key, words in known.items()}

    def resembles(self, row: WorksheetRow) -> bool:
        return len({self.keys.get(_folded(cell.text)) for cell in row.cells} - {None}) >= 3

    def read(self, row: WorksheetRow) -> Header:
        """Raises InputError for each column that is missing or doubled."""
        columns: dict[Key, int] = {}
        problems = []
        for index, cell in enumerate(row.cells):
            if (key := self.keys.get(_folded(cell.text))) and columns.setdefault(key, index) != index:
                message = f"Row {row.number}: There are two columns `{cell.text}`."
                problems.append(error("repeated-column", row.place(index), message, "Rename one of them."))
        written = {_folded(cell.text) for cell in row.cells}
        expected = max(self.languages, key=lambda known: len(written & set(map(_folded, known.values()))))
        others = [cell.text for index, cell in enumerate(row.cells) if index not in columns.values()]
        for key, words in expected.items():
            if key not in columns:
                nearest = closest(words, others)
                hint = f"Is it `{nearest}`? Then rename that." if nearest else "Add it."
                message = f"Row {row.number}: The column `{words}` is missing."
                problems.append(error("missing-column", row.place(), message, hint))
        if problems:
            raise InputError(*problems)
        return Header(columns, {key: row[index].text for key, index in columns.items()}, len(row.cells))


def _folded(heading: str) -> str:
    return re.sub(r"[\s_.:()\-]+", "", heading.casefold())
