"""What lies elsewhere on the table, or has another size."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass

from regelwerk.changes.texts import pair_texts, text_changes
from regelwerk.language.locale import Locale
from regelwerk.model.formula import Figure
from regelwerk.model.map import Board, Map, Offset
from regelwerk.model.text import Text


def map_changes(
    old: Map | None, new: Map | None, was: Locale, now: Locale, with_texts: bool = True
) -> Iterator[str]:
    if old and new:
        texts = pair_texts(old, new) if with_texts else []
        changes = [*_moves(old, new, was, now), *text_changes(texts, was, now, ())]
        yield from (now.say("diff.map", change=change) for change in changes)
    elif old or new:
        yield now.say("diff.map_added" if new else "diff.map_removed")


def _moves(old: Map, new: Map, was: Locale, now: Locale) -> Iterator[str]:
    before, after = _things(old, was), _things(new, now)
    for key, (name, details) in after.items():
        earlier = before[key][1] if key in before else {}
        differences = [
            f"{detail} {earlier.get(detail, '–')} → {details.get(detail, '–')}"
            for detail in {**earlier, **details}
            if earlier.get(detail) != details.get(detail)
        ]
        if differences and key in before:
            yield f"{name}: {', '.join(differences)}"


def _things(table: Map, locale: Locale) -> dict[str, tuple[str, dict[str, str]]]:
    """Each with its name and details. Features that come or go are told by their names, as texts."""
    size = {"width": locale.show(table.width), "depth": locale.show(table.depth)}

    def details(part: object) -> dict[str, str]:
        return dict(_details(part, "", locale, table.board))

    return {
        "the table": (locale.say("diff.fact.table"), details(table.board) or size),
        "the deployment": (locale.say("diff.deployment"), details(table.deployment or table.zones)),
        **{one.id: (locale.plain(one.name), details(one)) for one in table.features},
    }


def _details(part: object, path: str, locale: Locale, board: Board | None) -> Iterator[tuple[str, str]]:
    if isinstance(part, Figure | str | int):
        yield path, locale.show(part)
    elif isinstance(part, Offset):
        owner = path.removesuffix("offsets")
        yield f"{owner}from_{part.origin}.{part.side}", locale.show(part.distance)
    elif board and isinstance(part, tuple) and part and isinstance(part[0], tuple):
        yield path, " ".join(map(board.field_name, part))
    elif isinstance(part, tuple) and part and isinstance(part[0], str):
        yield path, locale.show(part)
    elif isinstance(part, tuple):
        for number, inner in enumerate(part, 1):
            numbered = path if isinstance(inner, Offset) else f"{path or 'zones'}.{number}"
            yield from _details(inner, numbered, locale, board)
    elif is_dataclass(part) and not isinstance(part, Text):
        for field in (field for field in fields(part) if field.compare):
            yield from _details(getattr(part, field.name), f"{path}.{field.name}".lstrip("."), locale, board)
