"""What an event says about itself and its rounds, in words."""

from datetime import date, timedelta

from regelwerk.calc.timetable import clock, timetable
from regelwerk.language.dates import format_date
from regelwerk.language.locale import Locale
from regelwerk.model.book import Deck
from regelwerk.model.event import Event, Round
from regelwerk.model.event_books import event_book, played_in
from regelwerk.model.tournament import Ranking
from regelwerk.tournament.default_ranking import RANKING_POINTS


def event_line(event: Event | None, locale: Locale, number: int = 0) -> str:
    """The event's name, and for the round `number` its scenario, times and settings."""
    if event is None:
        return ""
    book = event_book(locale.library, event)
    facts = [locale.plain(event.name)]
    for slot in timetable(event, book):
        if slot.number == number:
            times = " – ".join(clock(time) for time in (slot.start, slot.end) if time is not None)
            facts += [round_title(slot.round, event, locale), times and locale.say("event.time", time=times)]
            facts += [
                f"{locale.plain(one.label)}: {locale.show(slot.round.settings[one.name])}"
                for one in book.settings
            ]
    return " · ".join(filter(None, facts))


def round_title(played: Round, event: Event, locale: Locale) -> str:
    part = played_in(played, locale.library, event)[1]
    if isinstance(part, Deck):
        return locale.say("event.drawn_from", deck=part.title)
    return locale.plain(part.title) if part else locale.say("event.no_scenario")


def ranking_note(ranking: Ranking, locale: Locale) -> str:
    order = locale.say("standings.order", order=", ".join(locale.plain(one.label) for one in ranking.order))
    return f"{locale.say('default_ranking.note', **RANKING_POINTS)} {order}" if ranking.is_default else order


def date_in_words(first: date | None, day: int, locale: Locale) -> str:
    return format_date(first + timedelta(day - 1), locale) if first else ""
