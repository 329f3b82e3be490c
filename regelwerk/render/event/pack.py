"""The documents of an event's pack."""

from dataclasses import dataclass, replace
from datetime import date, timedelta

from regelwerk.calc.timetable import ScheduledRound, clock, timetable
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book, Scenario
from regelwerk.model.event import Event, Round
from regelwerk.model.tournament import Tournament
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.print.cards import scenario_card
from regelwerk.render.print.document import Document, render_document
from regelwerk.render.print.slips import SlipLabel, score_slip, slip_labels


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


def pack(book: Book, event: Event, locale: Locale) -> Pack:
    """Of an event that has been checked."""
    name, tournament = locale.plain(event.name), book.tournament or Tournament(place=book.place)
    slots = timetable(event, book)
    settings = [one.settings for one in event.rounds]
    distinct = [one for index, one in enumerate(settings) if one not in settings[:index]]
    # Where settings change, the rules are printed with those of the first round.
    writer = HtmlWriter(replace(locale, settings=settings[0]))

    def document(template: str, **context: object) -> Document:
        shared = {"book": book, "event": event, "tournament": tournament}
        return render_document(f"print/event/{template}.html", writer, name, event.place, **shared, **context)

    announcement = document(
        "announcement",
        slots=[(slot, _scenario(slot.round, locale)[1]) for slot in slots],
        summaries=[
            replace(locale, settings=one.settings).plain(_scenario(one, locale)[1].summary)
            for one in event.rounds
        ],
        dates={slot.round.day: _date(event.date, slot.round.day, locale) for slot in slots},
        changing=[entry for entry in book.settings if len({repr(one[entry.name]) for one in settings}) > 1],
        rules={part.id: part for _, part in book.parts()},
        clock=clock,
    )
    return Pack(
        announcement,
        tuple(_round(slot, event, locale) for slot in slots),
        document("army_sheets", settings=distinct) if tournament.army_list else None,
        document("guide"),
    )


def _scenario(played: Round, locale: Locale) -> tuple[Book, Scenario]:
    book = locale.library.books[played.book]
    return book, next(scenario for scenario in book.scenarios if scenario.id == played.scenario)


def _round(slot: ScheduledRound, event: Event, locale: Locale) -> RoundDocuments:
    locale = replace(locale, settings=slot.round.settings)
    book, scenario = _scenario(slot.round, locale)
    earlier = (slot.number - 1) * event.tables
    labels = [
        SlipLabel(locale.plain(event.name), str(slot.number), str(table), str(earlier + table))
        for table in range(1, event.tables + 1)
    ]
    slip = score_slip(book, scenario, locale)
    printed_over = replace(slip_labels(slip, labels, locale), place=event.place)
    return RoundDocuments(scenario_card(book, scenario, locale), slip, printed_over)


def _date(first: date | None, day: int, locale: Locale) -> str:
    if first is None:
        return ""
    when, months = first + timedelta(day - 1), locale.wording("event.months").split(",")
    month = months[when.month - 1].strip() if len(months) == 12 else when.month
    return locale.say("event.date_format", day=when.day, month=month, year=when.year)
