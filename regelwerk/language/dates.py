"""A date as a language writes it, and an edition with its date."""

from datetime import date

from regelwerk.language.locale import Locale
from regelwerk.model.book import Book
from regelwerk.model.edition import KeptEdition


def format_date(day: date, locale: Locale) -> str:
    months = locale.wording("event.months").split(",")
    month = months[day.month - 1].strip() if len(months) == 12 else day.month
    return locale.say("event.date_format", day=day.day, month=month, year=day.year)


def dated_edition(edition: KeptEdition, locale: Locale) -> str:
    return locale.say("editions.dated", edition=edition.name, date=format_date(edition.date, locale))


def edition_line(book: Book, locale: Locale) -> str:
    """An edition has a date once it has been kept."""
    kept = book.history.named(book.edition)
    return dated_edition(kept, locale) if kept else locale.say("edition", edition=book.edition)
