"""A calculation as the data that the browser's calculator runs; see site/assets/calculator/types.d.ts."""

from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from regelwerk import limits
from regelwerk.formulas.operations import OPERATIONS
from regelwerk.language.locale import Locale
from regelwerk.model.book import Book
from regelwerk.model.calculation import (
    NUMBER_TYPES,
    Calculation,
    Gives,
    Input,
    Lookup,
    Loop,
    Requirement,
    Step,
    Sum,
)
from regelwerk.model.formula import REFERENCES, Expr, Number, constant
from regelwerk.model.table import Cell, Pair, Range
from regelwerk.model.text import Text
from regelwerk.render.changing_labels import changing_figures, entered_settings
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.picks import picks_data

_FOLDER = "assets/calculator"
_SCRIPTS = (
    "exact",
    "sides",
    "formulas",
    "entries",
    "outcome",
    "labels",
    "explainer",
    "fields",
    "form",
    "calculator",
)
_STORAGE_SCRIPTS = ("device", "undo", "shelf", "links", "qr", "sharing", "steady", "hand-over")
_COMMON_FILES = (
    f"{_FOLDER}/calculator.css",
    "assets/storage/storage.css",
    f"{_FOLDER}/elements.js",
    *(f"assets/storage/{name}.js" for name in _STORAGE_SCRIPTS),
    f"{_FOLDER}/storage.js",
)
CALCULATOR_FILES = (*_COMMON_FILES, *(f"{_FOLDER}/{name}.js" for name in _SCRIPTS))
DRAW_FILES = (*_COMMON_FILES, f"{_FOLDER}/draw.css", f"{_FOLDER}/draw.js")

_WORDS = ("decimal_mark", "yes", "no", "and", "player", "round", "entry")
_WORD_GROUPS = ("working.", "told.", "form.", "remark.")
# A form cannot give rise to the other refusals.
_REFUSALS = (
    "not_a_number",
    "ambiguous_number",
    "number_too_large",
    "not_whole",
    "out_of_range",
    "off_step",
    "after_the_end",
    "needed",
)

Data = dict[str, Any]


def calculator_data(calculation: Calculation, book: Book, writer: HtmlWriter) -> Data:
    """Texts are plain and in the page's language, and numbers are fractions written as text."""
    locale = writer.locale
    settings = entered_settings(calculation, book)
    return _given(
        id=calculation.id,
        sides=calculation.sides.names,
        playerCounts=calculation.player_counts or None,
        inputs=[
            _input(entry, settings, locale) | _given(setting=entry.name in settings)
            for entry in calculation.inputs
        ],
        requirements=[_requirement(one, book, writer) for one in calculation.requirements],
        values=[
            _step(value.step, settings, locale)
            | _given(perPlayer=value.per_player, loops=[_loop(value.loop)] if value.loop else [])
            for value in calculation.values
        ],
        settingDefaults={
            name: str(+one.default) for name, one in settings.items() if isinstance(one.default, Number)
        }
        or None,
        results=calculation.results,
        winner=_formula(calculation.winner),
        allWinWhen=_formula(calculation.all_win_when),
        endsWhen=_formula(calculation.ends_when),
        limits={
            "number": limits.NUMBER,
            "decimals": limits.DECIMAL_PLACES,
            "bits": limits.RESULT_BITS,
            "entries": limits.LIST_ENTRIES,
            "loopSteps": limits.LOOP_STEPS,
        },
        workings={name: asdict(one.working) for name, one in OPERATIONS.items() if one.working},
        wording=_wording(locale),
    )


def _given(**entries: object) -> Data:
    return {name: value for name, value in entries.items() if value is not None and value is not False}


def _wording(locale: Locale) -> dict[str, str]:
    keys = [
        *_WORDS,
        *(key for key in locale.library.wording if key.startswith(_WORD_GROUPS)),
        *(f"refusal.{key}" for key in _REFUSALS),
    ]
    return {key: locale.wording(key) for key in keys}


def _formula(expr: Expr | None) -> list[Any] | None:
    if expr is None:
        return None
    if expr.op == "constant" and not isinstance(expr.value, bool | str):
        return ["number", str(expr.value)]
    if expr.op in REFERENCES:
        return ["read", [expr.op, expr.value], *map(_formula, expr.args)]
    return [expr.op, expr.value, *map(_formula, expr.args)]


def span_data(span: Range) -> Data:
    low, high = (None if end is None else str(end) for end in (span.low, span.high))
    return _given(low=low, high=high, lowExcluded=span.low_excluded, highExcluded=span.high_excluded)


def _changing(settings: Mapping[str, Input], locale: Locale, **texts: Text | None) -> Data | None:
    data = {}
    for key, text in texts.items():
        if text and (figures := list(changing_figures(text, settings, locale))):
            data[key] = {
                "text": locale.plain(text, {one.name: f"{{{one.name}}}" for one in figures}),
                "figures": [[one.name, _formula(one.formula), one.pattern] for one in figures],
            }
    return data or None


def _input(entry: Input, settings: Mapping[str, Input], locale: Locale) -> Data:
    data = _given(
        name=entry.name,
        label=locale.plain(entry.label),
        note=entry.note and locale.plain(entry.note),
        changing=_changing(settings, locale, label=entry.label, note=entry.note),
        type=entry.type,
        choices=[[choice, locale.plain(text)] for choice, text in entry.choices.items()] or None,
        fields=[_input(field, settings, locale) for field in entry.fields] or None,
        perPlayer=entry.per_player,
        perRound=entry.per_round,
        detail=entry.detail,
        neededWhen=_formula(entry.needed_when),
        wantedWhen=_formula(entry.wanted_when),
        inferred=_formula(entry.inferred),
        endsGame=entry.ends_game,
        picks=entry.picks and picks_data(entry.picks, locale),
    )
    if entry.type not in NUMBER_TYPES:
        return data | {"default": entry.default}
    return data | _given(
        default=str(entry.default),
        range=span_data(entry.range),
        rangeText=locale.range(entry.range),
        step=entry.step and str(entry.step),
    )


def _loop(loop: Loop) -> Data:
    return _given(variable=loop.variable, source=_formula(loop.source))


def _step(step: Step, settings: Mapping[str, Input], locale: Locale) -> Data:
    data = _given(
        id=step.id,
        label=step.label and locale.plain(step.label),
        changing=_changing(settings, locale, label=step.label),
        condition=_formula(step.condition),
        atLeast=_formula(step.at_least),
        atMost=_formula(step.at_most),
    )
    body = step.body
    if isinstance(body, Gives):
        return data | _given(amount=_formula(body.amount), each=_formula(body.each))
    if isinstance(body, Lookup):
        return data | {"lookup": _lookup(body, locale)}
    return data | {
        "sum" if isinstance(body, Sum) else "first": [_step(part, settings, locale) for part in body.parts]
    }


def _lookup(lookup: Lookup, locale: Locale) -> Data:
    options = [
        [[option, locale.show(label)] for option, label in column.options.items()]
        for column in lookup.table.columns[: len(lookup.keys)]
    ]
    return _given(
        keys=[*map(_formula, lookup.keys)],
        options=options if any(options) else None,
        firstNumberIf=_formula(lookup.first_number_if),
        rows=_rows(lookup, locale),
    )


def _rows(lookup: Lookup, locale: Locale) -> list[Data]:
    def row(text: str, cells: tuple[Cell, ...]) -> Data:
        cell = cells[lookup.column]
        if isinstance(cell, Pair):
            first, second = _formula(constant(cell.first)), _formula(constant(cell.second))
            return {"text": text, "cell": first, "second": second, "pair": locale.show(cell)}
        if isinstance(cell, Text):
            return {"text": text, "cell": ["word", [cell.original, locale.plain(cell)]]}
        return {"text": text, "cell": _formula(constant(cell))}

    table = lookup.table
    rows = [
        row(" : ".join(map(locale.range, one.keys)), one.cells) | {"keys": [*map(span_data, one.keys)]}
        for one in table.rows
    ]
    return [*rows, row(locale.say("otherwise"), table.otherwise)] if table.otherwise else rows


def _requirement(requirement: Requirement, book: Book, writer: HtmlWriter) -> Data:
    unfilled = {name: f"{{{name}}}" for name in requirement.details}
    return _given(
        condition=_formula(requirement.condition),
        otherwise=writer.locale.plain(requirement.otherwise, unfilled),
        details=[[name, _formula(expr)] for name, expr in requirement.details.items()],
        perPlayer=requirement.per_player,
        loops=[*map(_loop, requirement.loops)],
        rule=requirement.rule and _rule_link(requirement.rule, book, writer),
    )


def _rule_link(reference: str, book: Book, writer: HtmlWriter) -> Data | None:
    library = writer.locale.library
    target = library.target(book.id, reference)
    if target and target.term:
        target = library.books[target.book].defining(target.term) or target
    href = target and writer.address(target)
    return {"title": writer.locale.plain(target.title), "href": href} if target and href else None
