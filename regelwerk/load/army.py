"""An army list: its frame against the schema, its entries against the inputs of the book's calculation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from regelwerk import limits
from regelwerk.calc.explain import describe_reason
from regelwerk.calc.inputs import read_input
from regelwerk.calc.refusal import Refusal
from regelwerk.diagnostics import Diagnostic, InputError, Place, closest, did_you_mean, error, in_order
from regelwerk.language.locale import Locale
from regelwerk.load.examples import as_entered
from regelwerk.load.yaml.files import Report, read_file
from regelwerk.load.yaml.node import Node
from regelwerk.model.army import ArmyList
from regelwerk.model.book import Book
from regelwerk.model.calculation import Calculation, Input
from regelwerk.model.library import Library
from regelwerk.model.text import Text

_HOW_TO_WRITE = {
    "whole": "Write a whole number, without a unit.",
    "decimal": "Write a number, without a unit.",
    "yes/no": "Write `yes` or `no`.",
    "text": "Write a few words.",
}


def read_frame(path: Path) -> tuple[Node, list[Diagnostic]]:
    """The file and its warnings. Its `book` says which calculation the entries are for."""
    report = Report()
    root = read_file(path, "army", report)
    if root is None:
        raise InputError(*in_order(report.diagnostics))
    return root, report.diagnostics


def army_calculation(root: Node, book: Book) -> Calculation:
    name = book.tournament.army_list if book.tournament else None
    if name is None:
        hint = "Name another book, or set `army_list:` in this one's tournament.yaml."
        raise root["book"].fault("no-army-limits", f"The book `{book.id}` has no limits for armies.", hint)
    calculation = book.all_calculations[name]
    if calculation.sides or any(entry.per_round for entry in calculation.inputs):
        message = f"`{name}` has two players or rounds, so it cannot check an army list."
        raise InputError(error("wrong-kind", calculation.place, message, "Remove `players` and `per_round`."))
    return calculation


def read_army(root: Node, calculation: Calculation, library: Library) -> ArmyList:
    """Raises InputError with every entry that cannot be read."""
    entries = root["entries"]
    if problems := list(_record_faults(entries, calculation.inputs, Locale(library, "en"))):
        raise InputError(*in_order(problems))
    places: dict[str, Place] = {}
    given = {name: as_entered(node, name, places) for name, node in _filled(entries).entries.items()}
    return ArmyList(root.text_of("player"), root.text_of("name"), given, places, place=root.place)


def _filled(node: Node) -> Node:
    """Without the texts and lists that were left empty."""
    entries = {key: _filled(inner) for key, inner in node.entries.items() if not inner.is_empty}
    return replace(node, entries=entries, items=[_filled(item) for item in node.items])


def _record_faults(node: Node, inputs: Sequence[Input], locale: Locale) -> Iterator[Diagnostic]:
    by_name = {entry.name: entry for entry in inputs}
    for key, inner in node.entries.items():
        if (entry := by_name.get(key)) is None:
            hint = _nearest(key, {entry.name: entry.label for entry in inputs})
            yield error("unknown-key", inner.head, f"There is no key `{key}` here.", hint)
        elif inner.is_empty:
            if entry.type not in ("text", "list"):
                yield error("empty-value", inner.head, f"`{key}` is empty.", "Fill it in or remove it.")
        elif entry.type == "list":
            yield from _list_faults(inner, entry, locale)
        else:
            yield from _value_faults(inner, entry, locale)


def _list_faults(node: Node, entry: Input, locale: Locale) -> Iterator[Diagnostic]:
    hint = (
        f"Start each entry with `- `, like `- {entry.fields[0].name}: …`." if entry.fields else "Remove it."
    )
    if node.kind != "list":
        yield error("wrong-shape", node.head, f"`{entry.name}` has to be a list.", hint)
    elif len(node.items) > limits.LIST_ENTRIES:
        message = f"`{entry.name}` has more than {limits.LIST_ENTRIES} entries."
        yield error("too-many-entries", node.head, message, "Remove some.")
    else:
        for item in node.items:
            if item.kind == "map":
                yield from _record_faults(item, entry.fields, locale)
            else:
                yield error("wrong-shape", item.place, "This entry has to be keys with values.", hint)


def _value_faults(node: Node, entry: Input, locale: Locale) -> Iterator[Diagnostic]:
    hint = _nearest(node.text, dict(entry.choices)) if entry.choices else _HOW_TO_WRITE[entry.type]
    if node.kind != "scalar":
        yield error("wrong-shape", node.head, f"`{entry.name}` has to be a single value.", hint)
        return
    try:
        read_input(entry, node.text)
    except Refusal as refusal:
        for reason in refusal.reasons:
            if reason.why in ("refusal.out_of_range", "refusal.off_step"):
                hint = "Write one of these numbers."
            message = describe_reason(reason, locale)
            if entry.choices:
                message = f"`{entry.name}` cannot be `{node.text[:40]}`."
            yield error("bad-value", node.place, message, hint)


def _nearest(word: str, labels: dict[str, Text]) -> str:
    """A player is as likely to type what the form shows, in any language, as the name behind it."""
    names = {words: name for name, label in labels.items() for words in label.by_language.values()}
    if not closest(word, labels) and (label := closest(word, names)):
        word = names[label]
    return did_you_mean(word, labels)
