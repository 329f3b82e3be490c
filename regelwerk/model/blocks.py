"""The pieces that running text is made of."""

import re
from dataclasses import dataclass
from typing import Literal, TypeAlias

from regelwerk.model.located import Located
from regelwerk.model.map import Map
from regelwerk.model.picture import PictureVersions
from regelwerk.model.table import Table
from regelwerk.model.text import FootnoteMark, Text


@dataclass(frozen=True)
class Aside:
    kind: Literal["note", "example", "missing"]
    text: Text


@dataclass(frozen=True)
class Steps:
    """A list that is lettered a, b, c."""

    texts: tuple[Text, ...]


@dataclass(frozen=True)
class Ruling(Located):
    """What the source has, what this edition does, and why. `id` is its anchor."""

    id: str
    title: Text
    source: Text
    decision: Text
    reason: Text


@dataclass(frozen=True)
class Profile:
    """That of a catalogue's entry has no title, as it stands below the entry's name."""

    title: Text | None
    stats: tuple[tuple[Text, Text], ...]
    text: Text | None


@dataclass(frozen=True)
class CalculationBlock(Located):
    """Shows the book's calculation `id` here."""

    id: str


@dataclass(frozen=True)
class Picture:
    """`description` is its text alternative. `width` is in percent of the text's width."""

    versions: PictureVersions
    caption: Text | None = None
    description: Text | None = None
    width: int | None = None


@dataclass(frozen=True)
class MapBlock:
    map: Map


@dataclass(frozen=True)
class Quote:
    text: Text
    by: Text | None = None


@dataclass(frozen=True)
class Footnotes:
    notes: tuple[tuple[FootnoteMark, Text], ...]


Block: TypeAlias = (
    Text
    | Aside
    | Steps
    | Ruling
    | Profile
    | Table
    | CalculationBlock
    | Picture
    | MapBlock
    | Quote
    | Footnotes
)
Blocks: TypeAlias = tuple[Block, ...]


def kind_name(kind: type[Block]) -> str:
    """Such as `calculation` for CalculationBlock. It is the name of the kind's file in templates/blocks/."""
    return "_".join(re.findall(r"[A-Z][^A-Z]*", kind.__name__.removesuffix("Block"))).lower()
