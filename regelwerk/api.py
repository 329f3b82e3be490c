"""What programs may call. See docs/api.md."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from regelwerk import pipeline
from regelwerk.calc import evaluate
from regelwerk.calc.explain import describe_outcome, describe_reason
from regelwerk.calc.game_figures import locale_of_game
from regelwerk.calc.inputs import read_game
from regelwerk.calc.refusal import Refusal
from regelwerk.calc.remarks import remarks
from regelwerk.calc.result import result_json
from regelwerk.diagnostics import CommandError, Diagnostic


class ImpossibleGame(ValueError):
    """The inputs describe no game that can have happened. `reasons` says why, in words."""

    def __init__(self, *reasons: str) -> None:
        super().__init__(*reasons)
        self.reasons = reasons

    def __str__(self) -> str:
        return "\n".join(self.reasons)


class Calculator:
    """The calculation `BOOK/ID`, read once for any number of games."""

    def __init__(self, name: str, rules: str | Path | None = None, language: str | None = None) -> None:
        book_id, _, calculation_id = name.partition("/")
        library, book = pipeline.load_book(pipeline.rules_folder(rules), book_id)
        if calculation_id not in book.all_calculations:
            if any(scenario.id == calculation_id for scenario in book.scenarios):
                raise CommandError(f"`{name}` has no scoring, so there is nothing to work out.")
            raise pipeline.unknown("calculation", calculation_id, book.all_calculations)
        self._calculation = book.all_calculations[calculation_id]
        self._locale = pipeline.locale(library, language)

    def result(self, inputs: Mapping[str, object]) -> dict[str, Any]:
        """What `regelwerk calc --json` prints."""
        return result_json(self._outcome(inputs), self._locale)

    def working(self, inputs: Mapping[str, object]) -> str:
        """What `regelwerk calc` prints."""
        outcome = self._outcome(inputs)
        *working, result = describe_outcome(outcome, self._locale)
        remarked = (
            describe_reason(remark, locale_of_game(self._locale, outcome.game)) for remark in remarks(outcome)
        )
        return "\n".join([*working, *remarked, result])

    def _outcome(self, inputs: Mapping[str, object]) -> evaluate.Outcome:
        try:
            return evaluate.calculate(self._calculation, inputs)
        except Refusal as refusal:
            locale = locale_of_game(self._locale, read_game(self._calculation, inputs, strict=False))
            raise ImpossibleGame(*(describe_reason(reason, locale) for reason in refusal.reasons)) from None


def build(rules: str | Path | None = None, out: str | Path = "public") -> list[Diagnostic]:
    """Writes the site and every PDF, and returns the warnings."""
    return pipeline.build(pipeline.rules_folder(rules), Path(out))


def check(rules: str | Path | None = None) -> list[Diagnostic]:
    """Every error and warning, by file and line."""
    return pipeline.check(pipeline.rules_folder(rules))[1]
