"""A folder of books."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeAlias

from regelwerk.diagnostics import Diagnostic, InputError, Place, closest, error, in_order
from regelwerk.language.text_parser import PLACEHOLDER
from regelwerk.load.books import read_book, reading_order
from regelwerk.load.layout import FOLDERS, strays_beside_books
from regelwerk.load.logo import read_logo
from regelwerk.load.scope import Scope
from regelwerk.load.texts import optional_text, read_text, require_sensible_length, versions
from regelwerk.load.yaml.files import (
    Report,
    is_meant_as_yaml,
    listing,
    misnamed,
    read_file,
    require_id,
    yaml_files,
)
from regelwerk.load.yaml.node import Node
from regelwerk.load.yaml.reader import read_yaml
from regelwerk.model.book import Book
from regelwerk.model.library import Library
from regelwerk.model.text import Text
from regelwerk.resources import TEMPLATES

BookReader: TypeAlias = Callable[[Path, Report], Book | None]

# A library that was written for a release may still reword these.
_WORDING_NO_LONGER_SHOWN = (
    "sheet.name",
    *(f"event.{key}" for key in ("copies", "cut", "how", "one_sided", "printing_note", "two_sided")),
)


@dataclass(frozen=True)
class LoadedLibrary:
    """`library` lacks the parts that are at fault, and `excused` has the ids that they held."""

    library: Library
    diagnostics: list[Diagnostic]
    excused: frozenset[str]


def load_library(folder: Path, only: Collection[str] = (), read: BookReader = read_book) -> LoadedLibrary:
    """Reads every book, or with `only` just those. Never raises for bad input."""
    report = Report()
    paths = listing(folder, report)
    books: list[Book] = []
    node = None
    if any(path.name in ("book.yaml", "book.yml") for path in paths):
        report.add(misnamed(folder, "This is a book, not a folder of books.", "Name the folder above it."))
    else:
        alike = [path for path in paths if closest(path.name.partition(".")[0], ["library"])]
        if file := yaml_files(alike, report, ("library",)).get("library"):
            node = read_file(file, "library", report)
        folders = book_folders(paths)
        books = _books([path for path in folders if not only or path.name in only], report, read)
        others = [
            path for path in paths if path not in folders and not (path in alike and is_meant_as_yaml(path))
        ]
        report.diagnostics.extend(strays_beside_books(others) if folders else ())
    if not (books or only or report.failures):
        hint = "A book is a folder with a book.yaml. `regelwerk init` makes a library to start from."
        report.add(
            InputError(error("no-books", Place(str(folder)), "There is no book in this folder.", hint))
        )
    library = _library(node or Node("map", Place(str(folder))), paths, books, report)
    return LoadedLibrary(library, in_order(report.diagnostics), frozenset(report.excused))


def book_folders(paths: list[Path]) -> list[Path]:
    """Other folders, for pictures say, may lie beside the books."""
    return [
        path
        for path in paths
        if path.is_dir()
        and (
            any(path.glob("[Bb]ook.*"))
            or any(closest(file.stem, ["book"]) for file in path.glob("*.y*ml"))
            or any(any(path.glob(f"{name}/*.y*ml")) for name in FOLDERS)
        )
    ]


def _books(folders: list[Path], report: Report, read: BookReader) -> list[Book]:
    books = []
    for folder in folders:
        try:
            require_id(folder, folder.name)
            if book := read(folder, report):
                books.append(book)
                continue
        except InputError as fault:
            report.add(fault)
        report.excused.add(folder.name)
    return sorted(books, key=lambda book: reading_order(book.number))


def _library(node: Node, paths: list[Path], books: list[Book], report: Report) -> Library:
    written = [language for book in books for language in book.title.by_language]
    languages = tuple(
        dict.fromkeys([entry.text for entry in node.items_of("languages")] or written or ["en"])
    )
    scope = Scope.start(report, "", languages[0])
    untitled = (
        books[0].title if len(books) == 1 else Text(dict.fromkeys(languages, "Regelwerk"), place=node.place)
    )
    colours = {name: entry.text.lower() for name, entry in node.entries_of("colours").items()}
    logo = None
    with scope.reporting():
        logo = read_logo(node["logo"], paths) if "logo" in node else None
    return Library(
        title=read_text(node["title"], scope) if "title" in node else untitled,
        summary=optional_text(node, "summary", scope),
        languages=languages,
        primary_colour=colours.get("primary", "#23395b"),
        accent_colour=colours.get("accent", "#a8431c"),
        logo=logo,
        site_url=node["site_url"].text.rstrip("/") + "/" if "site_url" in node else None,
        wording=_wording(node.entries_of("wording"), scope),
        books={book.id: book for book in books},
    )


def _wording(changes: Mapping[str, Node], scope: Scope) -> dict[str, dict[str, str]]:
    wording = dict(_shipped_wording())
    for key, node in changes.items():
        if key in _WORDING_NO_LONGER_SHOWN:
            continue
        with scope.reporting():
            if key not in wording:
                raise scope.unknown("wording", key, wording, node.head, "The keys are in templates/wording.")
            known = {name for text in wording[key].values() for name in PLACEHOLDER.findall(text)}
            changed = {
                language: _reworded(version, known, scope)
                for language, version in versions(node, scope).items()
            }
            wording[key] = {**wording[key], **changed}
    return wording


def _reworded(node: Node, placeholders: set[str], scope: Scope) -> str:
    require_sensible_length(node)
    for name in PLACEHOLDER.findall(node.text):
        if name not in placeholders:
            raise scope.unknown("placeholder", name, sorted(placeholders), node.place)
    return node.text


@cache
def _shipped_wording() -> dict[str, dict[str, str]]:
    return {
        key: {language: version.text for language, version in node.entries.items()}
        for path in sorted((TEMPLATES / "wording").glob("*.yaml"))
        for key, node in read_yaml(path.read_text("utf-8"), str(path)).entries.items()
    }
