"""The lists and rounds that an example gives, as small tables."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from regelwerk.calc.entered_inputs import field_facts, is_entered, player_name, shown_input
from regelwerk.language.locale import Locale
from regelwerk.model.calculation import Input
from regelwerk.model.formula import POSITION, Datum
from regelwerk.model.sides import GAME

# So that a table fits a phone and a card. Further fields share a line below their entry.
_MOST_FIELDS, _MOST_ROUNDS = 4, 8


@dataclass(frozen=True)
class GivenTable:
    """`further` has, by the index of a row, what is said in a line below it."""

    title: str
    headings: list[str]
    rows: list[list[str]]
    further: dict[int, str]


def list_table(entry: Input, values: Mapping[str, Datum], locale: Locale) -> GivenTable:
    """A row per entry of the list, and a column per field that any of them sets."""
    records = [
        (side, one) for side, given in values.items() for one in _listed(given) if isinstance(one, dict)
    ]
    used = [field for field in entry.fields if any(is_entered(field, one[field.name]) for _, one in records)]
    fields = [field for field in used or entry.fields[:1] if not field.detail and field.type != "list"][
        :_MOST_FIELDS
    ]
    further = [field for field in used if field not in fields]
    columns: list[tuple[str, list[str]]] = []
    if GAME not in values:
        columns.append((locale.say("example.player"), [side.upper() for side, _ in records]))
    if not (entry.fields[0].type == "text" and all(one[entry.fields[0].name] for _, one in records)):
        columns.append((locale.say("example.number"), [locale.show(one[POSITION]) for _, one in records]))
    for field in fields:
        columns.append(
            (locale.plain(field.label), [_cell(field, one[field.name], locale) for _, one in records])
        )
    facts = {
        index: field_facts([field for field in further if is_entered(field, one[field.name])], one, locale)
        for index, (_, one) in enumerate(records)
    }
    rows = [list(row) for row in zip(*(cells for _, cells in columns), strict=True)]
    return GivenTable(locale.plain(entry.label), [heading for heading, _ in columns], rows, facts)


def round_tables(
    entered: Sequence[tuple[Input, Mapping[str, Datum]]], rounds: int, locale: Locale
) -> Iterator[GivenTable]:
    """A row per input and side, and a column per round."""
    rows = [
        (
            locale.plain(entry.label) + ("" if side == GAME else f" ({player_name(side, locale)})"),
            [_cell(entry, one, locale) for one in _listed(given)],
        )
        for entry, values in entered
        for side, given in values.items()
    ]
    for first in range(0, rounds if rows else 0, _MOST_ROUNDS):
        last = min(first + _MOST_ROUNDS, rounds)
        headings = [locale.say("example.round"), *map(str, range(first + 1, last + 1))]
        yield GivenTable("", headings, [[label, *cells[first:last]] for label, cells in rows], {})


def _cell(entry: Input, value: Datum, locale: Locale) -> str:
    return "–" if value is False else shown_input(entry, value, locale) or "–"


def _listed(value: Datum) -> list[Datum]:
    return value if isinstance(value, list) else []
