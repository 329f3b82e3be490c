"""Ranges and lengths as they are written in print."""

import re
from collections.abc import Callable
from functools import partial
from itertools import product

from regelwerk.language.numbers import NotationError, parse_number
from regelwerk.model.dice import Dice
from regelwerk.model.formula import CENTIMETRES, Number, simplest
from regelwerk.model.table import NEVER_ROLLED, Range

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_END = r"([-+]?[0-9]+(?:[.,][0-9]+)?|[a-z][a-z0-9_]*)"
_NAME, _NUMBER = r"[^\W\d]\w*", r"([-+]?[0-9]+(?:[.,][0-9]+)?)"
# Any other word after a number might change what it means, as in `5 plus` or `2 mm`.
_UNIT = re.compile(
    r"(?<!\w)([0-9]+) ?(?:points?|punkten?|punkt|per ?cent|prozent|(?:pts?|pkte?|p|vp|sp)\b\.?)(?!\w)"
)
# What may stand before the ends of a band, and whether it leaves that end out.
_LOW_WORDS = {r"(?:>= ?|≥ ?|ab |von |from )?": False, r"(?:> ?|mehr als |über |more than |over )": True}
_HIGH_WORDS = {
    r"(?: ?(?:-|\.\.\.?|…) ?| bis | to |,? up to )(?:<= ?|≤ ?)?": False,
    r"(?: ?(?:-|\.\.\.?|…) ?| bis | to )(?:< ?|unter |weniger als |under |less than )": True,
}
_BELOW, _ABOVE = {r" ?(?:<=|≤) ?": False, r" ?< ?": True}, {r" ?(?:>=|≥) ?": False, r" ?> ?": True}


def _from(excluded: bool) -> Callable[..., Range]:
    return partial(Range, high=None, low_excluded=excluded)


_FORMS: list[tuple[str, Callable[..., Range]]] = [
    (rf"(?:>=|≥|ab |from |mindestens |at least ) ?{_END}", lambda low: Range(low, None)),
    (rf"{_END}(?: ?\+| oder mehr| und mehr| or more)", lambda low: Range(low, None)),
    (rf"(?:>|mehr als |über |more than |over ) ?{_END}", lambda low: Range(low, None, low_excluded=True)),
    (rf"(?:<=|≤|bis |up to |höchstens |at most ) ?{_END}", lambda high: Range(None, high)),
    (rf"{_END}(?: ?-| oder weniger| or less)", lambda high: Range(None, high)),
    (
        rf"(?:<|weniger als |unter |less than |under ) ?{_END}",
        lambda high: Range(None, high, high_excluded=True),
    ),
    (rf"{_END}(?: ?(?:-|\.\.\.?|…) ?| bis | to ){_END}", Range),
    (_END, lambda only: Range(only, only)),
    (rf"(?:between|zwischen) {_END} (?:and|und) {_END}", Range),
    *(
        (f"{before}{_END}{between}{_END}", partial(Range, low_excluded=low, high_excluded=high))
        for (before, low), (between, high) in product(_LOW_WORDS.items(), _HIGH_WORDS.items())
    ),
    *(
        (f"{_END}{first}{_NAME}{second}{_END}", partial(Range, low_excluded=low, high_excluded=high))
        for (first, low), (second, high) in product(_BELOW.items(), repeat=2)
    ),
    *((f"{_NAME}{sign}{_NUMBER}", _from(excluded)) for sign, excluded in _ABOVE.items()),
    *((f"{_NUMBER}{sign}{_NAME}", _from(excluded)) for sign, excluded in _BELOW.items()),
    *(
        (f"{_NAME}{sign}{_NUMBER}", partial(Range, None, high_excluded=excluded))
        for sign, excluded in _BELOW.items()
    ),
]
_RANGES = [(re.compile(pattern), build) for pattern, build in _FORMS]

LENGTH = re.compile(
    r"(?<![\w.])(?P<amount>[0-9]+(?:[.,][0-9]+)?) ?"
    r"(?P<unit>(?:cm|mm|inch(?:es)?|[Zz]oll)\b|in\b(?! *(?:[\[(]|(?!(?:if|else|and|or)\b)[a-z]))|[\"″”])"
)


def parse_range(
    written: str, dice: Dice | None = None, named: Callable[[str], Number | None] = lambda name: None
) -> Range:
    """`named` gives the number behind a figure's name. `dice` say what `00` and `0` stand for."""
    cleaned = " ".join(re.sub(r"[{}%]", "", written[:200].translate(_DASHES)).lower().split())
    if dice and cleaned == "-":
        return NEVER_ROLLED
    cleaned = _UNIT.sub(r"\1", cleaned)

    def end(part: str) -> Number | None:
        if part[0].isalpha():
            return named(part)
        return dice.faces if dice and part == _highest_as_zeros(dice) else parse_number(part)

    for pattern, build in _RANGES:
        if (found := pattern.fullmatch(cleaned)) and None not in (
            ends := [end(one) for one in found.groups()]
        ):
            span = build(*ends)
            if span.is_empty or (span.low is not None and span.high is not None and span.low > span.high):
                hint = "Put the lower number first."
                if found[2] in ("00", "000"):
                    hint = f"For `{found[2]}` to mean 1{found[2]}, give the table `dice: W1{found[2]}`."
                raise NotationError("backwards-range", f"The range `{written}` runs backwards.", hint)
            return span
    hint = "Write it like 3, 1-5, 8+, `bis 6` or `mehr als 7`, with numbers or the names of figures."
    raise NotationError("bad-range", f"`{written[:60]}` cannot be read as a range.", hint)


def _highest_as_zeros(dice: Dice) -> str:
    is_printed_so = dice.zero_is_ten or (dice.faces in (100, 1000, 10_000) and dice.lowest == 1)
    return str(dice.faces)[1:] if is_printed_so else ""


def length_in(unit: str, found: re.Match[str]) -> Number:
    """A match of LENGTH, in `unit`."""
    written = CENTIMETRES.get(found["unit"], CENTIMETRES["in"])
    return simplest(parse_number(found["amount"]) * written / CENTIMETRES[unit])


def rounder_unit(length: Number, unit: str, written: str) -> str | None:
    """Where `length` has more than two decimals in `unit`: the unit that it was `written` in, or else mm."""
    typed = [found["unit"] if found["unit"] in CENTIMETRES else "in" for found in LENGTH.finditer(written)]
    units = (
        one for one in (unit, *typed, "mm") if (length * 100 * CENTIMETRES[unit] / CENTIMETRES[one]) % 1 == 0
    )
    rounder = next(units, unit)
    return None if rounder == unit else rounder
