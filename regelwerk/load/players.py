"""How many players a scoring is for, and who of them wins."""

import re
from collections.abc import Iterable

from regelwerk.load.vocabulary import CalculationVocabulary
from regelwerk.load.yaml.node import Node
from regelwerk.model.calculation import Input
from regelwerk.model.formula import Expr, is_about_one_player
from regelwerk.model.sides import ALL_SIDES, Sides

_COUNTS = re.compile(r"([0-9])(?:\s*(?:[-‐-―−]|to|bis)\s*([0-9]))?")


def read_player_counts(node: Node | None) -> tuple[int, ...]:
    """Nothing, where the key is left out."""
    if node is None:
        return ()
    found = _COUNTS.fullmatch(node.text.strip())
    fewest, most = (int(found[1]), int(found[2] or found[1])) if found else (0, 0)
    if not 1 <= fewest <= most <= len(ALL_SIDES):
        hint = (
            f"Write a number from 1 to {len(ALL_SIDES)}, or a range such as 3-5. A team counts as one player."
        )
        raise node.fault("bad-value", f"`players` cannot be `{node.text[:40]}`.", hint)
    return tuple(range(fewest, most + 1))


def require_no_input_named_like_a_side(
    inputs: Iterable[Input], sides: Sides, vocabulary: CalculationVocabulary
) -> None:
    for entry in inputs:
        if entry.name in sides and not entry.per_player:
            message = f"`{entry.name}` stands for player {entry.name.upper()} in this game."
            raise vocabulary.inputs.nodes[entry.name].key_fault("bad-name", message, "Choose another name.")


def read_winner(node: Node | None, vocabulary: CalculationVocabulary) -> Expr | None:
    if node is None:
        return None
    winner = vocabulary.formula(node, {}).numeric().expr
    if not is_about_one_player(winner):
        whom = "all" if len(vocabulary.sides) > 2 else "both"
        hint = "Name a value that each player has. " + (
            "If the players win or lose together, write `all_win_when` in place of `winner`."
            if vocabulary.sides
            else "A calculation needs `players: 2` for that."
        )
        raise node.fault("wrong-kind", f"This is the same for {whom} players, so nobody could win.", hint)
    return winner


def read_all_win_when(node: Node | None, has_winner: bool, vocabulary: CalculationVocabulary) -> Expr | None:
    if node is None:
        return None
    if has_winner:
        message = "The players cannot both win together and have one `winner`."
        raise node.key_fault("key-does-not-fit", message, "Keep one of the two.")
    condition = vocabulary.formula(node, {}).numeric().expr
    if is_about_one_player(condition) and len(vocabulary.sides) > 1:
        hint = "Say whom it has to hold for, as in `all(p.escaped for p in players)` or `any(…)`."
        raise node.fault("wrong-kind", "All players win together, but this is about one of them.", hint)
    return condition
