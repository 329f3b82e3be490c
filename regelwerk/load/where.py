"""The keys `where` and `group_by` of a value or a requirement."""

from collections.abc import Mapping
from copy import copy

from regelwerk.diagnostics import InputError, warning
from regelwerk.load.figures import require_usable_name
from regelwerk.load.formulas.local_names import LocalNames
from regelwerk.load.formulas.types import TypedFormula, ValueType
from regelwerk.load.scope import Definitions
from regelwerk.load.vocabulary import CalculationVocabulary
from regelwerk.load.yaml.node import Node
from regelwerk.model.calculation import Loop


def with_local_names(
    node: Node, outer: CalculationVocabulary, loops: tuple[Loop, ...], variables: Mapping[str, ValueType]
) -> CalculationVocabulary:
    """The vocabulary for the formulas of `node`."""
    if "where" not in node and "group_by" not in node:
        return outer
    vocabulary = copy(outer)
    local = vocabulary.local_names = LocalNames(Definitions("name", outer.scope.report), loops)

    def formula(name: str, written: Node) -> TypedFormula:
        require_usable_name(written)
        if name in (*variables, *outer.known()):
            message = f"`{name}` already names an input, a value, a figure or the entries of a loop."
            raise written.key_fault("repeated-id", message, "Choose another name here.")
        return vocabulary.formula(written, variables).read()

    def group_key(written: Node) -> TypedFormula:
        typed = vocabulary.formula(written, variables).read()
        if typed.shape.kind in ("list", "record"):
            message = f"Groups cannot be told apart by {typed.shape.described}."
            raise written.fault("wrong-kind", message, "Name a field, as in `group_by: unit.name`.")
        return typed

    local.formulas.define(node.entries_of("where"), formula)
    if keys := node.get("group_by"):
        if not loops or any(loop.source is None for loop in loops):
            hint = "Add a loop over a list, such as `for_each: unit in units`."
            raise keys.key_fault("key-does-not-fit", "Only the entries of a list can be grouped.", hint)
        local.group_keys = outer.scope.each(keys.items or [keys], group_key)
    if len(local.formulas.read_all()) < len(local.formulas.nodes):
        raise InputError
    return vocabulary


def warn_of_unused_local_names(node: Node, vocabulary: CalculationVocabulary) -> None:
    if (local := vocabulary.local_names) is None:
        return
    unused = {name: one for name, one in local.formulas.nodes.items() if name not in local.formulas.used}
    for name, written in unused.items():
        message, hint = f"Nothing here uses `{name}`.", "Use it in a formula or in the message, or delete it."
        vocabulary.scope.report.diagnostics.append(warning("unused-name", written.head, message, hint))
    if local.group_keys and not local.has_used_group:
        message, hint = "Nothing here uses the groups.", "Write such as `sum(in_group(unit.count))`."
        vocabulary.scope.report.diagnostics.append(
            warning("unused-name", node["group_by"].head, message, hint)
        )
