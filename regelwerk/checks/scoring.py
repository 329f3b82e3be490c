"""Every legal game of a book has a result, and every row of its tables has a game."""

from collections.abc import Collection, Iterator
from pathlib import Path

from regelwerk.checks.commands import calc_command
from regelwerk.checks.coverage import gap_around
from regelwerk.checks.examples import check_example
from regelwerk.checks.proof.faults import Fault
from regelwerk.checks.proof.search import prove, tables_read
from regelwerk.checks.table_faults import (
    gap_message,
    keys_in_words,
    missing_pair_message,
    overlap_message,
    table_name,
    unreached_message,
)
from regelwerk.diagnostics import Diagnostic, Place, error, warning
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book
from regelwerk.model.calculation import Calculation
from regelwerk.model.table import Row, Table


def check_scoring(
    book: Book, locale: Locale, faulty: Collection[Place], is_whole: bool
) -> Iterator[Diagnostic]:
    """`faulty` tables have had their message. Unless the book `is_whole`, rows may serve a lost part."""
    reported: set[object] = set()
    troubled = set(faulty)
    reached: set[Place] = set()
    rows: dict[Place, tuple[Table, Row]] = {}
    # Lists last: their proofs cost most, and by then the rows of shared tables are accounted for.
    for calculation in sorted(book.all_calculations.values(), key=_has_lists):
        proof = prove(calculation, reached)
        own = {row.place: (table, row) for table in tables_read(calculation) for row in table.rows}
        rows |= own
        in_doubt = proof.faults or proof.unproven or not proof.is_playable
        reached |= own.keys() if in_doubt else own.keys() - proof.unreached
        if not proof.is_playable:
            yield _unplayable(calculation, locale)
            continue
        for fault in proof.faults:
            troubled.update([fault.table.place] if fault.table else [])
            if (
                not (fault.table and fault.table.place in faulty)
                and (mistake := fault.mistake) not in reported
            ):
                reported.add(mistake)
                yield _tell(fault, book, calculation, locale)
        for place in proof.unproven:
            if place not in reported and place not in troubled:
                reported.add(place)
                yield _unproven(place, calculation, locale)
        for example in calculation.examples:
            if not any(fault.given is example.given for fault in proof.faults):
                yield from check_example(calculation, example, locale)
    for place, (table, row) in rows.items():
        if is_whole and place not in reached and table.place not in troubled:
            yield unreached_message(table, row, locale)


def _has_lists(calculation: Calculation) -> bool:
    return any(entry.type == "list" or entry.per_round for entry in calculation.inputs)


def _tell(fault: Fault, book: Book, calculation: Calculation, locale: Locale) -> Diagnostic:
    rules = str(Path(book.place.file).parent.parent)
    command = calc_command(book.id, calculation, fault.given, rules)
    table, keys, problem = fault.table, fault.keys, fault.problem
    if table is None:
        step = next((step for step in calculation.steps() if step.place == problem.place), None)
        name = (
            "A formula" if step is None else f"“{locale.plain(step.label)}”" if step.label else f"`{step.id}`"
        )
        game = "in this game" if fault.given else "when nothing is entered"
        message = f"{problem.message.replace('A formula', name)}\nIt happens {game}:\n  {command}"
        return error(problem.code, problem.place, message, problem.hint)
    proof = f"\nIn this game, {keys_in_words(table, keys, locale)}:\n  {command}"
    if holding := table.rows_holding(keys):
        return overlap_message(table, [table.rows[index] for index in holding[:2]], locale, proof)
    if table.key_count == 2:
        return missing_pair_message(table, keys, locale, proof)
    return gap_message(
        table, gap_around(table, keys[0]), 1 if keys[0].denominator == 1 else None, locale, proof
    )


def _unplayable(calculation: Calculation, locale: Locale) -> Diagnostic:
    message = (
        f"Every game of “{locale.plain(calculation.title)}” is refused: none meets all that is required."
    )
    hint = "Compare what stands under `require` with the inputs' ranges. `that` says what has to be true."
    return error("no-legal-game", calculation.requirements[0].place, message, hint)


def _unproven(place: Place, calculation: Calculation, locale: Locale) -> Diagnostic:
    title = f"“{locale.plain(calculation.title)}”"
    if table := next((table for table in tables_read(calculation) if table.place == place), None):
        claim = f"every game of {title} has exactly one row in {table_name(table, locale)}"
        hint = (
            "Make the rows cover every number, and none twice: round the value as the rules say, "
            "and open the outer rows (`up to 3`, `8+`) if the rules mean that."
            "\nOr say under `range` and `require` which games cannot happen."
        )
    elif place == calculation.place:
        claim = f"every game of {title} has a result"
        hint = (
            "The calculation is too large or too involved for the proof. Split it, or use fewer nested loops."
        )
    else:
        claim = f"no game of {title} divides by 0 here"
        hint = (
            "Say with `if` what the rules give where the divisor is 0, or with `require` that it cannot be."
        )
    message = f"It could not be proven that {claim}, nor was a game found that fails."
    return warning("unproven", place, message, hint)
