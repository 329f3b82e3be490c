"""What names mean in one part of a book."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Generic, TypeVar

from regelwerk import limits
from regelwerk.diagnostics import InputError, Place, did_you_mean, error
from regelwerk.load.yaml.files import Report
from regelwerk.load.yaml.node import Node
from regelwerk.model.catalogue import Catalogue
from regelwerk.model.formula import Figure
from regelwerk.model.table import Table
from regelwerk.model.text import FootnoteMark, Icon

T = TypeVar("T")
U = TypeVar("U")


class Definitions(Generic[T]):
    """Named things that are read when first asked for, so that their order in the file does not matter."""

    def __init__(self, what: str, report: Report, outer: "Definitions[T] | None" = None) -> None:
        self.what, self.report, self.outer = what, report, outer
        self.nodes: dict[str, Node] = {}
        self.used: set[str] = set()
        self._readers: dict[str, Callable[[str, Node], T]] = {}
        self._done: dict[str, T | None] = {}
        self._reading: list[str] = []

    def define(self, nodes: Mapping[str, Node], reader: Callable[[str, Node], T]) -> None:
        for name, node in nodes.items():
            if earlier := self.node(name):
                message = f"The {self.what} `{name}` is already defined at {earlier.head}."
                self.report.add(node.key_fault("repeated-id", message, "Use that one, or rename this one."))
            else:
                self.nodes[name], self._readers[name] = node, reader

    def node(self, name: str) -> Node | None:
        return self.nodes.get(name) or (self.outer.node(name) if self.outer else None)

    def names(self) -> list[str]:
        return [*self.nodes, *(self.outer.names() if self.outer else ())]

    def get(self, name: str) -> T | None:
        """None for an unknown name. A broken definition was reported once, and raises an empty InputError."""
        if name not in self.nodes:
            return self.outer.get(name) if self.outer else None
        self.used.add(name)
        if (found := self._read(name)) is None:
            raise InputError
        return found

    def read_all(self) -> dict[str, T]:
        return {name: found for name in self.nodes if (found := self._read(name)) is not None}

    def _read(self, name: str) -> T | None:
        if name in self._reading:
            circle = " → ".join([*self._reading[self._reading.index(name) :], name])
            message = f"The {self.what} `{name}` depends on itself: {circle}."
            raise self.nodes[name].key_fault("cycle", message, "Work one of them out without the others.")
        if name not in self._done:
            if len(self._reading) >= limits.DEFINITIONS_AHEAD:
                message = (
                    f"This is part of a chain of more than {limits.DEFINITIONS_AHEAD} {self.what}s "
                    "that each use one defined further down."
                )
                hint = f"Shorten the chain, or define each {self.what} above those that use it."
                raise self.nodes[name].key_fault("formula-too-complex", message, hint)
            self._reading.append(name)
            self._done[name] = None
            try:
                self._done[name] = self._readers[name](name, self.nodes[name])
            except InputError as fault:
                self.report.add(fault)
            finally:
                self._reading.pop()
        return self._done[name]


@dataclass(frozen=True)
class Scope:
    """`owner` is the id of the part being read. `labels`, `shared_steps` and `table_size` are the book's."""

    report: Report
    book: str
    language: str
    figures: Definitions[Figure]
    tables: Definitions[Table]
    catalogues: Definitions[Catalogue]
    unit: str = "cm"
    owner: str = ""
    labels: Mapping[str, Node] = field(default_factory=dict)
    shared_steps: Mapping[str, Node] = field(default_factory=dict)
    table_size: Node | None = None
    # These three are filled in while the book is read, and shared by all its scopes.
    used_labels: set[str] = field(default_factory=set)
    used_shared_steps: set[str] = field(default_factory=set)
    figures_following_settings: list[tuple[str, Figure]] = field(default_factory=list)
    # The book's folder, from which the paths of pictures and other files start.
    folder: Path | None = None
    marks: Mapping[str, Icon | FootnoteMark] = field(default_factory=dict)

    @staticmethod
    def start(report: Report, book: str, language: str) -> "Scope":
        figures, tables = Definitions[Figure]("figure", report), Definitions[Table]("table", report)
        return Scope(report, book, language, figures, tables, Definitions("catalogue", report))

    def inner(self, owner: str) -> "Scope":
        """With room for figures and tables of its own."""
        figures = Definitions("figure", self.report, self.figures)
        return replace(
            self, owner=owner, figures=figures, tables=Definitions("table", self.report, self.tables)
        )

    @contextmanager
    def reporting(self) -> Iterator[None]:
        """Notes a fault and carries on, so that one run finds them all."""
        try:
            yield
        except InputError as fault:
            self.report.add(fault)

    def each(self, things: Iterable[T], read: Callable[[T], U]) -> tuple[U, ...]:
        """Reads them all, and only then gives up if one was at fault."""
        results, failed = [], False
        for thing in things:
            try:
                results.append(read(thing))
            except InputError as fault:
                self.report.add(fault)
                failed = True
        if failed:
            raise InputError
        return tuple(results)

    def unknown(
        self, what: str, name: str, known: Iterable[str], place: Place, otherwise: str = ""
    ) -> InputError:
        if name in self.report.excused:
            return InputError()
        hint = did_you_mean(name, known, otherwise)
        if self.owner != self.book and any(
            place.file == one.place.file for one in self.shared_steps.values()
        ):
            hint += f"\nIt is missed in `{self.owner}`, which uses this part of the book."
        code = f"unknown-{what.replace(' ', '-')}"
        return InputError(error(code, place.narrowed_to(name), f"There is no {what} `{name}`.", hint, name))
