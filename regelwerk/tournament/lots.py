"""Lots that are the same for the same event, and unrelated to those of any other."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeAlias

Seed: TypeAlias = int | str


def draw_lot(seed: Seed, round_number: int, *names: str) -> int:
    return int.from_bytes(sha256("\n".join([str(seed), str(round_number), *names]).encode()).digest()[:8])


def event_seed(players: Iterable[str], event_name: str = "", date: str = "") -> str:
    """The order of the players does not matter, so sorting a list of names changes no draw."""
    return str(sum(draw_lot(f"{event_name}\n{date}", 0, player) for player in set(players)))
