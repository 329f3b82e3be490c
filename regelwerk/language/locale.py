"""The interface's wording, numbers, ranges, figures and texts as plain words in one language."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction

from regelwerk.formulas.evaluate import figure_value
from regelwerk.formulas.operations import FormulaError
from regelwerk.language.dice import format_dice
from regelwerk.language.numbers import format_number
from regelwerk.language.text_parser import PLACEHOLDER, parse_text
from regelwerk.language.text_tree import (
    Inline,
    LineBreak,
    Placeholder,
    Reference,
    TextTree,
    Words,
    on_one_line,
)
from regelwerk.model.dice import Dice
from regelwerk.model.formula import CENTIMETRES, Datum, Figure, Number
from regelwerk.model.library import Library
from regelwerk.model.table import Pair, Range, Word
from regelwerk.model.text import FootnoteMark, Icon, Text

NO_BREAK = "\N{NO-BREAK SPACE}"
FALLBACK_LANGUAGE = "en"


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
            case Word():
                return self.plain(thing.text)
            case Pair():
                return f"{self.number(thing.first)}:{self.number(thing.second)}"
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
        if span.label is not None:
            return self.show(span.label)
        if span.low is None:
            return f"{'<' if span.high_excluded else '≤'}{NO_BREAK}{self.show(span.high)}"
        if span.is_empty:
            return "–"
        low = f">{NO_BREAK}" * span.low_excluded + self.number(span.low)
        if span.high is None or span.is_threshold:
            return low if span.low_excluded else f"{low}+"
        if span.low == span.high:
            return low
        high = f"<{NO_BREAK}" * span.high_excluded + self.number(span.high)
        return f"{low}{' … ' if span.low < 0 or span.high_excluded else '–'}{high}"

    def length(self, amount: Number, unit: str) -> str:
        return self.say(f"unit.{unit}", amount=amount).replace(" ", NO_BREAK)

    def dice(self, dice: Dice) -> str:
        return format_dice(dice, self.wording("die_letter"))

    def figure(self, figure: Figure) -> str:
        if figure.dice:
            return self.dice(figure.dice)
        if figure.own_lengths:
            names = (dict(name.by_language).get(self.language, name.id) for name in figure.own_lengths)
            return f"{NO_BREAK}+{NO_BREAK}".join(names)
        try:
            amount = figure_value(figure, self.settings)
        except FormulaError:
            # `check` rules this out for settings, but an input that stands for one may allow other numbers.
            return "–"
        if figure.unit and figure.shown_unit:
            return self.length(
                amount * CENTIMETRES[figure.unit] / CENTIMETRES[figure.shown_unit], figure.shown_unit
            )
        return self.length(amount, figure.unit) if figure.unit else self.show(amount)

    def tree(self, text: Text) -> TextTree:
        """In this language, or else in the original."""
        return parse_text(text.source(self.language))

    def plain(self, text: Text, details: Mapping[str, object] | None = None, bullets: bool = True) -> str:
        """On one line, without links or emphasis. `details` fill placeholders that are not figures."""
        return self.words(on_one_line(self.tree(text), bullets), text, details)

    def plain_in(self, language: str, text: Text) -> str:
        return replace(self, language=language).plain(text)

    def words(
        self,
        nodes: Iterable[Inline],
        text: Text,
        details: Mapping[str, object] | None = None,
        follow_links: bool = True,
    ) -> str:
        """`nodes`, which are a part of `text`, as plain words."""
        pieces: list[str] = []
        for node in nodes:
            match node:
                case Words():
                    pieces.append(node.text)
                case Placeholder() if node.name in text.marks:
                    pieces.append(self._mark(text.marks[node.name], "".join(pieces[-1:])))
                case Placeholder():
                    known = details if details and node.name in details else text.figures
                    pieces.append(self.show(known.get(node.name, f"{{{node.name}}}")))
                case LineBreak():
                    pieces.append(" ")
                case Reference(children=()):
                    pieces.append(self._title_of(node, text) if follow_links else node.target)
                case _:
                    pieces.append(self.words(node.children, text, details, follow_links))
        return "".join(pieces)

    def _mark(self, mark: Icon | FootnoteMark, before: str) -> str:
        """An icon is often set close to a number, and its name must not be."""
        if isinstance(mark, FootnoteMark):
            return f"[{mark.number}]"
        return " " * before[-1:].isalnum() + self.plain(mark.words)

    def _title_of(self, reference: Reference, text: Text) -> str:
        target = self.library.target(text.book, reference.target)
        if target is None:
            return reference.target
        # A title's own links are not followed: it might link to itself.
        return self.words(on_one_line(self.tree(target.title)), target.title, follow_links=False)
