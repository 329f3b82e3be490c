"""A scenario's score slip, made from its inputs and results."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from regelwerk.calc.words.formulas import last_round
from regelwerk.language.locale import Locale
from regelwerk.language.stand_ins import with_stand_ins
from regelwerk.model.book import Book, Scenario
from regelwerk.model.calculation import Calculation, Input, Value
from regelwerk.model.formula import REFERENCES
from regelwerk.model.sides import ALL_SIDES, Sides
from regelwerk.model.text import Text
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.print.cards import imprint
from regelwerk.render.print.document import Document, render_document, render_document_with_extras
from regelwerk.render.print.narrow_scoring import reading_order
from regelwerk.render.print.options import OFFICE, PrintOptions
from regelwerk.stamps import content_stamp

ROUND_COLUMNS = 8
LIST_LINES = 3
_SIGNATURES_IN_A_ROW = 3
# How many small letters each field holds in large type, and how many times that in small type.
_ROOM = {"event": 16, "round": 4, "table": 4, "number": 4}
_NAME_ROOM = 34
_TITLE_ROOM = {17: 30, 10: 85, 7: math.inf}
_SMALL_ROOM = 2.8
# Millimetres.
_BESIDES_ROWS, _LOWEST_ROW, _HIGHEST_ROW = 71, 5, 10


@dataclass(frozen=True)
class SlipLabel:
    """What is filled in beforehand. `players` are their names, in the order of the sides."""

    event: str = ""
    round: str = ""
    table: str = ""
    number: str = ""
    players: tuple[str, ...] = ()

    def fields(self) -> Iterator[tuple[str, str, bool]]:
        """Each that is filled in, its words cut to fit, and whether they need small type."""
        headings = [(field, getattr(self, field), room) for field, room in _ROOM.items()]
        names = [(side, name, _NAME_ROOM) for side, name in zip(ALL_SIDES, self.players, strict=False)]
        for field, given, room in [*headings, *names]:
            words = whole = " ".join(with_stand_ins(str(given)).split())
            while _width(words) > room * _SMALL_ROOM:
                words = words[:-1]
            if words:
                yield field, words if words == whole else f"{words}…", _width(whole) > room


def score_slip(
    book: Book, scenario: Scenario, locale: Locale, options: PrintOptions = OFFICE, sides: Sides | None = None
) -> Document:
    """For a scenario with a scoring. Without `sides`, each player of the largest game gets a column."""
    scoring = scenario.scoring
    assert scoring
    sides = sides or scoring.sides
    round_inputs = [entry for entry in scoring.inputs if entry.per_round]
    round_values = [value for value in scoring.values if value.step.label and _per_round(value)]
    inputs = [entry for entry in scoring.inputs if not entry.per_round and entry.name not in locale.settings]
    lists = [entry for entry in inputs if entry.type == "list"]
    inputs = [entry for entry in inputs if entry.type != "list"]
    results = [
        value for value in reading_order(scoring) if value.name in scoring.results and not _per_round(value)
    ]
    for_the_sheet = _sheet_fields(book, scoring)
    taken = [field for field, _ in for_the_sheet]
    inputs, results = (
        [one for one in inputs if one not in taken],
        [one for one in results if one not in taken],
    )
    rows: float = len(inputs) + len(taken) + len(results) + 1 + sum(len(entry.choices) for entry in inputs)
    rows += any(entry.needed_when for entry in inputs) / 2
    rows += (len(round_inputs) + len(round_values)) * len(sides) + bool(round_inputs)
    rows += len(sides) > _SIGNATURES_IN_A_ROW
    room = options.half_sheet[0] - _BESIDES_ROWS
    list_rows = sum(2 + LIST_LINES * len(sides.owners(entry.per_player)) for entry in lists)
    lists_stand_beside = (rows + list_rows) * _LOWEST_ROW > room
    row_height = room / (rows if lists_stand_beside else rows + list_rows)
    return render_document_with_extras(
        "print/slip.html",
        HtmlWriter(locale),
        f"{locale.say('print.kind.slip')}: {locale.plain(scenario.title)} – {locale.plain(book.title)}",
        scenario.place,
        options,
        book=book,
        scenario=scenario,
        title_points=next(
            size for size, room in _TITLE_ROOM.items() if _width(locale.plain(scenario.title)) <= room
        ),
        sides=sides,
        inputs=inputs,
        lists=lists,
        lists_stand_beside=lists_stand_beside,
        list_lines=range(LIST_LINES),
        per_round=[*round_inputs, *round_values],
        rounds=range(1, min(last_round(scoring.ends_when) or ROUND_COLUMNS, ROUND_COLUMNS) + 1),
        for_the_sheet=for_the_sheet,
        results=results,
        row_height=round(min(max(row_height, _LOWEST_ROW), _HIGHEST_ROW), 1),
        # Where the winner is not simply who has more, only the objective's words say who it is.
        needs_objective=scoring.all_win_when or (scoring.winner and scoring.winner.op not in REFERENCES),
        imprint=imprint(book, content_stamp(book, scenario, locale), locale),
    )


def slip_labels(
    slip: Document, labels: Sequence[SlipLabel], locale: Locale, options: PrintOptions = OFFICE
) -> Document:
    return render_document(
        "print/slip_labels.html", HtmlWriter(locale), slip.name, slip.place, options, labels=labels
    )


def _sheet_fields(book: Book, scoring: Calculation) -> list[tuple[Input | Value, Text]]:
    """What the organiser copies into the results sheet, in the sheet's order and with its headings."""
    own: dict[str, Input | Value] = {
        one.name: one for one in scoring.values if one.per_player and not one.loop
    }
    own |= {one.name: one for one in scoring.inputs if one.per_player and one.is_single and not one.choices}
    columns = book.ranking.columns if book.ranking else ()
    return [(own[column.name], column.heading) for column in columns if column.name in own]


def _per_round(value: Value) -> bool:
    return value.loop is not None and value.loop.source is None


def _width(words: str) -> float:
    """In small letters, erring on the wide side."""
    return sum(
        1.6 if sign in "MWmw@%&…—" else 1.25 if sign.isupper() else 0.5 if sign in " il" else 1
        for sign in words
    )
