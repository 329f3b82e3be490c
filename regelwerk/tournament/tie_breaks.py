"""The kinds of tie-break. A new kind is an entry here, and its key in schemas/tournament.schema.json."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from regelwerk.model.formula import Number, simplest
from regelwerk.model.results import Score
from regelwerk.model.tournament import TieBreak

Figures: TypeAlias = dict[str, Number]


@dataclass(frozen=True)
class Field:
    """Everyone's scores. `level_with` has, for each player, all who are level in the earlier tie-breaks."""

    scores: Mapping[str, Sequence[Score]]
    level_with: Mapping[str, frozenset[str]]

    def sums(self, value_name: str) -> Figures:
        """From the games alone, so that a penalty costs the player's opponents nothing."""
        return {player: sum(one.values[value_name] for one in own) for player, own in self.scores.items()}

    def of_opponents(self, figures: Figures) -> dict[str, list[Number]]:
        """An opponent who was met twice counts twice, and a bye is no opponent."""
        return {
            player: [figures[one.opponent] for one in own if one.opponent]
            for player, own in self.scores.items()
        }


@dataclass(frozen=True)
class TieBreakKind:
    """A kind that `stands_for_the_value` takes the value's label by default, and its name as a JSON key."""

    figures: Callable[[TieBreak, Field], Figures]
    stands_for_the_value: bool = False


def _quotient(dividend: Number, divisor: Number) -> Number:
    return simplest(Fraction(dividend) / (divisor or 1))


def _means(lists: Mapping[str, Sequence[Number]]) -> Figures:
    return {player: _quotient(sum(numbers), len(numbers)) for player, numbers in lists.items()}


def _count_wins(scores: Iterable[Score], name: str) -> int:
    return sum(one.values[name] > one.other_values[name] for one in scores)


def _total(tie_break: TieBreak, field: Field) -> Figures:
    name = tie_break.value_name
    return {
        player: total + sum(one.adjustments.get(name, 0) for one in field.scores[player])
        for player, total in field.sums(name).items()
    }


def _mean(tie_break: TieBreak, field: Field) -> Figures:
    totals = _total(tie_break, field)
    return {player: _quotient(totals[player], len(own)) for player, own in field.scores.items()}


def _ratio(tie_break: TieBreak, field: Field) -> Figures:
    divisors = field.sums(tie_break.divisor_name or "")
    return {player: _quotient(total, divisors[player]) for player, total in _total(tie_break, field).items()}


def _wins(tie_break: TieBreak, field: Field) -> Figures:
    return {player: _count_wins(own, tie_break.value_name) for player, own in field.scores.items()}


def _direct_game(tie_break: TieBreak, field: Field) -> Figures:
    """Wins among those who are level, provided that each of them has met all the others."""
    met = {player: {player, *(one.opponent for one in own)} for player, own in field.scores.items()}
    complete = {level for level in set(field.level_with.values()) if all(level <= met[one] for one in level)}
    return {
        player: _count_wins(
            (one for one in field.scores[player] if one.opponent in level), tie_break.value_name
        )
        if level in complete
        else 0
        for player, level in field.level_with.items()
    }


def _opponents_total(tie_break: TieBreak, field: Field) -> Figures:
    return {
        player: sum(all_) for player, all_ in field.of_opponents(field.sums(tie_break.value_name)).items()
    }


def _opponents_mean(tie_break: TieBreak, field: Field) -> Figures:
    sums = field.sums(tie_break.value_name)
    per_round = {player: _quotient(sums[player], len(own)) for player, own in field.scores.items()}
    return _means(field.of_opponents(per_round))


def _extended_opponents_mean(tie_break: TieBreak, field: Field) -> Figures:
    return _means(field.of_opponents(_opponents_mean(tie_break, field)))


# By the key that names the kind under `ranking.order` in tournament.yaml.
TIE_BREAK_KINDS: Mapping[str, TieBreakKind] = {
    "total": TieBreakKind(_total, stands_for_the_value=True),
    "mean": TieBreakKind(_mean),
    "ratio": TieBreakKind(_ratio),
    "wins": TieBreakKind(_wins),
    "direct_game": TieBreakKind(_direct_game),
    "opponents_total": TieBreakKind(_opponents_total),
    "opponents_mean": TieBreakKind(_opponents_mean),
    "extended_opponents_mean": TieBreakKind(_extended_opponents_mean),
}
