"""A tournament under way: the results sheet, with the book and the event that it belongs to."""

from dataclasses import dataclass, replace
from pathlib import Path

from regelwerk.diagnostics import Diagnostic, InputError, has_errors, in_order
from regelwerk.language.locale import Locale
from regelwerk.load.spreadsheets.doubts import doubts
from regelwerk.load.spreadsheets.players import name_key
from regelwerk.load.spreadsheets.results import ResultsSheet, read_results
from regelwerk.load.spreadsheets.sign_ups import SignUps, read_sign_ups
from regelwerk.model.book import Book
from regelwerk.model.event import Event
from regelwerk.model.results import Entrant, Pairing
from regelwerk.model.tournament import Ranking
from regelwerk.tournament.default_ranking import ranking_of
from regelwerk.tournament.lots import event_seed
from regelwerk.tournament.pairing import pair
from regelwerk.tournament.tables import assign_tables


@dataclass(frozen=True)
class OpenTournament:
    """`results` were read from `path`."""

    path: Path
    book: Book
    event: Event | None
    ranking: Ranking
    locale: Locale
    results: ResultsSheet
    sign_ups: SignUps
    warnings: list[Diagnostic]

    def entrants(self, players: tuple[str, ...]) -> dict[str, Entrant]:
        """What the list of players says about those of `players` that it has."""
        listed = {name_key(entrant.name): entrant for entrant in self.sign_ups.entrants}
        return {player: listed[name_key(player)] for player in players if name_key(player) in listed}

    def paired(self, players: tuple[str, ...], seed: int | None) -> tuple[Pairing, list[int]]:
        """The next round, and the table of each pair."""
        scores, event, entrants = self.results.scores, self.event, self.entrants(players)
        about = (event.name.original, event.date.isoformat() if event.date else "") if event else ()
        lots = event_seed([*players, *(score.player for score in scores)], *about) if seed is None else seed
        clubs = {player: entrant.club for player, entrant in entrants.items()}
        pairing = pair(
            scores, self.ranking.order, players, lots, clubs, bool(event and event.all_against_all)
        )
        fixed = {player: entrant.table for player, entrant in entrants.items() if entrant.table}
        return pairing, assign_tables(pairing, scores, fixed)


def open_tournament(
    path: Path, book: Book, event: Event | None, locale: Locale, players: Path | None, or_names: bool
) -> OpenTournament:
    """With `or_names`, `path` may be the list of players. Raises InputError if a file is at fault."""
    ranking = ranking_of(book, locale.library)
    results = read_results(path, locale.library, ranking, or_names)
    listed = read_sign_ups(players, locale.library) if players else None
    problems = [*results.warnings, *doubts(results.game_rows, ranking, book, event)]
    problems = in_order([*problems, *(listed.warnings if listed else ())])
    if has_errors(problems):
        raise InputError(*problems)
    sign_ups = listed or results.sign_ups or SignUps()
    if or_names and listed and not results.game_rows:
        results = replace(results, sign_ups=listed)
    return OpenTournament(path, book, event, ranking, locale, results, sign_ups, problems)
