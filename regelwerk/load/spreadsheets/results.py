"""The organiser's results sheet: a header, and below it one game in each row."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from regelwerk.diagnostics import Diagnostic, InputError, Place, error, has_errors, in_order
from regelwerk.language.locale import Locale
from regelwerk.language.numbers import is_numeral
from regelwerk.load.spreadsheets.game_rows import GameRowReader
from regelwerk.load.spreadsheets.header import HeaderFinder
from regelwerk.load.spreadsheets.players import read_names
from regelwerk.load.spreadsheets.round_problems import round_problems
from regelwerk.load.spreadsheets.rows import Worksheet, WorksheetRow, read_worksheets
from regelwerk.model.library import Library
from regelwerk.model.results import Score
from regelwerk.model.tournament import Ranking


@dataclass(frozen=True)
class ResultsSheet:
    """`entrants` are the names of a file that holds nothing but names."""

    scores: tuple[Score, ...] = ()
    entrants: tuple[str, ...] = ()
    warnings: tuple[Diagnostic, ...] = ()


def read_results(path: Path, library: Library, ranking: Ranking, or_names: bool = False) -> ResultsSheet:
    """Raises InputError with every problem of the file."""
    locales, worksheets = _heading_locales(library), read_worksheets(path)
    finder = HeaderFinder(ranking, locales)
    reader = GameRowReader(library, ranking, _words(locales, "sheet.round"))
    entrants: list[str] = []
    if with_header := finder.with_header(worksheets):
        for worksheet in with_header:
            _read_worksheet(worksheet, finder, reader)
        problems = [*reader.problems, *round_problems(reader.game_rows, library), *reader.names.problems()]
    elif or_names and (names := read_names(worksheets, _words(locales, "sheet.player", "sheet.name"))):
        entrants, problems = names
    else:
        hint = f"One row has to read: {'; '.join(finder.languages[0].values())}"
        hint += "\nFor a first round, list the names alone, one in each row." if or_names else ""
        raise InputError(error("no-header", Place(str(path)), "No row holds the columns' headings.", hint))
    if has_errors(problems):
        raise InputError(*in_order(problems))
    return ResultsSheet(tuple(reader.scores), tuple(entrants), tuple(in_order(problems)))


def holds_results(path: Path, library: Library, ranking: Ranking) -> bool:
    """Whether this is a results sheet with more in it than rounds and names, sound or not."""
    try:
        worksheets = HeaderFinder(ranking, _heading_locales(library)).with_header(read_worksheets(path))
    except InputError:
        return False
    return any(_count_numerals(row) > 1 for worksheet in worksheets for row in worksheet.rows)


def _heading_locales(library: Library) -> list[Locale]:
    languages = dict.fromkeys([*library.languages, *library.wording["sheet.round"]])
    return [Locale(library, language) for language in languages]


def _words(locales: Sequence[Locale], *keys: str) -> set[str]:
    return {locale.say(key).casefold() for locale in locales for key in keys}


def _count_numerals(row: WorksheetRow) -> int:
    return sum(is_numeral(cell.text) for cell in row.cells)


def _read_worksheet(worksheet: Worksheet, finder: HeaderFinder, reader: GameRowReader) -> None:
    """What stands above the header is a title. The header may be repeated further down."""
    reader.problems += worksheet.problems
    has_faulty_rounds = has_errors(list(round_problems(reader.game_rows, reader.library)))
    header = None
    for row in worksheet.rows:
        try:
            if finder.resembles(row):
                # If this header is at fault, the rows below it must not be read by the one before.
                header = None
                header = finder.read(row)
            elif header:
                reader.read(row, header, worksheet.delimiter)
            elif _count_numerals(row) > 4 and not (has_faulty_rounds or has_errors(reader.problems)):
                message = "This is above the headings, and left out."
                reader.problems.append(row.warning("row-left-out", message, "Move it down."))
        except InputError as fault:
            reader.problems += fault.diagnostics
