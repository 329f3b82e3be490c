"""All that one step does besides its label, note and table, in words."""

from collections.abc import Callable
from dataclasses import dataclass, field

from regelwerk.calc.words.formulas import FormulaWords
from regelwerk.calc.words.labels import label_repeats, label_says
from regelwerk.calc.words.names import FormulaNames, TooInvolved, fixed
from regelwerk.language.locale import Locale
from regelwerk.model.calculation import Calculation, Gives, Lookup, Step, Value
from regelwerk.model.formula import ROUND, Expr
from regelwerk.model.sides import GAME

# Names and operators. A longer formula makes a sentence that nobody follows in mid-game.
_MOST_PARTS, _MOST_PARTS_BESIDE_A_NOTE = 20, 3


@dataclass
class StepWords:
    """Whatever needs no saying, or cannot be said, is empty. `too_involved` names the keys of the latter.

    `amount` is what the step gives. It `is_fixed` if it is one number for every game.
    `source` says what is counted or looked up, and `pair` who gets which number of a pair.
    """

    condition: str = ""
    amount: str = ""
    is_fixed: bool = False
    source: str = ""
    pair: str = ""
    limits: list[str] = field(default_factory=list)
    too_involved: list[str] = field(default_factory=list)


def step_words(calculation: Calculation, value: Value, step: Step, locale: Locale) -> StepWords:
    """`step` is that of `value`, or a part of it. A note replaces the formula that gives or counts."""
    names = FormulaNames(calculation, locale, _MOST_PARTS_BESIDE_A_NOTE if step.note else _MOST_PARTS)
    if value.loop and value.loop.source:
        names = names.inside(value.loop.variable, value.loop.source)
    formulas, words, body = FormulaWords(names), StepWords(), step.body

    def attempt(key: str, tell: Callable[..., str], *arguments: object) -> str:
        try:
            return tell(*arguments)
        except TooInvolved:
            words.too_involved.append(key)
            return ""

    if step.condition and not label_says(step, step.condition, names):
        words.condition = attempt("if", formulas.condition, step.condition)
    for key, limit in (("at_least", step.at_least), ("at_most", step.at_most)):
        if limit and (amount := attempt(key, formulas.amount, limit)):
            words.limits.append(locale.say(f"score.{key}", amount=amount))
    if isinstance(body, Gives):
        words.is_fixed = fixed(body.amount) is not None
        if words.is_fixed:
            amount = locale.show(fixed(names.at_settings(body.amount)))
            words.amount = locale.say("score.each", amount=amount) if body.each else amount
            is_open = body.each and not step.note and not names.is_plain(body.each)
            if is_open and (counted := attempt("each", formulas.amount, body.each)):
                words.source = locale.say("formula.counted", amount=counted)
        elif step is not value.step and not body.each and _is_copied(step, body.amount, names):
            words.amount = locale.say("score.in_full")
        elif not step.note:
            formula = Expr("*", (body.amount, body.each)) if body.each else body.amount
            words.amount = attempt("gives", formulas.amount, formula, 0, step is value.step)
    if isinstance(body, Lookup) and not step.note and not _headings_say(body, names):
        keys = [attempt("by", formulas.amount, key, len(body.keys) - 1) for key in body.keys]
        words.source = locale.say("formula.looked_up", keys=locale.listed(keys)) if all(keys) else ""
    if isinstance(body, Lookup) and body.first_number_if and fixed(body.first_number_if) is None:
        condition = attempt("first_number_if", formulas.condition, body.first_number_if)
        words.pair = condition and locale.say("table.pair", condition=condition)
    return words


def ending_words(calculation: Calculation, locale: Locale) -> str:
    """For a game that ends on a round's number. Other endings are left to the rules' own text."""
    ending = calculation.ends_when
    if ending is None or Expr(GAME, value=ROUND) not in ending.parts():
        return ""
    try:
        return FormulaWords(FormulaNames(calculation, locale, _MOST_PARTS)).ending(ending)
    except TooInvolved:
        return ""


def _is_copied(step: Step, amount: Expr, names: FormulaNames) -> bool:
    named = names.named(amount)
    return named is not None and (
        bool(step.note) or (names.is_plain(amount) and label_repeats(step, named.label, names))
    )


def _headings_say(lookup: Lookup, names: FormulaNames) -> bool:
    """A heading that is only the label of the opponent's input does not say whose it is."""
    return all(
        column.heading
        and (names.is_plain(key) or not (named := names.named(key)) or named.label != column.heading)
        for key, column in zip(lookup.keys, lookup.table.columns, strict=False)
    )
