"""A typed list of like things, such as units, spells or equipment."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TypeAlias

from regelwerk import limits
from regelwerk.model.blocks import Blocks
from regelwerk.model.calculation import Input
from regelwerk.model.formula import Number
from regelwerk.model.located import Located
from regelwerk.model.text import Text

# A `str` is the name of a choice.
FieldValue: TypeAlias = Number | bool | str | Text
_STAT_CHARACTERS = 14


def is_stat_text(text: Text) -> bool:
    """Whether it is short enough to stand among the numbers of a profile, as `2D6+1` is."""
    return len(text.original) <= _STAT_CHARACTERS


@dataclass(frozen=True)
class CatalogueEntry(Located):
    """`names` are the title's plain words by language. `values` lacks the fields that the entry has not."""

    id: str
    title: Text
    names: Mapping[str, str]
    other_names: tuple[str, ...]
    values: Mapping[str, FieldValue]
    text: Blocks

    @property
    def all_names(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys((*self.names.values(), *self.other_names)))

    def shown(self, field: Input) -> FieldValue | None:
        """A choice by its label."""
        value = self.values.get(field.name)
        return field.choices[value] if isinstance(value, str) else value


@dataclass(frozen=True)
class Catalogue(Located):
    """With `has_cards`, its page has a profile card for each entry, and a build prints them as a deck."""

    id: str
    title: Text
    summary: Text
    text: Blocks
    fields: tuple[Input, ...]
    entries: tuple[CatalogueEntry, ...]
    has_cards: bool

    @property
    def is_printable(self) -> bool:
        return len(self.entries) <= limits.CATALOGUE_PRINTED_ENTRIES

    @cached_property
    def stats(self) -> tuple[Input, ...]:
        """The fields that are short enough for a column of their own."""
        return tuple(field for field in self.fields if field.type != "text" or self._is_short(field))

    @cached_property
    def long_fields(self) -> tuple[Input, ...]:
        return tuple(field for field in self.fields if field not in self.stats)

    def _is_short(self, field: Input) -> bool:
        values = (entry.values.get(field.name) for entry in self.entries)
        return all(is_stat_text(value) for value in values if isinstance(value, Text))
