"""Formulas that readers would not be told about."""

from collections.abc import Iterator

from regelwerk.calc.words.steps import step_words
from regelwerk.diagnostics import Diagnostic, warning
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book

# What only counts where a card has to stand in for the calculator.
_AMOUNTS = ("gives", "each", "by")


def check_formulas_are_explained(book: Book, locale: Locale) -> Iterator[Diagnostic]:
    for calculation in book.all_calculations.values():
        has_card = book.calculations.get(calculation.id) is not calculation
        steps = (
            (value, step) for value in calculation.values if value.step.label for step in value.step.steps()
        )
        for value, step in steps:
            keys = [] if step.note else step_words(calculation, value, step, locale).too_involved
            if keys := [f"`{key}`" for key in dict.fromkeys(keys) if has_card or key not in _AMOUNTS]:
                yield warning(
                    "unexplained-formula",
                    step.place,
                    f"What stands under {locale.listed(keys)} is too involved to be put into words, "
                    "so cards and pages leave it out.",
                    "Say it in a `note` on this step, or split it into values with labels.",
                )
