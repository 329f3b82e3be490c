"""A roll as readers see it."""

from regelwerk.model.dice import Dice


def format_dice(dice: Dice, letter: str) -> str:
    """`letter` stands for a die: the D of 2D6."""
    if dice.apart:
        return "; ".join(format_dice(one, letter) for one in dice.by_key)
    if dice.digits:
        return letter + "".join(str(die.faces) for die in dice.each_die)
    if dice.lowest == 0:
        highest = str(dice.faces - 1)
        return f"{dice.count}{letter}{dice.faces}: {'0' * len(highest)}–{highest}"
    terms = [_term(group, letter) for group in (dice, *dice.others)]
    return ("".join(terms) + f"{dice.plus:+}".replace("-", "−") * bool(dice.plus)).removeprefix("+")


def _term(group: Dice, letter: str) -> str:
    faces = "F" if group.lowest < 0 else group.faces
    factor = f"×{abs(group.times)}" if abs(group.times) > 1 else ""
    return f"{'−' if group.times < 0 else '+'}{group.count}{letter}{faces}{factor}"
