"""An outcome in words. Pages, the terminal and failed examples all tell it this way."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from regelwerk.calc.evaluate import Applied, Outcome
from regelwerk.calc.inputs import GAME
from regelwerk.calc.refusal import Reason
from regelwerk.calc.situation import player_name, tell_inputs
from regelwerk.calc.voice import Voice
from regelwerk.calc.working import show_working
from regelwerk.model.calculation import Gives, Lookup, Sum
from regelwerk.model.formula import POSITION, ROUND


@dataclass(frozen=True)
class Line:
    """One labelled step. `reckoning` is its `working` and value; `parts` are those that counted."""

    applied: Applied
    label: str
    player: str
    turn: str
    working: str
    reckoning: str
    parts: tuple["Line", ...]

    def __str__(self) -> str:
        who = ", ".join(filter(None, [self.player, self.turn]))
        return f"{self.label} ({who}): {self.reckoning}" if who else f"{self.label}: {self.reckoning}"


def explain(outcome: Outcome, voice: Voice) -> list[Line]:
    """A line for each value that has a label."""
    return [_line(applied, voice) for applied in outcome.applied() if applied.step.label]


def tell(outcome: Outcome, voice: Voice) -> list[str]:
    """What was entered, the working and the result, as lines of plain text."""

    def indented(line: Line, depth: int) -> Iterator[str]:
        yield "  " * depth + str(line)
        for part in line.parts:
            yield from indented(part, depth + 1)

    working = [text for line in explain(outcome, voice) for text in indented(line, 0)]
    return [*tell_inputs(outcome.calculation, outcome.game, voice), *working, tell_result(outcome, voice)]


def tell_result(outcome: Outcome, voice: Voice) -> str:
    calculation = outcome.calculation
    shown = [calculation.named_values[name] for name in calculation.results]
    scores = [
        (
            value.step.label or value.name,
            [side.known[value.name] for side in outcome.sides_for(value.per_player)],
        )
        for value in shown
    ]
    if calculation.winner is None:
        facts = (f"{voice.show(label)} {' : '.join(map(voice.show, numbers))}" for label, numbers in scores)
        return voice.say("told.result", facts="; ".join(facts))
    label, numbers = scores[0]
    winner = outcome.winner
    score = " : ".join(map(voice.show, numbers[::-1] if winner == "b" else numbers))
    player = player_name(winner, voice) if winner else ""
    key = "told.win" if winner else "told.draw"
    if not winner and calculation.ends_when and not outcome.has_ended:
        key = "told.open"
    if isinstance(numbers[0], bool):
        key = "told.only" if winner else "told.neither"
    return voice.say(key, player=player, score=score, label=label)


def tell_reason(reason: Reason, voice: Voice) -> str:
    if isinstance(reason.why, str):
        return voice.say(reason.why, **reason.details)
    who = [player_name(reason.side, voice)] if reason.side else []
    who += [voice.say("round", number=reason.round)] if reason.round else []
    why = voice.plain(reason.why.otherwise, reason.details)
    return f"{', '.join(who)}: {why}" if who else why


def _turn(applied: Applied, voice: Voice) -> str:
    return ", ".join(
        voice.say("round", number=entry) if variable == ROUND else voice.say("entry", number=entry[POSITION])
        for variable, entry in applied.local.items()
    )


def _line(applied: Applied, voice: Voice, is_part: bool = False) -> Line:
    counted = [part for part in applied.parts if part.holds and (part.value or any(part.keys) or part.parts)]
    if not isinstance(applied.step.body, Sum):
        counted = list(applied.parts)
    parts = tuple(_line(part, voice, is_part=True) for part in counted)
    working = _working(applied, parts, voice) if applied.holds else ""
    total = voice.show(applied.unlimited)
    working = "" if working == total else working
    reckoning = voice.say(_conclusion(applied, working), of=working, value=total) if working else total
    if applied.value != applied.unlimited:
        key = "working.at_most" if applied.value < applied.unlimited else "working.at_least"
        working, reckoning = working or total, voice.say(key, of=reckoning, value=applied.value)
    label = voice.plain(applied.step.label) if applied.step.label else applied.step.id
    player = "" if is_part or applied.side.name == GAME else player_name(applied.side.name, voice)
    return Line(applied, label, player, "" if is_part else _turn(applied, voice), working, reckoning, parts)


def _conclusion(applied: Applied, working: str) -> str:
    if isinstance(applied.step.body, Lookup):
        return "working.row_gives" if working[0].isalpha() else "working.which_gives"
    return "working.is" if working[0].isalpha() else "working.equals"


def _working(applied: Applied, parts: Sequence[Line], voice: Voice) -> str:
    body = applied.step.body
    if isinstance(body, Gives):
        if applied.count is None:
            return show_working(body.amount, applied, voice)
        amount = voice.show(applied.side.formula(body.amount, applied.local, applied.step.place))
        return f"{voice.show(applied.count)} × " + (f"({amount})" if amount.startswith("−") else amount)
    if isinstance(body, Lookup):
        keys = " : ".join(map(voice.show, applied.keys))
        if applied.row is None or applied.row == len(body.table.rows):
            row = voice.say("otherwise")
        else:
            row = " : ".join(map(voice.range, body.table.rows[applied.row].keys))
        return voice.say("working.exact_row" if row == keys else "working.row", keys=keys, row=row)
    numbers = [voice.show(+part.applied.value) for part in parts] if isinstance(body, Sum) else []
    return " + ".join(numbers).replace("+ −", "− ")
