"""A card's stamp: a short hash of its rules, in one language and at one event's settings.

It is made from the model, so no template, style or wording of the interface can change it. Printed stamps
must stay valid, and `tests/frozen` fails if a change to the model alters one. A field that is left at its
default does not count, so the model can grow.
"""

import json
from collections.abc import Mapping
from dataclasses import MISSING, Field, dataclass, field, fields, is_dataclass, replace
from fractions import Fraction
from hashlib import sha256
from typing import Any

from regelwerk.diagnostics import Place
from regelwerk.formulas.evaluate import figure_value
from regelwerk.language.locale import Locale
from regelwerk.model.blocks import CalculationBlock, Picture, Ruling
from regelwerk.model.book import Book, Card, Rule, Scenario
from regelwerk.model.calculation import Calculation
from regelwerk.model.clarification import Clarification
from regelwerk.model.formula import REFERENCES, Expr, Figure
from regelwerk.model.picture import PictureVersions
from regelwerk.model.text import Icon, Text
from regelwerk.model.walk import find_all

_STAMP_DIGITS = 6
# Beside these, no `id` or `name` counts that only the editor sees.
_NOT_RULES: dict[type, tuple[str, ...]] = {
    Scenario: ("number", "story", "credit"),
    Rule: ("number",),
    Clarification: ("about", "source"),
    Ruling: ("title", "source", "reason"),
    Picture: ("description", "width"),
}


def content_stamp(book: Book, card: Scenario | Card, locale: Locale) -> str:
    """The story, the worked example and the credits do not count."""
    cites_pages = any(rule.replaces_page or rule.changes_page for rule in find_all(card, Rule))
    table = book.table if isinstance(card, Scenario) and not card.map else None
    printed = (card, rulings_of_its_kind(book, card), table, book.rulebook if cites_pages else None)
    about = (card, *find_all(card, Rule))
    errata = [entry for part in about for entry in book.clarifications_of(part.id) if not entry.question]
    reader = _ContentReader(book, _WordlessLocale(locale.library, locale.language, locale.settings))
    return _digest(reader.content((*printed, *errata)))[:_STAMP_DIGITS]


def rulings_of_its_kind(book: Book, card: Scenario | Card) -> list[Ruling]:
    """Each card of a deck prints them."""
    kinds = (kind for deck in book.decks for kind in deck.kinds if any(one is card for one in kind.cards))
    return [block for kind in kinds for block in kind.text if isinstance(block, Ruling)]


class _WordlessLocale(Locale):
    """Gives figures by their values, whatever the interface calls a die or a unit."""

    def wording(self, key: str) -> str:
        return "." if key == "decimal_mark" else key

    def figure(self, figure: Figure) -> str:
        if figure.dice or figure.own_lengths:
            return super().figure(figure)
        return f"{figure_value(figure, self.settings)}{figure.unit or ''}"


@dataclass(frozen=True)
class _ContentReader:
    """Turns the model into JSON. `meanings` has what the names in the formulas at hand stand for."""

    book: Book
    locale: Locale
    meanings: dict[str, object] = field(default_factory=dict)

    def content(self, part: object) -> object:
        match part:
            case Text() if icons := [one.versions for one in part.marks.values() if isinstance(one, Icon)]:
                return [" ".join(self.locale.show(part).split()), *sorted(map(str, map(self.content, icons)))]
            case PictureVersions():
                return part.file(self.locale.language).source.digest
            case Text() | Figure():
                return " ".join(self.locale.show(part).split())
            case CalculationBlock():
                shown = self.book.calculations.get(part.id)
                return shown and self._scoring(shown)
            case Calculation():
                return [self._scoring(part), self.content(part.text)]
            case Expr():
                named = self._meaning(str(part.value)) if part.op in REFERENCES else self.content(part.value)
                return [part.op, named, *map(self.content, part.args)]
            case Fraction() | float():
                return str(part)
            case bytes():
                return sha256(part).hexdigest()
            case tuple() | list():
                return [*map(self.content, part)]
            case Mapping():
                return self.content(list(part.items()))
        if is_dataclass(part):
            counted = (one.name for one in fields(part) if _counts(part, one))
            return [type(part).__name__, {name: self.content(getattr(part, name)) for name in counted}]
        return part

    def _scoring(self, calculation: Calculation) -> object:
        reader = replace(self, meanings={})
        for entry in calculation.inputs:
            reader.meanings[entry.name] = reader.content(entry.label)
        printed = []
        for value in calculation.values:
            content = reader.content(value)
            reader.meanings[value.name] = reader.content(value.step.label) or _digest(content)
            printed += [content] if value.step.label else []
        return [printed, reader.content((calculation.winner, calculation.ends_when))]

    def _meaning(self, name: str) -> object:
        """A label or a hidden value's formula, so that renaming an input or a value changes no stamp."""
        return self.meanings.get(name, name)


def _counts(part: object, one: Field[Any]) -> bool:
    value = getattr(part, one.name)
    default = one.default if one.default_factory is MISSING else one.default_factory()
    is_for_editors = one.name in ("id", "name") and isinstance(value, str)
    is_position = not one.compare or isinstance(value, Place)
    return not (
        is_position or is_for_editors or value == default or one.name in _NOT_RULES.get(type(part), ())
    )


def _digest(content: object) -> str:
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
