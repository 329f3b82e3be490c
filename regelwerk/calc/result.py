"""An outcome as the JSON that other programs read."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from regelwerk.calc.evaluate import Outcome
from regelwerk.calc.explain import ExplainedStep, describe_reason, explain
from regelwerk.calc.game_figures import locale_of_game
from regelwerk.calc.remarks import remarks
from regelwerk.language.locale import Locale
from regelwerk.model.calculation import Lookup
from regelwerk.model.formula import ROUND
from regelwerk.model.sides import GAME, OWN, TWO_SIDES


def result_json(outcome: Outcome, locale: Locale) -> dict[str, Any]:
    # Programs rely on the keys of two sides, even where a calculation has no sides.
    named: dict[str, dict[str, Any]] = {owner: {} for owner in (*TWO_SIDES, *outcome.game.sides, GAME)}
    for value in outcome.calculation.values:
        for side in outcome.sides_for(value.per_player):
            named[side.name][value.name] = json_value(side.read(OWN, value.name))
    steps = [step for line in explain(outcome, locale) for step in _steps(line, locale)]
    of_the_game = named.pop(GAME)
    result: dict[str, Any] = {"winner": outcome.winner, **named, "values": of_the_game, "steps": steps}
    if outcome.calculation.winner:
        result["placings"] = outcome.placings
    if outcome.calculation.all_win_when:
        result["all_win"] = outcome.all_win
    locale = locale_of_game(locale, outcome.game)
    remarked = [{"input": one.path, "text": describe_reason(one, locale)} for one in remarks(outcome)]
    return result | {"remarks": remarked} if remarked else result


def json_value(value: object) -> Any:
    if isinstance(value, list):
        return [json_value(entry) for entry in value]
    if isinstance(value, Fraction):
        return value.numerator if value.denominator == 1 else float(value)
    return value


def _steps(line: ExplainedStep, locale: Locale) -> Iterator[dict[str, Any]]:
    for part in line.parts:
        yield from _steps(part, locale)
    applied, row = line.applied, None
    body = applied.step.body
    if isinstance(body, Lookup) and applied.row is not None and applied.row < len(body.table.rows):
        row = " : ".join(map(locale.range, body.table.rows[applied.row].keys))
    yield {
        "id": applied.step.id,
        "player": None if applied.side.name == GAME else applied.side.name,
        "round": applied.variables.get(ROUND),
        "row": row,
        "value": json_value(applied.value),
        "text": str(line),
    }
