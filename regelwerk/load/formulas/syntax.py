"""From a formula's text to Python's syntax tree. Nothing is ever run."""

import ast
import re
import warnings

from regelwerk import limits
from regelwerk.language.numbers import NotationError, parse_number
from regelwerk.load.formulas.complexity import require_short_and_shallow, too_complex
from regelwerk.load.notation import LENGTH, length_in
from regelwerk.model.formula import Number

_PRINTED_SIGNS = str.maketrans(
    {"−": "-", "–": "-", "×": "*", "·": "*", "÷": "/", "≤": "<=", "≥": ">=", "≠": "!="}
)
_QUOTED_OR_NUMBER = re.compile(
    rf"'[^']*'|{LENGTH.pattern}|\"[^\"]*\"|(?<![\w.])(?P<number>[0-9]+(?:\.[0-9]+)?)"
)
_LIKE_A_RANGE = re.compile(
    r"(?:^|[=!]= ?)(?P<span>(?P<low>[0-9]+(?:\.[0-9]+)?)-(?P<high>[0-9]+(?:\.[0-9]+)?))(?: ?[a-z\"]|$)"
)
_TYPING_MISTAKES = [
    (r"(?<![=!<>])=(?!=)", "To compare, write `==`, `<=` or `>=`."),
    (r"%", "Write a percentage as a fraction, such as `x * 50 / 100`."),
    (r"[{}]", "In a formula, a figure's name needs no braces."),
    (r"\b(und|oder|nicht|wenn|sonst)\b", "The words in formulas are `and`, `or`, `not`, `if` and `else`."),
    (r"\bif\b(?!.*\belse\b)", "Write `X if CONDITION else Y`."),
    (r"\d ?[WwDd]\d", "A roll can stand alone as a figure, but cannot be reckoned with."),
    (r"\d ?x ?\d|\w x \w", "To multiply, write `*`."),
    (
        r"^[0-9.,]+ ?[^\W\d]+$",
        "Only cm, mm and in are units. Write the number alone, and other words in the text.",
    ),
]


def parse_formula(written: str, unit: str) -> tuple[ast.expr, dict[str, tuple[Number, int]]]:
    """Numbers are replaced by names, so that they stay exact. Each has its dimension: 1 for a length."""
    if len(written) > limits.FORMULA_CHARACTERS:
        raise too_complex(f"has more than {limits.FORMULA_CHARACTERS} characters")
    numbers: dict[str, tuple[Number, int]] = {}

    def named(found: re.Match[str]) -> str:
        if not (found["amount"] or found["number"]):
            return found[0]
        name = f"_{len(numbers)}"
        numbers[name] = (length_in(unit, found), 1) if found["amount"] else (parse_number(found["number"]), 0)
        return f" {name} "

    cleaned = " ".join(written.translate(_PRINTED_SIGNS).split())
    prepared = _QUOTED_OR_NUMBER.sub(named, cleaned).strip()
    unquoted = re.sub(r"'[^']*'|\"[^\"]*\"", "", LENGTH.sub("0", cleaned))
    if re.search(r"\d,\d", unquoted):
        hint = "Write a decimal point, as in 2.5, or put a space after the comma."
        raise NotationError("ambiguous-number", "A comma between digits may be one number or two.", hint)
    if (span := _LIKE_A_RANGE.search(cleaned)) and float(span["low"]) < float(span["high"]):
        hint = "Use two figures, or compare like `x >= 1 and x <= 3`. To subtract, put spaces around the `-`."
        message = f"`{span['span']}` looks like a range, but a formula would subtract."
        raise NotationError("ambiguous-number", message, hint)
    try:
        if "#" in unquoted or re.search(r"(?<!\w)_", unquoted):
            raise SyntaxError
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(prepared, mode="eval").body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise unreadable(written) from None
    require_short_and_shallow(tree)
    return tree, numbers


def unreadable(written: str) -> NotationError:
    hints = (hint for pattern, hint in _TYPING_MISTAKES if re.search(pattern, written))
    hint = next(hints, "Check the brackets. Formulas know + - * /, comparisons, and, or, not, and if … else.")
    return NotationError("bad-formula", f"`{written[:80]}` cannot be read as a formula.", hint)
