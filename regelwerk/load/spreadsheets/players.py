"""Players' names: one spelling for each, a warning for near misses, and the list for a first round."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field

from regelwerk import limits
from regelwerk.diagnostics import Diagnostic, InputError, Place, error, warning
from regelwerk.load.spreadsheets.rows import Worksheet, WorksheetRow, tidy
from regelwerk.model.text import folded


@dataclass
class Player:
    """`rounds` has the row that holds each of the player's games."""

    name: str
    place: Place
    rounds: dict[int, WorksheetRow] = field(default_factory=dict)


def clean_name(written: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from reading a name as a formula."""
    return re.sub(r"^'(?=[-=+@])", "", tidy(written))


def name_key(name: str) -> str:
    """The same for all ways to write one player's name."""
    return unicodedata.normalize("NFKC", clean_name(name)).lower()


class PlayerNames:
    """Everyone in a sheet, spelt as at their first mention."""

    def __init__(self) -> None:
        self.players: dict[str, Player] = {}

    def player(self, row: WorksheetRow, column: int) -> Player:
        name = clean_name(row[column].text)
        if len(name) > limits.NAME_CHARACTERS:
            message = f"Row {row.number}: This name has more than {limits.NAME_CHARACTERS} characters."
            raise InputError(error("bad-name", row.place(column), message, "Shorten it."))
        if name_key(name) not in self.players:
            self.players[name_key(name)] = Player(name, row.place(column))
        return self.players[name_key(name)]

    def problems(self) -> Iterator[Diagnostic]:
        players = list(self.players.values())
        if len(players) > limits.EVENT_PLAYERS:
            message = f"There are more than {limits.EVENT_PLAYERS} players."
            yield error("too-many-players", players[limits.EVENT_PLAYERS].place, message, "Split the event.")
            return
        by_likeness: dict[str, list[Player]] = defaultdict(list)
        for player in players:
            likenesses = _likenesses(player.name)
            alike = (other for likeness in likenesses for other in by_likeness[likeness])
            if other := next((other for other in alike if _may_be_one(player, other)), None):
                message = (
                    f"Row {player.place.line}: `{player.name}` is nearly `{other.name}` "
                    f"from row {other.place.line}, and counts as another player."
                )
                yield warning("similar-names", player.place, message, "If they are one, use one spelling.")
            for likeness in likenesses:
                by_likeness[likeness].append(player)


def _words(name: str) -> list[str]:
    """Without accents, umlauts and punctuation."""
    return re.findall(r"\w+", re.sub("(?<=[aou])e", "", folded(name))) or [name]


def _likenesses(name: str) -> list[str]:
    """Two names share one of these if a letter or word is missing, changed or moved."""
    words = _words(name)
    whole = "".join(words)
    shorter = [whole[:index] + whole[index + 1 :] for index in range(len(whole))] if len(whole) > 2 else []
    return [whole, "".join(sorted(words)), *shorter, *(words if len(words) > 1 else [])]


def _may_be_one(player: Player, other: Player) -> bool:
    """Two who played in the same round are two people, unless only accents or punctuation differ."""
    words, others = _words(player.name), _words(other.name)
    if "".join(words) == "".join(others) or sorted(words) == sorted(others):
        return True
    numbers = [re.findall("[0-9]+", one.name) for one in (player, other)]
    if not player.rounds.keys().isdisjoint(other.rounds) or (all(numbers) and numbers[0] != numbers[1]):
        return False
    letters = [set(_likenesses("".join(spelling))) for spelling in (words, others)]
    return bool(letters[0] & letters[1]) or set(words) < set(others) or set(others) < set(words)


def read_names(
    sheets: Sequence[Worksheet], headings: Collection[str]
) -> tuple[list[str], list[Diagnostic]] | None:
    """The names and warnings, or None if this is not one column of names. A name may hold a comma."""
    readings = [sheet for sheet in sheets if sheet.rows and sheet.delimiter != ","]
    rows = [row for sheet in readings for row in sheet.rows]
    tabs = [sheet for sheet in readings if sheet.delimiter is None]
    if not rows or len(tabs) > 1 or any(sum(bool(cell.text) for cell in row.cells) > 1 for row in rows):
        return None
    if any(row.cells[-1].trouble or row.cells[-1].text.count(",") > 2 for row in rows):
        return None
    roster, problems = PlayerNames(), [*readings[0].problems]
    for index, row in enumerate(readings[0].rows):
        if index or row.cells[-1].text.casefold().rstrip(":") not in headings:
            player = roster.player(row, len(row.cells) - 1)
            if (earlier := player.rounds.setdefault(1, row)) is not row:
                message = f"Row {row.number}: `{player.name}` is already in row {earlier.number}."
                hint = "Remove one, or tell two players of that name apart."
                problems.append(error("player-twice", row.place(), message, hint))
    return [player.name for player in roster.players.values()], [*problems, *roster.problems()]
