"""An event that lies outside the library, with the books that it needs."""

from dataclasses import replace
from pathlib import Path

from regelwerk.diagnostics import Diagnostic, InputError, has_errors, in_order
from regelwerk.load.books import read_book
from regelwerk.load.events import read_event
from regelwerk.load.library import load_library
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.files import Report, read_file
from regelwerk.model.event import Event
from regelwerk.model.library import Library


def load_event(path: Path, rules: Path) -> tuple[Library, Event, list[Diagnostic]]:
    """With the file's warnings. Raises InputError if the file or the library is at fault."""
    report = Report()
    node = read_file(path, "event", report)
    if node is None:
        raise InputError(*in_order(report.diagnostics))
    loaded = load_library(rules)
    if has_errors(loaded.diagnostics):
        raise InputError(*loaded.diagnostics)
    named = node["book"]
    book = loaded.library.books.get(named.text)
    if book is None:
        raise Scope.start(report, "", "en").unknown("book", named.text, loaded.library.books, named.place)
    scope = replace(Scope.start(report, book.id, book.language), marks=book.icons)
    event = read_event(path.stem, node, book, scope, read_book)
    if event is None:
        raise InputError(*in_order(report.diagnostics))
    return loaded.library, event, report.diagnostics
