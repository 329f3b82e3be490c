"""Days and times of day, as people write them. What could mean two days is refused."""

import re
from contextlib import suppress
from datetime import date

from regelwerk import limits
from regelwerk.diagnostics import InputError
from regelwerk.load.yaml.node import Node

_DAY, _YEAR = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th|er)?", r"(?P<year>[0-9]{4}|[0-9]{2})"
_MONTH, _MONTH_NAME = r"(?P<month>[0-9]{1,2})", r"(?P<month>[^\W\d]{3,20})\.?"
_DAY_OR_MONTH_FIRST = re.compile(rf"{_DAY}[/-]{_MONTH}[/-]{_YEAR}")
_DATES = (
    re.compile(rf"(?P<year>[0-9]{{4}})[-/.] ?{_MONTH}[-/.] ?{_DAY}\.?"),
    re.compile(rf"{_DAY}\. ?{_MONTH}\. ?{_YEAR}"),
    re.compile(rf"{_DAY}\.?[ /-]?(?:of |de )?{_MONTH_NAME},?[ /-](?:de )?{_YEAR}"),
    re.compile(rf"{_MONTH_NAME} {_DAY},? {_YEAR}"),
    _DAY_OR_MONTH_FIRST,
)
_WEEKDAY = re.compile(r"(?P<weekday>[^\W\d]{2,20})\.?,? (?:den |the )?(?P<rest>.+)")
_TIME = re.compile(r"(?P<hour>[0-9]{1,2})(?:[:.h](?P<minute>[0-5][0-9]))? ?(?P<word>uhr|h|[ap]\.?m\.?)?")
_WRITE_A_DATE = "Write it like 2027-03-13, 13.3.2027 or 13 March 2027."


def read_date(node: Node, language: str) -> date:
    """Months and weekdays may be named in English, German or `language`."""
    text, weekday = " ".join(node.text.lower().split()), ""
    found = _match(text)
    if found is None and (named := _WEEKDAY.fullmatch(text)):
        found, weekday = _match(named["rest"]), named["weekday"]
    if found is None:
        raise _refusal(node, "is not a date in a form that Regelwerk reads")
    year, day = int(found["year"]), int(found["day"])
    if not limits.FIRST_YEAR <= year <= limits.LAST_YEAR:
        raise _refusal(node, f"needs a year of four digits, from {limits.FIRST_YEAR} to {limits.LAST_YEAR}")
    months = (
        {int(found["month"])} if found["month"].isdecimal() else _named(found["month"], "months", language)
    )
    if len(months) != 1:
        raise _refusal(node, f"is not a date, as `{found['month']}` is no month that Regelwerk knows")
    month = months.pop()
    days = _existing(
        year, {(month, day), (day, month)} if found.re is _DAY_OR_MONTH_FIRST else {(month, day)}
    )
    if not days:
        raise _refusal(node, "is not a date, as the calendar has no such day")
    if len(days) > 1:
        raise _refusal(node, "could have the day or the month first", f"Write {days[0]} or {days[1]}.")
    if weekday and days[0].weekday() not in _named(weekday, "days", language):
        raise _refusal(
            node, "does not fall on that day of the week", "Correct the date, or leave the weekday out."
        )
    return days[0]


def read_time(node: Node) -> int:
    """In minutes after midnight."""
    found = _TIME.fullmatch(node.text.lower())
    if found and (found["minute"] or found["word"]):
        hour, half = int(found["hour"]), (found["word"] or "")[:1]
        if half not in ("a", "p") and hour < 24:
            return hour * 60 + int(found["minute"] or 0)
        if 1 <= hour <= 12:
            return (hour % 12 + 12 * (half == "p")) * 60 + int(found["minute"] or 0)
    raise _refusal(node, "is not a time of day", "Write it like 9:30 or 14:00.")


def _match(text: str) -> re.Match[str] | None:
    return next((found for pattern in _DATES if (found := pattern.fullmatch(text))), None)


def _existing(year: int, months_and_days: set[tuple[int, int]]) -> list[date]:
    days = []
    for month, day in sorted(months_and_days):
        with suppress(ValueError):
            days.append(date(year, month, day))
    return days


def _named(word: str, what: str, language: str) -> set[int]:
    """The numbers of the "months" or "days" that start with `word`, in the first language that has any."""
    # Imported late, as most dates are written in digits.
    from babel import Locale, localedata

    for code in filter(localedata.exists, (language[:2], "en", "de", "de_AT")):
        forms = getattr(Locale.parse(code), what)
        if numbers := {
            number
            for context in ("format", "stand-alone")
            for width in ("wide", "abbreviated")
            for number, name in forms[context][width].items()
            if name.lower().startswith((word, word.replace("ae", "ä")))
        }:
            return numbers
    return set()


def _refusal(node: Node, reason: str, hint: str = _WRITE_A_DATE) -> InputError:
    return node.fault("bad-value", f"`{node.text}` {reason}.", hint)
