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
from regelwerk.render.event.round_facts import ranking_note
from regelwerk.tournament.sheet_columns import PLAYER, ROUND, TABLE, ColumnKey

ListingCell: TypeAlias = str | Number
_FORMULA_STARTS = ("=", "+", "-", "@")


@dataclass(frozen=True)
class Listing:
    """`names` are the columns that hold players; the others hold numbers. `event` is a subtitle."""

    title: str
    headings: tuple[str, ...]
    rows: tuple[tuple[ListingCell, ...], ...]
    names: tuple[int, ...]
    note: str = ""
    event: str = ""


def standings_listing(
    standings: Sequence[Standing], rounds: int, ranking: Ranking, locale: Locale, event: str = ""
) -> Listing:
    def name(one: Standing) -> str:
        return f"{one.player} ({locale.say('sheet.disqualification')})" if one.is_disqualified else one.player

    labels = [locale.plain(tie_break.label) for tie_break in ranking.order]
    return Listing(
        locale.say("standings.title", round=rounds) if rounds else locale.say("standings.empty"),
        (*map(locale.say, ("standings.rank", "sheet.player", "standings.games")), *labels),
        tuple((one.rank, name(one), one.games, *one.figures) for one in standings),
        names=(1,),
        note=ranking_note(ranking, locale),
        event=event,
    )


def pairing_listing(pairing: Pairing, tables: Sequence[int], locale: Locale, event: str = "") -> Listing:
    rows: list[tuple[ListingCell, ...]] = [
        (table, *pair) for table, pair in sorted(zip(tables, pairing.pairs, strict=True))
    ]
    if pairing.bye:
        rows.append(("", pairing.bye, locale.say("sheet.bye")))
    return Listing(
        locale.say("pairing.title", round=pairing.round),
        (locale.say("sheet.table"), *(f"{locale.say('sheet.player')} {side.upper()}" for side in TWO_SIDES)),
        tuple(rows),
        names=(1, 2),
        event=event,
    )


def pairing_rows(
    pairing: Pairing, tables: Sequence[int], columns: Sequence[tuple[ColumnKey | None, str]]
) -> list[Sequence[ListingCell]]:
    """The headings of a results sheet, and below them the round's games without their results."""
    games: list[tuple[ListingCell, tuple[str, ...]]] = [*sorted(zip(tables, pairing.pairs, strict=True))]
    rows: list[Sequence[ListingCell]] = [[heading for _, heading in columns]]
    for table, players in [*games, *([("", (pairing.bye,))] if pairing.bye else [])]:
        cells: dict[ColumnKey | None, ListingCell] = {ROUND: pairing.round, TABLE: table}
        cells |= {(side, PLAYER): player for side, player in zip(TWO_SIDES, players, strict=False)}
        rows.append([cells.get(key, "") for key, _ in columns])
    return rows


def as_text(listing: Listing, locale: Locale) -> str:
    rows = [listing.headings, *([locale.show(entry) for entry in row] for row in listing.rows)]
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def padded(column: int, text: str) -> str:
        room = " " * (widths[column] - _width(text))
        return text + room if column in listing.names else room + text

    lines = ("  ".join(padded(*cell) for cell in enumerate(row)).rstrip() for row in rows)
    return "\n".join([listing.title, *filter(None, [listing.event]), "", *lines])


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
