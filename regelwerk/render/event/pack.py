"""The documents of an event's pack."""

from dataclasses import dataclass, replace

from regelwerk.calc.timetable import ScheduledRound, clock, timetable
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book, Deck, Scenario
from regelwerk.model.event import Event
from regelwerk.model.event_books import played_in
from regelwerk.model.sides import TWO_SIDES
from regelwerk.model.text import Text
from regelwerk.model.tournament import Tournament
from regelwerk.render.event.round_facts import date_in_words, ranking_note, round_title
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.print.cards import DeckDocuments, deck_documents, scenario_card
from regelwerk.render.print.document import Document, UnfinishedDocument, render_document
from regelwerk.render.print.options import OFFICE, PrintOptions
from regelwerk.render.print.slips import SlipLabel, score_slip, slip_labels
from regelwerk.tournament.default_ranking import ranking_of

_GUIDE_WORDS = (
    *("part", "pages", "after_printing", "print_once"),
    *(
        f"{what}.{name}"
        for what in ("part", "use")
        for name in ("announcement", "cards", "decks", "slips", "army_sheets")
    ),
)


@dataclass(frozen=True)
class RoundDocuments:
    """`labels` has a page for each table, to be printed over the slip. Only a scenario has a `card`."""

    card: Document | None
    slip: Document
    labels: Document


@dataclass(frozen=True)
class Pack:
    """`guide` says how to print the pack. It is finished with `pages` by part."""

    announcement: Document
    rounds: tuple[RoundDocuments, ...]
    decks: tuple[DeckDocuments, ...]
    army_sheets: Document | None
    guide: UnfinishedDocument


def pack(book: Book, event: Event, locale: Locale, options: PrintOptions = OFFICE) -> Pack:
    """Of an event that has been checked."""
    name, tournament = locale.plain(event.name), book.tournament or Tournament(place=book.place)
    slots = timetable(event, book)
    settings = [one.settings for one in event.rounds]
    distinct = [one for index, one in enumerate(settings) if one not in settings[:index]]
    # Where settings change, the rules are printed with those of the first round.
    writer = HtmlWriter(replace(locale, settings=settings[0]))
    played = [played_in(one, locale.library, event) for one in event.rounds]
    decks = {(source.id, part.id): (source, part) for source, part in played if isinstance(part, Deck)}

    def document(template: str, **context: object) -> Document:
        context |= {"book": book, "event": event, "tournament": tournament}
        return render_document(f"print/event/{template}.html", writer, name, event.place, options, **context)

    announcement = document(
        "announcement",
        slots=[(slot, round_title(slot.round, event, locale)) for slot in slots],
        summaries=[
            replace(locale, settings=one).plain(part.summary) if part else ""
            for one, (_, part) in zip(settings, played, strict=True)
        ],
        dates={slot.round.day: date_in_words(event.date, slot.round.day, locale) for slot in slots},
        changing=[entry for entry in book.settings if len({repr(one[entry.name]) for one in settings}) > 1],
        rules={part.id: part for _, part in book.parts()},
        ranking_note=ranking_note(ranking_of(book, locale.library), locale),
        clock=clock,
    )
    words = {key: locale.say(f"event.{key}") for key in _GUIDE_WORDS}
    return Pack(
        announcement,
        tuple(_round(slot, book, event, locale, options) for slot in slots),
        tuple(deck_documents(*deck, writer.locale, options) for deck in decks.values()),
        document("army_sheets", settings=distinct) if tournament.army_list else None,
        UnfinishedDocument(document("guide"), "print/event/guide_table.html", {"words": words}),
    )


def _round(
    slot: ScheduledRound, book: Book, event: Event, locale: Locale, options: PrintOptions
) -> RoundDocuments:
    locale = replace(locale, settings=slot.round.settings)
    source, part = played_in(slot.round, locale.library, event)
    earlier = (slot.number - 1) * event.tables
    labels = [
        SlipLabel(locale.plain(event.name), str(slot.number), str(table), str(earlier + table))
        for table in range(1, event.tables + 1)
    ]
    if isinstance(part, Scenario):
        card, slip = (
            scenario_card(source, part, locale, options),
            score_slip(source, part, locale, options, TWO_SIDES),
        )
    else:
        card, slip = None, score_slip(book, _any_game(slot, book, event, locale), locale, options)
    return RoundDocuments(card, slip, replace(slip_labels(slip, labels, locale, options), place=event.place))


def _any_game(slot: ScheduledRound, book: Book, event: Event, locale: Locale) -> Scenario:
    """For the slip of a round without a scenario, which asks only for what the results sheet holds."""
    ranking = ranking_of(book, locale.library)
    title = Text.verbatim(round_title(slot.round, event, locale), slot.round.place)
    asked = tuple(ranking.game.named_inputs[column.name] for column in ranking.columns)
    scoring = (
        replace(ranking.game, inputs=asked, values=(), results=()) if ranking.is_default else ranking.game
    )
    return Scenario("", "", title, title, None, None, (), (), (), scoring, place=slot.round.place)
