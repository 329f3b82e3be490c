"""A calculation as players read it: tables made from the very rows that score."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from regelwerk.formulas.evaluate import fixed_value
from regelwerk.formulas.operations import FormulaError
from regelwerk.language.locale import Locale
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
class SectionPart:
    """Clauses in a row, one table, or a nested step's own section."""

    clauses: list[Clause] = field(default_factory=list)
    lookup: Step | None = None
    table: Table | None = None
    section: "ScoringSection | None" = None


@dataclass(frozen=True)
class ScoringSection:
    """How one labelled value is reached. `remarks` are its limits, and whether only one case applies."""

    step: Step
    label: Text | None
    remarks: list[str]
    pieces: list[SectionPart]


def scoring_sections(calculation: Calculation, locale: Locale) -> list[ScoringSection]:
    """In working order. A value with neither table, number nor note has nothing to print."""
    sections: list[ScoringSection] = []
    for step in (value.step for value in calculation.values if value.step.label):
        section = _section(step, locale)
        before = sections[-1] if sections else None
        if before and _reads_same_row(before, section):
            sections[-1] = replace(before, label=None)
        elif section.pieces or step.note:
            sections.append(section)
    return sections


def _reads_same_row(*sections: ScoringSection) -> bool:
    """Whether they only pick different columns of one table, which is then printed once."""
    first, second = (section.step.body for section in sections)
    if not (isinstance(first, Lookup) and isinstance(second, Lookup)):
        return False
    plain = not any(section.remarks or section.step.note for section in sections)
    return (
        plain and first.keys == second.keys and replace(first.table, title=second.table.title) == second.table
    )


def _section(step: Step, locale: Locale) -> ScoringSection:
    body = step.body
    remarks = [locale.say("score.first")] if isinstance(body, First) else []
    if isinstance(body, Lookup):
        pieces = [SectionPart(lookup=step, table=body.table)]
    elif isinstance(body, Gives):
        gives = _gives(body, locale)
        pieces = [SectionPart([Clause(step, gives)])] if gives else []
    else:
        pieces = _pieces(body.parts, locale)
    return ScoringSection(step, step.label, [*remarks, *_limits(step, locale)], pieces)


def _pieces(parts: tuple[Step, ...], locale: Locale) -> list[SectionPart]:
    pieces: list[SectionPart] = []
    for part in parts:
        if isinstance(part.body, Gives):
            if not (pieces and pieces[-1].clauses):
                pieces.append(SectionPart())
            pieces[-1].clauses.append(_clause(part, part.body, locale))
        elif isinstance(part.body, Lookup) and not (part.at_least or part.at_most or part.note):
            pieces.append(SectionPart(lookup=part, table=part.body.table))
        else:
            pieces.append(SectionPart(section=_section(part, locale)))
    return pieces


def _clause(step: Step, body: Gives, locale: Locale) -> Clause:
    fixed = _gives(body, locale)
    is_copied = body.amount.op in (*REFERENCES, "local", "field") and not body.each
    gives = fixed or locale.say("score.in_full" if is_copied else "score.varies")
    return Clause(step, ", ".join([gives, *_limits(step, locale)]), bool(fixed))


def _gives(body: Gives, locale: Locale) -> str:
    amount = _fixed(body.amount, locale)
    return locale.say("score.each", amount=amount) if amount and body.each else amount


def _limits(step: Step, locale: Locale) -> Iterator[str]:
    for key, limit in (("score.at_least", step.at_least), ("score.at_most", step.at_most)):
        if limit and (amount := _fixed(limit, locale)):
            yield locale.say(key, amount=amount)


def _fixed(expr: Expr, locale: Locale) -> str:
    """The formula's value, if it is the same in every game."""
    if any(part.op in REFERENCES or part.op in ("local", "each") for part in expr.parts()):
        return ""
    try:
        return locale.show(fixed_value(expr))
    except FormulaError:
        return ""
