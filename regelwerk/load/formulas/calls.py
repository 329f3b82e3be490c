"""A call of a function, held to what the table of operations says that it takes."""

from regelwerk.diagnostics import did_you_mean
from regelwerk.formulas.operations import FUNCTIONS, OPERATIONS, ParameterKind
from regelwerk.language.numbers import NotationError
from regelwerk.load.formulas.types import ANSWER, NUMBER, TypedFormula, ValueType, combined, listed, mismatch


def typed_call(name: str, arguments: list[TypedFormula]) -> TypedFormula:
    parameters = FUNCTIONS.get(name)
    if parameters is None:
        hint = did_you_mean(name, FUNCTIONS)
        raise NotationError("unknown-function", f"There is no function `{name}`.", hint)
    if parameters.is_one_list and len(arguments) > 1:
        arguments = [listed(arguments)]
    if len(arguments) != len(parameters.kinds) or not all(map(_fits, arguments, parameters.kinds)):
        raise mismatch(f"`{name}` cannot work with what it is given.", f"Give it {parameters.described}.")
    first = arguments[0].shape.entry or arguments[0].shape
    results = {"number": ValueType("number", first.dimension), "count": NUMBER, "yes/no": ANSWER}
    return combined(name, results[OPERATIONS[name].gives], *arguments)


def require_numeric(typed: TypedFormula) -> TypedFormula:
    if typed.shape.is_numeric:
        return typed
    hint = "Add a list up with sum(…), or use `for_each`." if typed.shape.entry else "Compare it with `==`."
    raise mismatch(f"A number or condition is needed here, not {typed.shape.described}.", hint)


def _fits(argument: TypedFormula, kind: ParameterKind) -> bool:
    if kind == "number":
        # This has a more helpful message of its own.
        require_numeric(argument)
        return True
    if kind == "list of numbers":
        return argument.shape.entry is not None and argument.shape.entry.is_numeric
    return argument.shape.kind == kind
