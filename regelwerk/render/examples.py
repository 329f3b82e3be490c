"""A worked example, told from its computed result so that it cannot drift from the rules."""

from dataclasses import dataclass, field

from regelwerk.calc.evaluate import calculate
from regelwerk.calc.explain import Line, explain, tell_inputs, tell_reason, tell_result
from regelwerk.calc.inputs import read_game
from regelwerk.calc.refusal import Refusal
from regelwerk.calc.voice import Voice
from regelwerk.model.calculation import Calculation, Example


@dataclass(frozen=True)
class ToldExample:
    example: Example
    result: str
    inputs: list[str] = field(default_factory=list)
    lines: list[Line] = field(default_factory=list)


def tell_example(calculation: Calculation, example: Example, voice: Voice) -> ToldExample:
    try:
        outcome = calculate(calculation, example.given)
    except Refusal as refusal:
        reasons = " ".join(tell_reason(reason, voice) for reason in refusal.reasons)
        return ToldExample(
            example, voice.say("example.refused", reason=reasons), _entered(calculation, example, voice)
        )
    lines = [line for line in explain(outcome, voice) if line.parts or line.working or line.applied.value]
    return ToldExample(
        example, tell_result(outcome, voice), tell_inputs(calculation, outcome.game, voice), lines
    )


def _entered(calculation: Calculation, example: Example, voice: Voice) -> list[str]:
    return tell_inputs(calculation, read_game(calculation, example.given, strict=False), voice)
