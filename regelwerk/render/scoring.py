"""A calculation as players read it: tables made from the very rows that score."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from regelwerk.calc.expressions import FormulaError, fixed_value
from regelwerk.calc.voice import Voice
from regelwerk.model.calculation import Calculation, First, Gives, Lookup, Step
from regelwerk.model.formula import REFERENCES, Expr
from regelwerk.model.table import Table
from regelwerk.model.text import Text


@dataclass(frozen=True)
class Clause:
    """A line such as "Each objective held: 2 each". An amount that differs by game is not `is_fixed`."""

    step: Step
    gives: str
    is_fixed: bool = True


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
    sections: list[Section] = []
    for step in (value.step for value in calculation.values if value.step.label):
        section = _section(step, voice)
        before = sections[-1] if sections else None
        if before and _reads_same_row(before, section):
            sections[-1] = replace(before, label=None)
        elif section.pieces or step.note:
            sections.append(section)
    return sections


def _reads_same_row(*sections: Section) -> bool:
    """Whether they only pick different columns of one table, which is then printed once."""
    first, second = (section.step.body for section in sections)
    if not (isinstance(first, Lookup) and isinstance(second, Lookup)):
        return False
    plain = not any(section.remarks or section.step.note for section in sections)
    return (
        plain and first.keys == second.keys and replace(first.table, title=second.table.title) == second.table
    )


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
            pieces[-1].clauses.append(_clause(part, part.body, voice))
        elif isinstance(part.body, Lookup) and not (part.at_least or part.at_most or part.note):
            pieces.append(Piece(lookup=part, table=part.body.table))
        else:
            pieces.append(Piece(section=_section(part, voice)))
    return pieces


def _clause(step: Step, body: Gives, voice: Voice) -> Clause:
    fixed = _gives(body, voice)
    is_copied = body.amount.op in (*REFERENCES, "local", "field") and not body.each
    gives = fixed or voice.say("score.in_full" if is_copied else "score.varies")
    return Clause(step, ", ".join([gives, *_limits(step, voice)]), bool(fixed))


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
