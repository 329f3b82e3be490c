"""Numbers and answers as people type them."""

import re
from fractions import Fraction

from regelwerk import limits
from regelwerk.model.formula import Number, simplest

NUMERAL = r"[-+−]?[0-9]+(?:[.,][0-9]+)?"
_NUMERAL = re.compile(NUMERAL)
_GROUPED = re.compile(r"[-+−]?[1-9][0-9]{0,2}[.,][0-9]{3}")
_ANSWERS = {"yes": True, "ja": True, "true": True, "no": False, "nein": False, "false": False}


class NotationError(ValueError):
    """Something is not written the way it has to be. The caller knows where."""

    def __init__(self, code: str, message: str, hint: str) -> None:
        super().__init__(code, message, hint)
        self.code, self.message, self.hint = code, message, hint

    def __str__(self) -> str:
        return f"{self.message} {self.hint}"


def is_numeral(written: str) -> bool:
    return _NUMERAL.fullmatch(written.strip()) is not None


def parse_number(written: str) -> Number:
    """With a decimal point or comma. What may be read in two ways is refused."""
    written = written.strip()
    if not is_numeral(written):
        raise NotationError("not-a-number", f"`{written[:40]}` is not a number.", "Write it like 12 or 2.5.")
    whole, _, decimals = written.replace(",", ".").replace("−", "-").partition(".")
    if _GROUPED.fullmatch(written):
        raise NotationError(
            "ambiguous-number",
            f"`{written}` may be a number in the thousands or one with decimals.",
            f"Write {whole}{decimals} or {whole}.{decimals}0.",
        )
    if len(whole) > 20 or abs(int(whole)) > limits.NUMBER or len(decimals) > limits.DECIMAL_PLACES:
        raise NotationError(
            "number-too-large",
            f"`{written[:40]}` has too many digits.",
            f"Numbers may reach {limits.NUMBER} and have {limits.DECIMAL_PLACES} decimals.",
        )
    return simplest(Fraction(f"{whole}.{decimals or 0}"))


def parse_answer(written: str) -> bool | None:
    return _ANSWERS.get(written.strip().casefold())


def format_number(number: Number, decimal_mark: str = ".") -> str:
    """Exact where up to nine decimals can be, and otherwise to two decimals with a trailing ellipsis."""
    exact = (number * 10**limits.DECIMAL_PLACES).denominator == 1
    places = limits.DECIMAL_PLACES if exact else 2
    whole, decimals = divmod(int(abs(number) * 10**places), 10**places)
    digits = f"{decimals:0{places}}".rstrip("0") if exact else f"{decimals:02}…"
    return f"{'−' if number < 0 else ''}{whole}{decimal_mark if digits else ''}{digits}"
