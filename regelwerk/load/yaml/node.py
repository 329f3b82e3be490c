"""YAML as it was written. A scalar stays text until its key says what it is, so `1.10` and `no` survive."""

import re
from dataclasses import dataclass, field
from typing import Literal

from regelwerk.diagnostics import InputError, Place, error
from regelwerk.language.numbers import NotationError, parse_answer, parse_number
from regelwerk.model.formula import Number

_WHOLE = re.compile(r"-?(0|[1-9][0-9]{0,17})")
_LEADING_ZERO = re.compile(r"-?0[0-9]+")


@dataclass(slots=True, eq=False)
class Node:
    """`key` is the node of the key that this one stands under. `bare` scalars have no quotes."""

    kind: Literal["scalar", "list", "map"]
    place: Place
    text: str = ""
    bare: bool = False
    items: list["Node"] = field(default_factory=list)
    entries: dict[str, "Node"] = field(default_factory=dict)
    key: "Node | None" = None

    def __contains__(self, key: str) -> bool:
        return key in self.entries

    def __getitem__(self, key: str) -> "Node":
        return self.entries[key]

    def get(self, key: str) -> "Node | None":
        return self.entries.get(key)

    def entries_of(self, key: str) -> dict[str, "Node"]:
        return self.entries[key].entries if key in self.entries else {}

    def items_of(self, key: str) -> list["Node"]:
        return self.entries[key].items if key in self.entries else []

    def text_of(self, key: str, default: str = "") -> str:
        return self.entries[key].text if key in self.entries else default

    def answer_of(self, key: str) -> bool:
        """No, where the key is left out."""
        return key in self.entries and self.entries[key].answer()

    @property
    def head(self) -> Place:
        """Where to point for the entry as a whole: its key, if it has one."""
        return self.key.place if self.key else self.place

    @property
    def is_empty(self) -> bool:
        return self.kind == "scalar" and self.bare and not self.text

    def answer(self) -> bool:
        answer = parse_answer(self.text)
        if answer is None:
            raise self.fault("not-an-answer", f"`{self.text}` is neither yes nor no.", "Write `yes` or `no`.")
        return answer

    def number(self) -> Number:
        if _LEADING_ZERO.fullmatch(self.text):
            message = f"`{self.text}` starts with a zero, and programs read such numbers differently."
            raise self.fault("leading-zero", message, "Leave the zero out, or add the decimal point.")
        try:
            return parse_number(self.text)
        except NotationError as fault:
            raise self.fault(fault.code, fault.message, fault.hint) from None

    def fault(self, code: str, message: str, hint: str) -> InputError:
        return InputError(error(code, self.place, message, hint))

    def key_fault(self, code: str, message: str, hint: str) -> InputError:
        return InputError(error(code, self.head, message, hint))

    def plain(self) -> object:
        """As lists, dictionaries, whole numbers and strings, for the schema."""
        if self.kind == "map":
            return {key: node.plain() for key, node in self.entries.items()}
        if self.kind == "list":
            return [node.plain() for node in self.items]
        if self.is_empty:
            return None
        return int(self.text) if self.bare and _WHOLE.fullmatch(self.text) else self.text
