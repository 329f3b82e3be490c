"""What follows when an input is left out: it is inferred, asked for, or remarked on."""

from dataclasses import replace

from regelwerk.load.formulas.types import input_shape
from regelwerk.load.vocabulary import CalculationVocabulary
from regelwerk.load.yaml.node import Node
from regelwerk.model.calculation import Input
from regelwerk.model.formula import REFERENCES, Expr, is_about_one_player


def with_rules_for_leaving_out(entry: Input, vocabulary: CalculationVocabulary) -> Input:
    """These formulas may name any input or value, so they are read after all of those."""
    node = vocabulary.inputs.nodes[entry.name]
    return replace(
        entry,
        needed_when=_formula(entry, node.get("needed_when"), vocabulary),
        wanted_when=_formula(entry, node.get("wanted_when"), vocabulary),
        inferred=_inference(entry, node.get("inferred"), vocabulary),
    )


def _formula(entry: Input, node: Node | None, vocabulary: CalculationVocabulary) -> Expr | None:
    if node is None:
        return None
    if not entry.is_single:
        message = f"`{entry.name}` has several entries, so it cannot be left out as one."
        raise node.key_fault("key-does-not-fit", message, "Test its entries under `require` instead.")
    expr = vocabulary.formula(node, {}).numeric().expr
    if not entry.per_player and is_about_one_player(expr):
        message = f"`{entry.name}` belongs to the game, but this formula is about one player."
        raise node.fault("wrong-kind", message, "Name the player, as in `a.points`.")
    return expr


def _inference(entry: Input, node: Node | None, vocabulary: CalculationVocabulary) -> Expr | None:
    expr = _formula(entry, node, vocabulary)
    if node is None or expr is None:
        return None
    own, given = input_shape(entry), vocabulary.formula(node, {}).read().shape
    if own.kind != given.kind:
        message = f"`{entry.name}` is {own.described}, but this formula gives {given.described}."
        raise node.fault(
            "wrong-kind", message, "Infer a number from a number, and yes or no from a condition."
        )
    for name in (str(part.value) for part in expr.parts() if part.op in REFERENCES):
        other = vocabulary.inputs.node(name)
        if vocabulary.values.node(name) or (other and "inferred" in other):
            message = f"`{name}` is itself worked out, so nothing can be inferred from it."
            raise node.fault("cycle", message, "Name only figures, and inputs that are not inferred.")
    return expr
