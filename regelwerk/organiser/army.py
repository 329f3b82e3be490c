"""An army list, held against the book that it names."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from regelwerk import pipeline
from regelwerk.calc.result import json_value
from regelwerk.diagnostics import CommandError, Diagnostic
from regelwerk.language.locale import Locale
from regelwerk.load.army import army_calculation, read_army
from regelwerk.load.catalogues.misspelt_picks import misspelt_picks
from regelwerk.load.yaml.node import Node
from regelwerk.model.army import ArmyList, Breach
from regelwerk.model.book import Book
from regelwerk.render.army import ArmySheet, RuleReference, army_sheet, rule_reference
from regelwerk.tournament.army import judge_army_list


@dataclass(frozen=True)
class CheckedArmy:
    """`locale` has the list's own settings, so that the figures in its texts follow them."""

    army: ArmyList
    book: Book
    locale: Locale
    sheet: ArmySheet
    breaches: Sequence[tuple[Breach, RuleReference | None]]
    values: dict[str, object]
    warnings: Sequence[Diagnostic] = ()


def check_army(root: Node, rules: Path, language: str | None) -> CheckedArmy:
    try:
        library, book = pipeline.load_book(rules, root["book"].text)
    except CommandError as fault:
        raise root["book"].fault(
            "unknown-book", str(fault), "--rules names another folder of books."
        ) from None
    locale = pipeline.locale(library, language)
    calculation = army_calculation(root, book)
    army = read_army(root, calculation, library)
    verdict = judge_army_list(army, calculation, locale)
    known = verdict.known
    locale = Locale(
        library, locale.language, {one.name: known[one.name] for one in book.settings if one.name in known}
    )
    breaches = [
        (breach, rule_reference(breach.requirement.rule, book, locale)) for breach in verdict.breaches
    ]
    values = {name: json_value(known[name]) for name in calculation.named_values if name in known}
    warnings = list(misspelt_picks(root["entries"], calculation.inputs))
    return CheckedArmy(army, book, locale, army_sheet(calculation, known, locale), breaches, values, warnings)


def sheet_pdf(checked: CheckedArmy) -> tuple[bytes, list[Diagnostic]]:
    """With warnings about the names that are not printed as they were typed."""
    # Imported late: a list can be checked without Pango.
    from regelwerk.publish.print.pdf import to_pdf_with_stand_ins
    from regelwerk.render.html_writer import HtmlWriter
    from regelwerk.render.print.document import render_document

    army, locale = checked.army, checked.locale
    title = " · ".join(filter(None, [locale.say("army.sheet"), army.player, army.name]))
    context = {"army": army, "book": checked.book, "sheet": checked.sheet, "breaches": checked.breaches}
    return to_pdf_with_stand_ins(
        render_document("army/document.html", HtmlWriter(locale), title, army.place, **context)
    )
