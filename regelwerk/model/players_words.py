"""What players type into the search where a book says something else."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from regelwerk.model.located import Located


@dataclass(frozen=True)
class PlayersNames(Located):
    """What players call one rule, scenario or card."""

    by_language: Mapping[str, tuple[str, ...]]


@dataclass(frozen=True)
class PlayersWords:
    """`words` are by language and then by the book's word. `names` are by the id of a part of the book."""

    words: Mapping[str, Mapping[str, tuple[str, ...]]] = field(default_factory=dict)
    names: Mapping[str, PlayersNames] = field(default_factory=dict)
