"""A copy of a calculation with some of its formulas or tables exchanged, to prove something about that."""

from collections.abc import Callable
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from regelwerk.model.calculation import Calculation
from regelwerk.model.table import Table
from regelwerk.model.text import Text

T = TypeVar("T")
_SCORING_PARTS = ("inputs", "requirements", "values", "winner", "ends_when", "all_win_when")


def rewritten(calculation: Calculation, kind: type[T], exchange: Callable[[T], T]) -> Calculation:
    """`exchange` is given every part of that `kind`, from the inside out."""

    def copy(part: Any) -> Any:
        if isinstance(part, tuple):
            return tuple(map(copy, part))
        if isinstance(part, dict):
            return {name: copy(one) for name, one in part.items()}
        if is_dataclass(part) and not isinstance(part, type | Text | Table):
            part = replace(
                part, **{one.name: copy(getattr(part, one.name)) for one in fields(part) if one.compare}
            )
        return exchange(part) if isinstance(part, kind) else part

    return replace(calculation, **{name: copy(getattr(calculation, name)) for name in _SCORING_PARTS})
