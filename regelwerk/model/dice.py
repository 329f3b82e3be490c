"""A roll of dice, and how often each of its results comes up."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property


@dataclass(frozen=True)
class Dice:
    """`count` dice that show `lowest` and upwards. Their total counts `times`; `plus` and `others` are added.

    With `digits`, each die is a digit of the result instead (D66). With `apart`, these dice and
    the one of `others` each choose a key of their own.
    """

    count: int
    faces: int
    digits: bool = False
    lowest: int = 1
    times: int = 1
    plus: int = 0
    others: tuple["Dice", ...] = ()
    apart: bool = False
    # Rows are written as the faces of a D10 are printed.
    zero_is_ten: bool = field(default=False, compare=False, repr=False)

    @property
    def each_die(self) -> list["Dice"]:
        """One by one, each with the `times` that it counts."""
        dice = [
            Dice(1, group.faces, lowest=group.lowest, times=group.times)
            for group in (self, *self.others)
            for _ in range(group.count)
        ]
        if self.digits:
            return [replace(die, times=10 ** (len(dice) - place)) for place, die in enumerate(dice, 1)]
        return dice

    @property
    def by_key(self) -> tuple["Dice", ...]:
        """What is rolled for each key of a table."""
        return (replace(self, others=(), apart=False), *self.others) if self.apart else (self,)

    @property
    def least(self) -> int:
        ends = ((die.lowest * die.times, (die.lowest + die.faces - 1) * die.times) for die in self.each_die)
        return self.plus + sum(map(min, ends))

    @property
    def spread(self) -> int:
        """From the least result to the greatest."""
        return sum((die.faces - 1) * abs(die.times) for die in self.each_die)

    @property
    def rolls(self) -> list[int]:
        if all(abs(die.times) == 1 for die in self.each_die):
            return list(range(self.least, self.least + self.spread + 1))
        return list(self.ways)

    @cached_property
    def ways(self) -> Mapping[int, int]:
        """For each result, from the least: in how many ways the dice can fall to give it."""
        counts = [1]
        for die in self.each_die:
            stride, reach = abs(die.times), abs(die.times) * die.faces
            before, counts = counts + [0] * (reach - stride), []
            # A running sum over the die's faces, so that large dice cost no more than small ones.
            for index, count in enumerate(before):
                kept = counts[index - stride] if index >= stride else 0
                counts.append(kept + count - (before[index - reach] if index >= reach else 0))
        return {result: count for result, count in enumerate(counts, self.least) if count}
