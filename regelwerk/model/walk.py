"""Finding everything of one kind in a part of the model."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import TypeVar

from regelwerk.model.formula import Expr
from regelwerk.model.text import Text

T = TypeVar("T")


def find_all(root: object, kind: type[T]) -> Iterator[T]:
    """In reading order. Texts and formulas are not looked into, and what is shared comes up each time."""
    pending = [root]
    while pending:
        part = pending.pop()
        if isinstance(part, kind):
            yield part
        if isinstance(part, str | int | Text | Expr | None):
            continue
        if isinstance(part, tuple | list):
            pending.extend(reversed(part))
        elif is_dataclass(part):
            shape: type = type(part)
            pending.extend(getattr(part, name) for name in _content_fields(shape))
        elif isinstance(part, Mapping):
            pending.extend(reversed(list(part.values())))


@cache
def _content_fields(kind: type) -> list[str]:
    return [field.name for field in reversed(fields(kind)) if field.repr]
