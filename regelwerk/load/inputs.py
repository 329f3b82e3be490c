"""The inputs that a calculation asks for."""

from dataclasses import replace
from typing import cast

from regelwerk.calc.inputs import read_input
from regelwerk.calc.refusal import Refusal
from regelwerk.load.figures import read_number, read_range, require_usable_name
from regelwerk.load.scope import Scope
from regelwerk.load.texts import optional_text, read_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.calculation import NUMBER_TYPES, Input, InputType
from regelwerk.model.formula import Datum
from regelwerk.model.sides import NO_SIDES, Sides
from regelwerk.model.table import Range
from regelwerk.model.text import Text

_ONLY_FOR = {"range": NUMBER_TYPES, "step": NUMBER_TYPES, "choices": ("choice",), "fields": ("list",)}
_ONLY_IN_CALCULATIONS = ("needed_when", "wanted_when", "inferred", "ends_game")
_NOTHING: dict[str, Datum] = {"yes/no": False, "text": "", "list": []}


def read_label(name: str, node: Node, scope: Scope) -> Text | None:
    if "label" not in node:
        scope.used_labels.add(name)
    label = node.get("label") or scope.labels.get(name)
    return read_text(label, scope) if label else None


def read_input_definition(name: str, node: Node, scope: Scope, needs_default: bool = True) -> Input:
    """A book's setting, or a field of a list or of a catalogue."""
    for key in _ONLY_IN_CALCULATIONS:
        if key in node:
            message = f"A setting or a list's field cannot have `{key}`."
            raise node[key].key_fault("key-does-not-fit", message, "Remove this line.")
    return read_calculation_input(name, node, scope, NO_SIDES, needs_default)


def read_calculation_input(
    name: str, node: Node, scope: Scope, sides: Sides, needs_default: bool = True
) -> Input:
    """Its formulas are added by load/left_out.py, and what it picks by load/catalogues/picks.py."""
    require_usable_name(node)
    implied = "choice" if "choices" in node else "list" if "fields" in node else "whole"
    kind = cast(InputType, node.text_of("type", "text" if "from" in node else implied))
    _require_fitting_keys(node, kind)
    label = read_label(name, node, scope)
    if label is None:
        raise node.key_fault("missing-key", f"The input `{name}` has no label.", "Add `label:` for the form.")
    choices = {choice: read_text(text, scope) for choice, text in node.entries_of("choices").items()}
    entry = Input(
        name,
        label,
        kind,
        _NOTHING.get(kind, next(iter(choices), 0)),
        optional_text(node, "note", scope),
        read_range(node["range"], scope) if "range" in node else Range(0, None),
        read_number(node["step"], scope) if "step" in node else None,
        choices,
        scope.each(node.entries_of("fields").items(), lambda field: _field(*field, scope)),
        per_player=bool(sides) and not node.answer_of("shared"),
        per_round=node.answer_of("per_round"),
        detail=node.answer_of("detail"),
        ends_game=node.answer_of("ends_game"),
        place=node.head,
    )
    if entry.ends_game and (kind != "yes/no" or entry.per_round):
        message = "Only a yes/no input that is entered once can end the game."
        raise node["ends_game"].key_fault("key-does-not-fit", message, "Use `ends_when` instead.")
    if entry.step is not None and entry.step <= 0:
        raise node["step"].fault("bad-value", "A step has to be above 0.", "Write it like `step: 100`.")
    return (
        replace(entry, default=_default(entry, node, scope)) if needs_default or "default" in node else entry
    )


def _field(name: str, node: Node, scope: Scope) -> Input:
    for key in ("shared", "per_round"):
        if key in node:
            raise node[key].key_fault(
                "key-does-not-fit", f"A list's field cannot be `{key}`.", "Remove this line."
            )
    return read_input_definition(name, node, scope)


def _require_fitting_keys(node: Node, kind: str) -> None:
    for key, kinds in _ONLY_FOR.items():
        if key in node and kind not in kinds:
            message = f"An input of type `{kind}` has no `{key}`."
            raise node[key].key_fault("key-does-not-fit", message, "Remove this line, or change the type.")
        if key not in node and kinds == (kind,):
            raise node.key_fault("missing-key", f"An input of type `{kind}` needs `{key}`.", f"Add `{key}:`.")
    if kind == "list" and node.answer_of("per_round"):
        raise node["per_round"].key_fault(
            "key-does-not-fit", "A list cannot be per round.", "Remove this line."
        )


def _default(entry: Input, node: Node, scope: Scope) -> Datum:
    written = node.get("default")
    given = (
        entry.default
        if written is None
        else read_number(written, scope)
        if entry.type in NUMBER_TYPES
        else written.text
    )
    try:
        return read_input(entry, given)
    except Refusal:
        hint = "Give `default:` a value that the input allows."
        if written is None:
            message = f"Left out, `{entry.name}` would be 0, which it does not allow."
            raise node.key_fault("bad-default", message, hint) from None
        raise written.fault("bad-default", f"`{entry.name}` does not allow `{written.text}`.", hint) from None
