from datetime import date

import pytest

from regelwerk.diagnostics import InputError, Place
from regelwerk.load.dates import read_date, read_time
from regelwerk.load.yaml.node import Node


def node(text):
    return Node("scalar", Place("event.yaml"), text)


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-13",
        "2027/03/13",
        "2027.3.13",
        "13.3.2027",
        "13. 03. 2027",
        "13/03/2027",
        "3/13/2027",
        "13-03-2027",
        "13 Mar 2027",
        "13-Mar-2027",
        "13th of March 2027",
        "March 13, 2027",
        "Mar. 13th 2027",
        "13. März 2027",
        "13. Maerz 2027",
        "13 mars 2027",
        "Saturday, 13 March 2027",
        "Sa., 13.3.2027",
        "Samstag, den 13. März 2027",
    ],
)
def test_one_day_in_many_forms(text):
    assert read_date(node(text), "fr") == date(2027, 3, 13)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("03/04/2027", "Write 2027-03-04 or 2027-04-03."),
        ("30 Feb 2027", "no such day"),
        ("13.3.27", "four digits"),
        ("1899-03-13", "from 1900 to 2999"),
        ("13 Mxr 2027", "`mxr` is no month"),
        ("13 jui 2027", "`jui` is no month"),
        ("Friday, 13 March 2027", "day of the week"),
        ("soon", "not a date"),
    ],
)
def test_a_refusal_gives_the_real_reason(text, reason):
    with pytest.raises(InputError, match=reason):
        read_date(node(text), "fr")


@pytest.mark.parametrize(
    ("text", "minutes"),
    {
        "9:30": 570,
        "09.30 Uhr": 570,
        "14 Uhr": 840,
        "14h30": 870,
        "2:30 PM": 870,
        "12 am": 0,
        "12pm": 720,
    }.items(),
)
def test_times_of_day(text, minutes):
    assert read_time(node(text)) == minutes


@pytest.mark.parametrize("text", ["9", "24:00", "9:60", "14 pm", "9.5"])
def test_what_is_no_time_of_day(text):
    with pytest.raises(InputError, match="not a time of day"):
        read_time(node(text))
