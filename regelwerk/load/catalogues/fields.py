"""A catalogue's fields, and one entry's value for one of them."""

from regelwerk.diagnostics import did_you_mean
from regelwerk.language.numbers import format_number
from regelwerk.load.inputs import read_input_definition
from regelwerk.load.scope import Scope
from regelwerk.load.texts import read_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.calculation import NUMBER_TYPES, Input
from regelwerk.model.catalogue import FieldValue
from regelwerk.model.formula import Number
from regelwerk.model.text import folded

# What every entry can have, whatever its fields are.
OWN_KEYS = ("id", "name", "other_names", "text")
_NO_VALUE = ("-", "–", "—")


class FieldReader:
    def __init__(self, name: str, node: Node, scope: Scope) -> None:
        if name in OWN_KEYS:
            message = f"Every entry has `{name}` already, so it cannot be a field."
            raise node.key_fault("reserved-name", message, "Remove this field, or rename it.")
        self.node, self.scope = node, scope
        self.field: Input = read_input_definition(name, node, scope, needs_default=False)
        self._choices = {choice: choice for choice in self.field.choices}
        for choice, label in self.field.choices.items():
            for words in label.by_language.values():
                self._choices.setdefault(folded(words), choice)

    def value(self, entry: Node) -> FieldValue | None:
        """None where the entry has no such value."""
        field, node = self.field, entry.get(self.field.name)
        if node is None or node.is_empty:
            return self._left_out(entry, node)
        if field.type == "text":
            return None if node.text in _NO_VALUE else read_text(node, self.scope)
        if node.kind != "scalar":
            message = f"`{field.name}` has to be a single value."
            raise node.key_fault("wrong-shape", message, "Only a field of `type: text` is translated.")
        if node.text in _NO_VALUE:
            return False if field.type == "yes/no" else None
        if field.type in NUMBER_TYPES:
            return self._number(node)
        if field.type == "yes/no":
            return node.text.lower() in ("x", "✓") or node.answer()
        if (choice := self._choices.get(folded(node.text))) is None:
            message = f"`{field.name}` cannot be `{node.text[:40]}`."
            raise node.fault("bad-value", message, did_you_mean(node.text.lower(), field.choices))
        return choice

    def _left_out(self, entry: Node, cell: Node | None) -> FieldValue | None:
        field = self.field
        if field.type == "text":
            return read_text(self.node["default"], self.scope) if "default" in self.node else None
        if "default" in self.node or field.type == "yes/no":
            assert not isinstance(field.default, list | dict)
            return field.default
        hint = "Fill it in, write `-` if the entry has none, or give the field a `default`."
        raise (cell or entry).key_fault("missing-key", f"This entry has no `{field.name}`.", hint)

    def _number(self, node: Node) -> Number:
        field = self.field
        if (
            not node.text.lstrip("+-−–")[:1].isdigit()
            or not node.text[-1].isdigit()
            or _has_letter(node.text)
        ):
            hint = (
                "Write a number alone, or `-` for none. For values such as 4+, give the field `type: text`."
            )
            raise node.fault("not-a-number", f"`{node.text[:40]}` is no number for `{field.name}`.", hint)
        number = node.number()
        if field.type == "whole" and number.denominator != 1:
            hint = "Write a whole number, or give the field `type: decimal`."
            raise node.fault("bad-value", f"`{field.name}` has to be a whole number.", hint)
        if number not in field.range:
            message = f"`{field.name}` cannot be {format_number(number)}."
            hint = f"Correct it, or widen the field's `range`, which is {self.node.text_of('range', '0+')}."
            raise node.fault("bad-value", message, hint)
        return number


def _has_letter(written: str) -> bool:
    return any(map(str.isalpha, written))
