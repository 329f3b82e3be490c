"""Every legal game of a book has a result, and every row of its tables has a game."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from regelwerk.checks.between_rows import games_between_rows
from regelwerk.checks.commands import calc_command, entered_words
from regelwerk.checks.coverage import gap_around
from regelwerk.checks.examples import check_example
from regelwerk.checks.player_counts import examples_of_no_player_count, for_each_player_count
from regelwerk.checks.proof.faults import Fault
from regelwerk.checks.proof.search import Proof, prove, tables_read
from regelwerk.checks.proof.settings import settings_and_inputs, with_open_settings
from regelwerk.checks.table_faults import (
    gap_message,
    keys_in_words,
    missing_row_message,
    overlap_message,
    table_name,
    unreached_message,
)
from regelwerk.diagnostics import Diagnostic, Place, error, warning
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book
from regelwerk.model.calculation import Calculation, Input
from regelwerk.model.table import Row, Table


def check_scoring(
    book: Book, locale: Locale, faulty: Collection[Place], is_whole: bool, figures_are_sound: bool
) -> Iterator[Diagnostic]:
    """`faulty` tables have had their message. Unless the book `is_whole`, rows may serve a lost part."""
    reported: set[object] = set()
    troubled = set(faulty)
    settings = book.settings if figures_are_sound else ()
    reached: set[Place] = set()
    rows: dict[Place, tuple[Table, Row]] = {}
    # Lists last: their proofs cost most, and by then the rows of shared tables are accounted for.
    calculations = sorted(book.all_calculations.values(), key=_has_lists)
    for calculation in calculations:
        for example in examples_of_no_player_count(calculation):
            yield from check_example(calculation, example, locale)
    for calculation in (counted for one in calculations for counted in for_each_player_count(one)):
        proof = _prove_at_every_setting(calculation, settings, reached)
        own = {row.place: (table, row) for table in tables_read(calculation) for row in table.reachable_rows}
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
        for fault in (
            ()
            if proof.faults
            else games_between_rows(with_open_settings(calculation, settings) or calculation)
        ):
            if fault.mistake not in reported:
                reported.add(fault.mistake)
                yield _between_rows(_tell(fault, book, calculation, locale))
        for example in calculation.examples:
            if not any(fault.given is example.given for fault in proof.faults):
                yield from check_example(calculation, example, locale)
    for place, (table, row) in rows.items():
        if is_whole and place not in reached and table.place not in troubled:
            yield unreached_message(table, row, locale)


def _prove_at_every_setting(
    calculation: Calculation, settings: Sequence[Input], reached: set[Place]
) -> Proof:
    """The defaults come first, since `calc` can show a fault there."""
    proof = prove(calculation, reached)
    opened = with_open_settings(calculation, settings)
    if opened is None or proof.faults or not proof.is_playable:
        return proof
    return replace(prove(opened, reached), is_playable=True)


def _has_lists(calculation: Calculation) -> bool:
    return any(entry.type == "list" or entry.per_round for entry in calculation.inputs)


def _tell(fault: Fault, book: Book, calculation: Calculation, locale: Locale) -> Diagnostic:
    rules = str(Path(book.place.file).parent.parent)
    settings, given = settings_and_inputs(fault.given)
    command, where = calc_command(book.id, calculation, given, rules), "this game"
    if settings:
        # `calc` would score the game at the defaults, and show no fault.
        command = entered_words(calculation, given) or "(nothing entered)"
        chosen = [f"`{name}` is {locale.show(value)}" for name, value in settings.items()]
        where = f"this game of an event at which {locale.listed(chosen)}"
    table, keys, problem = fault.table, fault.keys, fault.problem
    if table is None:
        step = next((step for step in calculation.steps() if step.place == problem.place), None)
        name = (
            "A formula" if step is None else f"“{locale.plain(step.label)}”" if step.label else f"`{step.id}`"
        )
        game = f"in {where}" if fault.given else "when nothing is entered"
        message = f"{problem.message.replace('A formula', name)}\nIt happens {game}:\n  {command}"
        return error(problem.code, problem.place, message, problem.hint)
    proof = f"\nIn {where}, {keys_in_words(table, keys, locale)}:\n  {command}"
    if holding := table.rows_holding(keys):
        return overlap_message(table, [table.rows[index] for index in holding[:2]], locale, proof)
    if table.key_count == 2 or table.columns[0].options:
        return missing_row_message(table, keys, locale, proof)
    return gap_message(
        table, gap_around(table, keys[0]), 1 if keys[0].denominator == 1 else None, locale, proof
    )


def _between_rows(gap: Diagnostic) -> Diagnostic:
    first_line, _, game = gap.message.partition("\n")
    return warning("between-rows", gap.place, f"{first_line} `otherwise` applies there.\n{game}", gap.hint)


def _title(calculation: Calculation, locale: Locale) -> str:
    count = len(calculation.sides)
    players = f" for {count} player{'s' * (count > 1)}" if calculation.player_counts else ""
    return f"“{locale.plain(calculation.title)}”{players}"


def _unplayable(calculation: Calculation, locale: Locale) -> Diagnostic:
    message = f"Every game of {_title(calculation, locale)} is refused: none meets all that is required."
    hint = "Compare what stands under `require` with the inputs' ranges. `that` says what has to be true."
    return error("no-legal-game", calculation.requirements[0].place, message, hint)


def _unproven(place: Place, calculation: Calculation, locale: Locale) -> Diagnostic:
    title = _title(calculation, locale)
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
        hint = "Say with `if` what the rules give where the divisor is 0, or rule that out with `require`."
    message = f"It could not be proven that {claim}, nor was a game found that fails."
    return warning("unproven", place, message, hint)
