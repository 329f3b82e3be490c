"""The columns of a results sheet, for whoever reads or writes one."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from regelwerk.language.locale import Locale
from regelwerk.model.library import Library
from regelwerk.model.sides import TWO_SIDES
from regelwerk.model.tournament import Ranking

# A side and the name of an input or of extra points. The sheet's own columns start with `#`.
ColumnKey: TypeAlias = tuple[str, str]
ROUND: ColumnKey = ("", "#round")
TABLE: ColumnKey = ("", "#table")
WINNER: ColumnKey = ("", "#winner")
PLAYER, PENALTY, STATUS = "#player", "#penalty", "#status"
# Those of a list of players. The wording has their headings under `sign_up.`.
SIGN_UP_COLUMNS = ("name", "first_name", "last_name", "nickname", "club", "table")


def required_headings(ranking: Ranking, locale: Locale) -> dict[ColumnKey, str]:
    named = {PLAYER: locale.say("sheet.player")}
    named |= {column.name: locale.plain(column.heading) for column in ranking.columns}
    return {ROUND: locale.say("sheet.round"), **_for_both_sides(named)}


def all_headings(ranking: Ranking, locale: Locale) -> dict[ColumnKey, str]:
    """In the order of an empty sheet. The optional columns are last, so that rows without them fit too."""
    required = required_headings(ranking, locale)
    named = {extra.name: locale.plain(extra.heading) for extra in ranking.extra_points}
    named |= {PENALTY: locale.say("sheet.penalty"), STATUS: locale.say("sheet.status")}
    optional = {WINNER: locale.say("sheet.winner")} if ranking.is_default else {}
    optional |= {TABLE: locale.say("sheet.table"), **_for_both_sides(named)}
    headings = dict(required)
    for key, words in optional.items():
        if words.casefold() not in map(str.casefold, headings.values()):
            headings[key] = words
    return headings


def known_headings(ranking: Ranking, locales: Iterable[Locale]) -> Iterator[tuple[str, ColumnKey]]:
    """Where two are alike the later one counts, so a book's own column wins over the sheet's."""
    locales = list(locales)
    for column in ranking.columns:
        for heading in column.other_headings:
            yield from ((words, key) for key, words in _for_both_sides({column.name: heading}).items())
    for headings in (all_headings, required_headings):
        for locale in locales:
            yield from ((words, key) for key, words in headings(ranking, locale).items())


def sheet_locales(library: Library) -> list[Locale]:
    """A sheet is read in every language of the wording, whichever the library has."""
    languages = dict.fromkeys([*library.languages, *library.wording["sheet.round"]])
    return [Locale(library, language) for language in languages]


def sheet_words(library: Library, *keys: str) -> list[str]:
    """In every language and in small letters. One entry of the wording may list several, with commas."""
    lists = (words for key in keys for words in library.wording[key].values())
    return list(dict.fromkeys(word.strip().lower() for words in lists for word in words.split(",")))


def _for_both_sides(named: dict[str, str]) -> dict[ColumnKey, str]:
    return {(side, name): f"{words} {side.upper()}" for name, words in named.items() for side in TWO_SIDES}
