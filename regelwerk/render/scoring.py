"""A calculation as players read it: tables made from the very rows that score."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from regelwerk.calc.expressions import FormulaError, fixed_value
from regelwerk.calc.voice import Voice
from regelwerk.model.calculation import Calculation, First, Gives, Lookup, Step
from regelwerk.model.formula import REFERENCES, Expr
from regelwerk.model.table import Table
from regelwerk.model.text import Text


@dataclass(frozen=True)
class Clause:
    """A line such as "Each objective held: 2 each". `gives` is empty where only words can say it."""

    step: Step
    gives: str


@dataclass(frozen=True)
class Piece:
    """Clauses in a row, one table, or a nested step's own section."""

    clauses: list[Clause] = field(default_factory=list)
    lookup: Step | None = None
    table: Table | None = None
    section: "Section | None" = None


@dataclass(frozen=True)
class Section:
    """How one labelled value is reached. `remarks` are its limits, and whether only one case applies."""

    step: Step
    label: Text | None
    remarks: list[str]
    pieces: list[Piece]


def scoring_sections(calculation: Calculation, voice: Voice) -> list[Section]:
    """In working order. A value with neither table, number nor note has nothing to print."""
    sections = (_section(value.step, voice) for value in calculation.values if value.step.label)
    return [section for section in sections if section.pieces or section.step.note]


def _section(step: Step, voice: Voice) -> Section:
    body = step.body
    remarks = [voice.say("score.first")] if isinstance(body, First) else []
    if isinstance(body, Lookup):
        pieces = [Piece(lookup=step, table=body.table)]
    elif isinstance(body, Gives):
        gives = _gives(body, voice)
        pieces = [Piece([Clause(step, gives)])] if gives else []
    else:
        pieces = _pieces(body.parts, voice)
    return Section(step, step.label, [*remarks, *_limits(step, voice)], pieces)


def _pieces(parts: tuple[Step, ...], voice: Voice) -> list[Piece]:
    pieces: list[Piece] = []
    for part in parts:
        if isinstance(part.body, Gives):
            if not (pieces and pieces[-1].clauses):
                pieces.append(Piece())
            gives = ", ".join(filter(None, [_gives(part.body, voice), *_limits(part, voice)]))
            pieces[-1].clauses.append(Clause(part, gives))
        elif isinstance(part.body, Lookup) and not (part.at_least or part.at_most or part.note):
            pieces.append(Piece(lookup=part, table=part.body.table))
        else:
            pieces.append(Piece(section=_section(part, voice)))
    return pieces


def _gives(body: Gives, voice: Voice) -> str:
    amount = _fixed(body.amount, voice)
    return voice.say("score.each", amount=amount) if amount and body.each else amount


def _limits(step: Step, voice: Voice) -> Iterator[str]:
    for key, limit in (("score.at_least", step.at_least), ("score.at_most", step.at_most)):
        if limit and (amount := _fixed(limit, voice)):
            yield voice.say(key, amount=amount)


def _fixed(expr: Expr, voice: Voice) -> str:
    """The formula's value, if it is the same in every game."""
    if any(part.op in REFERENCES or part.op in ("local", "each") for part in expr.parts()):
        return ""
    try:
        return voice.show(fixed_value(expr))
    except FormulaError:
        return ""
