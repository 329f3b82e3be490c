"""An outcome in words. Pages, the terminal and failed examples all describe it this way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from regelwerk.calc.entered_inputs import describe_inputs, player_name
from regelwerk.calc.evaluate import AppliedStep, Outcome
from regelwerk.calc.game_figures import locale_of_game
from regelwerk.calc.refusal import Reason
from regelwerk.calc.working import show_working
from regelwerk.language.locale import Locale
from regelwerk.model.calculation import Gives, Lookup, Sum
from regelwerk.model.formula import POSITION, ROUND
from regelwerk.model.sides import GAME
from regelwerk.model.table import Pair


@dataclass(frozen=True)
class ExplainedStep:
    """One labelled step. `reckoning` is its `working` and value; `parts` are those that counted."""

    applied: AppliedStep
    label: str
    player: str
    round_or_entry: str
    working: str
    reckoning: str
    parts: tuple["ExplainedStep", ...]

    def __str__(self) -> str:
        who = ", ".join(filter(None, [self.player, self.round_or_entry]))
        return f"{self.label} ({who}): {self.reckoning}" if who else f"{self.label}: {self.reckoning}"


def explain(outcome: Outcome, locale: Locale) -> list[ExplainedStep]:
    """A line for each value that has a label."""
    by_side = {side: locale_of_game(locale, outcome.game, side) for side in outcome.sides}
    return [_line(applied, by_side[applied.side.name]) for applied in outcome.applied() if applied.step.label]


def describe_outcome(outcome: Outcome, locale: Locale) -> list[str]:
    """What was entered, the working and the result, as lines of plain text."""

    def indented(line: ExplainedStep, depth: int) -> Iterator[str]:
        yield "  " * depth + str(line)
        for part in line.parts:
            yield from indented(part, depth + 1)

    working = [text for line in explain(outcome, locale) for text in indented(line, 0)]
    return [
        *describe_inputs(outcome.calculation, outcome.game, locale),
        *working,
        *describe_placings(outcome, locale),
        describe_result(outcome, locale),
    ]


def describe_placings(outcome: Outcome, locale: Locale) -> list[str]:
    """A sentence for each place. Between two players, the result says it all."""
    by_place: dict[int, list[str]] = {}
    for side, place in outcome.placings.items() if len(outcome.game.sides) > 2 else ():
        by_place.setdefault(place, []).append(player_name(side, locale))
    return [
        locale.say("told.place", place=place, players=locale.listed(by_place[place]))
        for place in sorted(by_place)
    ]


def describe_result(outcome: Outcome, locale: Locale) -> str:
    calculation, locale = outcome.calculation, locale_of_game(locale, outcome.game)
    shown = [calculation.named_values[name] for name in calculation.results]
    scores = [
        (
            value.step.label or value.name,
            [side.known[value.name] for side in outcome.sides_for(value.per_player)],
        )
        for value in shown
    ]
    if calculation.winner is None or len(outcome.game.sides) == 1:
        facts = (
            f"{locale.show(label)} {_score(values, locale)}"
            if _are_numbers(values)
            else f"{locale.show(label)} ({_shares(values, outcome, locale)})"
            for label, values in scores
        )
        result = locale.say("told.result", facts="; ".join(facts))
        if (won := outcome.all_win) is None:
            return result
        verdict = "won" if won else "not_won_yet" if _is_open(outcome) else "lost"
        return f"{locale.say(f'told.{verdict}')} {result}"
    label, values = scores[0]
    winner, sides = outcome.winner, outcome.game.sides.names
    placings = outcome.placings
    leaders = [player_name(side, locale) for side in sides if placings[side] == 1]
    player = locale.listed(leaders)
    key = (
        "win"
        if winner
        else "shared"
        if len(leaders) < len(sides)
        else "open"
        if _is_open(outcome)
        else "draw"
    )
    if shown[0].per_player and _are_numbers(values):
        values = [values[sides.index(side)] for side in sorted(sides, key=placings.__getitem__)]
        return locale.say(f"told.{key}", player=player, score=_score(values, locale), label=label)
    if shown[0].per_player and isinstance(values[0], bool):
        holders = [side for side, holds in zip(sides, values, strict=True) if holds]
        if key != "shared" and winner == (holders[0] if len(holders) == 1 else None):
            nobody = "told.neither" if len(sides) == 2 else "told.nobody"
            return locale.say("told.only" if winner else nobody, player=player, label=label)
    score = _shares(values, outcome, locale)
    return locale.say(f"told.{key}_without_score", player=player, score=score, label=label)


def _is_open(outcome: Outcome) -> bool:
    return outcome.calculation.ends_when is not None and not outcome.has_ended


def _are_numbers(values: Sequence[object]) -> bool:
    return not any(isinstance(value, bool | str | list) for value in values)


def _score(numbers: Sequence[object], locale: Locale) -> str:
    return " : ".join(map(locale.show, numbers))


def _shares(values: Sequence[object], outcome: Outcome, locale: Locale) -> str:
    """Such as "Win for Player A, Loss for Player B". A value of the whole game stands alone."""
    if len(values) == 1:
        return locale.show(values[0])
    return ", ".join(
        locale.say("told.share", value=value, player=player_name(side, locale))
        for side, value in zip(outcome.game.sides, values, strict=True)
    )


def describe_reason(reason: Reason, locale: Locale) -> str:
    if isinstance(reason.why, str):
        return locale.say(reason.why, **reason.details)
    who = [player_name(reason.side, locale)] if reason.side else []
    who += [locale.say("round", number=reason.round)] if reason.round else []
    why = locale.plain(reason.why.otherwise, reason.details)
    return f"{', '.join(who)}: {why}" if who else why


def _round_or_entry(applied: AppliedStep, locale: Locale) -> str:
    return ", ".join(
        locale.say("round", number=entry)
        if variable == ROUND
        else locale.say("entry", number=entry[POSITION])
        for variable, entry in applied.variables.items()
    )


def _line(applied: AppliedStep, locale: Locale, is_part: bool = False) -> ExplainedStep:
    counted = [part for part in applied.parts if part.holds and (part.value or any(part.keys) or part.parts)]
    if not isinstance(applied.step.body, Sum):
        counted = list(applied.parts)
    parts = tuple(_line(part, locale, is_part=True) for part in counted)
    working = _working(applied, parts, locale) if applied.holds else ""
    total = locale.show(applied.unlimited)
    working = "" if working == total else working
    reckoning = locale.say(_conclusion(applied, working), of=working, value=total) if working else total
    if applied.value != applied.unlimited:
        key = "working.at_most" if applied.value < applied.unlimited else "working.at_least"
        working, reckoning = working or total, locale.say(key, of=reckoning, value=applied.value)
    label = locale.plain(applied.step.label) if applied.step.label else applied.step.id
    player = "" if is_part or applied.side.name == GAME else player_name(applied.side.name, locale)
    return ExplainedStep(
        applied, label, player, "" if is_part else _round_or_entry(applied, locale), working, reckoning, parts
    )


def _conclusion(applied: AppliedStep, working: str) -> str:
    if isinstance(applied.step.body, Lookup):
        return "working.row_gives" if working[0].isalpha() else "working.which_gives"
    if working[-1].isalpha():
        return "working.then_is"
    return "working.is" if working[0].isalpha() else "working.equals"


def _working(applied: AppliedStep, parts: Sequence[ExplainedStep], locale: Locale) -> str:
    body = applied.step.body
    if isinstance(body, Gives):
        if applied.count is None:
            return show_working(body.amount, applied, locale)
        amount = locale.show(+applied.side.formula(body.amount, applied.variables, applied.step.place))
        return f"{locale.show(applied.count)} × " + (f"({amount})" if amount.startswith("−") else amount)
    if isinstance(body, Lookup):
        keys = " : ".join(map(locale.show, body.table.keys_as_shown(applied.keys)))
        if applied.row is None or applied.row == len(body.table.rows):
            row = locale.say("otherwise")
        else:
            row = " : ".join(map(locale.range, body.table.rows[applied.row].keys))
        found = locale.say("working.exact_row" if row == keys else "working.row", keys=keys, row=row)
        cell = body.table.results(body.column)[applied.row or 0]
        return locale.say("working.pair", of=found, pair=cell) if isinstance(cell, Pair) else found
    numbers = [locale.show(+part.applied.value) for part in parts] if isinstance(body, Sum) else []
    return " + ".join(numbers).replace("+ −", "− ")
