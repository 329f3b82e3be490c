"""Looks that carry a meaning and have no markup in a book, put into characters."""

_RAISED = str.maketrans("0123456789+-", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻")
_LOWERED = str.maketrans("0123456789+-", "₀₁₂₃₄₅₆₇₈₉₊₋")
STRUCK_OUT = "~~"
STRUCK_OUT_NOTE = f"A book cannot strike words out, so they stand between {STRUCK_OUT} and {STRUCK_OUT}."


def raised(text: str) -> str:
    """Without this, 10² would read 102."""
    return text.translate(_RAISED)


def lowered(text: str) -> str:
    return text.translate(_LOWERED)
