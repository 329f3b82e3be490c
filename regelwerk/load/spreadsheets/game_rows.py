"""One row of a results sheet as a game."""

import re
from collections.abc import Collection
from dataclasses import dataclass, replace

from regelwerk.calc.evaluate import RulesFault
from regelwerk.calc.explain import describe_reason
from regelwerk.calc.inputs import read_input
from regelwerk.calc.refusal import Reason, Refusal
from regelwerk.diagnostics import Diagnostic
from regelwerk.language.locale import Locale
from regelwerk.language.numbers import is_numeral
from regelwerk.load.spreadsheets.header import PLAYER, ROUND, ColumnKey, Header
from regelwerk.load.spreadsheets.players import BLANK_CELLS, PlayerNames, means_a_bye
from regelwerk.load.spreadsheets.rows import WorksheetRow
from regelwerk.model.formula import Datum
from regelwerk.model.library import Library
from regelwerk.model.results import GameResult, Score, TournamentGame
from regelwerk.model.sides import TWO_SIDES
from regelwerk.model.tournament import Ranking
from regelwerk.tournament.rounds import is_own_opponent
from regelwerk.tournament.scoring import fits_a_bye, score_game

_DATE = re.compile(r"[0-9]{1,4}([./-])[0-9]{1,2}\1[0-9]{0,4}|[0-9]{1,2}(\. ?|-)[^\W\d]{3}\.?|[0-9]+:[0-9:]+")
_FIRST_PLAYER, _SECOND_PLAYER = ((side, PLAYER) for side in TWO_SIDES)
_COMPARE_WITH_SLIP = "Compare the row with the score slip."


@dataclass(frozen=True)
class GameRow:
    """A game and where it stands. A row at fault gives a game with as much as could be read."""

    game: TournamentGame
    row: WorksheetRow
    player_columns: tuple[int, ...]


class GameRowReader:
    """Gathers the games, their scores, and the problems that a row has by itself."""

    def __init__(self, library: Library, ranking: Ranking, round_words: Collection[str]) -> None:
        self.library, self.ranking, self.round_words = library, ranking, round_words
        self.english = Locale(library, "en")
        self.names = PlayerNames()
        self.game_rows: list[GameRow] = []
        self.scores: list[Score] = []
        self.problems: list[Diagnostic] = []

    def read(self, row: WorksheetRow, header: Header, delimiter: str | None) -> None:
        texts = {key: row[column].text for key, column in header.columns.items()}
        filled = {key for key, text in texts.items() if text not in BLANK_CELLS}
        if filled <= {ROUND}:
            if filled:
                self._check_lone_cell(row, texts[ROUND])
            return
        if delimiter == "," and is_numeral(row[header.width].text):
            hint = "Put quotation marks around a name or number that has a comma in it."
            self._refuse("too-many-cells", row, header.width, "There are more cells than headings.", hint)
            return
        earlier_problems = len(self.problems)
        usable = filled - self._troubled_cells(row, header)
        is_bye = means_a_bye(texts[_SECOND_PLAYER], self.library)
        self._require_cells(row, header, filled, is_bye)
        number = self._round_number(texts[ROUND])
        if number is None and ROUND in usable:
            message = f"`{texts[ROUND][:40]}` is not the number of a round."
            self._refuse("bad-round", row, header.columns[ROUND], message, "Count the rounds 1, 2, 3.")
        entered = self._entered_result(row, header, usable)
        result = entered if len(self.problems) == earlier_problems else None
        seats = [_FIRST_PLAYER] if is_bye else [_FIRST_PLAYER, _SECOND_PLAYER]
        columns = tuple(header.columns[seat] for seat in seats if seat in usable)
        players = self._players(row, number, columns)
        if is_bye and result is not None and not fits_a_bye(result, self.ranking):
            # A result beside a single name is more likely a game whose second player was forgotten.
            hint = "Add the name. For a bye, leave the result empty: the book says what it counts as."
            message = f"There is a result, but no `{header.headings[_SECOND_PLAYER]}`."
            self._refuse("half-filled", row, header.columns[_SECOND_PLAYER], message, hint)
            result = None
        if number:
            game = TournamentGame(number, players, result)
            self.game_rows.append(GameRow(game, row, columns))
            self._score(row, game)

    def _refuse(self, code: str, row: WorksheetRow, column: int | None, message: str, hint: str) -> None:
        self.problems.append(row.error(code, column, message, hint))

    def _check_lone_cell(self, row: WorksheetRow, text: str) -> None:
        if len(re.findall("[;,|]", text)) > 3:
            self._refuse("half-filled", row, None, "All of it is in one cell.", "Give each entry its own.")
        elif self._round_number(text) is None:
            hint = "Notes can go in a further column."
            self.problems.append(row.warning("row-left-out", "This is no game, and left out.", hint))

    def _troubled_cells(self, row: WorksheetRow, header: Header) -> set[ColumnKey]:
        troubled = set()
        for key, column in header.columns.items():
            trouble = row[column].trouble
            if key[1] != PLAYER and _DATE.fullmatch(row[column].text):
                trouble = "a date or time", "Format the column as a number, and type one number in each cell."
            if trouble:
                message = f"`{header.headings[key]}` holds {trouble[0]}: `{row[column].text[:40]}`."
                self._refuse("bad-cell", row, column, message, trouble[1])
                troubled.add(key)
        return troubled

    def _require_cells(self, row: WorksheetRow, header: Header, filled: set[ColumnKey], is_bye: bool) -> None:
        needed = [ROUND, _FIRST_PLAYER]
        if not is_bye:
            needed += [
                (side, one.name) for one in self.ranking.columns if not one.optional for side in TWO_SIDES
            ]
        if empty := [key for key in needed if key not in filled]:
            listed = ", ".join(f"`{header.headings[key]}`" for key in empty)
            message = f"Nothing is entered for {listed}."
            hint = "Fill in every cell, with 0 for nothing. Leave a game out until it is played."
            self._refuse("half-filled", row, header.columns[empty[0]], message, hint)

    def _round_number(self, written: str) -> int | None:
        found = re.fullmatch(r"(\D*?) ?0*([1-9][0-9]{0,2})(?:[.,]0{0,2})?", written)
        return int(found[2]) if found and found[1].casefold() in {"", *self.round_words} else None

    def _players(self, row: WorksheetRow, number: int | None, columns: tuple[int, ...]) -> tuple[str, ...]:
        players = [self.names.player(row, column) for column in columns]
        names = tuple(player.name for player in players)
        if is_own_opponent(names):
            hint = "Correct one name. For a bye, leave the second player empty."
            self._refuse("own-opponent", row, columns[1], f"`{names[0]}` is on both sides.", hint)
        for player, column in zip(players, columns, strict=True):
            if means_a_bye(player.name, self.library):
                hint = "For a bye, name the player first and leave the second player empty."
                self._refuse("bad-name", row, column, f"`{player.name}` is not a player.", hint)
            elif number:
                player.rounds.add(number)
        return names

    def _entered_result(self, row: WorksheetRow, header: Header, usable: set[ColumnKey]) -> GameResult:
        result: dict[str, dict[str, Datum]] = {side: {} for side in TWO_SIDES}
        for (side, name), column in header.columns.items():
            if (side, name) in usable and (entry := self.ranking.game.named_inputs.get(name)):
                try:
                    result[side][name] = read_input(entry, row[column].text)
                except Refusal as refusal:
                    reason = refusal.reasons[0]
                    named = replace(reason, details={**reason.details, "name": header.headings[side, name]})
                    self._refuse_as_impossible(row, column, named)
        return result

    def _score(self, row: WorksheetRow, game: TournamentGame) -> None:
        try:
            self.scores += score_game(game, self.ranking)
        except Refusal as refusal:
            for reason in refusal.reasons:
                self._refuse_as_impossible(row, None, reason)
        except RulesFault as fault:
            message = f"The book has no score for this result. {fault.diagnostics[0].message}"
            self._refuse("impossible-result", row, None, message, _COMPARE_WITH_SLIP)

    def _refuse_as_impossible(self, row: WorksheetRow, column: int | None, reason: Reason) -> None:
        self._refuse(
            "impossible-result", row, column, describe_reason(reason, self.english), _COMPARE_WITH_SLIP
        )
