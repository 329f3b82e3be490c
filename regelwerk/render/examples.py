"""A worked example, told from its computed result so that it cannot drift from the rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from regelwerk.calc.entered_inputs import entered_inputs, entry_name, input_sentences
from regelwerk.calc.evaluate import Outcome, calculate
from regelwerk.calc.explain import ExplainedStep, describe_placings, describe_reason, describe_result, explain
from regelwerk.calc.game_figures import locale_of_game
from regelwerk.calc.inputs import Game, read_game
from regelwerk.calc.refusal import Refusal
from regelwerk.language.locale import NO_BREAK, Locale
from regelwerk.model.calculation import Calculation, Example, Gives, Lookup
from regelwerk.model.formula import POSITION, REFERENCES, Expr
from regelwerk.model.text import Text
from regelwerk.render.example_tables import GivenTable, list_table, round_tables

# Around a sign, and before a player's letter or the closing number. A long sum may break after + or −.
_BAD_BREAK = re.compile(r" (?=[×÷=+−:] |[A-F]\b|−?\d+\.?$)|(?<= [×÷=:]) ")


@dataclass(frozen=True)
class Passage:
    text: str
    parts: list["Passage"]


@dataclass(frozen=True)
class ExampleStep:
    """One value, or one entry of a list: a sentence for each player or the game, with its parts."""

    title: str
    sentences: list[Passage]


@dataclass(frozen=True)
class ExplainedExample:
    inputs: list[str]
    steps: list[ExampleStep]
    result: str
    tables: list[GivenTable]


def explain_example(calculation: Calculation, example: Example, locale: Locale) -> ExplainedExample:
    game = read_game(calculation, example.given, strict=False)
    locale = locale_of_game(locale, game)
    try:
        outcome = calculate(calculation, example.given)
    except Refusal as refusal:
        steps = []
        reasons = " ".join(describe_reason(reason, locale) for reason in refusal.reasons)
        result = locale.say("example.refused", reason=reasons)
    else:
        steps = list(_steps(outcome, locale))
        result = " ".join([describe_result(outcome, locale), *describe_placings(outcome, locale)])
    sentences, tables = _given(calculation, game, locale)
    return ExplainedExample([_unbroken(sentence) for sentence in sentences], steps, result, tables)


def _given(calculation: Calculation, game: Game, locale: Locale) -> tuple[list[str], list[GivenTable]]:
    entered = list(entered_inputs(calculation, game))
    tables = list(round_tables([one for one in entered if one[0].per_round], game.rounds, locale))
    sentences: list[str] = []
    for entry, values in entered:
        if entry.type == "list" and not entry.per_round:
            tables.append(list_table(entry, values, locale))
        elif not entry.per_round:
            sentences += input_sentences(entry, values, locale)
    count = [locale.say("told.player_count", count=len(game.sides))] * (len(calculation.player_counts) > 1)
    return count + (sentences if entered else [locale.say("told.nothing")]), tables


def _steps(outcome: Outcome, locale: Locale) -> Iterator[ExampleStep]:
    """Values in a row that are worked out for each entry of one list are told entry by entry."""
    calculation = outcome.calculation

    def list_of(line: ExplainedStep) -> Expr | None:
        loop = calculation.named_values[line.applied.step.id].loop
        return loop.source if loop else None

    for source, lines in groupby(explain(outcome, locale), list_of):
        if source:
            yield from _steps_by_entry(list(lines), source, calculation, locale)
        else:
            yield from _steps_by_value(list(lines), calculation, locale)


def _steps_by_value(
    lines: Sequence[ExplainedStep], calculation: Calculation, locale: Locale
) -> Iterator[ExampleStep]:
    """The players are told together, a round at a time. What is only copied or all zero is left out."""
    for name, of_value in groupby(lines, lambda line: line.applied.step.id):
        turns: dict[str, list[ExplainedStep]] = {}
        for line in of_value:
            title = f"{line.label} ({line.round_or_entry})" if line.round_or_entry else line.label
            turns.setdefault(title, []).append(line)
        for title, told in turns.items():
            is_result = name in calculation.results
            if not all(_is_all_zero(line) or (_is_copied(line) and not is_result) for line in told):
                yield ExampleStep(title, [_passage(_sentence(line, locale), line) for line in told])


def _steps_by_entry(
    lines: Sequence[ExplainedStep], source: Expr, calculation: Calculation, locale: Locale
) -> Iterator[ExampleStep]:
    """One sentence for each entry, with those of its values that took any working out."""
    listed = calculation.named_inputs.get(str(source.value))
    entries: dict[tuple[str, int], list[ExplainedStep]] = {}
    for line in lines:
        (record,) = line.applied.variables.values()
        entries.setdefault((line.player, record[POSITION]), []).append(line)
    for (player, _), told in entries.items():
        (record,) = told[0].applied.variables.values()
        name = (entry_name(listed.fields, record) if listed else "") or _capitalised(told[0].round_or_entry)
        worked = [line for line in told if not _is_obvious(line)]
        facts = [(line.reckoning, line.label) for line in worked]
        if not worked or worked[-1].applied.value != told[-1].applied.value:
            facts.append((locale.show(told[-1].applied.value), told[-1].label))
        text = "; ".join(
            locale.say("example.entry_value", reckoning=how, label=label) for how, label in facts
        )
        parts = [_passage(str(part), part) for line in worked for part in line.parts]
        sentence = Passage(_unbroken(f"{_capitalised(text)}."), parts)
        yield ExampleStep(f"{name} ({player})" if player else name, [sentence])


def _is_all_zero(line: ExplainedStep) -> bool:
    return not (line.applied.value or line.parts or re.search("[1-9]", line.working))


def _is_copied(line: ExplainedStep) -> bool:
    body = line.applied.step.body
    if line.working or not isinstance(body, Gives) or body.each or line.applied.step.condition:
        return False
    return body.amount.op in (*REFERENCES, "field", "entry")


def _is_obvious(line: ExplainedStep) -> bool:
    """Whether it only repeats a number, or takes it once."""
    value = line.reckoning.rpartition(" ")[2]
    is_bare = line.working in ("", f"1 × {value}", f"{value} × 1")
    return _is_all_zero(line) or (is_bare and all(map(_is_copied, line.parts)))


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


def _sentence(line: ExplainedStep, locale: Locale) -> str:
    applied = line.applied
    if not line.player:
        return f"{_capitalised(line.reckoning)}." if line.working else f"{line.reckoning}."
    if isinstance(applied.value, bool | str | Text):
        return locale.say("example.for_player", player=line.player, reckoning=line.reckoning)
    reckoning = line.reckoning
    if line.working and (isinstance(applied.step.body, Lookup) or line.working[0].isalpha()):
        how = line.working if applied.value == applied.unlimited else line.reckoning
        reckoning = f"{locale.show(applied.value)} ({how})"
    return locale.say("example.comes_to", player=line.player, reckoning=reckoning)


def _passage(text: str, line: ExplainedStep) -> Passage:
    return Passage(_unbroken(text), [_passage(str(part), part) for part in line.parts])


def _unbroken(text: str) -> str:
    return _BAD_BREAK.sub(NO_BREAK, text)
