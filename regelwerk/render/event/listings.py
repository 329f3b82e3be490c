"""Standings and pairings as tables: for the terminal, a spreadsheet and the wall."""

import csv
import io
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from regelwerk.language.locale import Locale
from regelwerk.model.formula import Number
from regelwerk.model.results import Pairing, Standing
from regelwerk.model.sides import TWO_SIDES
from regelwerk.model.tournament import Ranking

ListingCell: TypeAlias = str | Number
_FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass(frozen=True)
class Listing:
    """`names` are the columns that hold players; the others hold numbers."""

    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[ListingCell, ...], ...]
    names: tuple[int, ...]
    note: str = ""


def standings_listing(
    standings: Sequence[Standing], rounds: int, ranking: Ranking, locale: Locale
) -> Listing:
    labels = [locale.plain(tie_break.label) for tie_break in ranking.order]
    return Listing(
        locale.say("standings.title", round=rounds) if rounds else locale.say("standings.empty"),
        (*map(locale.say, ("standings.rank", "sheet.player", "standings.games")), *labels),
        tuple((one.rank, one.player, one.games, *one.figures) for one in standings),
        names=(1,),
        note=locale.say("standings.order", order=", ".join(labels)),
    )


def pairing_listing(pairing: Pairing, locale: Locale) -> Listing:
    rows: list[tuple[ListingCell, ...]] = [(table, *pair) for table, pair in enumerate(pairing.pairs, 1)]
    if pairing.bye:
        rows.append(("", pairing.bye, locale.say("sheet.bye")))
    return Listing(
        locale.say("pairing.title", round=pairing.round),
        (locale.say("sheet.table"), *(f"{locale.say('sheet.player')} {side.upper()}" for side in TWO_SIDES)),
        tuple(rows),
        names=(1, 2),
    )


def as_text(listing: Listing, locale: Locale) -> str:
    rows = [listing.headings, *([locale.show(entry) for entry in row] for row in listing.rows)]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        room = " " * (widths[column] - _width(text))
        return text + room if column in listing.names else room + text

    lines = ("  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows)
    return "\n".join([listing.title, "", *lines])


def as_csv(rows: Iterable[Sequence[ListingCell]], locale: Locale) -> bytes:
    """As Excel opens it with a double click where this language is spoken. No text becomes a formula."""

    def cell(entry: ListingCell) -> str:
        if isinstance(entry, str):
            return f"'{entry}" if entry.startswith(_FORMULA_STARTS) else entry
        return locale.number(entry).replace("−", "-").removesuffix("…")

    written = io.StringIO()
    writer = csv.writer(written, delimiter=";" if locale.wording("decimal_mark") == "," else ",")
    writer.writerows(map(cell, row) for row in rows)
    return written.getvalue().encode("utf-8-sig")


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)
