"""A calculation as players read it: tables made from the very rows that score."""

from dataclasses import dataclass, field, replace

from regelwerk.calc.words.names import fixed
from regelwerk.calc.words.steps import StepWords, step_words
from regelwerk.language.locale import Locale
from regelwerk.model.calculation import Calculation, First, Gives, Lookup, Step, Value
from regelwerk.model.table import Table
from regelwerk.model.text import Text


@dataclass(frozen=True)
class Clause:
    """A line such as "Each objective held: 2 each". An amount that differs by game is not `is_fixed`."""

    step: Step
    gives: str
    is_fixed: bool = True
    condition: str = ""


@dataclass(frozen=True)
class SectionPart:
    """Clauses in a row, one table, or a nested step's own section. A table's `remark` stands below it."""

    clauses: list[Clause] = field(default_factory=list)
    lookup: Step | None = None
    table: Table | None = None
    section: "ScoringSection | None" = None
    remark: str = ""


@dataclass(frozen=True)
class ScoringSection:
    """How one labelled value is reached. `remarks` hold its condition and its limits."""

    step: Step
    label: Text | None
    remarks: str
    pieces: list[SectionPart]
    formula: str = ""


def scoring_sections(calculation: Calculation, locale: Locale) -> list[ScoringSection]:
    """In working order. A value with nothing but a formula that is too involved for words is left out."""
    sections: list[ScoringSection] = []
    for value in (value for value in calculation.values if value.step.label):
        section = _SectionWriter(calculation, value, locale).section(value.step)
        before = sections[-1] if sections else None
        if before and _reads_same_row(before, section):
            remarks = dict.fromkeys(one.pieces[0].remark for one in (before, section))
            table = replace(before.pieces[0], remark=" ".join(remarks).strip())
            sections[-1] = replace(before, label=None, pieces=[table])
        elif section.pieces or section.formula or section.remarks or value.step.note:
            sections.append(section)
    return sections


def _reads_same_row(*sections: ScoringSection) -> bool:
    """Whether they only pick different columns of one table, which is then printed once."""
    first, second = (section.step.body for section in sections)
    if not (isinstance(first, Lookup) and isinstance(second, Lookup)):
        return False
    steps = [section.step for section in sections]
    plain = not any(step.note or step.condition or step.at_least or step.at_most for step in steps)
    one, other = first.table, second.table
    is_one_table = one.place == other.place and one.columns == other.columns
    return plain and first.keys == second.keys and (is_one_table or replace(one, title=other.title) == other)


@dataclass(frozen=True)
class _SectionWriter:
    calculation: Calculation
    value: Value
    locale: Locale

    def section(self, step: Step) -> ScoringSection:
        body, words = step.body, self._words(step)
        remarks = "; ".join(_remarks(words))
        if isinstance(body, Lookup):
            table = SectionPart(lookup=step, table=body.table, remark=_sentence(words.pair))
            return ScoringSection(step, step.label, remarks, [table])
        if isinstance(body, Gives):
            pieces = [SectionPart([Clause(step, words.amount)])] if words.is_fixed else []
            return ScoringSection(step, step.label, remarks, pieces, "" if pieces else words.amount)
        if isinstance(body, First):
            remarks = f"{_sentence(remarks)} {self.locale.say('score.first')}".strip()
        return ScoringSection(step, step.label, remarks, self._pieces(body.parts))

    def _words(self, step: Step) -> StepWords:
        return step_words(self.calculation, self.value, step, self.locale)

    def _pieces(self, parts: tuple[Step, ...]) -> list[SectionPart]:
        pieces: list[SectionPart] = []
        for part in parts:
            words = self._words(part)
            if isinstance(part.body, Gives):
                if not (pieces and pieces[-1].clauses):
                    pieces.append(SectionPart())
                pieces[-1].clauses.append(self._clause(part, words))
            elif isinstance(part.body, Lookup) and not (part.note or words.condition or words.limits):
                remark = f"{_sentence(words.source)} {_sentence(words.pair)}".strip()
                pieces.append(SectionPart(lookup=part, table=part.body.table, remark=remark))
            else:
                pieces.append(SectionPart(section=self.section(part)))
        return pieces

    def _clause(self, step: Step, words: StepWords) -> Clause:
        phrases = [words.amount or self.locale.say("score.varies"), *words.limits]
        is_short = words.is_fixed and all(
            limit is None or fixed(limit) is not None for limit in (step.at_least, step.at_most)
        )
        return Clause(
            step,
            (", " if is_short else "; ").join(phrases),
            is_short,
            "; ".join(filter(None, [words.condition, words.source])),
        )


def _sentence(phrase: str) -> str:
    return phrase and f"{phrase[0].upper()}{phrase[1:]}."


def _remarks(words: StepWords) -> list[str]:
    return [phrase for phrase in (words.condition, words.source, *words.limits) if phrase]
