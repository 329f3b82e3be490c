"""Text inputs with `from`, which offer a catalogue's entries and fill in the inputs beside them."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from regelwerk.calc.inputs import read_input
from regelwerk.calc.refusal import Refusal
from regelwerk.diagnostics import InputError, error
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.node import Node
from regelwerk.model.calculation import NUMBER_TYPES, Input
from regelwerk.model.catalogue import Catalogue, CatalogueEntry
from regelwerk.model.formula import Datum
from regelwerk.model.picks import Offer, Picks
from regelwerk.model.text import Text


def with_picks(inputs: Sequence[Input], nodes: Mapping[str, Node], scope: Scope) -> tuple[Input, ...]:
    """`inputs` stand beside each other: in a calculation, or as the fields of one list."""

    def one(entry: Input) -> Input:
        node = nodes[entry.name]
        if "from" in node:
            return replace(entry, picks=_picks(entry, node["from"], inputs, scope))
        return replace(entry, fields=with_picks(entry.fields, node.entries_of("fields"), scope))

    return scope.each(inputs, one)


def _picks(picker: Input, node: Node, inputs: Sequence[Input], scope: Scope) -> Picks:
    if picker.type != "text" or picker.per_round:
        message = "Only a text that is not per round can be picked from a catalogue."
        raise node.key_fault("key-does-not-fit", message, "Remove this line, or make the input a text.")
    catalogue = scope.catalogues.get(node.text)
    if catalogue is None:
        hint = "Write the name of a file in `catalogues/`, without `.yaml`."
        raise scope.unknown("catalogue", node.text, scope.catalogues.names(), node.place, hint)
    fields = {field.name: field for field in catalogue.fields}
    beside = (one for one in inputs if one is not picker and one.per_player == picker.per_player)
    filled = [one for one in beside if one.name in fields and not one.per_round]
    for one in filled:
        if (theirs := fields[one.name].type) != one.type and not {theirs, one.type} <= {*NUMBER_TYPES}:
            message = f"`{one.name}` has the type `{one.type}` here, and `{theirs}` in `{catalogue.id}`."
            hint = "Give both the same type. If the catalogue is not to fill it in, rename one of them."
            raise InputError(error("wrong-kind", one.place, message, hint))
    return Picks(catalogue.id, tuple(_offer(entry, filled, catalogue) for entry in catalogue.entries))


def _offer(entry: CatalogueEntry, inputs: Sequence[Input], catalogue: Catalogue) -> Offer:
    fills: dict[str, Datum] = {}
    for one in (one for one in inputs if one.name in entry.values):
        value = entry.values[one.name]
        try:
            fills[one.name] = read_input(one, value.original if isinstance(value, Text) else value)
        except Refusal:
            message = (
                f"`{catalogue.id}` fills in this entry's `{one.name}`, "
                f"but the input at {one.place} does not allow `{value}`."
            )
            hint = "Correct the entry, or add the value to the input's `range` or `choices`."
            raise InputError(error("bad-value", entry.place, message, hint)) from None
    return Offer(entry.names, entry.other_names, fills)
