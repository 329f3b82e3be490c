"""Why a game cannot have happened."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from regelwerk.model.calculation import Requirement
from regelwerk.model.formula import Datum
from regelwerk.model.table import Range
from regelwerk.model.text import Text


@dataclass(frozen=True)
class Reason:
    """`why` is a broken requirement or a key of the wording. `path` names the input, as `a.points`."""

    why: Requirement | str
    details: Mapping[str, Datum | Text | Range] = field(default_factory=dict)
    side: str | None = None
    round: int | None = None
    path: str = ""
    loop_entries: Mapping[str, Datum] = field(default_factory=dict, compare=False)


class Refusal(Exception):
    def __init__(self, *reasons: Reason) -> None:
        super().__init__(*reasons)
        self.reasons = reasons
