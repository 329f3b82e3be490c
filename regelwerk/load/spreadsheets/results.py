"""The organiser's results sheet: a header, and below it one game in each row."""

from dataclasses import dataclass
from pathlib import Path

from regelwerk.diagnostics import Diagnostic, InputError, Place, error, has_errors, in_order
from regelwerk.load.spreadsheets.game_rows import GameRow, GameRowReader
from regelwerk.load.spreadsheets.header import Header, HeaderFinder
from regelwerk.load.spreadsheets.left_out import columns_left_out, count_numerals, tab_left_out
from regelwerk.load.spreadsheets.round_problems import round_problems
from regelwerk.load.spreadsheets.rows import Worksheet, WorksheetRow, read_worksheets
from regelwerk.load.spreadsheets.sign_ups import SignUps, listed_sign_ups, t3_sign_ups
from regelwerk.model.library import Library
from regelwerk.model.results import Score
from regelwerk.model.tournament import Ranking
from regelwerk.tournament.rounds import counting_games
from regelwerk.tournament.sheet_columns import TABLE, all_headings, sheet_locales, sheet_words


@dataclass(frozen=True)
class ResultsSheet:
    """`header` is the sheet's last one. A file that only lists players has `sign_ups` instead."""

    scores: tuple[Score, ...] = ()
    game_rows: tuple[GameRow, ...] = ()
    header: Header | None = None
    sign_ups: SignUps | None = None
    warnings: tuple[Diagnostic, ...] = ()

    @property
    def entrants(self) -> tuple[str, ...]:
        return tuple(entrant.name for entrant in self.sign_ups.entrants) if self.sign_ups else ()

    @property
    def unfinished(self) -> list[GameRow]:
        return [game_row for game_row in self.game_rows if not game_row.game.is_finished]


def read_results(path: Path, library: Library, ranking: Ranking, or_names: bool = False) -> ResultsSheet:
    """Raises InputError with every problem of the file."""
    if or_names and (sign_ups := t3_sign_ups(path)):
        return ResultsSheet(sign_ups=sign_ups, warnings=sign_ups.warnings)
    worksheets, finder = read_worksheets(path), HeaderFinder(ranking, sheet_locales(library))
    if counted := [one for one in worksheets if finder.has_header(one) and not one.is_hidden]:
        others = (
            tab for tab in worksheets if tab.delimiter is None and all(tab is not one for one in counted)
        )
        reader = GameRowReader(library, ranking)
        reader.problems += [problem for tab in others for problem in tab_left_out(tab)]
        return _sheet(reader, [_read_worksheet(one, finder, reader) for one in counted][-1])
    if or_names and (sign_ups := listed_sign_ups(worksheets, library)):
        return ResultsSheet(sign_ups=sign_ups, warnings=sign_ups.warnings)
    hint = f"One row has to read: {'; '.join(finder.languages[0].values())}"
    hint += "\nFor a first round, list the names alone, or head their column `Name`." if or_names else ""
    raise InputError(error("no-header", Place(str(path)), "No row holds the columns' headings.", hint))


def holds_results(path: Path, library: Library, ranking: Ranking) -> bool:
    """Whether this is a results sheet with more in it than rounds, tables and names, sound or not."""
    finder = HeaderFinder(ranking, sheet_locales(library))
    try:
        worksheets = list(filter(finder.has_header, read_worksheets(path)))
    except InputError:
        return False
    rows = [row for worksheet in worksheets for row in worksheet.rows]
    has_tables = any(finder.key_of(cell.text) == TABLE for row in rows for cell in row.cells)
    return any(count_numerals(row) > 1 + has_tables for row in rows)


def _sheet(reader: GameRowReader, header: Header | None) -> ResultsSheet:
    problems = [*reader.problems, *round_problems(reader.game_rows, reader.library), *reader.names.problems()]
    if has_errors(problems):
        raise InputError(*in_order(problems))
    rounds = {game.round for game in counting_games([game_row.game for game_row in reader.game_rows])}
    scores = tuple(score for score in reader.scores if score.round in rounds)
    return ResultsSheet(scores, tuple(reader.game_rows), header, None, tuple(in_order(problems)))


def _read_worksheet(worksheet: Worksheet, finder: HeaderFinder, reader: GameRowReader) -> Header | None:
    """What stands above the header is a title. The header may be repeated further down."""
    reader.problems += worksheet.problems
    has_faulty_rounds = has_errors(list(round_problems(reader.game_rows, reader.library)))
    header = None
    sections: list[tuple[Header, list[WorksheetRow]]] = []
    for row in worksheet.rows:
        try:
            if finder.resembles(row):
                # If this header is at fault, the rows below it must not be read by the one before.
                header = None
                header = finder.read(row)
                sections.append((header, []))
            elif header:
                sections[-1][1].append(row)
                reader.read(row, header, worksheet.delimiter)
            elif count_numerals(row) > 2 and not (has_faulty_rounds or has_errors(reader.problems)):
                message = "This is above the headings, and left out."
                reader.problems.append(row.warning("row-left-out", message, "Move it down."))
        except InputError as fault:
            reader.problems += fault.diagnostics
    if not has_errors(reader.problems):
        locales, notes = sheet_locales(reader.library), sheet_words(reader.library, "sheet.notes")
        known = [words for locale in locales for words in all_headings(reader.ranking, locale).values()]
        reader.problems += [problem for one in sections for problem in columns_left_out(*one, known, notes)]
    return header
