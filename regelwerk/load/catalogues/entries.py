"""A catalogue's file, and each of its entries."""

from collections.abc import Sequence
from dataclasses import replace

from regelwerk import limits
from regelwerk.diagnostics import InputError, did_you_mean, error
from regelwerk.language.text_parser import parse_text
from regelwerk.language.text_tree import Words, on_one_line
from regelwerk.load.blocks import read_blocks
from regelwerk.load.catalogues.csv_entries import csv_entries, excuse_csv_entries, id_from_name
from regelwerk.load.catalogues.fields import OWN_KEYS, FieldReader
from regelwerk.load.scope import Scope
from regelwerk.load.texts import read_text, versions
from regelwerk.load.yaml.files import ID
from regelwerk.load.yaml.node import Node
from regelwerk.model.catalogue import Catalogue, CatalogueEntry
from regelwerk.model.picks import name_key


def read_catalogue(name: str, node: Node, book: Scope) -> Catalogue:
    try:
        return _catalogue(name, node, replace(book, owner=name))
    except InputError:
        book.report.excused.update([name], node.entries_of("entries"))
        if "file" in node:
            excuse_csv_entries(node["file"], book)
        raise


def _catalogue(name: str, node: Node, scope: Scope) -> Catalogue:
    readers = scope.each(node.entries_of("fields").items(), lambda field: FieldReader(*field, scope))
    fields = tuple(reader.field for reader in readers)
    if ("entries" in node) == ("file" in node):
        hint = "Write them under `entries`, or name a CSV file under `file`."
        raise node["title"].key_fault("missing-key", "A catalogue needs its entries in one place.", hint)
    written = (
        csv_entries(node["file"], fields, scope) if "file" in node else [*node.entries_of("entries").values()]
    )
    if len(written) > limits.CATALOGUE_ENTRIES:
        message = f"This has more than {limits.CATALOGUE_ENTRIES} entries."
        raise node["entries"].key_fault("too-many-entries", message, "Split it into several catalogues.")
    has_cards = node.answer_of("cards") if "cards" in node else len(written) <= limits.CATALOGUE_USUAL_CARDS
    if has_cards and len(written) > limits.CATALOGUE_PRINTED_ENTRIES:
        message = f"A catalogue of more than {limits.CATALOGUE_PRINTED_ENTRIES} entries cannot have cards."
        raise node["cards"].fault("too-many-entries", message, "Remove this line, or split the catalogue.")
    title, summary = read_text(node["title"], scope), read_text(node["summary"], scope)
    text, entries = read_blocks(node, "text", scope), _entries(written, readers, scope)
    return Catalogue(name, title, summary, text, fields, entries, has_cards, place=node["title"].head)


def _entries(
    nodes: Sequence[Node], readers: Sequence[FieldReader], scope: Scope
) -> tuple[CatalogueEntry, ...]:
    """One wrong column is a fault in every row, so only the first few are told."""
    entries: list[CatalogueEntry] = []
    by_name: dict[str, CatalogueEntry] = {}
    faulty = 0
    for node in nodes:
        if faulty == limits.CATALOGUE_FAULTS:
            message = f"After {faulty} faulty entries, those from here on were not read."
            raise node.key_fault("too-many-faults", message, "Mend those above, and check again.")
        failures = scope.report.failures
        with scope.reporting():
            entries.append(_entry(node, readers, scope))
            _take_names(entries[-1], by_name)
        faulty += scope.report.failures > failures
    if faulty:
        raise InputError
    return tuple(entries)


def _entry(node: Node, readers: Sequence[FieldReader], scope: Scope) -> CatalogueEntry:
    known = [*OWN_KEYS[bool(node.key) :], *(reader.field.name for reader in readers)]
    for key in (key for key in node.entries if key not in known):
        hint = f"{did_you_mean(key, known)} A new key needs its line under `fields`."
        raise node[key].key_fault("unknown-key", f"The catalogue has no field `{key}`.", hint)
    if node["name"].is_empty:
        raise node["name"].fault("empty-value", "This entry has no name.", "Fill it in, or remove the row.")
    names = {language: _plain_name(one) for language, one in versions(node["name"], scope).items()}
    name = _id(node)
    if not ID.fullmatch(name) or len(name) > 80:
        hint = "Give the entry an id of lower-case letters, digits and hyphens, in a column `id`."
        given = node["id"] if node.text_of("id") else node["name"]
        raise given.fault("bad-name", "This cannot serve as the entry's id.", hint)
    values = scope.each(readers, lambda reader: (reader.field.name, reader.value(node)))
    has_text = "text" in node and not node["text"].is_empty
    return CatalogueEntry(
        name,
        read_text(node["name"], scope),
        names,
        tuple(_plain_name(other) for other in node.items_of("other_names")),
        {field: value for field, value in values if value is not None},
        read_blocks(node, "text", replace(scope, owner=name)) if has_text else (),
        place=node.head,
    )


def _id(node: Node) -> str:
    """A row without an id gets one from its name."""
    if written := node.key.text if node.key else node.text_of("id"):
        return written
    return id_from_name(node["name"].text or next((one.text for one in node["name"].entries.values()), ""))


def _plain_name(node: Node) -> str:
    if not 0 < len(node.text) <= limits.NAME_CHARACTERS:
        message = f"A name needs from 1 to {limits.NAME_CHARACTERS} characters."
        raise node.fault("bad-value", message, "Write the name alone, and anything else under `text`.")
    pieces = on_one_line(parse_text(node.text))
    if not all(isinstance(piece, Words) for piece in pieces):
        message = "Players type this name, so it cannot hold a figure, a link, emphasis or a new line."
        raise node.fault("bad-value", message, "Write plain words, with `\\` before a `*` or `[`.")
    return "".join(piece.text for piece in pieces if isinstance(piece, Words))


def _take_names(entry: CatalogueEntry, by_name: dict[str, CatalogueEntry]) -> None:
    for name in entry.all_names:
        if (first := by_name.setdefault(name_key(name), entry)) is not entry:
            message = f"The entry in line {first.place.line} is called `{name}` too."
            hint = f"Remove one, or tell them apart, as in `{name} (veteran)`."
            raise InputError(error("repeated-name", entry.place, message, hint))
