"""Ranges, dice and lengths as they are written in print."""

import re
from collections.abc import Callable

from regelwerk.language.numbers import NotationError, parse_number
from regelwerk.model.formula import CENTIMETRES, Dice, Number, simplest
from regelwerk.model.table import Range

_DASHES = str.maketrans(dict.fromkeys("‐‑‒–—―−", "-"))
_END = r"([-+]?[0-9]+(?:[.,][0-9]+)?|[a-z][a-z0-9_]*)"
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
]
_RANGES = [(re.compile(pattern), build) for pattern, build in _FORMS]
_DICE = re.compile(r"([1-9][0-9]?)? ?[WwDd]([1-9][0-9]{0,2})")

LENGTH = re.compile(
    r"(?<![\w.])(?P<amount>[0-9]+(?:[.,][0-9]+)?) ?"
    r"(?P<unit>(?:cm|mm|inch(?:es)?|[Zz]oll)\b|in\b(?! *(?:[\[(]|(?!(?:if|else|and|or)\b)[a-z]))|[\"″”])"
)


def parse_range(
    written: str, dice: Dice | None = None, named: Callable[[str], Number | None] = lambda name: None
) -> Range:
    """`named` gives the number behind a figure's name. On a die with 100 faces, `00` is 100."""
    cleaned = " ".join(re.sub(r"[{}%]", "", written[:200].translate(_DASHES)).lower().split())

    def end(part: str) -> Number | None:
        if part[0].isalpha():
            return named(part)
        return 100 if part == "00" and dice and dice.faces == 100 else parse_number(part)

    for pattern, build in _RANGES:
        if (found := pattern.fullmatch(cleaned)) and None not in (
            ends := [end(one) for one in found.groups()]
        ):
            span = build(*ends)
            if span.low is not None and span.high is not None and span.low > span.high:
                hint = "Put the lower number first."
                if found[2] == "00":
                    hint = "For `00` to mean 100, give the table `dice: W100`."
                raise NotationError("backwards-range", f"The range `{written}` runs backwards.", hint)
            return span
    hint = "Write it like 3, 1-5, 8+, `bis 6` or `mehr als 7`, with numbers or the names of figures."
    raise NotationError("bad-range", f"`{written[:60]}` cannot be read as a range.", hint)


def parse_dice(written: str) -> Dice | None:
    found = _DICE.fullmatch(written.strip())
    if found is None:
        return None
    count, faces = int(found[1] or 1), int(found[2])
    return Dice(2, 6, digits=True) if (count, faces) == (1, 66) else Dice(count, faces)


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
