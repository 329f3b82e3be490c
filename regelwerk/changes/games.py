"""A game that two editions of a calculation score differently."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, fields, is_dataclass
from fractions import Fraction
from typing import Any

from regelwerk.calc.entered_inputs import describe_inputs, player_name
from regelwerk.calc.evaluate import Outcome, RulesFault, calculate
from regelwerk.calc.explain import describe_placings, describe_reason, describe_result
from regelwerk.calc.inputs import read_game
from regelwerk.calc.refusal import Refusal
from regelwerk.calc.seating import seated
from regelwerk.changes.lines import change_line
from regelwerk.checks.boundaries import boundary_games, quick_games
from regelwerk.checks.commands import calc_command
from regelwerk.language.locale import Locale
from regelwerk.language.numbers import format_number
from regelwerk.model.calculation import Calculation
from regelwerk.model.edition import ChangeLine
from regelwerk.model.formula import Datum, Expr
from regelwerk.model.sides import ALL_SIDES, OWN
from regelwerk.model.text import Text

# How much a difference matters at the table.
_OTHER_WINNER, _OTHER_SCORE, _OTHER_RESULT, _NO_RESULT, _IMPOSSIBLE = 5, 4, 3, 2, 1
# Is given some work and all that it is made from, and may answer from a cache.
Remembered = Callable[..., Any]
_WITHOUT_EFFECT = ("text", "examples")


@dataclass(frozen=True)
class _ComparedGame:
    given: Mapping[str, Datum]
    old: Outcome | Refusal | RulesFault
    new: Outcome | Refusal | RulesFault


def mechanics(part: object) -> object:
    """A calculation, or a part of one, without its words and examples: all that can decide a game."""
    if isinstance(part, Text):
        return None
    if isinstance(part, tuple):
        return [mechanics(inner) for inner in part]
    if isinstance(part, Mapping):
        return {key: mechanics(inner) for key, inner in part.items()}
    if is_dataclass(part) and not isinstance(part, Expr):
        names = (field.name for field in fields(part) if field.compare and field.name not in _WITHOUT_EFFECT)
        return type(part).__name__, [mechanics(getattr(part, name)) for name in names]
    return part


def game_changes(
    book: str, old: Calculation, new: Calculation, was: Locale, now: Locale, remembered: Remembered
) -> Iterator[ChangeLine]:
    if (
        old.named_inputs.keys() - new.named_inputs.keys()
        and new.named_inputs.keys() - old.named_inputs.keys()
    ):
        # An input may have been renamed, and then the same entries are not the same game.
        yield change_line(now.say("diff.other_inputs"), technical=True)
        return
    given, count = remembered(lambda: _telling_game(old, new), mechanics((old, new)), _given(old, new))
    if given is None:
        yield change_line(now.say("diff.no_game", count=count), technical=True)
        return
    best = _compared(old, new, given)
    # That entries are refused which were accepted before, or the other way round, changes no rule.
    technical = _weight(best) == _IMPOSSIBLE
    yield from (change_line(line, technical) for line in _told(best, old, new, was, now))
    yield change_line(f"  {calc_command(book, new, _known_inputs(new, given))}", technical=True)


def _told(best: _ComparedGame, old: Calculation, new: Calculation, was: Locale, now: Locale) -> Iterator[str]:
    shown = _results(old, new)
    yield now.say("diff.game")
    # The edition that asks for all of the game's inputs can tell it.
    explained, locale = (new, now) if _known_inputs(new, best.given) == best.given else (old, was)
    yield from (
        f"  {line}" for line in describe_inputs(explained, read_game(explained, best.given, False), locale)
    )
    yield "  " + now.say("diff.before", result=_ending(best.old, best.new, shown, was))
    yield "  " + now.say("diff.now", result=_ending(best.new, best.old, shown, now))


def _telling_game(old: Calculation, new: Calculation) -> tuple[Datum | None, int]:
    """The simplest of the games whose difference matters most, and how many were tried.

    The solver takes seconds, so it is asked only where the quick games show less than the change could do.
    """
    ranks: dict[str, tuple[int, int, Mapping[str, Datum]]] = {}

    def best_weight(games_of: Callable[[Calculation], Iterable[Mapping[str, Datum]]]) -> int:
        for edition, game in ((one, game) for one in (new, old) for game in games_of(one)):
            given = _with_everybody_named(edition, game) if old.player_counts or new.player_counts else game
            if (written := repr(given)) not in ranks:
                ranks[written] = _weight(_compared(old, new, given)), -len(written), given
        return max(weight for weight, _, _ in ranks.values())

    scores_alike = mechanics((old.values, old.winner, old.all_win_when)) == mechanics(
        (new.values, new.winner, new.all_win_when)
    )
    enough = _IMPOSSIBLE if scores_alike else _OTHER_RESULT
    best_weight(lambda edition: [{}, *_given(edition)])
    if best_weight(quick_games) < enough:
        best_weight(boundary_games)
    weight, _, given = max(ranks.values(), key=lambda rank: rank[:2])
    return _as_typed(_simplified(old, new, dict(given), weight)) if weight else None, len(ranks)


def _given(*editions: Calculation) -> list[Mapping[str, Datum]]:
    return [example.given for edition in editions for example in edition.examples]


def _with_everybody_named(edition: Calculation, given: Mapping[str, Datum]) -> Mapping[str, Datum]:
    """So that the other edition takes it for a game of as many players."""
    sides, inputs, faults = seated(edition, given)
    named: dict[str, Any] = {**{side: {} for side in sides}, **inputs}
    return given if faults else named


def _compared(old: Calculation, new: Calculation, given: Mapping[str, Datum]) -> _ComparedGame:
    return _ComparedGame(given, _play(old, given), _play(new, given))


def _simplified(old: Calculation, new: Calculation, given: dict[str, Any], weight: int) -> dict[str, Any]:
    """Without each entry that the difference does not need."""
    given = deepcopy(given)
    for holder in (given, *(own for own in given.values() if isinstance(own, dict))):
        for name in [name for name, value in holder.items() if not isinstance(value, dict)]:
            value = holder.pop(name)
            if _weight(_compared(old, new, given)) < weight:
                holder[name] = value
    return given


def _as_typed(entered: Datum) -> Datum:
    """JSON has no fractions."""
    if isinstance(entered, dict):
        return {name: _as_typed(value) for name, value in entered.items()}
    if isinstance(entered, list):
        return [*map(_as_typed, entered)]
    # The trailing zero keeps 1.125 from being read as a number in the thousands.
    return (
        re.sub(r"\.\d{3}$", r"\g<0>0", format_number(entered)) if isinstance(entered, Fraction) else entered
    )


def _play(calculation: Calculation, given: Mapping[str, Datum]) -> Outcome | Refusal | RulesFault:
    try:
        return calculate(calculation, _known_inputs(calculation, given))
    except (Refusal, RulesFault) as ending:
        return ending


def _known_inputs(calculation: Calculation, given: Mapping[str, Datum]) -> dict[str, Datum]:
    """What an edition does not ask for counts for nothing in it."""
    known = {name: one for name, one in given.items() if name in calculation.named_inputs}
    for side in ALL_SIDES if calculation.sides else ():
        if isinstance(own := given.get(side), Mapping):
            known[side] = {name: one for name, one in own.items() if name in calculation.named_inputs}
    return known


def _weight(compared: _ComparedGame) -> int:
    old, new = compared.old, compared.new
    if isinstance(old, Outcome) and isinstance(new, Outcome):
        if (old.winner, old.all_win, old.has_ended) != (new.winner, new.all_win, new.has_ended):
            return _OTHER_WINNER
        if old.placings and new.placings and old.placings != new.placings:
            return _OTHER_SCORE
        differing = [
            name
            for name in _results(old.calculation, new.calculation)
            if _values_by_side(old, name) != _values_by_side(new, name)
        ]
        return (
            0 if not differing else _OTHER_SCORE if new.calculation.results[0] in differing else _OTHER_RESULT
        )
    if type(old) is type(new):
        return 0
    return _IMPOSSIBLE if isinstance(old, Refusal) or isinstance(new, Refusal) else _NO_RESULT


def _results(old: Calculation, new: Calculation) -> list[str]:
    names = dict.fromkeys([*new.results, *old.results])
    return [name for name in names if name in old.named_values and name in new.named_values]


def _values_by_side(outcome: Outcome, name: str) -> list[object]:
    per_player = outcome.calculation.named_values[name].per_player
    return [side.read(OWN, name) for side in outcome.sides_for(per_player)]


def _ending(ending: Outcome | Refusal | RulesFault, other: object, results: list[str], locale: Locale) -> str:
    if isinstance(ending, Refusal):
        return locale.say("diff.impossible", reason=describe_reason(ending.reasons[0], locale))
    if isinstance(ending, RulesFault):
        return locale.say("diff.no_result")
    calculation, values = ending.calculation, ending.calculation.named_values
    in_result_sentence = calculation.results[:1] if calculation.winner else calculation.results
    further = [
        f"{locale.show(values[name].step.label or name)} {_scores(ending, name, locale)}."
        for name in results
        if name not in in_result_sentence
        and isinstance(other, Outcome)
        and _values_by_side(ending, name) != _values_by_side(other, name)
    ]
    return " ".join([describe_result(ending, locale), *describe_placings(ending, locale), *further])


def _scores(outcome: Outcome, name: str, locale: Locale) -> str:
    values, sides = _values_by_side(outcome, name), outcome.game.sides
    if len(values) == 1:
        return locale.show(values[0])
    return ", ".join(
        f"{locale.show(one)} ({player_name(side, locale)})" for side, one in zip(sides, values, strict=True)
    )
