"""Working a formula's tree out, exactly."""

from collections.abc import Mapping
from typing import Any, Protocol

from regelwerk import limits
from regelwerk.formulas.operations import OPERATIONS, FormulaError
from regelwerk.model.formula import EARLIER, PREVIOUS, REFERENCES, Expr, Figure, Number, simplest
from regelwerk.model.sides import OPPONENTS, PLAYERS


class Names(Protocol):
    def read(self, reference: str, name: str) -> Any:
        """`reference` is one of `REFERENCES`, or `setting`, which gives None where nothing was chosen."""

    def group(self, name: str) -> list[str]:
        """The sides that are `PLAYERS` or `OPPONENTS`."""

    def spend(self, steps: int) -> None:
        """Counts repetitions of loops, and raises FormulaError once there have been too many."""


def evaluate(expr: Expr, names: Names, variables: Mapping[str, Any]) -> Any:
    """The loader has checked the types, so none are checked here."""
    op, args = expr.op, expr.args
    if op == "constant":
        return expr.value
    if op in REFERENCES:
        return names.read(evaluate(args[0], names, variables) if args else op, str(expr.value))
    if (operation := OPERATIONS.get(op)) and operation.evaluate:
        result = operation.evaluate(*[evaluate(argument, names, variables) for argument in args])
        return bounded(result) if operation.gives == "number" else result
    match op:
        case "and" | "or":
            deciding = op == "or"
            for argument in args:
                if bool(evaluate(argument, names, variables)) == deciding:
                    return deciding
            return not deciding
        case "if":
            return evaluate(args[1] if evaluate(args[0], names, variables) else args[2], names, variables)
        case "local":
            return variables[str(expr.value)]
        case "field":
            return evaluate(args[0], names, variables)[expr.value]
        case "setting":
            chosen = names.read(op, str(expr.value))
            return args[0].value if chosen is None else chosen
    if op in (EARLIER, PREVIOUS):
        rounds = range(1, evaluate(args[0], names, variables))
        return list(rounds[-1:] if op == PREVIOUS else rounds)
    return names.group(op) if op in (PLAYERS, OPPONENTS) else _each(expr, names, variables)


def _each(expr: Expr, names: Names, variables: Mapping[str, Any]) -> list[Any]:
    source, condition, body = expr.args
    entries = evaluate(source, names, variables)
    names.spend(len(entries))
    found = []
    inner = dict(variables)
    for entry in entries:
        inner[str(expr.value)] = entry
        if evaluate(condition, names, inner):
            found.extend(evaluate(body, names, inner))
    return found


class _Settings:
    def __init__(self, chosen: Mapping[str, Any]) -> None:
        self.chosen = chosen

    def read(self, reference: str, name: str) -> Any:
        return self.chosen.get(name)

    def group(self, name: str) -> list[str]:
        return []

    def spend(self, steps: int) -> None:
        """Figures have no loops."""


def fixed_value(expr: Expr, settings: Mapping[str, Any] | None = None) -> Any:
    """The value of a formula that reads nothing but settings."""
    return evaluate(expr, _Settings(settings or {}), {})


def figure_value(figure: Figure, settings: Mapping[str, Any] | None = None) -> Number:
    """A length comes in the book's unit. A roll has no value; see `figure.dice`."""
    value: Number = fixed_value(figure.expr, settings)
    return value


def bounded(number: Number) -> Number:
    if max(number.numerator.bit_length(), number.denominator.bit_length()) > limits.RESULT_BITS:
        raise FormulaError("number-too-large", "A result has too many digits.")
    return simplest(number)
