"""A stamp: a short hash of the rules on a card, on a page or in a whole book.

It is made from the model, so no template, style or wording of the interface can change it. Printed stamps
must stay valid, and `tests/frozen` fails if a change to the model alters one. A field that is left at its
default does not count, so the model can grow.
"""

import json
from collections.abc import Mapping
from dataclasses import MISSING, dataclass, field, fields, is_dataclass, replace
from fractions import Fraction
from functools import cache
from hashlib import sha256

from regelwerk import limits
from regelwerk.calc.settings import legal_values, settings_followed
from regelwerk.formulas.evaluate import figure_value
from regelwerk.language.locale import Locale
from regelwerk.model.blocks import CalculationBlock, Picture, Ruling
from regelwerk.model.book import Book, Card, Rule, Scenario
from regelwerk.model.calculation import Calculation
from regelwerk.model.catalogue_cards import printed_cards
from regelwerk.model.clarification import Clarification
from regelwerk.model.edition import History
from regelwerk.model.formula import REFERENCES, Datum, Expr, Figure
from regelwerk.model.library import Library
from regelwerk.model.look import Look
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


def stamps_of_cards(library: Library, book: Book) -> dict[str, dict[str, tuple[str, ...]]]:
    """By card and language: the usual stamp, then those that it has where an event changes one setting."""
    stamps: dict[str, dict[str, tuple[str, ...]]] = {}
    for _, card in printed_cards(book):
        cases: list[dict[str, Datum]] = [{}]
        for setting in settings_followed(card, book):
            cases += [
                {setting.name: one} for one in legal_values(setting, limits.STAMPED_SETTING_VALUES) or ()
            ]
        stamps[card.id] = {}
        for language in library.languages:
            found = (content_stamp(book, card, Locale(library, language, case)) for case in cases)
            stamps[card.id][language] = tuple(dict.fromkeys(found))
    return stamps


def page_stamp(book: Book, page: str, locale: Locale) -> str | None:
    """Of a scenario, chapter or deck. A scenario's is that of its card."""
    part = next((one for _, one in book.parts() if one.id == page), None)
    if isinstance(part, Scenario):
        return content_stamp(book, part, locale)
    reader = _ContentReader(book, _WordlessLocale(locale.library, locale.language))
    return _digest(reader.content(part))[:_STAMP_DIGITS] if part else None


def book_stamp(book: Book) -> str:
    """Of everything in all its languages, except its look, its events and what it says of its editions."""
    return _digest(_as_written(replace(book, edition="", events=(), history=History(), look=Look())))[
        :_STAMP_DIGITS
    ]


def _as_written(part: object) -> object:
    if isinstance(part, str):
        return " ".join(part.split())
    if isinstance(part, int | None):
        return part
    if isinstance(part, tuple | list):
        return [*map(_as_written, part)]
    if isinstance(part, Mapping):
        return _as_written(list(part.items()))
    if is_dataclass(part):
        shape: type = type(part)
        given = ((name, getattr(part, name), default) for name, default in _defaults(shape).items())
        return {name: _as_written(value) for name, value, default in given if value != default}
    return str(sorted(part) if isinstance(part, frozenset) else part)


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
            shape: type = type(part)
            counted = (name for name, default in _defaults(shape).items() if _counts(part, name, default))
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
        players = filter(None, (calculation.player_counts, calculation.all_win_when))
        return [printed, reader.content((calculation.winner, calculation.ends_when, *players))]

    def _meaning(self, name: str) -> object:
        """A label or a hidden value's formula, so that renaming an input or a value changes no stamp."""
        return self.meanings.get(name, name)


def _counts(part: object, name: str, default: object) -> bool:
    value = getattr(part, name)
    is_for_editors = name in ("id", "name") and isinstance(value, str)
    return not (is_for_editors or value == default or name in _NOT_RULES.get(type(part), ()))


@cache
def _defaults(kind: type) -> dict[str, object]:
    """Without the fields that only say where and how a part was typed."""
    return {
        one.name: one.default if one.default_factory is MISSING else one.default_factory()
        for one in fields(kind)
        if one.compare
    }


def _digest(content: object) -> str:
    return sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()
