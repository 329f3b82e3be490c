"""Print chosen cards, score slips, decks or books as one PDF.

  regelwerk print BOOK/ID --copies 12           twelve cards, two to a sheet
  regelwerk print BOOK --kind slip --copies 8   eight slips for each scenario
  regelwerk print BOOK --kind book --paper letter --low-ink
  regelwerk print BOOK --kind card --bleed      for a print shop

Kinds: sheet (cards for an office printer), card (one side to a page), slip, deck, book.
"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from regelwerk import limits, pipeline
from regelwerk.cli.common import UsageError, add_language_option, add_rules_option, show_progress
from regelwerk.diagnostics import CommandError
from regelwerk.model.book import Book, Deck, Scenario
from regelwerk.model.library import Library
from regelwerk.render.print.catalogue import PrintKind

ADVICE = {
    "sheet": "Print it two-sided at actual size, flipped on the short edge.",
    "card": "Print it two-sided, flipped on the long edge.",
    "slip": "Print it one-sided.",
    "deck": "Print it two-sided at actual size, flipped on the long edge.",
    "book": "Print it two-sided, flipped on the long edge.",
}
SHOP_ADVICE = "It has 3 mm of bleed and crop marks."


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "parts", nargs="+", metavar="BOOK[/ID]", help="a whole book, or a scenario or deck of it"
    )
    parser.add_argument(
        "--kind", choices=ADVICE, help="default: sheet; card with --bleed; deck where there are only decks"
    )
    parser.add_argument("--copies", type=int, default=1, metavar="N", help="of each card, slip, deck or book")
    add_language_option(parser)
    parser.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4", help="default: a4")
    parser.add_argument("--low-ink", action="store_true", help="black and white, without solid areas")
    parser.add_argument("--bleed", action="store_true", help="single pages with 3 mm of bleed and crop marks")
    parser.add_argument("--out", metavar="FILE", type=Path, help="default: named after what is printed")
    add_rules_option(parser)


def run(arguments: Namespace) -> int:
    from regelwerk.cli.sheets import write_whole
    from regelwerk.publish.print_order import Order, fulfil
    from regelwerk.publish.typesetter import require_pango
    from regelwerk.render.print.style import Style

    if not 1 <= arguments.copies <= limits.PRINT_COPIES:
        raise UsageError(f"--copies must be from 1 to {limits.PRINT_COPIES}.")
    if arguments.bleed and arguments.kind == "sheet":
        raise UsageError("A print shop arranges its own sheets. Use --bleed with --kind card.")
    if arguments.out and (arguments.out.suffix.lower() != ".pdf" or arguments.out.is_dir()):
        raise UsageError("--out must name a file that ends in .pdf.")
    require_pango()
    library, _ = pipeline.checked_library(pipeline.rules_folder(arguments.rules))
    voice = pipeline.voice(library, arguments.language)
    names = list(dict.fromkeys(name.rstrip("/") for name in arguments.parts))
    named = [_find(library, name) for name in names]
    kind = arguments.kind or _usual_kind(named, arguments.bleed)
    parts = [(book, chosen) for book, part in named for chosen in _of_kind(book, part, kind)]
    style = Style(arguments.paper, arguments.low_ink, arguments.bleed)
    pdf = fulfil(Order(parts, kind, arguments.copies, style), voice, show_progress)
    stem = names[0].replace("/", "-") + ("-and-more" if len(names) > 1 else "")
    out = arguments.out or Path(f"{stem}-{kind}-{voice.language}.pdf")
    write_whole(out, pdf)
    print(f"Wrote {out}. {SHOP_ADVICE if style.bleed else ADVICE[kind]}")
    return 0


def _find(library: Library, name: str) -> tuple[Book, Scenario | Deck | None]:
    book_id, _, part_id = name.partition("/")
    if book_id not in library.books:
        everything = [f"{book.id}/{part.id}" for book in library.books.values() for part in _printable(book)]
        if meant := [full for full in everything if full.endswith(f"/{name}")]:
            raise CommandError(f"Name the book of `{name}` too: {' or '.join(meant)}.")
        raise pipeline.unknown("book", book_id, library.books)
    book = library.books[book_id]
    parts = {part.id: part for part in _printable(book)}
    if part_id and part_id not in parts:
        raise pipeline.unknown("scenario or deck", part_id, parts)
    return book, parts.get(part_id)


def _printable(book: Book) -> tuple[Scenario | Deck, ...]:
    return (*book.scenarios, *book.decks)


def _usual_kind(named: list[tuple[Book, Scenario | Deck | None]], bleed: bool) -> PrintKind:
    parts = [chosen for book, part in named for chosen in ([part] if part else _printable(book))]
    if any(isinstance(part, Scenario) for part in parts):
        return "card" if bleed else "sheet"
    return "deck" if parts else "book"


def _of_kind(book: Book, part: Scenario | Deck | None, kind: PrintKind) -> list[Scenario | Deck | None]:
    if kind == "book":
        if part:
            raise CommandError(f"--kind book prints a whole book. Name `{book.id}` alone.")
        return [None]
    wanted = Deck if kind == "deck" else Scenario
    chosen: list[Scenario | Deck | None] = [
        candidate for candidate in ([part] if part else _printable(book)) if isinstance(candidate, wanted)
    ]
    if not chosen:
        what = f"`{book.id}/{part.id}` is" if part else f"`{book.id}` has"
        raise CommandError(
            f"{what} no {wanted.__name__.lower()}, so it has no {kind}. "
            "Print it by itself, or choose another --kind."
        )
    return chosen
