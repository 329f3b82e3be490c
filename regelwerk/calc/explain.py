"""An outcome in words. Pages, the terminal and failed examples all tell it this way."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from regelwerk.calc.evaluate import Applied, Outcome
from regelwerk.calc.inputs import GAME, Game
from regelwerk.calc.refusal import Reason
from regelwerk.calc.voice import Voice
from regelwerk.calc.working import show_working
from regelwerk.model.calculation import Calculation, Gives, Input, Lookup, Sum
from regelwerk.model.formula import POSITION, ROUND, Datum


@dataclass(frozen=True)
class Line:
    """One labelled step: `label: working = value`. `parts` are those of its parts that counted."""

    applied: Applied
    who: str
    label: str
    working: str
    value: str
    parts: tuple["Line", ...]

    def __str__(self) -> str:
        lead = f"{self.label} ({self.who})" if self.who else self.label
        arrow = "→" if isinstance(self.applied.step.body, Lookup) else "="
        return f"{lead}: {self.working} {arrow} {self.value}" if self.working else f"{lead}: {self.value}"


def explain(outcome: Outcome, voice: Voice) -> list[Line]:
    """A line for each value that has a label."""
    return [
        _line(applied, voice, _who(applied, voice)) for applied in outcome.applied() if applied.step.label
    ]


def tell(outcome: Outcome, voice: Voice) -> list[str]:
    """What was entered, the working and the result, as lines of plain text."""

    def indented(line: Line, depth: int) -> Iterator[str]:
        yield "  " * depth + str(line)
        for part in line.parts:
            yield from indented(part, depth + 1)

    working = [text for line in explain(outcome, voice) for text in indented(line, 0)]
    return [*tell_inputs(outcome.calculation, outcome.game, voice), *working, tell_result(outcome, voice)]


def tell_inputs(calculation: Calculation, game: Game, voice: Voice) -> list[str]:
    """A sentence per side, with the inputs that are not 0, no or empty."""
    sentences = []
    for side, entries in game.entries.items():
        inputs = [entry for entry in calculation.inputs if entry.name in entries]
        facts = _facts(inputs, entries, voice)
        if side != GAME:
            sentences.append(f"{player_name(side, voice)}: {facts or voice.say('told.nothing')}.")
        elif facts:
            sentences.append(f"{facts}.")
    return sentences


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


def player_name(side: str, voice: Voice) -> str:
    return voice.say("player", letter=side.upper())


def _facts(inputs: Sequence[Input], entries: Mapping[str, Datum], voice: Voice) -> str:
    facts = []
    for entry in inputs:
        value, label = entries[entry.name], voice.plain(entry.label)
        if not (any(value) if isinstance(value, list) else value):
            continue
        if entry.detail and value == entry.default:
            continue
        if entry.type == "list" and isinstance(value, list):
            records = (_facts(entry.fields, record, voice) for record in value if isinstance(record, dict))
            facts.append(f"{label} {', '.join(f'({record})' for record in records)}")
        elif value is True:
            facts.append(label)
        else:
            values = value if isinstance(value, list) else [value]
            facts.append(
                f"{label} {' / '.join(voice.show(entry.choices.get(str(one), one)) for one in values)}"
            )
    return "; ".join(facts)


def _who(applied: Applied, voice: Voice) -> str:
    who = [] if applied.side.name == GAME else [player_name(applied.side.name, voice)]
    for variable, entry in applied.local.items():
        if variable == ROUND:
            who.append(voice.say("round", number=entry))
        else:
            who.append(voice.say("entry", number=entry[POSITION]))
    return ", ".join(who)


def _line(applied: Applied, voice: Voice, who: str = "") -> Line:
    counted = [part for part in applied.parts if part.holds and (part.value or any(part.keys) or part.parts)]
    if not isinstance(applied.step.body, Sum):
        counted = list(applied.parts)
    parts = tuple(_line(part, voice) for part in counted)
    value = voice.show(applied.value)
    working = _working(applied, parts, voice) if applied.holds else ""
    if applied.value != applied.unlimited:
        total = voice.show(applied.unlimited)
        working = total if working in ("", total) else f"{working} = {total}"
        working = voice.say(
            "working.at_most" if applied.value < applied.unlimited else "working.at_least", of=working
        )
    label = voice.plain(applied.step.label) if applied.step.label else applied.step.id
    return Line(applied, who, label, "" if working == value else working, value, parts)


def _working(applied: Applied, parts: Sequence[Line], voice: Voice) -> str:
    body = applied.step.body
    if isinstance(body, Gives):
        if applied.count is None:
            return show_working(body.amount, applied, voice)
        amount = applied.side.formula(body.amount, applied.local, applied.step.place)
        return f"{voice.show(applied.count)} × {voice.show(amount)}"
    if isinstance(body, Lookup):
        keys = " : ".join(map(voice.show, applied.keys))
        if applied.row is None or applied.row == len(body.table.rows):
            row = voice.say("otherwise")
        else:
            row = " : ".join(map(voice.range, body.table.rows[applied.row].keys))
        return voice.say("working.exact_row" if row == keys else "working.row", keys=keys, row=row)
    numbers = [voice.show(+part.applied.value) for part in parts] if isinstance(body, Sum) else []
    return " + ".join(numbers).replace("+ −", "− ")
