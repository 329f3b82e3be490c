"""A calculation for several numbers of players is proven for each of them."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from regelwerk.calc.seating import seated
from regelwerk.model.calculation import Calculation, Example


def for_each_player_count(calculation: Calculation) -> Iterator[Calculation]:
    """From the fewest players on. Each copy has the examples with that many, with every player named."""
    if not calculation.player_counts:
        yield calculation
    for count in calculation.player_counts:
        examples = []
        for example in calculation.examples:
            given: Any
            sides, given, reasons = seated(calculation, example.given)
            examples += [replace(example, given=given)] if len(sides) == count and not reasons else []
        yield replace(calculation.for_players(count), examples=tuple(examples))


def examples_of_no_player_count(calculation: Calculation) -> list[Example]:
    """They name too few players, too many, or the wrong ones."""
    return [example for example in calculation.examples if seated(calculation, example.given)[2]]
