"""Inputs that change nothing, and calculations that nothing tests."""

from collections.abc import Collection, Iterator, Sequence

from regelwerk.diagnostics import Diagnostic, Place, warning
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book
from regelwerk.model.calculation import Input
from regelwerk.model.formula import REFERENCES, Expr
from regelwerk.model.walk import find_all


def check_inputs_are_used(book: Book, locale: Locale) -> Iterator[Diagnostic]:
    """A shared step's input needs only one scenario that reads it. A text may be a mere remark."""
    asked: dict[Place, Input] = {}
    used: set[Place] = set()
    for calculation in book.all_calculations.values():
        formulas = (
            calculation.values,
            calculation.requirements,
            calculation.winner,
            calculation.ends_when,
            calculation.all_win_when,
        )
        parts = [part for expr in find_all((calculation.inputs, formulas), Expr) for part in expr.parts()]
        names = {part.value for part in parts if part.op in REFERENCES}
        field_names = {part.value for part in parts if part.op == "field"}
        for entry, is_read in _inputs(calculation.inputs, names, field_names):
            asked[entry.place] = entry
            used.update([entry.place] if is_read or entry.type == "text" else [])
    for place, entry in asked.items():
        if place not in used:
            message = f"Players are asked for “{locale.plain(entry.label)}”, but it changes nothing."
            hint = f"Use `{entry.name}` in a value or a requirement, or delete it."
            yield warning("unused-input", place, message, hint)


def _inputs(
    inputs: Sequence[Input], names: Collection[object], field_names: Collection[object]
) -> Iterator[tuple[Input, bool]]:
    for entry in inputs:
        yield entry, entry.name in names or entry.flag in names or entry.ends_game
        if entry.name in names:
            yield from _inputs(entry.fields, field_names, field_names)


def check_examples_exist(book: Book, locale: Locale) -> Iterator[Diagnostic]:
    for calculation in book.all_calculations.values():
        if not calculation.examples:
            message = (
                f"“{locale.plain(calculation.title)}” has no worked example, so nothing tests its numbers."
            )
            hint = "Add one under `examples:`, and take what to `expect` from the source."
            yield warning("no-example", calculation.place, message, hint)
