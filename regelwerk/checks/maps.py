"""Nothing on a map may leave the table or overlap, whatever is set and whatever is rolled."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import product

from regelwerk import limits
from regelwerk.calc.settings import legal_values, settings_followed
from regelwerk.diagnostics import Diagnostic, InputError, Place, warning
from regelwerk.language.locale import Locale
from regelwerk.model.blocks import MapBlock
from regelwerk.model.book import Book, Card, Scenario
from regelwerk.model.calculation import Input
from regelwerk.model.formula import Datum, Number
from regelwerk.model.map import Map
from regelwerk.model.walk import find_all


def check_maps(book: Book, locale: Locale) -> Iterator[Diagnostic]:
    for _, part in book.parts():
        if isinstance(part, Scenario | Card) and part.map:
            yield from _check_map(part.map, book, locale)
    for block in {one.map.place: one for one in find_all(book, MapBlock)}.values():
        yield from _check_map(block.map, book, locale)


def _check_map(table_map: Map, book: Book, locale: Locale) -> Iterator[Diagnostic]:
    # Imported late: Shapely takes longer to load than `calc` takes to answer.
    from regelwerk.calc.maps.plan import lay_out
    from regelwerk.checks.map_layout import layout_faults

    settings = settings_followed(table_map, book)
    cases, is_complete = _cases(settings)
    reported: set[tuple[str, Place]] = set()
    effort = 0
    for chosen in cases:
        if effort > limits.MAP_COMPARISONS:
            is_complete = False
            break
        try:
            plan = lay_out(table_map, chosen)
            faults = list(layout_faults(plan, locale))
            pieces = [piece for group in plan.groups for piece in group.pieces]
            effort += len(pieces) * sum(len(piece.xs) + len(piece.ys) for piece in pieces)
        except InputError as refusal:
            faults = list(refusal.diagnostics)
        for fault in faults:
            if (fault.code, fault.place) not in reported:
                reported.add((fault.code, fault.place))
                when = ", ".join(f"`{name}` is {locale.show(value)}" for name, value in chosen.items())
                yield replace(fault, message=f"{fault.message}\nThis happens when {when}.") if when else fault
    if not is_complete:
        names = " and ".join(f"`{setting.name}`" for setting in settings)
        message = f"The map follows {names}, with too many values to try them all."
        hint = "Give each a `range` with two ends and a `step` that leaves fewer values."
        yield warning("map-unproven", table_map.place, message, hint)


def _cases(settings: list[Input]) -> tuple[list[dict[str, Datum]], bool]:
    """The defaults first. Says whether these are all that the settings allow."""
    usual = {setting.name: setting.default for setting in settings}
    choices = [legal_values(setting, limits.MAP_SETTING_CASES) or [] for setting in settings]
    is_complete = 0 < math.prod(map(len, choices)) <= limits.MAP_SETTING_CASES
    if is_complete:
        cases = [dict(zip(usual, case, strict=True)) for case in product(*choices)]
    else:
        cases = [{**usual, setting.name: end} for setting in settings for end in _ends(setting)]
    return [usual, *(case for case in cases if case != usual)], is_complete


def _ends(setting: Input) -> list[Number]:
    span = setting.range
    ends = [end for end in (span.low, span.high) if end is not None and end in span]
    return [end for end in ends if not setting.step or not (end - (span.low or 0)) % setting.step]
