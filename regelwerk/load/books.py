"""A book's folder."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TypeVar

from regelwerk.diagnostics import InputError, closest
from regelwerk.formulas.evaluate import figure_value
from regelwerk.load import parts
from regelwerk.load.blocks import read_blocks
from regelwerk.load.catalogues.entries import read_catalogue
from regelwerk.load.catalogues.strays import unnamed_csv_files
from regelwerk.load.edition_files import read_kept_editions
from regelwerk.load.edition_notes import read_edition_notes
from regelwerk.load.events import read_event
from regelwerk.load.faq import read_clarifications
from regelwerk.load.figures import define_figures, read_figure
from regelwerk.load.inputs import read_input_definition
from regelwerk.load.kept_books import editions_up_to, read_kept_book
from regelwerk.load.layout import FILES, FOLDERS, FOLDERS_READ_ELSEWHERE, strays_in_book
from regelwerk.load.look import read_look
from regelwerk.load.pictures import read_icons
from regelwerk.load.rules import read_numbering, scenario_rule_prefixes
from regelwerk.load.scope import Definitions, Scope
from regelwerk.load.tables import define_tables, report_unused_tables
from regelwerk.load.texts import optional_text, read_text, versions
from regelwerk.load.tournament import read_tournament
from regelwerk.load.unused import report_unused_offers
from regelwerk.load.yaml.files import Report, listing, misnamed, read_file, yaml_files
from regelwerk.load.yaml.node import Node
from regelwerk.model.book import Book, Source
from regelwerk.model.calculation import Input
from regelwerk.model.edition import History, KeptEdition
from regelwerk.model.formula import Expr, Figure, LengthName, constant

T = TypeVar("T")


def read_book(folder: Path, report: Report) -> Book | None:
    """Parts that are at fault are reported and left out."""
    failures = report.failures
    paths = listing(folder, report)
    files = {name: read_file(path, name, report) for name, path in yaml_files(paths, report, FILES).items()}
    folders = _read_folders(paths, report)
    if "book" not in files and report.failures == failures:
        report.add(misnamed(folder, "This folder has no book.yaml.", "Add one, or move the folder away."))
    node = files.get("book")
    if node is None:
        return None

    scope = replace(
        Scope.start(report, folder.name, node["language"].text),
        unit=node.text_of("unit", "cm"),
        owner=folder.name,
        labels=node.entries_of("labels"),
        shared_steps=node.entries_of("shared_steps"),
        table_size=node.get("table"),
        folder=folder,
    )
    icons = read_icons(node, scope)
    scope = replace(scope, marks=icons)
    settings = _define_shared([node, *folders["chapters"].values()], scope)

    scope.catalogues.define(folders["catalogues"], lambda name, root: read_catalogue(name, root, scope))

    def read_all(kind: str, read: Callable[[str, Node, Scope], T]) -> tuple[T, ...]:
        found = []
        for name, root in sorted(folders[kind].items(), key=lambda file: _position(file[1])):
            try:
                found.append(read(name, root, scope))
            except InputError as fault:
                report.add(fault)
                report.excused.update(_keys(root), [name])
        return tuple(found)

    report.excused.update(settings.nodes.keys() - settings.read_all().keys())
    glossary = files.get("glossary")
    figures = scope.figures.read_all()
    scope.tables.read_all()
    catalogues = scope.catalogues.read_all()
    numbering = read_numbering(node, (), scope)
    chapters = read_all("chapters", partial(parts.read_chapter, numbering=numbering))
    prefixes = scenario_rule_prefixes(
        {name: root.text_of("number") for name, root in folders["scenarios"].items()},
        {rule.number for chapter in chapters for rule in (chapter, *chapter.descendants())},
    )
    book = Book(
        id=folder.name,
        number=node.text_of("number"),
        title=read_text(node["title"], scope),
        summary=read_text(node["summary"], scope),
        language=scope.language,
        edition=node["edition"].text,
        source=_source(node["source"], scope),
        rulebook=optional_text(node, "rulebook", scope),
        unit=scope.unit,
        table=_table_size(node.get("table"), scope),
        lengths={name: figures[name] for name in node.entries_of("lengths") if name in figures},
        settings=tuple(settings.read_all().values()),
        text=read_blocks(node, "text", scope),
        chapters=chapters,
        scenarios=read_all(
            "scenarios",
            lambda name, root, scope: parts.read_scenario(name, root, scope, numbering, prefixes[name]),
        ),
        decks=read_all("decks", parts.read_deck),
        calculations={one.id: one for one in read_all("calculations", parts.read_calculation_file)},
        terms=parts.read_terms(glossary, scope) if glossary else (),
        clarifications=read_clarifications(faq, scope) if (faq := files.get("faq")) else (),
        players_words=parts.read_players_words(glossary, scope),
        icons=icons,
        look=read_look(node.get("look"), scope),
        catalogues=tuple(catalogues.values()),
        history=History(
            read_kept_editions(folder, report),
            read_edition_notes(notes, node["edition"].text, scope) if (notes := files.get("changes")) else {},
            place=node["edition"].place,
        ),
        place=node["title"].head,
    )
    if tournament := files.get("tournament"):
        book = replace(book, tournament=read_tournament(tournament, book, scope))
    events = (read_event(name, root, book, scope, read_book) for name, root in folders["events"].items())
    book = replace(book, events=tuple(event for event in events if event))
    if report.failures == failures:
        report_unused_tables(scope)
        report_unused_offers(scope)
        report.diagnostics.extend(unnamed_csv_files(folder, folders["catalogues"].values()))
    return replace(book, figures_following_settings=tuple(scope.figures_following_settings))


def kept_book(book: Book, edition: KeptEdition) -> Book:
    """`book` as one of its kept editions has it. Raises InputError if that cannot be read."""
    return read_kept_book(book.id, editions_up_to(book, edition), read_book)


def reading_order(number: str) -> tuple[bool, list[int]]:
    """4.2 before 4.10, and what has no number last."""
    return not number, [int(digits) for digits in re.findall("[0-9]{1,9}", number)]


def _position(part: Node) -> tuple[bool, list[int]]:
    return reading_order(part.text_of("position") or part.text_of("number"))


def _read_folders(paths: list[Path], report: Report) -> dict[str, dict[str, Node]]:
    folders: dict[str, dict[str, Node]] = {name: {} for name in FOLDERS}
    others = [path for path in paths if not (path.is_dir() and path.name in FOLDERS)]
    report.diagnostics.extend(strays_in_book(others))
    for path in filter(Path.is_dir, paths):
        if path.name in FOLDERS:
            inside = listing(path, report)
            report.diagnostics.extend(strays_in_book(inside))
            for name, file in yaml_files(inside, report).items():
                if root := read_file(file, FOLDERS[path.name], report):
                    folders[path.name][name] = root
            strays = [inner for inner in inside if inner.is_dir()]
        else:
            strays = [] if path.name in FOLDERS_READ_ELSEWHERE else [path]
        for stray in (stray for stray in strays if any(stray.glob("*.y*ml"))):
            nearest = closest(stray.name, FOLDERS)
            hint = (
                f"Did you mean `{nearest}`?"
                if nearest
                else "To keep it unpublished, start its name with `_`."
            )
            report.add(misnamed(stray, f"The files in `{stray.name}` would be left out.", hint))
            for file in stray.glob("*.y*ml"):
                report.excuse(file)
    return folders


def _define_shared(nodes: list[Node], scope: Scope) -> Definitions[Input]:
    """Defines what the whole book can refer to. The first node is book.yaml."""
    settings = Definitions[Input]("setting", scope.report)
    settings.define(
        nodes[0].entries_of("settings"), lambda name, node: read_input_definition(name, node, scope)
    )

    def setting(name: str, node: Node) -> Figure:
        entry = settings.get(name)
        if entry is None or isinstance(entry.default, list | dict | str) or entry.per_round:
            raise node.key_fault("wrong-kind", "A setting has to be a single number.", "Remove its `type`.")
        return Figure(Expr("setting", (constant(entry.default),), name), place=node.head)

    def own_length(name: str, node: Node) -> Figure:
        names = versions(node["name"], scope) if "name" in node else {}
        own = LengthName(name, tuple((language, written.text) for language, written in names.items()))
        return replace(_length(node["size"], scope), own_lengths=(own,))

    scope.figures.define(settings.nodes, setting)
    scope.figures.define(nodes[0].entries_of("lengths"), own_length)
    for node in nodes:
        define_figures(node, scope)
        define_tables(node, scope)
    return settings


def _length(node: Node, scope: Scope) -> Figure:
    figure = read_figure(node, scope)
    if figure.unit is None:
        raise node.fault("missing-unit", "A length needs its unit.", f"Write it like `12 {scope.unit}`.")
    if figure_value(figure) <= 0:
        raise node.fault("bad-value", "This length has to be above 0.", f"Write it like `12 {scope.unit}`.")
    return figure


def _table_size(node: Node | None, scope: Scope) -> tuple[Figure, Figure] | None:
    with scope.reporting():
        if node:
            return _length(node["width"], scope), _length(node["depth"], scope)
    return None


def _source(node: Node, scope: Scope) -> Source:
    unofficial = False
    with scope.reporting():
        unofficial = node.answer_of("unofficial")
    title, authors = read_text(node["title"], scope), read_text(node["authors"], scope)
    return Source(title, authors, optional_text(node, "note", scope), unofficial)


def _keys(node: Node) -> list[str]:
    """The ids that a file which could not be read would have defined."""
    inner = [entry for key in ("rules", "kinds", "cards") for entry in node.entries_of(key).items()]
    return [name for name, _ in inner] + [name for _, entry in inner for name in _keys(entry)]
