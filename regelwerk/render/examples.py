"""A worked example, told from its computed result so that it cannot drift from the rules."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from regelwerk.calc.entered_inputs import describe_inputs
from regelwerk.calc.evaluate import calculate
from regelwerk.calc.explain import ExplainedStep, describe_reason, describe_result, explain
from regelwerk.calc.inputs import read_game
from regelwerk.calc.refusal import Refusal
from regelwerk.language.locale import NO_BREAK, Locale
from regelwerk.model.calculation import Calculation, Example, Lookup
from regelwerk.model.text import Text

# Around a sign, and before a player's letter or the closing number. A long sum may break after + or −.
_BAD_BREAK = re.compile(r" (?=[×÷=+−:] |[AB]\b|−?\d+\.?$)|(?<= [×÷=:]) ")


@dataclass(frozen=True)
class Passage:
    text: str
    parts: list["Passage"]


@dataclass(frozen=True)
class ExampleStep:
    """One value: a sentence for each player, or one for the game, with the parts that add up to it."""

    title: str
    sentences: list[Passage]


@dataclass(frozen=True)
class ExplainedExample:
    inputs: list[str]
    steps: list[ExampleStep]
    result: str


def explain_example(calculation: Calculation, example: Example, locale: Locale) -> ExplainedExample:
    try:
        outcome = calculate(calculation, example.given)
    except Refusal as refusal:
        game, steps = read_game(calculation, example.given, strict=False), []
        reasons = " ".join(describe_reason(reason, locale) for reason in refusal.reasons)
        result = locale.say("example.refused", reason=reasons)
    else:
        game, steps = outcome.game, list(_steps(explain(outcome, locale), locale))
        result = describe_result(outcome, locale)
    return ExplainedExample(
        [_unbroken(fact) for fact in describe_inputs(calculation, game, locale)], steps, result
    )


def _steps(lines: list[ExplainedStep], locale: Locale) -> Iterator[ExampleStep]:
    """The players are told together, a round or entry at a time. What nobody scored in is left out."""
    for _, of_value in groupby(lines, lambda line: line.applied.step.id):
        turns: dict[str, list[ExplainedStep]] = {}
        for line in of_value:
            turns.setdefault(
                f"{line.label} ({line.round_or_entry})" if line.round_or_entry else line.label, []
            ).append(line)
        for title, told in turns.items():
            if any(line.parts or line.working or line.applied.value for line in told):
                yield ExampleStep(title, [_passage(_sentence(line, locale), line) for line in told])


def _sentence(line: ExplainedStep, locale: Locale) -> str:
    applied = line.applied
    if not line.player:
        return f"{line.reckoning[0].upper()}{line.reckoning[1:]}." if line.working else f"{line.reckoning}."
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
