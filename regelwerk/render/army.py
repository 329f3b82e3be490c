"""The army sheet, filled in or blank. Its fields and columns are the inputs and values of a calculation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from regelwerk.language.locale import NO_BREAK, Locale
from regelwerk.model.book import Book
from regelwerk.model.calculation import Calculation, Input, Value
from regelwerk.model.formula import POSITION

BLANK_ROWS = 15


@dataclass(frozen=True)
class ArmyField:
    name: str
    label: str
    value: str
    note: str = ""


@dataclass(frozen=True)
class RosterColumn:
    """`kind` is `text`, `choice`, `list` or `number`."""

    name: str
    label: str
    kind: str


@dataclass(frozen=True)
class RosterRow:
    """A cell is its lines. `details` are the seldom needed inputs that are set."""

    cells: list[list[str]]
    details: str = ""


@dataclass(frozen=True)
class Roster:
    """One list input. `details` names what has no column of its own."""

    name: str
    label: str
    columns: list[RosterColumn]
    rows: list[RosterRow]
    details: str


@dataclass(frozen=True)
class ArmySheet:
    fields: list[ArmyField]
    options: list[str]
    rosters: list[Roster]
    totals: list[ArmyField]


@dataclass(frozen=True)
class RuleReference:
    """`link` is the rule's address on the site, or its path there if the library has no address."""

    title: str
    number: str
    link: str

    def __str__(self) -> str:
        return f"{self.number} {self.title}".strip()


def army_sheet(calculation: Calculation, known: Mapping[str, Any], locale: Locale) -> ArmySheet:
    """`known` holds inputs and values by name. What it lacks is left blank, to be filled in by hand."""
    lists = [entry for entry in calculation.inputs if entry.type == "list" and not entry.detail]
    fields = [
        ArmyField(entry.name, locale.plain(entry.label), _shown(entry, known.get(entry.name, ""), locale))
        for entry in calculation.inputs
        if entry.type != "list" and not entry.detail
    ]
    totals = [
        ArmyField(
            value.name,
            _label(value, locale),
            locale.show(known.get(value.name, "")),
            locale.show(value.step.note or ""),
        )
        for value in calculation.values
        if not value.loop and (value.step.label or value.name in calculation.results)
    ]
    rosters = [_roster(entry, calculation, known, BLANK_ROWS // len(lists), locale) for entry in lists]
    return ArmySheet(fields, list(_details(calculation.inputs, known, locale)), rosters, totals)


def rule_reference(rule: str | None, book: Book, locale: Locale) -> RuleReference | None:
    library = locale.library
    target = rule and (book.part_targets.get(rule) or library.target(book.id, rule))
    if not target:
        return None
    part = library.books[target.book].part_targets.get(target.anchor or target.page, target)
    title = locale.plain(target.title)
    link = library.link(locale.language, target)
    return RuleReference(title, "" if part.number == title else part.number, link)


def _roster(
    entry: Input, calculation: Calculation, known: Mapping[str, Any], blank_rows: int, locale: Locale
) -> Roster:
    inputs = [field for field in entry.fields if not field.detail]
    values = [
        value
        for value in calculation.values
        if value.step.label and value.loop and value.loop.source and value.loop.source.value == entry.name
    ]
    kinds = {"whole": "number", "decimal": "number", "yes/no": "choice"}
    columns = [
        RosterColumn(field.name, locale.plain(field.label), kinds.get(field.type, field.type))
        for field in inputs
    ]
    columns += [RosterColumn(value.name, _label(value, locale), "number") for value in values]

    def row(record: Mapping[str, Any]) -> RosterRow:
        cells = [_lines(field, record[field.name], locale) for field in inputs]
        for value in values:
            cells.append(
                [locale.show(known[value.name][record[POSITION] - 1])] if value.name in known else []
            )
        return RosterRow(cells, " · ".join(_details(entry.fields, record, locale)))

    blank = [RosterRow([[] for _ in columns])] * blank_rows
    rows = [row(record) for record in known[entry.name]] if entry.name in known else blank
    details = ", ".join(locale.plain(field.label) for field in entry.fields if field.detail)
    return Roster(entry.name, locale.plain(entry.label), columns, rows, details)


def _lines(entry: Input, value: Any, locale: Locale) -> list[str]:
    if entry.type != "list":
        return [_shown(entry, value, locale)]
    lines = []
    for record in value:
        facts = [
            _fact(field, record[field.name], locale, labelled=field.type not in ("text", "choice"))
            for field in entry.fields
            if record[field.name] and not (field.detail and record[field.name] == field.default)
        ]
        lines.append(f"{facts[0]} ({', '.join(facts[1:])})" if len(facts) > 1 else "".join(facts))
    return lines


def _details(inputs: Sequence[Input], record: Mapping[str, Any], locale: Locale) -> Iterator[str]:
    for entry in inputs:
        if entry.detail and record.get(entry.name, entry.default) != entry.default:
            yield _fact(entry, record[entry.name], locale)


def _fact(entry: Input, value: Any, locale: Locale, labelled: bool = True) -> str:
    label, shown = locale.plain(entry.label), "; ".join(_lines(entry, value, locale))
    return label if value is True else f"{label}:{NO_BREAK}{shown}" if labelled else shown


def _shown(entry: Input, value: object, locale: Locale) -> str:
    return " ".join(locale.show(entry.choices.get(str(value), value)).split())


def _label(value: Value, locale: Locale) -> str:
    return locale.show(value.step.label or value.name)
