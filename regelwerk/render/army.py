"""The army sheet, filled in or blank. Its fields and columns are the inputs and values of a calculation."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from regelwerk.calc.voice import NO_BREAK, Voice
from regelwerk.model.book import Book
from regelwerk.model.calculation import Calculation, Input, Value
from regelwerk.model.formula import POSITION

BLANK_ROWS = 15


@dataclass(frozen=True)
class Field:
    name: str
    label: str
    value: str
    note: str = ""


@dataclass(frozen=True)
class Column:
    """`kind` is `text`, `choice`, `list` or `number`."""

    name: str
    label: str
    kind: str


@dataclass(frozen=True)
class Row:
    """A cell is its lines. `details` are the seldom needed inputs that are set."""

    cells: list[list[str]]
    details: str = ""


@dataclass(frozen=True)
class Roster:
    """One list input. `details` names what has no column of its own."""

    name: str
    label: str
    columns: list[Column]
    rows: list[Row]
    details: str


@dataclass(frozen=True)
class Sheet:
    fields: list[Field]
    options: list[str]
    rosters: list[Roster]
    totals: list[Field]


@dataclass(frozen=True)
class RuleReference:
    """`link` is the rule's address on the site, or its path there if the library has no address."""

    title: str
    number: str
    link: str

    def __str__(self) -> str:
        return f"{self.number} {self.title}".strip()


def army_sheet(calculation: Calculation, known: Mapping[str, Any], voice: Voice) -> Sheet:
    """`known` holds inputs and values by name. What it lacks is left blank, to be filled in by hand."""
    lists = [entry for entry in calculation.inputs if entry.type == "list" and not entry.detail]
    fields = [
        Field(entry.name, voice.plain(entry.label), _shown(entry, known.get(entry.name, ""), voice))
        for entry in calculation.inputs
        if entry.type != "list" and not entry.detail
    ]
    totals = [
        Field(
            value.name,
            _label(value, voice),
            voice.show(known.get(value.name, "")),
            voice.show(value.step.note or ""),
        )
        for value in calculation.values
        if not value.loop and (value.step.label or value.name in calculation.results)
    ]
    rosters = [_roster(entry, calculation, known, BLANK_ROWS // len(lists), voice) for entry in lists]
    return Sheet(fields, list(_details(calculation.inputs, known, voice)), rosters, totals)


def rule_reference(rule: str | None, book: Book, voice: Voice) -> RuleReference | None:
    library = voice.library
    target = rule and (book.part_targets.get(rule) or library.target(book.id, rule))
    if not target:
        return None
    numbers = {part.id: getattr(part, "number", "") for _, part in library.books[target.book].parts()}
    link = library.link(voice.language, target)
    return RuleReference(voice.plain(target.title), numbers.get(target.anchor or target.page, ""), link)


def _roster(
    entry: Input, calculation: Calculation, known: Mapping[str, Any], blank_rows: int, voice: Voice
) -> Roster:
    inputs = [field for field in entry.fields if not field.detail]
    values = [
        value
        for value in calculation.values
        if value.step.label and value.loop and value.loop.source and value.loop.source.value == entry.name
    ]
    kinds = {"whole": "number", "decimal": "number", "yes/no": "choice"}
    columns = [
        Column(field.name, voice.plain(field.label), kinds.get(field.type, field.type)) for field in inputs
    ]
    columns += [Column(value.name, _label(value, voice), "number") for value in values]

    def row(record: Mapping[str, Any]) -> Row:
        cells = [_lines(field, record[field.name], voice) for field in inputs]
        for value in values:
            cells.append([voice.show(known[value.name][record[POSITION] - 1])] if value.name in known else [])
        return Row(cells, " · ".join(_details(entry.fields, record, voice)))

    blank = [Row([[] for _ in columns])] * blank_rows
    rows = [row(record) for record in known[entry.name]] if entry.name in known else blank
    details = ", ".join(voice.plain(field.label) for field in entry.fields if field.detail)
    return Roster(entry.name, voice.plain(entry.label), columns, rows, details)


def _lines(entry: Input, value: Any, voice: Voice) -> list[str]:
    if entry.type != "list":
        return [_shown(entry, value, voice)]
    lines = []
    for record in value:
        facts = [
            _fact(field, record[field.name], voice, labelled=field.type not in ("text", "choice"))
            for field in entry.fields
            if record[field.name] and not (field.detail and record[field.name] == field.default)
        ]
        lines.append(f"{facts[0]} ({', '.join(facts[1:])})" if len(facts) > 1 else "".join(facts))
    return lines


def _details(inputs: Sequence[Input], record: Mapping[str, Any], voice: Voice) -> Iterator[str]:
    for entry in inputs:
        if entry.detail and record.get(entry.name, entry.default) != entry.default:
            yield _fact(entry, record[entry.name], voice)


def _fact(entry: Input, value: Any, voice: Voice, labelled: bool = True) -> str:
    label, shown = voice.plain(entry.label), "; ".join(_lines(entry, value, voice))
    return label if value is True else f"{label}:{NO_BREAK}{shown}" if labelled else shown


def _shown(entry: Input, value: object, voice: Voice) -> str:
    return " ".join(voice.show(entry.choices.get(str(value), value)).split())


def _label(value: Value, voice: Voice) -> str:
    return voice.show(value.step.label or value.name)
