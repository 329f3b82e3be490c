"""Check an army list against its book's limits, and print the army sheet.

  regelwerk army LIST                    totals, and every breach with its line and rule
  regelwerk army LIST --out sheet.pdf    also the sheet, which is marked if the list is illegal

The exit status is 1 for an illegal list.
"""

from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from pathlib import Path

from regelwerk import pipeline
from regelwerk.cli.common import (
    UsageError,
    add_language_option,
    add_rules_option,
    print_diagnostics,
    print_json,
    write_whole,
)
from regelwerk.diagnostics import printable
from regelwerk.load.army import read_frame
from regelwerk.model.army import Breach
from regelwerk.organiser.army import CheckedArmy, check_army, sheet_pdf


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("list", metavar="LIST", type=Path, help="the army list, a YAML file")
    add_rules_option(parser)
    add_language_option(parser)
    parser.add_argument("--json", action="store_true", help="print the verdict as JSON")
    parser.add_argument("--out", metavar="FILE.pdf", type=Path, help="write the army sheet there")


def run(arguments: Namespace) -> int:
    if arguments.out and arguments.out.suffix.lower() != ".pdf":
        raise UsageError("--out has to name a file that ends in .pdf")
    root, warnings = read_frame(arguments.list)
    print_diagnostics(warnings)
    checked = check_army(root, pipeline.rules_folder(arguments.rules), arguments.language)
    print_diagnostics(checked.warnings)
    if arguments.json:
        print_json(_as_json(checked))
    else:
        for line in _as_text(checked):
            print(printable(line))
    if arguments.out:
        pdf, warnings = sheet_pdf(checked)
        print_diagnostics(warnings)
        write_whole(arguments.out, pdf)
        if not arguments.json:
            print(checked.locale.say("army.written", file=arguments.out))
    return 1 if checked.breaches else 0


def _as_text(checked: CheckedArmy) -> Iterator[str]:
    army, sheet, locale = checked.army, checked.sheet, checked.locale
    if title := " · ".join(filter(None, [army.name, army.player])):
        yield title
    yield from (f"{field.label}: {field.value}" for field in sheet.fields if field.value)
    yield from sheet.options
    yield from (f"{field.label}: {field.value or '–'}" for field in sheet.totals)
    yield ""
    for breach, rule in checked.breaches:
        yield f"{breach.places[0] if breach.places else army.place.file}: {breach.message}"
        if further := _lines(breach)[1:]:
            yield f"  {locale.say('army.also_in', lines=', '.join(map(str, further)))}"
        if rule:
            yield f"  {locale.say('army.rule', rule=rule)}: {rule.link}"
        yield ""
    yield locale.say("army.illegal" if checked.breaches else "army.legal")


def _as_json(checked: CheckedArmy) -> dict[str, object]:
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
