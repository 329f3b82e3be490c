"""Hand the texts to a translator as a PO file, and take the translations back.

  regelwerk translations export fr --out fr.po
  regelwerk translations import fr.po

Poedit and Weblate open such files. The import changes nothing in the YAML but the translations.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from regelwerk import pipeline
from regelwerk.cli.common import UsageError, add_rules_option, counted, print_diagnostics, write_whole


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("action", choices=("export", "import"), help="to a PO file, or from one")
    parser.add_argument("subject", metavar="LANG|FILE", help="the language to export, or the file to import")
    parser.add_argument("--out", metavar="FILE", type=Path, help="for export (default: LANG.po)")
    add_rules_option(parser)


def run(arguments: Namespace) -> int:
    rules = pipeline.rules_folder(arguments.rules)
    if arguments.action == "export":
        _export(arguments.subject, arguments.out, rules)
    elif arguments.out:
        raise UsageError("--out is for export. An import writes into the rules.")
    else:
        _import(Path(arguments.subject), rules)
    return 0


def _export(written: str, out: Path | None, rules: Path) -> None:
    from regelwerk.translating.exporting import exported
    from regelwerk.translating.po_files import language_code

    language = language_code(written)
    if language is None:
        raise UsageError(f"`{written}` is not the code of a language. Write it like fr or pt-BR.")
    out = out or Path(f"{language}.po")
    if out.suffix.lower() != ".po":
        raise UsageError("--out must name a file that ends in .po.")
    po = exported(rules, language, out)
    write_whole(out, str(po).encode())
    untranslated, to_review = len(po.untranslated_entries()), len(po.fuzzy_entries())
    print(f"Wrote {out} with {counted(len(po), 'text')}: {untranslated} to translate, {to_review} to review.")


def _import(file: Path, rules: Path) -> None:
    from regelwerk.translating.importing import imported

    result = imported(file, rules)
    for path, content in result.files.items():
        write_whole(path, content)
    print_diagnostics(result.warnings)
    if result.translations:
        print(f"Wrote {counted(len(result.translations), 'translation')}. Now run `regelwerk check`.")
    else:
        print("The rules have all of these translations already.")
    if result.to_review:
        print(f"Left out, as they are marked as needing work: {result.to_review}.")
