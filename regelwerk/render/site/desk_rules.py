"""A book's tournament rules as the tournament desk's data."""

import re
from dataclasses import dataclass
from fractions import Fraction

from regelwerk.language.locale import Locale
from regelwerk.language.numbers import format_number
from regelwerk.model.blocks import Ruling
from regelwerk.model.book import Book, Rule
from regelwerk.model.calculation import Calculation
from regelwerk.model.formula import Datum
from regelwerk.model.results import GameResult
from regelwerk.model.text import Text
from regelwerk.model.tournament import Ranking, TieBreak, Tournament
from regelwerk.render.calculator import Data, calculator_data, span_data
from regelwerk.render.event.round_facts import ranking_note
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.site.search_lines import lines_of
from regelwerk.tournament.sheet_columns import all_headings, known_headings, sheet_locales

_SAME_IN_EVERY_CALCULATION = ("limits", "workings", "wording")


def typed(value: Datum) -> Datum:
    """As a form holds it. A fourth decimal keeps 1.125 from being taken for a number in the thousands."""
    if isinstance(value, bool) or not isinstance(value, int | Fraction):
        return value
    return re.sub(r"\.[0-9]{3}$", r"\g<0>0", format_number(value).replace("−", "-").rstrip("…"))


@dataclass(frozen=True)
class DeskRules:
    """`shared` gathers what all calculations have in common, so that the page holds it once."""

    book: Book
    locale: Locale
    shared: Data

    def calculation(self, calculation: Calculation, book: Book | None = None) -> Data:
        data = calculator_data(calculation, book or self.book, HtmlWriter(self.locale))
        common = {
            key for key in _SAME_IN_EVERY_CALCULATION if self.shared.setdefault(key, data[key]) == data[key]
        }
        return {key: value for key, value in data.items() if key not in common}

    def ranking(self, ranking: Ranking) -> Data:
        locale = self.locale
        known = known_headings(ranking, sheet_locales(locale.library))
        return {
            "game": self.calculation(ranking.game),
            "columns": [
                {
                    "name": one.name,
                    "heading": locale.plain(one.heading),
                    "optional": one.optional,
                    "unusualAbove": None if one.unusual_above is None else typed(one.unusual_above),
                }
                for one in ranking.columns
            ],
            "order": [self._tie_break(one, ranking) for one in ranking.order],
            "bye": _typed_result(ranking.bye),
            "forfeits": {status: _typed_result(result) for status, result in ranking.forfeits.items()},
            "extraPoints": [
                {
                    "name": one.name,
                    "heading": locale.plain(one.heading),
                    "atMost": None if one.at_most is None else typed(one.at_most),
                    "addsTo": one.adds_to,
                }
                for one in ranking.extra_points
            ],
            "penalisedValue": ranking.penalised_value,
            "isDefault": ranking.is_default,
            "note": ranking_note(ranking, locale),
            "sheetColumns": [(".".join(key), words) for key, words in all_headings(ranking, locale).items()],
            "knownHeadings": [(words, ".".join(key)) for words, key in known],
        }

    def games_per_days(self, tournament: Tournament) -> list[Data]:
        table = tournament.games_per_days
        rows = [(span_data(row.keys[0]), row.cells) for row in table.rows] if table else []
        rows += [({}, table.otherwise)] if table and table.otherwise else []
        return [{"days": days, "fewest": str(fewest), "most": str(most)} for days, (fewest, most) in rows]

    def variants(self, tournament: Tournament) -> Data | None:
        if (variants := tournament.variants) is None:
            return None
        return {
            "title": self.locale.plain(variants.title),
            "rules": [self.announced(name) for name in variants.rules],
            "needNote": variants.need_note,
            "changingSettings": variants.changing_settings,
            "ownGameLength": variants.own_game_length,
        }

    def announced(self, name: str) -> Data:
        """A rule's paragraphs, rulings and errata in plain words. Its pictures stay on its page."""
        locale = self.locale
        rule = next(part for _, part in self.book.parts() if part.id == name and isinstance(part, Rule))
        paragraphs = []
        for part in (rule, *rule.descendants()):
            errata = [one.text for one in self.book.clarifications_of(part.id) if one.question is None]
            paragraphs += [] if part is rule else [locale.plain(part.title)]
            for block in (*part.text, *(block for text in errata for block in text)):
                if isinstance(block, Ruling):
                    paragraphs.append(f"{locale.say('ruling.mark')}: {locale.plain(block.decision)}")
                else:
                    paragraphs += lines_of(block, locale).text
        return {"id": name, "title": locale.plain(rule.title), "paragraphs": list(filter(None, paragraphs))}

    def _tie_break(self, tie_break: TieBreak, ranking: Ranking) -> Data:
        game, locale = ranking.game, self.locale
        labels: dict[str | None, Text | None] = {one.name: one.label for one in game.inputs}
        labels |= {one.name: one.step.label for one in game.values}
        labels |= {one.name: one.heading for one in ranking.extra_points}
        value, divisor = (labels.get(name) or name for name in (tie_break.value_name, tie_break.divisor_name))
        sentences = [locale.say(f"tie_break.{tie_break.kind}", value=value, divisor=divisor)]
        return {
            "kind": tie_break.kind,
            "value": tie_break.value_name,
            **({"divisor": tie_break.divisor_name} if tie_break.divisor_name else {}),
            "lowestFirst": tie_break.lowest_first,
            "label": locale.plain(tie_break.label),
            "explanation": " ".join(
                sentences + [locale.say("tie_break.lowest_first")] * tie_break.lowest_first
            ),
        }


def _typed_result(result: GameResult) -> Data:
    """Without lists, which a result cannot hold and which are empty unless they are entered."""
    return {
        side: {name: typed(value) for name, value in entries.items() if not isinstance(value, list)}
        for side, entries in result.items()
    }
