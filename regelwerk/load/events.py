"""An event's file. What it says of other books, of scoring and of times is left to checks/events.py."""

from collections.abc import Mapping
from dataclasses import replace

from regelwerk import limits
from regelwerk.calc.inputs import read_input
from regelwerk.calc.refusal import Refusal
from regelwerk.diagnostics import InputError
from regelwerk.language.numbers import format_number
from regelwerk.language.text_parser import parse_text
from regelwerk.language.text_tree import placeholder_names
from regelwerk.load.dates import read_date, read_time
from regelwerk.load.kept_books import BookReader, book_at_edition
from regelwerk.load.scope import Scope
from regelwerk.load.texts import read_text, versions
from regelwerk.load.yaml.node import Node
from regelwerk.model.book import Book
from regelwerk.model.calculation import Input
from regelwerk.model.event import Event, Round
from regelwerk.model.event_books import round_parts
from regelwerk.model.formula import Datum
from regelwerk.model.text import Text

BREAK_MINUTES = 15
NO_SCENARIO = "none"
_DAY_MINUTES = 24 * 60


def read_event(name: str, node: Node, book: Book, scope: Scope, read_book: BookReader) -> Event | None:
    """None if it is at fault, which is reported. `read_book` reads a kept edition, if the event names one."""
    failures = scope.report.failures
    with scope.reporting():
        book = book_at_edition(book, node.get("edition"), read_book)
    if scope.report.failures > failures:
        return None
    day, start, minutes, pause, tables = None, 0, None, BREAK_MINUTES, 1
    with scope.reporting():
        if node["book"].text != book.id:
            message = f"This event lies in the folder of the book `{book.id}`."
            raise node["book"].fault("bad-value", message, f"Write `book: {book.id}`, or move the file.")
    with scope.reporting():
        day = read_date(node["date"], book.language) if "date" in node else None
    with scope.reporting():
        start = read_time(node["start"])
    with scope.reporting():
        minutes = _whole(node["game_minutes"], 1, _DAY_MINUTES) if "game_minutes" in node else None
    with scope.reporting():
        pause = _whole(node["break_minutes"], 0, _DAY_MINUTES) if "break_minutes" in node else pause
    with scope.reporting():
        most_tables = min(limits.EVENT_PLAYERS // 2, limits.EVENT_GAMES // len(node["rounds"].items))
        tables = _whole(node["tables"], 1, most_tables)
    all_against_all = False
    with scope.reporting():
        all_against_all = node.answer_of("all_against_all")
    variants: dict[str, Text | None] = {}
    for entry in node.items_of("variants"):
        with scope.reporting():
            variants |= _variant(entry, book, scope)
    settings = _settings(node, {entry.name: entry.default for entry in book.settings}, book, scope)
    rounds: list[Round] = []
    for entry in node["rounds"].items:
        with scope.reporting():
            rounds.append(_round(entry, rounds[-1].day if rounds else 0, settings, book, scope))
    texts = {key: _text(node[key], scope) for key in ("name", "venue", "text") if key in node}
    if scope.report.failures > failures:
        return None
    return Event(
        id=name,
        book=book.id,
        name=texts["name"],
        date=day,
        venue=texts.get("venue"),
        text=texts.get("text"),
        start=start,
        game_minutes=minutes,
        break_minutes=pause,
        tables=tables,
        variants=variants,
        rounds=tuple(rounds),
        all_against_all=all_against_all,
        kept_book=book if book.history.is_kept else None,
        places={key: entry.head for key, entry in node.entries.items()},
        place=node["name"].head,
    )


def _text(node: Node, scope: Scope) -> Text:
    """An organiser's text has no figures, so braces stay as they are typed."""
    braced = [
        name
        for version in versions(node, scope).values()
        for name in placeholder_names(parse_text(version.text))
    ]
    return read_text(node, scope, filled_later=braced)


def _whole(node: Node, least: int, most: int) -> int:
    number = node.number()
    if number.denominator != 1 or not least <= number <= most:
        hint = f"Write a whole number from {least} to {most}."
        raise node.fault("bad-value", f"`{node.text}` is not possible here.", hint)
    return int(number)


def _variant(node: Node, book: Book, scope: Scope) -> dict[str, Text | None]:
    """`- id`, or `- id: the organiser's note`."""
    note = next(iter(node.entries.values()), None)
    named = note.key if note and note.key else node
    offered = book.tournament.variants if book.tournament else None
    if offered is None and "tournament" in scope.report.excused:
        raise InputError
    if offered is None or named.text not in offered.rules:
        hint = "" if offered else "This book has none. Announce your own rules under `text`."
        raise scope.unknown("variant", named.text, offered.rules if offered else (), named.place, hint)
    if note is None and named.text in offered.need_note:
        hint = f"Say what you have decided: `- {named.text}: your words`."
        raise node.fault("missing-note", f"`{named.text}` leaves something to the organiser.", hint)
    return {named.text: _text(note, scope) if note else None}


def _settings(parent: Node, others: Mapping[str, Datum], book: Book, scope: Scope) -> dict[str, Datum]:
    known = {entry.name: entry for entry in book.settings}
    settings = dict(others)
    for name, node in parent.entries_of("settings").items():
        with scope.reporting():
            if name not in known:
                hint = "" if known else "This book has no settings. Announce it under `text`."
                raise scope.unknown("setting", name, known, node.head, hint)
            try:
                settings[name] = read_input(known[name], node.text)
            except Refusal:
                message = f"The book does not allow `{node.text}` for `{name}`."
                raise node.fault("bad-setting", message, f"Write {_allowed(known[name])}.") from None
    return settings


def _allowed(entry: Input) -> str:
    if entry.type == "yes/no":
        return "`yes` or `no`"
    span = entry.range
    bounds = {
        "above" if span.low_excluded else "from": span.low,
        "below" if span.high_excluded else "up to": span.high,
        "in steps of": entry.step,
    }
    words = (f"{word} {format_number(bound)}" for word, bound in bounds.items() if bound is not None)
    return " ".join(["a whole number" if entry.type == "whole" else "a number", *words])


def _round(node: Node, last_day: int, settings: Mapping[str, Datum], book: Book, scope: Scope) -> Round:
    """A scenario's id alone is short for `scenario: id`."""
    if node.kind == "scalar":
        node = replace(node, kind="map", entries={"scenario": node})
    other, _, scenario = node.text_of("scenario").rpartition("/")
    if not other and scenario == NO_SCENARIO and scenario not in round_parts(book):
        scenario = ""
    return Round(
        other or book.id,
        scenario,
        _settings(node, settings, book, scope),
        _whole(node["day"], last_day or 1, last_day + 1) if "day" in node else last_day or 1,
        read_time(node["start"]) if "start" in node else None,
        place=(node.get("scenario") or node).place,
    )
