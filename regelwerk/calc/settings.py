"""Which of a book's settings a part depends on, and the values that a setting can take."""

import math

from regelwerk.model.book import Book
from regelwerk.model.calculation import Input
from regelwerk.model.formula import Datum, Figure
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all


def settings_followed(part: object, book: Book) -> list[Input]:
    if not book.settings:
        return []
    figures = [
        *find_all(part, Figure),
        *(one for text in find_all(part, Text) for one in text.figures.values()),
    ]
    followed = {expr.value for figure in figures for expr in figure.expr.parts() if expr.op == "setting"}
    return [setting for setting in book.settings if setting.name in followed]


def legal_values(setting: Input, most: int) -> list[Datum] | None:
    """None where there are more than about `most`."""
    if setting.type == "yes/no":
        return [False, True]
    span, step = setting.range, setting.step or (1 if setting.type == "whole" else None)
    if span.low is None or span.high is None or step is None:
        return None
    first = span.low if setting.step else math.ceil(span.low)
    steps = (span.high - first) // step
    if steps > most:
        return None
    return [value for index in range(steps + 1) if (value := first + index * step) in span]
