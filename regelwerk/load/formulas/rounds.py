"""`earlier(…)` and `previous(…)`: a formula worked out again for the rounds before this one."""

from collections.abc import Mapping

from regelwerk.load.formulas.calls import typed_call
from regelwerk.load.formulas.types import (
    ANSWER,
    NUMBER,
    TypedFormula,
    ValueType,
    combined,
    list_of,
    listed,
    mismatch,
)
from regelwerk.model.formula import EARLIER, ROUND, Expr


def typed_look_back(
    name: str, arguments: list[TypedFormula], variables: Mapping[str, ValueType]
) -> TypedFormula:
    """It is a loop whose variable hides this round's number, so that names mean what they were back then."""
    if ROUND not in variables:
        hint = "Add `for_each: round`. Elsewhere, the name of a per-round input already means all rounds."
        raise mismatch(f"`{name}` looks back from a round, but this is not worked out for each round.", hint)
    if len(arguments) != 1 or not (
        arguments[0].shape.is_numeric or (name == EARLIER and arguments[0].shape.kind == "word")
    ):
        hint = f"Give it one number or condition, as in `{name}(result == 'win')`."
        raise mismatch(f"`{name}` cannot work with what it is given.", hint)
    rounds = combined(name, list_of(NUMBER), TypedFormula(Expr("local", value=ROUND), NUMBER))
    body = listed(arguments)
    found = combined("each", body.shape, rounds, combined("and", ANSWER), body, value=ROUND)
    if name == EARLIER:
        return found
    return typed_call("any" if arguments[0].shape == ANSWER else "sum", [found])
