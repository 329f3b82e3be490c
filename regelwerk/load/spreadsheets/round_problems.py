"""What does not fit together in a results sheet's rounds, told by the rows that the organiser sees."""

from collections.abc import Iterator, Sequence

from regelwerk.diagnostics import Diagnostic
from regelwerk.load.spreadsheets.game_rows import GameRow
from regelwerk.load.spreadsheets.players import means_a_bye
from regelwerk.model.library import Library
from regelwerk.tournament.rounds import Inconsistency, inconsistencies


def round_problems(game_rows: Sequence[GameRow], library: Library) -> Iterator[Diagnostic]:
    for found in inconsistencies([game_row.game for game_row in game_rows]):
        game_row = game_rows[found.game]
        row, number = game_row.row, game_row.game.round
        match found:
            case Inconsistency("player-twice", earlier_game=int(earlier_game), seat=int(seat)):
                name, earlier = game_row.game.players[seat], game_rows[earlier_game].row
                # A word for the bye has been refused as a name already.
                if not means_a_bye(name, library):
                    tab = "" if earlier.file == row.file else f" of {earlier.file}"
                    message = f"`{name}` already plays round {number} in row {earlier.number}{tab}."
                    hint = "Correct the name or the round."
                    yield row.error(found.kind, game_row.player_columns[seat], message, hint)
            case Inconsistency("second-bye", earlier_game=int(earlier_game)):
                earlier = game_rows[earlier_game].row
                message = f"Round {number} already has a bye in row {earlier.number}. Both count."
                yield row.warning(found.kind, message, "If this was a game, add the opponent and the result.")
            case Inconsistency("missing-round"):
                message = f"There is a round {number}, but no round {number - 1}."
                yield row.warning(found.kind, message, "Check the round's number.")
