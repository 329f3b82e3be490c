"""A book's kept editions, and what has changed since one of them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Literal, TypeAlias

from regelwerk.diagnostics import Place
from regelwerk.model.located import Located
from regelwerk.model.text import Text

# No id has an underscore, so no chapter or scenario can take these names.
KEPT_FOLDER, CHANGES_PAGE = "old_editions", "what_changed"
ChangePiece: TypeAlias = tuple[Literal["same", "gone", "come"], str]


def edition_folder(edition: str) -> str:
    """`1.0` stays as it is, and `2nd printing` becomes `2nd-printing`."""
    return re.sub(r"[^A-Za-z0-9.]+", "-", edition).strip(".-")[:60] or edition.encode().hex()[:60]


@dataclass(frozen=True)
class Address:
    """What a link can lead to. `id` is how the editor calls it, and `owner` the part that it stands in."""

    page: str
    anchor: str | None
    id: str
    owner: str = ""


@dataclass(frozen=True)
class KeptEdition:
    """What is known of a kept edition without reading its rules.

    `stamps` are by card and language. The first of each is that of the card's content at the book's usual
    settings; the others were printed on the same card for an event, or by an older Regelwerk.
    """

    name: str
    date: date
    sequence: int
    book_stamp: str
    stamps: Mapping[str, Mapping[str, tuple[str, ...]]]
    addresses: tuple[Address, ...]
    linked_books: tuple[str, ...]
    digest: str = ""
    file: Path = field(default=Path(), compare=False)

    @property
    def folder(self) -> str:
        """Below the book's own, on the site."""
        return f"{KEPT_FOLDER}/{edition_folder(self.name)}"


@dataclass(frozen=True)
class EditionNotes(Located):
    """What the editor says of one edition: `reasons` by id, and the new id of each that has `moved`."""

    summary: Text | None
    reasons: Mapping[str, Text]
    moved: Mapping[str, str]


@dataclass(frozen=True)
class ChangeLine:
    """`pieces` are words that stay, went or came. A `technical` line speaks of formulas or commands."""

    pieces: tuple[ChangePiece, ...]
    indented: bool = False
    technical: bool = False


@dataclass(frozen=True)
class PartChange:
    """One rule, scenario, card or term. `within` is the chapter, scenario or deck that it stands in."""

    kind: str
    id: str
    heading: str
    status: Literal["added", "changed", "removed", "renumbered"]
    lines: tuple[ChangeLine, ...] = ()
    within: str = ""

    @property
    def matters_to_players(self) -> bool:
        return self.status == "added" or (
            self.status == "changed" and any(not line.technical for line in self.lines)
        )


@dataclass(frozen=True)
class History:
    """`kept` runs from the oldest edition on. A book that was read from one of them `is_kept`.

    `changes` are those since the edition before, by language. They are worked out only for publishing.
    `place` is where the book names its edition.
    """

    kept: tuple[KeptEdition, ...] = ()
    notes: Mapping[str, EditionNotes] = field(default_factory=dict)
    is_kept: bool = False
    changes: Mapping[str, tuple[PartChange, ...]] = field(default_factory=dict)
    place: Place | None = field(default=None, compare=False)

    def named(self, edition: str) -> KeptEdition | None:
        return next((one for one in self.kept if one.name == edition), None)

    def before(self, edition: str) -> tuple[KeptEdition, ...]:
        own = self.named(edition)
        return self.kept[: self.kept.index(own)] if own else self.kept

    def new_id(self, old: str) -> str:
        """Follows `moved` through all editions, and stops where it would go round in a circle."""
        moved = {before: after for notes in self.notes.values() for before, after in notes.moved.items()}
        while old in moved:
            old = moved.pop(old)
        return old

    def marks(self, language: str) -> dict[str, str]:
        """`added` or `changed`, by the id of each rule, scenario, deck or card that is."""
        changes = self.changes.get(language, ())
        parts = (one for one in changes if one.kind in ("rule", "scenario", "deck", "kind", "card"))
        return {one.id: one.status for one in parts if one.matters_to_players}
