"""The values that one input allows."""

import math
from collections.abc import Sequence
from fractions import Fraction
from random import Random

from regelwerk import limits
from regelwerk.checks.proof.bounds import size_of
from regelwerk.model.calculation import NUMBER_TYPES, Input
from regelwerk.model.formula import Datum, Number, simplest

_DECIMAL_STEPS = (1, Fraction(1, 2), Fraction(1, 10), Fraction(1, 100))
_SPREADS = (2, 5, 12, 40, 100, 400, 3000, 100_000)


def every_value(entry: Input, most: int) -> Sequence[Datum] | None:
    """None where there are more than `most`."""
    if entry.type in ("yes/no", "choice"):
        return list(entry.choices) or [False, True]
    span, step = entry.range, entry.step or (1 if entry.type == "whole" else None)
    if entry.type not in NUMBER_TYPES or span.low is None or span.high is None or step is None:
        return None
    first = span.low if entry.step else math.ceil(span.low)
    count = (span.high - first) // step + 1
    return [simplest(first + index * step) for index in range(count)] if count <= most else None


def nearest_allowed(entry: Input, wanted: Number, decimal_step: Number = Fraction(1, 10_000)) -> Number:
    span, step = entry.range, entry.step or (1 if entry.type == "whole" else decimal_step)
    low = -limits.NUMBER if span.low is None else span.low
    wanted = max(low, min(wanted, limits.NUMBER if span.high is None else span.high))
    start = (span.low or 0) if entry.step else 0
    nearest = start + round(Fraction(wanted - start) / step) * step
    return simplest(next((one for one in (nearest, nearest + step, nearest - step) if one in span), wanted))


def random_value(entry: Input, random: Random, named: Sequence[Number | str]) -> Datum:
    """Often an end of the range, or one of the numbers and words that are `named` in the rules."""
    if entry.type in ("yes/no", "choice"):
        return random.choice(list(entry.choices)) if entry.choices else random.random() < 0.5
    if entry.type == "text":
        return random.choice(["", "one", "two", *(word for word in named if isinstance(word, str))])
    low, high, luck = entry.range.low, entry.range.high, random.random()
    mentioned = random.choice(named) if named else 0
    wanted: Number
    if luck < 0.25 and (end := random.choice((low, high, high))) is not None:
        wanted = end
    elif luck < 0.4 and not isinstance(mentioned, str):
        wanted = mentioned + random.choice((-1, 0, 0, 1))
    else:
        spread: Number = random.choice(_SPREADS)
        if low is not None and high is not None:
            spread = high - low if luck < 0.8 else min(spread, high - low)
        start = low if low is not None else (spread // 2 if high is None else high) - spread
        wanted = start + spread * Fraction(random.randrange(100_001), 100_000)
    return nearest_allowed(entry, wanted, random.choice(_DECIMAL_STEPS))


def nudged(entry: Input, value: Number, random: Random) -> Number:
    step = entry.step or (1 if entry.type == "whole" else random.choice(_DECIMAL_STEPS))
    distance = step * random.choice((1, 1, 1, 2, 3, 7, 20, 1 + int(size_of(value) / step)))
    return nearest_allowed(entry, value + random.choice((-1, 1)) * distance)
