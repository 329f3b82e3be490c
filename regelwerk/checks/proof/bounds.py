"""What is known about a term in every game, without asking the solver."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeAlias

from regelwerk.model.formula import Number, simplest

End: TypeAlias = Number | float
_MOST_BITS = 100


@dataclass(frozen=True, slots=True)
class Bounds:
    """The term lies from `low` to `high`, which may be infinite. It is a multiple of any known `step`."""

    low: End = -math.inf
    high: End = math.inf
    step: Number | None = None

    @property
    def finite_ends(self) -> list[Number]:
        return [end for end in (self.low, self.high) if not isinstance(end, float)]

    def plus(self, other: "Bounds") -> "Bounds":
        return _kept_short(self.low + other.low, self.high + other.high, common_step(self.step, other.step))

    def negated(self) -> "Bounds":
        return Bounds(-self.high, -self.low, self.step)

    def times(self, other: "Bounds") -> "Bounds":
        corners = [
            one * two if one and two else 0
            for one in (self.low, self.high)
            for two in (other.low, other.high)
        ]
        step = None if self.step is None or other.step is None else self.step * other.step
        return _kept_short(min(corners), max(corners), step)

    def inverted(self) -> "Bounds":
        """Of 1 divided by the term, in the games where it is not 0."""
        if self.low == self.high and self.finite_ends[0]:
            return exactly(simplest(1 / Fraction(self.low)))
        nearest = max(self.low, self.step or 0)
        if self.low < 0 or not nearest:
            return Bounds(0) if self.low >= 0 else Bounds()
        least = 0 if isinstance(self.high, float) or self.high < nearest else 1 / Fraction(self.high)
        return Bounds(least, 1 / Fraction(nearest))

    def floored(self) -> "Bounds":
        low, high = (end if isinstance(end, float) else math.floor(end) for end in (self.low, self.high))
        return Bounds(low, high, self.step if self.step and self.step.denominator == 1 else 1)

    def either(self, other: "Bounds") -> "Bounds":
        return Bounds(
            min(self.low, other.low), max(self.high, other.high), common_step(self.step, other.step)
        )

    def lesser(self, other: "Bounds") -> "Bounds":
        return Bounds(
            min(self.low, other.low), min(self.high, other.high), common_step(self.step, other.step)
        )

    def greater(self, other: "Bounds") -> "Bounds":
        return self.negated().lesser(other.negated()).negated()


UNBOUNDED, ZERO_OR_ONE = Bounds(), Bounds(0, 1, 1)


def size_of(number: Number) -> Number:
    """Like `abs`, whose result the type checker cannot tell for a whole number or fraction."""
    return -number if number < 0 else number


def exactly(number: Number) -> Bounds:
    return Bounds(number, number, size_of(number))


def common_step(one: Number | None, other: Number | None) -> Number | None:
    if one is None or other is None:
        return None
    if isinstance(one, int) and isinstance(other, int):
        return math.gcd(one, other)
    shared = math.gcd(one.numerator * other.denominator, other.numerator * one.denominator)
    return simplest(Fraction(shared, one.denominator * other.denominator))


def _kept_short(low: End, high: End, step: Number | None) -> Bounds:
    """Knowing less is always safe, and long numbers slow the solver down."""
    return Bounds(
        -math.inf if _is_long(low) else low,
        math.inf if _is_long(high) else high,
        None if step is None or _is_long(step) else step,
    )


def _is_long(end: End) -> bool:
    return isinstance(end, float) or (end.numerator * end.denominator).bit_length() > _MOST_BITS
