"""Going through a part of the model: to find everything of one kind, or to write down all it holds."""

from collections.abc import Iterator, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from typing import TypeVar

from regelwerk.diagnostics import Place
from regelwerk.model.formula import Expr
from regelwerk.model.text import Text

T = TypeVar("T")
# The metadata of a field whose value the book holds elsewhere too, so that `find_all` meets it only there.
HELD_ELSEWHERE = {"held_elsewhere": True}


def find_all(root: object, kind: type[T]) -> Iterator[T]:
    """In reading order. Texts and formulas are not looked into, and what is shared comes up each time."""
    pending = [root]
    while pending:
        part = pending.pop()
        if isinstance(part, kind):
            yield part
        if isinstance(part, str | int | Text | Expr | Place | None):
            continue
        if isinstance(part, tuple | list):
            pending.extend(reversed(part))
        elif is_dataclass(part):
            shape: type = type(part)
            pending.extend(getattr(part, name) for name in _walked_fields(shape))
        elif isinstance(part, Mapping):
            pending.extend(reversed(list(part.values())))


def content_text(part: object) -> str:
    """Like `repr`, without the fields that do not compare: those only say where and how a part was typed."""
    if isinstance(part, tuple | list):
        return f"[{','.join(map(content_text, part))}]"
    if isinstance(part, dict):
        return f"{{{','.join(map(content_text, part.items()))}}}"
    if is_dataclass(part):
        shape: type = type(part)
        return f"{shape.__name__}{content_text([getattr(part, name) for name in _compared_fields(shape)])}"
    return repr(part)


@cache
def _walked_fields(kind: type) -> list[str]:
    return [field.name for field in reversed(fields(kind)) if field.metadata != HELD_ELSEWHERE]


@cache
def _compared_fields(kind: type) -> list[str]:
    return [field.name for field in fields(kind) if field.compare]
