"""One row of a results sheet as a game."""

import re
from dataclasses import dataclass, replace

from regelwerk.calc.evaluate import RulesFault
from regelwerk.calc.explain import describe_reason
from regelwerk.calc.inputs import read_input
from regelwerk.calc.refusal import Reason, Refusal
from regelwerk.diagnostics import Diagnostic, has_errors
from regelwerk.language.locale import Locale
from regelwerk.language.numbers import is_numeral
from regelwerk.load.spreadsheets.header import Header
from regelwerk.load.spreadsheets.players import BLANK_CELLS, PlayerNames, means_a_bye, name_key
from regelwerk.load.spreadsheets.rows import WorksheetRow
from regelwerk.load.spreadsheets.seats import SeatReader, optional_cell, table_number
from regelwerk.model.formula import Datum
from regelwerk.model.library import Library
from regelwerk.model.results import GameResult, Score, Seat, TournamentGame
from regelwerk.model.sides import TWO_SIDES
from regelwerk.model.tournament import Ranking
from regelwerk.tournament.default_ranking import awarded_to
from regelwerk.tournament.rounds import is_own_opponent
from regelwerk.tournament.scoring import fits_a_bye, score_game
from regelwerk.tournament.sheet_columns import PLAYER, ROUND, TABLE, WINNER, ColumnKey, sheet_words

_DATE = re.compile(r"[0-9]{1,4}([./-])[0-9]{1,2}\1[0-9]{0,4}|[0-9]{1,2}(\. ?|-)[^\W\d]{3}\.?|[0-9]+:[0-9:]+")
_FIRST_PLAYER, _SECOND_PLAYER = ((side, PLAYER) for side in TWO_SIDES)
_COMPARE_WITH_SLIP = "Compare the row with the score slip."


@dataclass(frozen=True)
class GameRow:
    """A game and where it stands. A row at fault gives a game with as much as could be read."""

    game: TournamentGame
    row: WorksheetRow
    header: Header
    player_columns: tuple[int, ...]


class GameRowReader:
    """Gathers the games, their scores, and the problems that a row has by itself."""

    def __init__(self, library: Library, ranking: Ranking) -> None:
        self.library, self.ranking = library, ranking
        self.english = Locale(library, "en")
        self.round_words = sheet_words(library, "sheet.round")
        self.result_keys = [(side, column.name) for column in ranking.columns for side in TWO_SIDES]
        self.names = PlayerNames()
        self.game_rows: list[GameRow] = []
        self.scores: list[Score] = []
        self.problems: list[Diagnostic] = []
        self.seats = SeatReader(library, ranking, self.problems)

    def read(self, row: WorksheetRow, header: Header, delimiter: str | None) -> None:
        keys = [ROUND, _FIRST_PLAYER, _SECOND_PLAYER, *self.result_keys]
        texts = {key: row[header.columns[key]].text for key in keys}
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
        usable = filled - self._troubled_cells(row, header, keys)
        is_alone = means_a_bye(texts[_SECOND_PLAYER], self.library)
        seats = tuple(self.seats.read(row, header, side) for side in TWO_SIDES)
        awarded = {} if is_alone else self._awarded(row, header)
        has_entries = not filled.isdisjoint(self.result_keys)
        needs_result = has_entries and not (is_alone or awarded or any(seat.status for seat in seats))
        self._require_cells(row, header, filled, needs_result)
        number = self._round_number(texts[ROUND])
        if number is None and ROUND in usable:
            message = f"`{texts[ROUND][:40]}` is not the number of a round."
            self._refuse("bad-round", row, header.columns[ROUND], message, "Count the rounds 1, 2, 3.")
        entered = self._entered_result(row, header, usable, awarded)
        is_sound = not has_errors(self.problems[earlier_problems:])
        player_keys = [_FIRST_PLAYER] if is_alone else [_FIRST_PLAYER, _SECOND_PLAYER]
        columns = tuple(header.columns[key] for key in player_keys if key in usable)
        players = self._players(row, number, columns)
        result = entered if is_alone or has_entries or awarded else None
        table = table_number(optional_cell(row, header, TABLE))
        game = TournamentGame(number or 0, players, result, seats, table)
        if not is_sound:
            game = TournamentGame(game.round, players, None)
        elif is_alone:
            game = self._lone_player(game, row, header, names_the_bye=_SECOND_PLAYER in filled)
        if number:
            self.game_rows.append(GameRow(game, row, header, columns))
            self._score(row, game)

    def _refuse(self, code: str, row: WorksheetRow, column: int | None, message: str, hint: str) -> None:
        self.problems.append(row.error(code, column, message, hint))

    def _lone_player(
        self, game: TournamentGame, row: WorksheetRow, header: Header, names_the_bye: bool
    ) -> TournamentGame:
        """A bye, unless the row says or suggests that the player was absent."""
        result, first = game.result or {}, _FIRST_PLAYER[0]
        if not fits_a_bye(result, self.ranking):
            # A result beside a single name is more likely a game whose second player was forgotten.
            hint = "Add the name. For a bye, leave the result empty: the book says what it counts as."
            message = f"There is a result, but no `{header.headings[_SECOND_PLAYER]}`."
            self._refuse("half-filled", row, header.columns[_SECOND_PLAYER], message, hint)
            return TournamentGame(game.round, game.players, None)
        own, bye = result[first], self.ranking.bye[first]
        scores_nothing = own and not any(own.values()) and (self.ranking.is_default or any(map(bye.get, own)))
        if scores_nothing and not names_the_bye and game.is_bye:
            message = f"`{game.players[0]}` has no opponent and a result of 0, and counts as absent."
            word = self.library.wording["sheet.bye"].get(self.library.languages[0], "Bye")
            hint = f"For a bye, leave the result empty or write `{word}` as the opponent."
            self.problems.append(row.warning("absent-player", message, hint))
            return replace(game, seats=(replace(game.seats[0], status="no_show"), Seat()))
        return game

    def _awarded(self, row: WorksheetRow, header: Header) -> GameResult:
        """The default ranking lets a row name its winner, for a game that the points do not decide."""
        if not (written := optional_cell(row, header, WINNER)):
            return {}
        winners: dict[str, str | None] = dict.fromkeys(sheet_words(self.library, "sheet.draw"))
        winners |= {side: side for side in TWO_SIDES}
        winners |= {name_key(optional_cell(row, header, (side, PLAYER))): side for side in TWO_SIDES}
        if name_key(written) not in winners:
            hint = f"Write the winner's name or `{next(iter(winners))}`, or leave it to the points."
            message = f"`{written[:40]}` is neither of the two players."
            self._refuse("bad-name", row, header.columns[WINNER], message, hint)
        return awarded_to(winners.get(name_key(written)))

    def _check_lone_cell(self, row: WorksheetRow, text: str) -> None:
        if len(re.findall("[;,|]", text)) > 3:
            self._refuse("half-filled", row, None, "All of it is in one cell.", "Give each entry its own.")
        elif self._round_number(text) is None:
            hint = "Notes can go in a further column."
            self.problems.append(row.warning("row-left-out", "This is no game, and left out.", hint))

    def _troubled_cells(self, row: WorksheetRow, header: Header, keys: list[ColumnKey]) -> set[ColumnKey]:
        troubled = set()
        for key in keys:
            column = header.columns[key]
            trouble = row[column].trouble
            if key[1] != PLAYER and _DATE.fullmatch(row[column].text):
                trouble = "a date or time", "Format the column as a number, and type one number in each cell."
            if trouble:
                message = f"`{header.headings[key]}` holds {trouble[0]}: `{row[column].text[:40]}`."
                self._refuse("bad-cell", row, column, message, trouble[1])
                troubled.add(key)
        return troubled

    def _require_cells(self, row: WorksheetRow, header: Header, filled: set[ColumnKey], result: bool) -> None:
        needed = [ROUND, _FIRST_PLAYER]
        if result:
            needed += [
                (side, one.name) for one in self.ranking.columns if not one.optional for side in TWO_SIDES
            ]
        if empty := [key for key in needed if key not in filled]:
            listed = ", ".join(f"`{header.headings[key]}`" for key in empty)
            message = f"Nothing is entered for {listed}."
            hint = "Fill in every cell, with 0 for nothing. Leave the whole result empty until it is known."
            self._refuse("half-filled", row, header.columns[empty[0]], message, hint)

    def _round_number(self, written: str) -> int | None:
        found = re.fullmatch(r"(\D*?) ?0*([1-9][0-9]{0,2})(?:[.,]0{0,2})?", written)
        return int(found[2]) if found and found[1].lower() in {"", *self.round_words} else None

    def _players(self, row: WorksheetRow, number: int | None, columns: tuple[int, ...]) -> tuple[str, ...]:
        players = [self.names.player(row, column, row[column].text) for column in columns]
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

    def _entered_result(
        self, row: WorksheetRow, header: Header, usable: set[ColumnKey], awarded: GameResult
    ) -> GameResult:
        result: dict[str, dict[str, Datum]] = {side: dict(awarded.get(side, {})) for side in TWO_SIDES}
        for side, name in filter(usable.__contains__, self.result_keys):
            column = header.columns[side, name]
            try:
                result[side][name] = read_input(self.ranking.game.named_inputs[name], row[column].text)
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
