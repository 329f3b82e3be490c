"""The organiser's results sheet: one game a row, each scored by the book."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from regelwerk.calc.evaluate import Outcome, RulesFault, calculate
from regelwerk.calc.explain import tell_reason
from regelwerk.calc.inputs import read_input
from regelwerk.calc.refusal import Reason, Refusal
from regelwerk.diagnostics import Diagnostic, InputError, Place, error, has_errors, in_order, warning
from regelwerk.language.locale import Locale
from regelwerk.language.numbers import is_numeral
from regelwerk.load.spreadsheets.header import PLAYER, ROUND, Header, HeaderFinder, Key
from regelwerk.load.spreadsheets.players import PlayerNames, read_names
from regelwerk.load.spreadsheets.rows import Worksheet, WorksheetRow, read_sheets
from regelwerk.model.formula import SIDES, Datum
from regelwerk.model.library import Library
from regelwerk.model.results import Score
from regelwerk.model.tournament import Ranking

_DASHES = ("", "-", "–", "—")
_DATE = re.compile(r"[0-9]{1,4}([./-])[0-9]{1,2}\1[0-9]{0,4}|[0-9]{1,2}(\. ?|-)[^\W\d]{3}\.?|[0-9]+:[0-9:]+")


@dataclass(frozen=True)
class Results:
    """`entrants` are the names of a file that holds nothing but names."""

    scores: tuple[Score, ...] = ()
    entrants: tuple[str, ...] = ()
    warnings: tuple[Diagnostic, ...] = ()


def read_results(path: Path, library: Library, ranking: Ranking, or_names: bool = False) -> Results:
    """Raises InputError with every problem of the file."""
    reader, sheets = _ResultsReader(library, ranking), read_sheets(path)
    entrants: list[str] = []
    if with_header := reader.with_header(sheets):
        for sheet in with_header:
            reader.read(sheet)
        problems = [*reader.problems, *reader.roster.problems(), *reader.odd_rounds()]
    elif or_names and (names := read_names(sheets, reader.words("sheet.player", "sheet.name"))):
        entrants, problems = names
    else:
        hint = f"One row has to read: {'; '.join(reader.finder.languages[0].values())}"
        hint += "\nFor a first round, list the names alone, one in each row." if or_names else ""
        raise InputError(error("no-header", Place(str(path)), "No row holds the columns' headings.", hint))
    if has_errors(problems):
        raise InputError(*in_order(problems))
    return Results(tuple(reader.scores), tuple(entrants), tuple(in_order(problems)))


def means_a_bye(name: str, library: Library) -> bool:
    """Whether a sheet would take this name for the absence of an opponent."""
    words = (word.casefold() for word in library.wording["sheet.bye"].values())
    return name.casefold() in (*_DASHES, *words)


def holds_results(path: Path, library: Library, ranking: Ranking) -> bool:
    """Whether this is a results sheet with more in it than rounds and names, sound or not."""
    reader = _ResultsReader(library, ranking)
    try:
        sheets = reader.with_header(read_sheets(path))
    except InputError:
        return False
    rows = (row for sheet in sheets for row in sheet.rows)
    return any(sum(is_numeral(cell.text) for cell in row.cells) > 1 for row in rows)


class _ResultsReader:
    def __init__(self, library: Library, ranking: Ranking) -> None:
        self.library, self.ranking = library, ranking
        languages = dict.fromkeys([*library.languages, *library.wording["sheet.round"]])
        self.locales = [Locale(library, language) for language in languages]
        self.english = Locale(library, "en")
        self.finder = HeaderFinder(ranking, self.locales)
        self.round_words = self.words("sheet.round")
        self.roster = PlayerNames()
        self.scores: list[Score] = []
        self.problems: list[Diagnostic] = []
        self.first_rows: dict[int, WorksheetRow] = {}
        self.byes: dict[int, WorksheetRow] = {}

    def words(self, *keys: str) -> set[str]:
        return {locale.say(key).casefold() for locale in self.locales for key in keys}

    def with_header(self, sheets: list[Worksheet]) -> list[Worksheet]:
        return [sheet for sheet in sheets if any(map(self.finder.resembles, sheet.rows))]

    def read(self, sheet: Worksheet) -> None:
        """What stands above the header is a title. The header may be repeated further down."""
        self.problems += sheet.problems
        header = None
        for row in sheet.rows:
            try:
                if self.finder.resembles(row):
                    header = None
                    header = self.finder.read(row)
                elif header:
                    self.row(row, header, sheet.delimiter)
                elif sum(is_numeral(cell.text) for cell in row.cells) > 4 and not has_errors(self.problems):
                    self.warn(
                        "row-left-out", row, "This is above the headings, and left out.", "Move it down."
                    )
            except InputError as fault:
                self.problems += fault.diagnostics

    def refuse(self, code: str, row: WorksheetRow, column: int | None, message: str, hint: str) -> None:
        self.problems.append(error(code, row.place(column), f"Row {row.number}: {message}", hint))

    def warn(self, code: str, row: WorksheetRow, message: str, hint: str) -> None:
        self.problems.append(warning(code, row.place(), f"Row {row.number}: {message}", hint))

    def row(self, row: WorksheetRow, header: Header, delimiter: str | None) -> None:
        texts = {key: row[column].text for key, column in header.columns.items()}
        filled = {key for key, text in texts.items() if text not in _DASHES}
        if filled <= {ROUND}:
            if len(re.findall("[;,|]", texts[ROUND])) > 3:
                self.refuse("half-filled", row, None, "All of it is in one cell.", "Give each entry its own.")
            elif filled and self.round_number(texts[ROUND]) is None:
                self.warn(
                    "row-left-out", row, "This is no game, and left out.", "Notes can go in a further column."
                )
            return
        before = len(self.problems)
        if delimiter == "," and is_numeral(row[header.width].text):
            hint = "Put quotation marks around a name or number that has a comma in it."
            self.refuse("too-many-cells", row, header.width, "There are more cells than headings.", hint)
            return
        troubled = self.troubled_cells(row, header)
        is_bye = means_a_bye(texts["b", PLAYER], self.library)
        needed = [ROUND, ("a", PLAYER)]
        if not is_bye:
            needed += [(side, one.name) for one in self.ranking.columns if not one.optional for side in SIDES]
        if empty := [key for key in needed if key not in filled]:
            listed = ", ".join(f"`{header.headings[key]}`" for key in empty)
            hint = "Fill in every cell, with 0 for nothing. Leave a game out until it is played."
            self.refuse(
                "half-filled", row, header.columns[empty[0]], f"Nothing is entered for {listed}.", hint
            )
        usable = filled - troubled
        number = self.round_number(texts[ROUND])
        if number is None and ROUND in usable:
            message = f"`{texts[ROUND][:40]}` is not the number of a round."
            self.refuse("bad-round", row, header.columns[ROUND], message, "Count the rounds 1, 2, 3.")
        seated = [side for side in SIDES[: 2 - is_bye] if (side, PLAYER) in usable]
        given = self.inputs(row, header, usable)
        is_readable = len(self.problems) == before
        names = self.seat(row, number, [header.columns[side, PLAYER] for side in seated])
        if number and is_readable:
            if is_bye:
                self.bye(row, header, number, names[0], given)
            elif outcome := self.outcome(row, given):
                self.record(outcome, "a", number, names[0], names[1])
                self.record(outcome, "b", number, names[1], names[0])

    def troubled_cells(self, row: WorksheetRow, header: Header) -> set[Key]:
        troubled = set()
        for key, column in header.columns.items():
            trouble = row[column].trouble
            if key[1] != PLAYER and _DATE.fullmatch(row[column].text):
                trouble = "a date or time", "Format the column as a number, and type one number in each cell."
            if trouble:
                message = f"`{header.headings[key]}` holds {trouble[0]}: `{row[column].text[:40]}`."
                self.refuse("bad-cell", row, column, message, trouble[1])
                troubled.add(key)
        return troubled

    def round_number(self, written: str) -> int | None:
        found = re.fullmatch(r"(\D*?) ?0*([1-9][0-9]{0,2})(?:[.,]0{0,2})?", written)
        return int(found[2]) if found and found[1].casefold() in {"", *self.round_words} else None

    def seat(self, row: WorksheetRow, number: int | None, columns: list[int]) -> list[str]:
        players = [self.roster.player(row, column) for column in columns]
        if len(players) == 2 and players[0] is players[1]:
            hint = "Correct one name. For a bye, leave the second player empty."
            self.refuse("own-opponent", row, columns[1], f"`{players[0].name}` is on both sides.", hint)
        for player, column in zip(players, columns, strict=True):
            if means_a_bye(player.name, self.library):
                hint = "For a bye, name the player first and leave the second player empty."
                self.refuse("bad-name", row, column, f"`{player.name}` is not a player.", hint)
            elif number and (earlier := player.rounds.setdefault(number, row)) is not row:
                tab = "" if earlier.file == row.file else f" of {earlier.file}"
                message = f"`{player.name}` already plays round {number} in row {earlier.number}{tab}."
                self.refuse("player-twice", row, column, message, "Correct the name or the round.")
        if number:
            self.first_rows.setdefault(number, row)
        return [player.name for player in players]

    def inputs(self, row: WorksheetRow, header: Header, usable: set[Key]) -> dict[str, dict[str, Datum]]:
        given: dict[str, dict[str, Datum]] = {side: {} for side in SIDES}
        for (side, name), column in header.columns.items():
            if (side, name) in usable and (entry := self.ranking.game.named_inputs.get(name)):
                try:
                    given[side][name] = read_input(entry, row[column].text)
                except Refusal as refusal:
                    reason = refusal.reasons[0]
                    named = replace(reason, details={**reason.details, "name": header.headings[side, name]})
                    self.impossible(row, column, named)
        return given

    def impossible(self, row: WorksheetRow, column: int | None, reason: Reason) -> None:
        message = tell_reason(reason, self.english)
        self.refuse("impossible-result", row, column, message, "Compare the row with the score slip.")

    def outcome(self, row: WorksheetRow, given: dict[str, dict[str, Datum]]) -> Outcome | None:
        try:
            return calculate(self.ranking.game, given)
        except Refusal as refusal:
            for reason in refusal.reasons:
                self.impossible(row, None, reason)
        except RulesFault as fault:
            message = f"The book has no score for this result. {fault.diagnostics[0].message}"
            self.refuse("impossible-result", row, None, message, "Compare the row with the score slip.")
        return None

    def bye(
        self, row: WorksheetRow, header: Header, number: int, name: str, given: dict[str, dict[str, Datum]]
    ) -> None:
        """A result beside a single name is more likely a game whose second player was forgotten."""
        bye = self.ranking.bye
        if any(value not in (0, bye[side][key]) for side in SIDES for key, value in given[side].items()):
            hint = "Add the name. For a bye, leave the result empty: the book says what it counts as."
            message = f"There is a result, but no `{header.headings['b', PLAYER]}`."
            self.refuse("half-filled", row, header.columns["b", PLAYER], message, hint)
            return
        if (earlier := self.byes.setdefault(number, row)) is not row:
            message = f"Round {number} already has a bye in row {earlier.number}. Both count."
            self.warn("second-bye", row, message, "If this was a game, add the opponent and the result.")
        self.record(calculate(self.ranking.game, bye), "a", number, name, None)

    def record(self, outcome: Outcome, side: str, number: int, name: str, opponent: str | None) -> None:
        values = {criterion.name: +outcome.value(side, criterion.name) for criterion in self.ranking.order}
        self.scores.append(Score(number, name, opponent, values))

    def odd_rounds(self) -> Iterator[Diagnostic]:
        for number, row in self.first_rows.items():
            if number > 1 and number - 1 not in self.first_rows:
                message = f"Row {row.number}: There is a round {number}, but no round {number - 1}."
                yield warning("missing-round", row.place(), message, "Check the round's number.")
