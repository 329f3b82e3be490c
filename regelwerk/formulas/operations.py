"""The table of every function and operator that a formula can hold.

The loader, the evaluator and the working in words read this table. The prover and the browser need an entry
of their own for each, and tests/calculator/test_operations.py fails until they have it.
"""

import ast
import math
import operator
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import accumulate
from typing import Any, Literal, TypeAlias

from regelwerk.model.formula import Number

ParameterKind: TypeAlias = Literal["number", "word", "list of numbers", "list"]


class FormulaError(Exception):
    """A formula has no value for these numbers."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(code, message)
        self.code, self.message = code, message


@dataclass(frozen=True)
class Parameters:
    """What a function takes. `described` tells an editor so."""

    kinds: tuple[ParameterKind, ...]
    described: str

    @property
    def is_one_list(self) -> bool:
        """Such a function also takes the list's entries one by one, as in `max(x, y)`."""
        return self.kinds in (("list of numbers",), ("list",))


@dataclass(frozen=True)
class Working:
    """How the working shows an operation with its numbers put in.

    - `infix`: 7 + 2, with `sign`. A higher `binding` needs fewer brackets;
    - `bars`: |7|, and of a difference "the gap between 7 and 2";
    - `phrase`: the wording `working.NAME`, around the arguments;
    - `entries joined`: a list's entries, with `sign` between them;
    - `entries listed`: the wording `working.NAME` or `working.NAME_of_two`, around a list's entries.
    """

    style: Literal["infix", "bars", "phrase", "entries joined", "entries listed"]
    sign: str = ""
    binding: int = 0


@dataclass(frozen=True)
class Operation:
    """A function has `parameters`. An operator between two operands has its `syntax`.

    `evaluate` is None where arguments may be skipped, which each evaluator has to spell out. A `number` has
    the dimension of the first argument, and a `count` has none. Without `working`, only the result is shown.
    """

    evaluate: Callable[..., Any] | None
    gives: Literal["number", "count", "yes/no", "anything"]
    parameters: Parameters | None = None
    working: Working | None = None
    syntax: type[ast.AST] | None = None


def _divide(dividend: Number, divisor: Number) -> Number:
    if divisor == 0:
        raise FormulaError("division-by-zero", "A formula divides by 0.")
    return Fraction(dividend) / divisor


def _round_half_up(number: Number) -> int:
    return math.floor(number + Fraction(1, 2))


def _same_text(left: str, right: str) -> bool:
    return left.lower().split() == right.lower().split()


def _bare_words(text: str) -> list[str]:
    """In lower case and without accents. Whatever can stand for an apostrophe ends a word."""
    kinds = ((sign, unicodedata.category(sign)) for sign in unicodedata.normalize("NFKD", text.lower()))
    letters = (sign if kind[0] in "LN" and kind != "Lm" else " " for sign, kind in kinds if kind[0] != "M")
    return "".join(letters).split()


def _mentions(text: str, words: str) -> bool:
    wanted, found = "".join(_bare_words(words)), _bare_words(text)
    starts = {0, *accumulate(map(len, found))}
    joined = "".join(found)
    return any(joined.startswith(wanted, start) and start + len(wanted) in starts for start in starts)


_ONE_NUMBER = Parameters(("number",), "one number")
_TWO_TEXTS = Parameters(("word", "word"), "two texts")
_NUMBERS = Parameters(("list of numbers",), "several numbers or a list")
_ENTRIES = Parameters(("list",), "several numbers or a list")

OPERATIONS: Mapping[str, Operation] = {
    "+": Operation(operator.add, "number", syntax=ast.Add, working=Working("infix", "+", 1)),
    "-": Operation(operator.sub, "number", syntax=ast.Sub, working=Working("infix", "−", 1)),
    "*": Operation(operator.mul, "number", syntax=ast.Mult, working=Working("infix", "×", 2)),
    "/": Operation(_divide, "number", syntax=ast.Div, working=Working("infix", "÷", 2)),
    "negate": Operation(operator.neg, "number"),
    "==": Operation(operator.eq, "yes/no", syntax=ast.Eq),
    "!=": Operation(operator.ne, "yes/no", syntax=ast.NotEq),
    "<": Operation(operator.lt, "yes/no", syntax=ast.Lt),
    "<=": Operation(operator.le, "yes/no", syntax=ast.LtE),
    ">": Operation(operator.gt, "yes/no", syntax=ast.Gt),
    ">=": Operation(operator.ge, "yes/no", syntax=ast.GtE),
    "in": Operation(lambda entry, entries: entry in entries, "yes/no"),
    "not": Operation(operator.not_, "yes/no"),
    "and": Operation(None, "yes/no"),
    "or": Operation(None, "yes/no"),
    "if": Operation(None, "anything"),
    "each": Operation(None, "anything"),
    "list": Operation(lambda *entries: list(entries), "anything"),
    "entry": Operation(lambda entries, position: entries[position - 1], "anything"),
    "floor": Operation(math.floor, "number", _ONE_NUMBER, Working("phrase")),
    "ceil": Operation(math.ceil, "number", _ONE_NUMBER, Working("phrase")),
    "round": Operation(_round_half_up, "number", _ONE_NUMBER, Working("phrase")),
    "abs": Operation(abs, "number", _ONE_NUMBER, Working("bars")),
    "min": Operation(lambda entries: +min(entries, default=0), "number", _NUMBERS, Working("entries listed")),
    "max": Operation(lambda entries: +max(entries, default=0), "number", _NUMBERS, Working("entries listed")),
    "sum": Operation(sum, "number", _NUMBERS, Working("entries joined", "+", 1)),
    "count": Operation(lambda entries: sum(entry is not False for entry in entries), "count", _ENTRIES),
    "any": Operation(any, "yes/no", _NUMBERS),
    "all": Operation(all, "yes/no", _NUMBERS),
    "same": Operation(_same_text, "yes/no", _TWO_TEXTS),
    "mentions": Operation(_mentions, "yes/no", _TWO_TEXTS),
}
FUNCTIONS = {name: operation.parameters for name, operation in OPERATIONS.items() if operation.parameters}
