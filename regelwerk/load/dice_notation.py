"""Dice as they are written in print, and the other things that the same spelling can mean."""

import re
from collections.abc import Iterator
from dataclasses import replace

from regelwerk import limits
from regelwerk.model.dice import Dice

_SIGNS = str.maketrans("‐‑‒–—―−×*", "-------xx")
_PLAIN = re.compile(r"([1-9][0-9]?)? ?[wd]([1-9][0-9]{0,2})")
_TERM = re.compile(
    r" ?(?P<sign>[-+]) ?(?:(?P<count>[1-9][0-9]?)? ?[wd](?P<faces>[1-9][0-9]{0,4}|%|f)"
    r"(?: ?x ?(?P<times>[1-9][0-9]{0,3}))?|(?P<number>[0-9]{1,6}))"
)
_FUDGE_DIE = Dice(1, 3, lowest=-1)
_DIGIT_FACES = range(2, 10)


def parse_dice(written: str) -> Dice | None:
    """The usual meaning; see `readings`."""
    cleaned = " ".join(written[:200].translate(_SIGNS).lower().split())
    if found := _PLAIN.fullmatch(cleaned):
        dice = Dice(int(found[1] or 1), int(found[2]))
        return _as_digits([6, 6]) if dice == Dice(1, 66) else dice
    if ";" not in cleaned:
        return _total(cleaned)
    each = [_total(part.strip()) for part in cleaned.split(";")]
    faces = [die.faces for die in each if die and die == Dice(1, die.faces)]
    return _as_digits(faces) if len(faces) == len(each) else None


def is_plain_roll(written: str) -> bool:
    """Such as `2D6`, with nothing added."""
    return _PLAIN.fullmatch(written.strip().lower()) is not None


def readings(dice: Dice, key_count: int) -> Iterator[Dice]:
    """What a table's `dice` may mean, the most usual first."""
    faces = [die.faces for die in dice.each_die if dice.digits]
    if dice == Dice(1, dice.faces, times=dice.times):
        faces = [dice.faces, dice.times] if dice.times > 1 else [*map(int, str(dice.faces))]
    digits = _as_digits(faces)
    yield dice
    if digits and key_count == len(faces) == 2:
        yield Dice(1, faces[0], others=(Dice(1, faces[1]),), apart=True)
    if digits and not dice.digits:
        yield digits
    if dice == Dice(1, 10):
        yield replace(dice, zero_is_ten=True)
    if dice in (Dice(1, 100), Dice(1, 1000)):
        yield replace(dice, lowest=0)


def _as_digits(faces: list[int]) -> Dice | None:
    if not 2 <= len(faces) <= limits.DICE_DIGITS or not all(one in _DIGIT_FACES for one in faces):
        return None
    if len(set(faces)) == 1:
        return Dice(len(faces), faces[0], digits=True)
    return Dice(1, faces[0], digits=True, others=tuple(Dice(1, one) for one in faces[1:]))


def _total(written: str) -> Dice | None:
    """Dice and numbers that are added and taken away. A D66 is no such die."""
    terms = list(_TERM.finditer(f"+{written}"))
    if "".join(term[0] for term in terms) != f"+{written}" or any(term["faces"] == "66" for term in terms):
        return None
    groups, plus = [], 0
    for term in terms:
        sign = int(f"{term['sign']}1")
        if term["number"]:
            plus += sign * int(term["number"])
        else:
            die = _FUDGE_DIE if term["faces"] == "f" else Dice(1, int(term["faces"].replace("%", "100")))
            groups.append(replace(die, count=int(term["count"] or 1), times=sign * int(term["times"] or 1)))
    if not groups:
        return None
    dice = replace(groups[0], plus=plus, others=tuple(groups[1:]))
    return dice if len(dice.each_die) <= limits.DICE and dice.spread < limits.DICE_SPREAD else None
