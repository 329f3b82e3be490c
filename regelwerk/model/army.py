"""One player's army list, and the limits that it breaks."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from regelwerk.diagnostics import Place
from regelwerk.model.calculation import Requirement
from regelwerk.model.formula import Datum
from regelwerk.model.located import Located


@dataclass(frozen=True)
class ArmyList(Located):
    """`given` is shaped like a calculation's input. `places` has its entries by path, such as `units[2]`."""

    player: str
    name: str
    given: Mapping[str, Datum]
    places: Mapping[str, Place] = field(default_factory=dict, compare=False, repr=False)


@dataclass(frozen=True)
class Breach:
    """`places` are the entries at fault: none where it is the army as a whole, several for copies."""

    requirement: Requirement
    message: str
    places: tuple[Place, ...]
