"""The kinds of tie-break. A new kind is an entry here, and its key in schemas/tournament.schema.json."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from regelwerk.model.formula import Number
from regelwerk.model.results import Score

ScoresByPlayer: TypeAlias = Mapping[str, Sequence[Score]]


@dataclass(frozen=True)
class TieBreakKind:
    """`figure` takes a player, the name of a value and everyone's scores. A higher figure is better.

    A kind that `stands_for_the_value` takes the value's label by default, and its name as a key in JSON.
    """

    figure: Callable[[str, str, ScoresByPlayer], Number]
    stands_for_the_value: bool = False


def _total(player: str, value_name: str, scores: ScoresByPlayer) -> Number:
    return sum(score.values[value_name] for score in scores[player])


def _opponents_total(player: str, value_name: str, scores: ScoresByPlayer) -> Number:
    """An opponent who was met twice counts twice, and a bye is no opponent."""
    return sum(_total(score.opponent, value_name, scores) for score in scores[player] if score.opponent)


# By the key that names the kind under `ranking.order` in tournament.yaml.
TIE_BREAK_KINDS: Mapping[str, TieBreakKind] = {
    "total": TieBreakKind(_total, stands_for_the_value=True),
    "opponents_total": TieBreakKind(_opponents_total),
}
