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
from regelwerk.render.print.document import Document, UnfinishedDocument, render_document
from regelwerk.render.print.slips import SlipLabel, score_slip, slip_labels

_GUIDE_WORDS = (
    *("part", "pages", "copies", "how", "one_sided", "two_sided", "cut", "printing_note"),
    *(f"part.{name}" for name in ("announcement", "cards", "slips", "army_sheets")),
)


@dataclass(frozen=True)
class RoundDocuments:
    """`labels` has a page for each table, to be printed over the slip."""

    card: Document
    slip: Document
    labels: Document


@dataclass(frozen=True)
class Pack:
    """`guide` says how to print the pack. It is finished with `pages` by part, and `card_copies`."""

    announcement: Document
    rounds: tuple[RoundDocuments, ...]
    army_sheets: Document | None
    guide: UnfinishedDocument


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
        _guide(document("guide"), event.tables * 2 if tournament.army_list else 0, locale),
    )


def _guide(beginning: Document, army_sheet_copies: int, locale: Locale) -> UnfinishedDocument:
    words = {key: locale.say(f"event.{key}") for key in _GUIDE_WORDS}
    known = {"words": words, "army_sheet_copies": army_sheet_copies}
    return UnfinishedDocument(beginning, "print/event/guide_table.html", known)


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
