"""Players' names: one spelling for each, and a warning for near misses."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from regelwerk import limits
from regelwerk.diagnostics import Diagnostic, InputError, Place, error, warning
from regelwerk.load.spreadsheets.rows import WorksheetRow, tidy_cell_text
from regelwerk.model.library import Library
from regelwerk.model.text import folded
from regelwerk.tournament.sheet_columns import sheet_words

BLANK_CELLS = ("", "-", "–", "—")


@dataclass
class MentionedPlayer:
    """`place` is that of the first mention, and `rounds` are those that the player has a game in."""

    name: str
    place: Place
    rounds: set[int] = field(default_factory=set)


def clean_name(written: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from reading a name as a formula."""
    return re.sub(r"^'(?=[-=+@])", "", tidy_cell_text(written))


def name_key(name: str) -> str:
    """The same for all ways to write one player's name."""
    return unicodedata.normalize("NFKC", clean_name(name)).lower()


def means_a_bye(name: str, library: Library) -> bool:
    """Whether a results sheet would take this name for the absence of an opponent."""
    bare = name.lower().strip("()[]<>*-–— ")
    is_dashes = not name.strip("-–— ")
    return is_dashes or bare in sheet_words(library, "sheet.bye", "sheet.other_words_for_bye")


class PlayerNames:
    """Everyone in a file, spelt as at their first mention."""

    def __init__(self) -> None:
        self.players: dict[str, MentionedPlayer] = {}

    def player(self, row: WorksheetRow, column: int | None, written: str) -> MentionedPlayer:
        name = clean_name(written)
        if len(name) > limits.NAME_CHARACTERS:
            message = f"This name has more than {limits.NAME_CHARACTERS} characters."
            raise InputError(row.error("bad-name", column, message, "Shorten it."))
        if name_key(name) not in self.players:
            self.players[name_key(name)] = MentionedPlayer(name, row.place(column))
        return self.players[name_key(name)]

    def problems(self) -> Iterator[Diagnostic]:
        players = list(self.players.values())
        if len(players) > limits.EVENT_PLAYERS:
            message = f"There are more than {limits.EVENT_PLAYERS} players."
            yield error("too-many-players", players[limits.EVENT_PLAYERS].place, message, "Split the event.")
            return
        by_likeness: dict[str, list[MentionedPlayer]] = defaultdict(list)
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


def _may_be_one(player: MentionedPlayer, other: MentionedPlayer) -> bool:
    """Two who played in the same round are two people, unless only accents or punctuation differ."""
    words, others = _words(player.name), _words(other.name)
    if "".join(words) == "".join(others) or sorted(words) == sorted(others):
        return True
    numbers = [re.findall("[0-9]+", one.name) for one in (player, other)]
    if not player.rounds.isdisjoint(other.rounds) or (all(numbers) and numbers[0] != numbers[1]):
        return False
    letters = [set(_likenesses("".join(spelling))) for spelling in (words, others)]
    return bool(letters[0] & letters[1]) or set(words) < set(others) or set(others) < set(words)
