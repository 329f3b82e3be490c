"""Speaking one language: the interface's wording, numbers, ranges, figures and texts."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from regelwerk.formulas.evaluate import figure_value
from regelwerk.language.numbers import format_number
from regelwerk.model.formula import Datum, Dice, Figure, Number
from regelwerk.model.library import Library
from regelwerk.model.table import Range
from regelwerk.model.text import LINK, PLACEHOLDER, Text

NO_BREAK = "\N{NO-BREAK SPACE}"
FALLBACK_LANGUAGE = "en"
_EMPHASIS = re.compile(r"(\*{1,2})(?=\S)([^*]+)(?<=\S)\1")


@dataclass(frozen=True)
class Locale:
    """`settings` are an event's choices, such as the army size, which figures may follow."""

    library: Library
    language: str
    settings: Mapping[str, Datum] = field(default_factory=dict)

    def wording(self, key: str) -> str:
        """The interface's text for `key`, with its `{placeholders}` unfilled."""
        known = self.library.wording[key]
        return known.get(self.language) or known.get(self.language.split("-")[0]) or known[FALLBACK_LANGUAGE]

    def say(self, key: str, /, **details: object) -> str:
        return PLACEHOLDER.sub(
            lambda found: self.show(details.get(found["name"], found[0])), self.wording(key)
        )

    def show(self, thing: object) -> str:
        """Any value of the model as plain text."""
        match thing:
            case bool():
                return self.wording("yes" if thing else "no")
            case int() | Fraction():
                return self.number(thing)
            case Text():
                return self.plain(thing)
            case Range():
                return self.range(thing)
            case Figure():
                return self.figure(thing)
            case Dice():
                return self.dice(thing)
            case list() | tuple():
                return ("; " if self.wording("decimal_mark") == "," else ", ").join(map(self.show, thing))
        return str(thing)

    def listed(self, things: Sequence[object]) -> str:
        """Such as "1, 2 and 3"."""
        *first, last = [self.show(thing) for thing in things] or [""]
        comma = "; " if any("," in thing for thing in (*first, last)) else ", "
        return self.say("and", first=comma.join(first), last=last) if first else last

    def number(self, number: Number) -> str:
        return format_number(number, self.wording("decimal_mark"))

    def range(self, span: Range) -> str:
        if span.low is None:
            return f"{'<' if span.high_excluded else '≤'}{NO_BREAK}{self.show(span.high)}"
        low = self.number(span.low)
        if span.high is None:
            return f">{NO_BREAK}{low}" if span.low_excluded else f"{low}+"
        if span.low == span.high:
            return low
        return f"{low}{' … ' if span.low < 0 else '–'}{self.number(span.high)}"

    def length(self, amount: Number, unit: str) -> str:
        return self.say(f"unit.{unit}", amount=amount).replace(" ", NO_BREAK)

    def dice(self, dice: Dice) -> str:
        letter = self.wording("die_letter")
        return f"{letter}{dice.faces}{dice.faces}" if dice.digits else f"{dice.count}{letter}{dice.faces}"

    def figure(self, figure: Figure) -> str:
        if figure.dice:
            return self.dice(figure.dice)
        if figure.own_lengths:
            names = (dict(name.by_language).get(self.language, name.id) for name in figure.own_lengths)
            return f"{NO_BREAK}+{NO_BREAK}".join(names)
        amount = figure_value(figure, self.settings)
        return self.length(amount, figure.unit) if figure.unit else self.show(amount)

    def plain(self, text: Text, details: Mapping[str, object] | None = None) -> str:
        """On one line, without links or emphasis. `details` fill placeholders that are not figures."""
        linked = LINK.sub(lambda link: self._link_words(text, link), text.source(self.language))
        return self.filled(text, _EMPHASIS.sub(r"\2", re.sub(r"\s*\n\s*", " ", linked)), details)

    def filled(self, text: Text, written: str, details: Mapping[str, object] | None = None) -> str:
        """`written`, which is a part of `text`, with its figures put in."""
        known = {**text.figures, **(details or {})}
        return PLACEHOLDER.sub(lambda found: self.show(known.get(found["name"], found[0])), written)

    def _link_words(self, text: Text, link: re.Match[str]) -> str:
        if link["words"]:
            return link["words"]
        target = self.library.target(text.book, link["target"])
        if target is None:
            return link["target"]
        # A title's own links are not followed: it might link to itself.
        title = LINK.sub(lambda inner: inner["words"] or inner["target"], target.title.source(self.language))
        return self.filled(target.title, title)
