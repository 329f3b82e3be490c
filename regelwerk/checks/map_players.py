"""A map has deployment zones for as many players as its scenario is for."""

from collections.abc import Iterator

from regelwerk.diagnostics import Diagnostic, warning
from regelwerk.model.book import Book, Card, Scenario
from regelwerk.model.map import MIRRORS


def check_zones_suit_the_players(book: Book) -> Iterator[Diagnostic]:
    """Allies may share a zone, and a lone player may face one that belongs to the game."""
    for _, part in book.parts():
        if not (isinstance(part, Scenario | Card) and part.map and part.scoring and part.scoring.winner):
            continue
        owners = (zone.player + len(MIRRORS[zone.mirrored]) + 1 for zone in part.map.zones)
        zones, most = max(owners, default=2 if part.map.deployment else 0), len(part.scoring.sides)
        if zones > 1 and most > 1 and zones != most:
            message = (
                f"The map has zones for {zones} players, but the largest game that is scored has {most}."
            )
            hint = "Give each player a zone under `zones`, or correct `players` under `scoring`."
            yield warning("zones-and-players", part.map.place, message, hint)
