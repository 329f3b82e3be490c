"""Every worked example has to come out as the editor typed it."""

from collections.abc import Iterator

from regelwerk.calc.entered_inputs import player_name
from regelwerk.calc.evaluate import Outcome, RulesFault, calculate
from regelwerk.calc.explain import describe_outcome, describe_reason
from regelwerk.calc.refusal import Reason, Refusal
from regelwerk.diagnostics import Diagnostic, error
from regelwerk.language.locale import Locale
from regelwerk.model.calculation import Calculation, Example, Expectation

_IMPOSSIBLE = {"refusal.out_of_range", "refusal.off_step", "refusal.after_the_end", "refusal.needed"}
_IMPOSSIBLE |= {"refusal.few_players", "refusal.extra_player", "refusal.stated_players"}


def check_example(calculation: Calculation, example: Example, locale: Locale) -> Iterator[Diagnostic]:
    try:
        outcome = calculate(calculation, example.given)
    except Refusal as refusal:
        # A misspelt input is refused too, but shows nothing about the rules.
        for reason in refusal.reasons:
            if not (example.refused and _shows_an_impossible_game(reason)):
                place = example.places.get(reason.path, example.place)
                message = f"This example is refused: {describe_reason(reason, locale)}"
                yield error(
                    "example-refused", place, message, "Correct the example, or the rule that refuses it."
                )
        return
    except RulesFault as fault:
        yield from fault.diagnostics
        return
    working = [f"  {line}" for line in describe_outcome(outcome, locale)]
    if example.refused:
        message = "\n".join(["This example should be refused, but the rules accept it:", *working])
        yield error("example-accepted", example.place, message, "Add what rules it out under `require`.")
    elif wrong := [one for one in example.expected if _computed(outcome, one) != one.value]:
        differences = "; ".join(_difference(outcome, one, locale) for one in wrong)
        message = "\n".join([f"This example does not come out: {differences}.", *working])
        hint = "Compare the working with the source, then correct the example or the rule."
        yield error("example-mismatch", wrong[0].place, message, hint)


def _shows_an_impossible_game(reason: Reason) -> bool:
    return not isinstance(reason.why, str) or reason.why in _IMPOSSIBLE


def _computed(outcome: Outcome, expectation: Expectation) -> object:
    if expectation.name == "winner":
        return outcome.winner or "draw"
    if expectation.name not in outcome.calculation.named_values:
        return outcome.placings.get(expectation.side) if expectation.side else outcome.all_win
    return outcome.value(expectation.side, expectation.name)


def _difference(outcome: Outcome, expectation: Expectation, locale: Locale) -> str:
    whose = f" of {player_name(expectation.side, locale)}" if expectation.side else ""
    expected, computed = locale.show(expectation.value), locale.show(_computed(outcome, expectation))
    return f"`{expectation.name}`{whose} is expected to be {expected}, but the rules give {computed}"
