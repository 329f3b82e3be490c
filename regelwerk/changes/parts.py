"""A book cut into the parts that are compared one by one."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from regelwerk.language.locale import Locale
from regelwerk.model.book import Book, Card, CardKind, Deck, Rule, Scenario, Term
from regelwerk.model.calculation import Calculation
from regelwerk.model.catalogue import Catalogue, CatalogueEntry, is_stat_text
from regelwerk.model.clarification import Clarification
from regelwerk.model.map import Map
from regelwerk.model.table import Range
from regelwerk.model.text import Text
from regelwerk.model.tournament import TieBreak, Tournament
from regelwerk.model.walk import find_all

_OPENING_WORDS = 8


@dataclass(frozen=True)
class ComparedPart:
    """`content` is the model's object without the parts inside it. A fact's key starts with its wording's."""

    kind: str
    title: Text
    content: object
    facts: dict[str, object]
    number: str = ""
    within: Text | None = None
    calculation: Calculation | None = None
    map: Map | None = None
    page: str = ""
    # What to call a fact whose key ends in one of these names.
    labels: dict[str, Text] = field(default_factory=dict)

    def name(self, locale: Locale) -> str:
        """A rule without a title goes by its first words."""
        if not isinstance(self.content, Rule) or self.content.own_title:
            return locale.plain(self.title)
        opening = next(find_all(self.content, Text), None)
        words = locale.plain(opening).split() if opening else []
        return " ".join(words if 0 < len(words) <= _OPENING_WORDS else [*words[:_OPENING_WORDS], "…"])

    def heading(self, locale: Locale) -> str:
        name = " ".join(filter(None, [locale.say(f"diff.kind.{self.kind}"), self.number]))
        within = f" ({locale.plain(self.within)})" if self.within else ""
        return f"{name}: {self.name(locale)}{within}"


def parts_of(book: Book) -> dict[tuple[str, str], ComparedPart]:
    """By kind and id, in reading order."""
    return {(part.kind, name): part for name, part in _parts(book)}


def _parts(book: Book) -> Iterator[tuple[str, ComparedPart]]:
    own = (book.title, book.summary, book.source, book.rulebook, book.text, book.settings, book.icons)
    facts: dict[str, object] = {
        "edition": book.edition,
        "table": book.table and list(book.table),
        **{f"length {name}": replace(length, own_lengths=()) for name, length in book.lengths.items()},
    }
    yield book.id, ComparedPart("book", book.title, own, facts)
    for page, part in book.parts():
        if isinstance(part, Catalogue):
            yield from _catalogue(part)
        if isinstance(part, Catalogue | CatalogueEntry):
            continue
        yield (
            part.id,
            replace(
                _part(part), page=page, within=None if page == part.id else book.part_targets[page].title
            ),
        )
    for name, calculation in book.calculations.items():
        facts = {"players": _players(calculation.player_counts or (len(calculation.sides) or 1,))}
        yield (
            name,
            ComparedPart("calculation", calculation.title, calculation, facts, calculation=calculation),
        )
    for term in book.terms:
        yield term.id, ComparedPart("term", term.name, term, {"synonyms": _other_names(term)})
    for entry in book.clarifications:
        yield entry.id, _clarification(entry, book)
    if book.tournament:
        yield (
            book.id,
            ComparedPart("tournament", book.title, book.tournament, _tournament_facts(book.tournament)),
        )


def _part(part: Rule | Scenario | Deck | CardKind | Card) -> ComparedPart:
    match part:
        case Rule():
            pages: dict[str, object] = {"replaces": part.replaces_page, "changes": part.changes_page}
            return ComparedPart("rule", part.title, replace(part, rules=()), pages, part.number)
        case Scenario():
            content = replace(part, rules=(), map=None)
            facts = {"players": _players(part.player_counts or (2,)), "scored": bool(part.scoring)}
            return ComparedPart(
                "scenario", part.title, content, facts, part.number, None, part.scoring, part.map
            )
        case Card():
            facts = {"players": _players(part.scoring.player_counts or (2,))} if part.scoring else {}
            return ComparedPart(
                "card", part.title, replace(part, map=None), facts, "", None, part.scoring, part.map
            )
        case Deck():
            return ComparedPart("deck", part.title, replace(part, kinds=()), {})
        case CardKind():
            return ComparedPart("kind", part.title, replace(part, cards=()), {})


def _players(counts: tuple[int, ...]) -> Range:
    return Range(counts[0], counts[-1])


def _catalogue(catalogue: Catalogue) -> Iterator[tuple[str, ComparedPart]]:
    """Long texts are compared word by word, and all other values as facts."""
    title, page, labels = catalogue.title, catalogue.id, {one.name: one.label for one in catalogue.fields}
    yield page, ComparedPart("catalogue", title, replace(catalogue, entries=()), {}, page=page)
    for entry in catalogue.entries:
        texts = {name: value for name, value in entry.values.items() if isinstance(value, Text)}
        content = replace(entry, values={name: one for name, one in texts.items() if not is_stat_text(one)})
        shown = ((one.name, entry.shown(one)) for one in catalogue.fields if one.name not in content.values)
        facts: dict[str, object] = {f"field {name}": [value] for name, value in shown if value is not None}
        facts["synonyms"] = list(entry.other_names)
        yield (
            entry.id,
            ComparedPart("entry", entry.title, content, facts, "", title, page=page, labels=labels),
        )


def _clarification(entry: Clarification, book: Book) -> ComparedPart:
    about = [book.part_targets[name].title for name in entry.about if name in book.part_targets]
    return ComparedPart(entry.kind, book.title_of(entry), entry, {"about": about})


def _tournament_facts(tournament: Tournament) -> dict[str, object]:
    ranking, variants = tournament.ranking, tournament.variants
    facts: dict[str, object] = {"variants": variants and variants.rules}
    if ranking is None:
        return facts
    bye = [
        f"{side}.{name}={value}" for side, own in ranking.bye.items() for name, value in own.items() if value
    ]
    forfeits: dict[str, object] = {
        status: [f"{side}.{name}={value}" for side, own in result.items() for name, value in own.items()]
        for status, result in ranking.forfeits.items()
    }
    return {
        "order": [tie_break.label for tie_break in ranking.order],
        "tie_breaks": [_tie_break_as_typed(tie_break) for tie_break in ranking.order],
        "bye": bye,
        **forfeits,
        "extra_points": [
            " ".join(
                filter(
                    None,
                    [one.name, f"≤ {one.at_most}" if one.at_most else "", one.adds_to and f"→ {one.adds_to}"],
                )
            )
            for one in ranking.extra_points
        ],
        **facts,
    }


def _tie_break_as_typed(tie_break: TieBreak) -> str:
    divisor = f" / {tie_break.divisor_name}" if tie_break.divisor_name else ""
    return f"{tie_break.kind}: {tie_break.value_name}{divisor}{' (lowest_first)' * tie_break.lowest_first}"


def _other_names(term: Term) -> list[str]:
    return [word for words in (*term.abbreviations.values(), *term.synonyms.values()) for word in words]
