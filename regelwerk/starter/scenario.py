"""A scenario that passes in the book that it is added to."""

import re
from collections.abc import Collection, Mapping, Sequence
from itertools import count
from pathlib import Path

from regelwerk import pipeline
from regelwerk.diagnostics import CommandError
from regelwerk.formulas.evaluate import figure_value
from regelwerk.load.yaml.files import ID, Report, listing, read_file, yaml_files
from regelwerk.model.book import GLOSSARY_PAGE, INDEX_PAGE, RULINGS_PAGE, Book
from regelwerk.starter.filling import fill

_NAMES = ("markers", "spacing", "zone_depth", "held", "leader", "points")
_LENGTHS = {
    "cm": {"width": 120, "depth": 60, "spacing": 30, "zone_depth": 15, "marker": 4},
    "in": {"width": 48, "depth": 36, "spacing": 12, "zone_depth": 8, "marker": 2},
}


def add_scenario(rules: Path, book_id: str, name: str) -> Path:
    if not ID.fullmatch(name) or len(name) > 60:
        raise CommandError(f"`{name}` cannot be an id. Use up to 60 lower-case letters, digits and hyphens.")
    library, book = pipeline.load_book(rules, book_id)
    path = rules / book.id / "scenarios" / f"{name}.yaml"
    ids = {*book.targets, *book.calculations}
    if path.exists():
        raise CommandError(f"{path} is already there, and was left as it is. Choose another id.")
    if name in {*ids, INDEX_PAGE, GLOSSARY_PAGE, RULINGS_PAGE}:
        raise CommandError(f"The id `{name}` is taken in the book `{book.id}`. Choose another.")
    content = scenario_file(
        {"any": name.replace("-", " ").capitalize()},
        list(dict.fromkeys([book.language, *library.languages])),
        rule=_free(f"{name}-load", "-", ids),
        number=_next_number(book),
        unit=book.unit,
        own_table=not _has_room(book),
        taken=_shared_names(rules / book.id),
        has_schemas=(rules.resolve().parent / "schemas" / "scenario.schema.json").is_file(),
    )
    path.parent.mkdir(exist_ok=True)
    with path.open("xb") as file:
        file.write(content)
    return path


def scenario_file(
    title: Mapping[str, str],
    languages: Sequence[str],
    rule: str,
    number: str = "1",
    unit: str = "cm",
    own_table: bool = False,
    taken: Collection[str] = (),
    has_schemas: bool = True,
) -> bytes:
    return fill(
        "scenario",
        languages,
        title=title,
        rule=rule,
        number=number,
        own_table=own_table,
        has_schemas=has_schemas,
        lengths={name: f"{size} {unit}" for name, size in _LENGTHS[unit].items()},
        **{name: _free(name, "_", taken) for name in _NAMES},
    )


def _free(name: str, joint: str, taken: Collection[str]) -> str:
    numbered = (f"{name}{joint}{number}" for number in count(2))
    return next(other for other in numbered if other not in taken) if name in taken else name


def _shared_names(book: Path) -> set[str]:
    """The names that all the book's files share, which the model does not keep."""
    report, names = Report(), set[str]()
    kinds = dict.fromkeys(yaml_files(listing(book / "chapters", report), report).values(), "chapter")
    kinds[yaml_files(listing(book, report), report)["book"]] = "book"
    for path, kind in kinds.items():
        if node := read_file(path, kind, report):
            names.update(node.entries_of("figures"), node.entries_of("settings"))
    return names


def _has_room(book: Book) -> bool:
    lengths = _LENGTHS[book.unit]
    if book.table is None:
        return False
    width, depth = map(figure_value, book.table)
    return width >= max(depth, 2.5 * lengths["spacing"]) and depth >= 3 * lengths["zone_depth"]


def _next_number(book: Book) -> str:
    """4.9 after 4.8, and none where the book's scenarios have none."""
    last = book.scenarios[-1].number if book.scenarios else "0"
    found = re.fullmatch(r"(.*?)([0-9]{1,9})", last)
    return f"{found[1]}{int(found[2]) + 1}" if found else ""
