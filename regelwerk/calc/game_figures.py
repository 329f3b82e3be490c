"""Labels show the figures of the game that was entered. site/assets/calculator/labels.js mirrors this."""

from dataclasses import replace
from fractions import Fraction

from regelwerk.calc.inputs import Game
from regelwerk.language.locale import Locale
from regelwerk.model.sides import GAME


def locale_of_game(locale: Locale, game: Game, side: str = GAME) -> Locale:
    """An input that has a setting's name stands for it. Where players differ in it, `side` decides."""
    players = [game.entries[name] for name in (game.sides if side == GAME else [side])]
    agreed = {
        name: value
        for name, value in (players[0] if players else {}).items()
        if all(other[name] == value for other in players)
    }
    entered = {**game.entries[GAME], **agreed}
    return replace(
        locale, settings={name: one for name, one in entered.items() if isinstance(one, int | Fraction)}
    )
