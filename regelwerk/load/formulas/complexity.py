"""The limits on a formula, each with a message that names it. They keep every evaluator within its stack."""

import ast

from regelwerk import limits
from regelwerk.language.numbers import NotationError
from regelwerk.load.formulas.types import TypedFormula


def too_complex(why: str, hint: str = "Work it out in fewer or smaller steps.") -> NotationError:
    return NotationError("formula-too-complex", f"This formula {why}.", hint)


def require_short_and_shallow(tree: ast.expr) -> None:
    """Python's tree nests `x + y + z` and `… else … if …`, but to an editor those are terms in a row."""
    pending: list[tuple[ast.AST, int, int]] = [(tree, 1, 1)]
    while pending:
        node, nesting, terms = pending.pop()
        if nesting > limits.FORMULA_DEPTH:
            raise too_complex(f"is nested more than {limits.FORMULA_DEPTH} levels deep")
        if terms > limits.FORMULA_TERMS:
            hint = "Split it into several values, or list the terms as in `sum(x, y, z)`."
            raise too_complex(f"has more than {limits.FORMULA_TERMS} terms in a row", hint)
        rest_of_row = (
            node.left if isinstance(node, ast.BinOp) else node.orelse if isinstance(node, ast.IfExp) else None
        )
        pending += [
            (child, nesting, terms + 1) if child is rest_of_row else (child, nesting + 1, terms)
            for child in ast.iter_child_nodes(node)
        ]


def require_within_limits(typed: TypedFormula) -> None:
    """Counts the figures and values that the formula rests on, too."""
    if typed.size > limits.FORMULA_PARTS:
        raise too_complex(
            f"has more than {limits.FORMULA_PARTS} parts, counted with the figures that it uses"
        )
    height, level = 0, [typed.expr]
    while level:
        height, level = height + 1, [argument for expr in level for argument in expr.args]
    if height > limits.FORMULA_DEPTH_WITH_FIGURES:
        most = limits.FORMULA_DEPTH_WITH_FIGURES
        raise too_complex(f"is more than {most} levels deep, counted with the figures that it uses")
    if typed.depth > limits.FORMULA_DEPTH_WITH_VALUES:
        why = f"ends a chain of values that is more than {limits.FORMULA_DEPTH_WITH_VALUES} levels deep"
        hint = (
            f"Each value counts as {limits.LEVELS_PER_STEP} levels, and each operator or function as 1. "
            "Work the result out with fewer values in a row."
        )
        raise too_complex(why, hint)


def chain_defined_backwards() -> NotationError:
    return too_complex(
        "is part of too long a chain of figures or values that each use one defined further down",
        "Define each figure or value above those that use it.",
    )
