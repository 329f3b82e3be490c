"""Check an army list against its book's limits, and print the army sheet.

  regelwerk army LIST                    totals, and every breach with its line and rule
  regelwerk army LIST --out sheet.pdf    also the sheet, which is marked if the list is illegal

The exit status is 1 for an illegal list.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from regelwerk import pipeline
from regelwerk.calc.result import json_value
from regelwerk.calc.voice import Voice
from regelwerk.cli.common import (
    UsageError,
    add_language_option,
    add_rules_option,
    print_diagnostics,
    print_json,
)
from regelwerk.diagnostics import CommandError
from regelwerk.load.army import army_calculation, read_army, read_frame
from regelwerk.model.army import ArmyList, Breach
from regelwerk.model.book import Book
from regelwerk.render.army import RuleReference, Sheet, army_sheet, rule_reference
from regelwerk.tournament.army import judge


@dataclass(frozen=True)
class _Checked:
    army: ArmyList
    book: Book
    sheet: Sheet
    breaches: Sequence[tuple[Breach, RuleReference | None]]
    values: dict[str, object]


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("list", metavar="LIST", type=Path, help="the army list, a YAML file")
    add_rules_option(parser)
    add_language_option(parser)
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    parser.add_argument("--out", metavar="FILE.pdf", type=Path, help="write the army sheet there")


def run(arguments: Namespace) -> int:
    if arguments.out and arguments.out.suffix.lower() != ".pdf":
        raise UsageError("--out has to name a file that ends in .pdf")
    checked, voice = _check(arguments)
    if arguments.json:
        print_json(_as_json(checked))
    else:
        for line in _as_text(checked, voice):
            # A stranger's list must not steer the terminal.
            print("".join(sign if sign.isprintable() else " " for sign in line))
    if arguments.out:
        _write_sheet(checked, voice, arguments.out)
        if not arguments.json:
            print(voice.say("army.written", file=arguments.out))
    return 1 if checked.breaches else 0


def _check(arguments: Namespace) -> tuple[_Checked, Voice]:
    root, warnings = read_frame(arguments.list)
    print_diagnostics(warnings)
    try:
        library, book = pipeline.load_book(pipeline.rules_folder(arguments.rules), root["book"].text)
    except CommandError as fault:
        raise root["book"].fault(
            "unknown-book", str(fault), "--rules names another folder of books."
        ) from None
    voice = pipeline.voice(library, arguments.language)
    calculation = army_calculation(root, book)
    army = read_army(root, calculation, library)
    verdict = judge(army, calculation, voice)
    known = verdict.known
    voice = Voice(
        library, voice.language, {one.name: known[one.name] for one in book.settings if one.name in known}
    )
    breaches = [(breach, rule_reference(breach.requirement.rule, book, voice)) for breach in verdict.breaches]
    values = {name: json_value(known[name]) for name in calculation.named_values if name in known}
    return _Checked(army, book, army_sheet(calculation, known, voice), breaches, values), voice


def _as_text(checked: _Checked, voice: Voice) -> Iterator[str]:
    army, sheet = checked.army, checked.sheet
    if title := " · ".join(filter(None, [army.name, army.player])):
        yield title
    yield from (f"{field.label}: {field.value}" for field in sheet.fields if field.value)
    yield from sheet.options
    yield from (f"{field.label}: {field.value or '–'}" for field in sheet.totals)
    yield ""
    for breach, rule in checked.breaches:
        yield f"{breach.places[0] if breach.places else army.place.file}: {breach.message}"
        if further := _lines(breach)[1:]:
            yield f"  {voice.say('army.also_in', lines=', '.join(map(str, further)))}"
        if rule:
            yield f"  {voice.say('army.rule', rule=rule)}: {rule.link}"
        yield ""
    yield voice.say("army.illegal" if checked.breaches else "army.legal")


def _as_json(checked: _Checked) -> dict[str, object]:
    breaches = [
        {
            "message": breach.message,
            "file": checked.army.place.file,
            "lines": _lines(breach),
            "rule": breach.requirement.rule,
            "link": rule and rule.link,
        }
        for breach, rule in checked.breaches
    ]
    frame = {"book": checked.book.id, "player": checked.army.player, "name": checked.army.name}
    return {"legal": not breaches, **frame, "values": checked.values, "breaches": breaches}


def _lines(breach: Breach) -> list[int]:
    return sorted({place.line for place in breach.places})


def _write_sheet(checked: _Checked, voice: Voice, out: Path) -> None:
    from regelwerk.publish.pdf import to_pdf
    from regelwerk.render.print.document import render_document
    from regelwerk.render.prose import Prose

    army = checked.army
    title = " · ".join(filter(None, [voice.say("army.sheet"), army.player, army.name]))
    document = render_document(
        "army/document.html",
        Prose(voice),
        title,
        army.place,
        army=army,
        book=checked.book,
        sheet=checked.sheet,
        breaches=checked.breaches,
    )
    content = to_pdf(document)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(content)
