"""The documents of an event's pack."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from regelwerk.calc.timetable import Slot, clock, timetable
from regelwerk.calc.voice import Voice
from regelwerk.model.book import Book, Scenario
from regelwerk.model.event import Event, Round
from regelwerk.model.tournament import Tournament
from regelwerk.render.print.cards import scenario_card
from regelwerk.render.print.document import Document, render_document
from regelwerk.render.print.slips import SlipLabel, score_slip, slip_labels
from regelwerk.render.prose import Prose


@dataclass(frozen=True)
class RoundDocuments:
    """`labels` has a page for each table, to be printed over the slip."""

    card: Document
    slip: Document
    labels: Document


@dataclass(frozen=True)
class Pack:
    """`guide` has marks such as `<!--pages:cards-->` for what is only known after the layout."""

    announcement: Document
    rounds: tuple[RoundDocuments, ...]
    army_sheets: Document | None
    guide: Document


def pack(book: Book, event: Event, voice: Voice) -> Pack:
    """Of an event that has been checked."""
    name, tournament = voice.plain(event.name), book.tournament or Tournament(place=book.place)
    slots = timetable(event, book)
    settings = [one.settings for one in event.rounds]
    distinct = [one for index, one in enumerate(settings) if one not in settings[:index]]
    # Where settings change, the rules are printed with those of the first round.
    prose = Prose(replace(voice, settings=settings[0]))

    def document(template: str, **context: object) -> Document:
        shared = {"book": book, "event": event, "tournament": tournament}
        return render_document(f"print/event/{template}.html", prose, name, event.place, **shared, **context)

    announcement = document(
        "announcement",
        slots=[(slot, _scenario(slot.round, voice)[1]) for slot in slots],
        summaries=[
            replace(voice, settings=one.settings).plain(_scenario(one, voice)[1].summary)
            for one in event.rounds
        ],
        dates={slot.round.day: _date(event.date, slot.round.day, voice) for slot in slots},
        changing=[entry for entry in book.settings if len({repr(one[entry.name]) for one in settings}) > 1],
        rules={part.id: part for _, part in book.parts()},
        clock=clock,
    )
    return Pack(
        announcement,
        tuple(_round(slot, event, voice) for slot in slots),
        document("army_sheets", settings=distinct) if tournament.army_list else None,
        document("guide"),
    )


def _scenario(played: Round, voice: Voice) -> tuple[Book, Scenario]:
    book = voice.library.books[played.book]
    return book, next(scenario for scenario in book.scenarios if scenario.id == played.scenario)


def _round(slot: Slot, event: Event, voice: Voice) -> RoundDocuments:
    voice = replace(voice, settings=slot.round.settings)
    book, scenario = _scenario(slot.round, voice)
    earlier = (slot.number - 1) * event.tables
    labels = [
        SlipLabel(voice.plain(event.name), str(slot.number), str(table), str(earlier + table))
        for table in range(1, event.tables + 1)
    ]
    slip = score_slip(book, scenario, voice)
    printed_over = replace(slip_labels(slip, labels, voice), place=event.place)
    return RoundDocuments(scenario_card(book, scenario, voice), slip, printed_over)


def _date(first: date | None, day: int, voice: Voice) -> str:
    if first is None:
        return ""
    when, months = first + timedelta(day - 1), voice.wording("event.months").split(",")
    month = months[when.month - 1].strip() if len(months) == 12 else when.month
    return voice.say("event.date_format", day=when.day, month=month, year=when.year)
