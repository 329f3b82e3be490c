"""What a text input offers from a catalogue, and what each offer fills in."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from regelwerk.model.formula import Datum


def name_key(name: str) -> str:
    """Names are told apart as the function `same` does it."""
    return " ".join(name.lower().split())


@dataclass(frozen=True)
class Offer:
    """`names` are by language. `fills` has values for the inputs beside the one that picks."""

    names: Mapping[str, str]
    other_names: tuple[str, ...]
    fills: Mapping[str, Datum]


@dataclass(frozen=True)
class Picks:
    catalogue: str
    offers: tuple[Offer, ...]

    @cached_property
    def by_name(self) -> Mapping[str, Offer]:
        return {
            name_key(name): one for one in self.offers for name in (*one.names.values(), *one.other_names)
        }

    @cached_property
    def filled_inputs(self) -> frozenset[str]:
        return frozenset(name for offer in self.offers for name in offer.fills)
