"""Table rows, inputs, steps and requirements that differ."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import chain

from regelwerk.changes import lines
from regelwerk.changes.formulas import as_typed, figures_used
from regelwerk.language.locale import Locale
from regelwerk.model.calculation import NUMBER_TYPES, Calculation, First, Gives, Input, Lookup, Step, Sum
from regelwerk.model.formula import Expr
from regelwerk.model.table import Cell, Table
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all


@dataclass(frozen=True)
class _Definition:
    """An input, requirement or step. Two are equal if they mean the same, however they were typed."""

    label: str = field(compare=False)
    text: str = field(compare=False)
    figures: Mapping[str, str] = field(compare=False)
    meaning: object

    def shown_beside(self, other: "_Definition | None") -> str:
        changed = [
            f"{name} = {value}"
            for name, value in self.figures.items()
            if other and other.figures.get(name, value) != value
        ]
        return f"{self.text} ({'; '.join(changed)})" if changed else self.text


def table_changes(old: object, new: object, was: Locale, now: Locale) -> Iterator[str]:
    before, after = _tables(old), _tables(new)
    for name, table in after.items():
        title = now.say("diff.table", title=table.title or table.id.removesuffix(".table"))
        old_rows, new_rows = _rows(before[name], was) if name in before else [], _rows(table, now)
        gone, come = (
            [row for row in old_rows if row not in new_rows],
            [r for r in new_rows if r not in old_rows],
        )
        if gone or come:
            yield f"{title}: {_either(' | '.join(gone), ' | '.join(come))}"
    for name in (name for name in before if name not in after):
        title = now.say(
            "diff.table", title=was.show(before[name].title or before[name].id.removesuffix(".table"))
        )
        yield now.say("diff.text_removed", text=title)


def scoring_changes(old: Calculation, new: Calculation, was: Locale, now: Locale) -> Iterator[str]:
    before, after = _definitions(old, was), _definitions(new, now)
    # What only has another label now is reported as reworded text.
    relabelled = {before[key] for key in before.keys() - after.keys()}
    relabelled &= {after[key] for key in after.keys() - before.keys()}
    for key, definition in {**before, **after}.items():
        earlier, later = before.get(key), after.get(key)
        if earlier == later or (not (earlier and later) and definition in relabelled):
            continue
        gone, come = (
            earlier.shown_beside(later) if earlier else "",
            later.shown_beside(earlier) if later else "",
        )
        if gone != come:
            yield f"{definition.label}: {_either(gone, come)}"


def _either(gone: str, come: str) -> str:
    return " ".join(filter(None, [lines.gone(gone), lines.come(come)]))


def _tables(part: object) -> Mapping[str, Table]:
    """A step's own rows are known by its label, as its id moves when a step is put before it."""
    tables: dict[str, Table] = {}
    for table in find_all(part, Table):
        name = table.title.source("") if table.title and "." in table.id else table.id
        while name in tables and tables[name].place != table.place:
            name += " again"
        tables[name] = table
    return tables


def _rows(table: Table, locale: Locale) -> list[str]:
    rows: list[tuple[str, tuple[Cell, ...]]] = []
    for row in table.rows:
        rows += [("", (subheading,)) for subheading in row.subheadings]
        rows.append((" : ".join(map(locale.range, row.keys)), row.cells))
    rows += [(locale.say("otherwise"), table.otherwise)] if table.otherwise else []
    how = [locale.dice(table.dice)] if table.dice else []
    how += [locale.say("table.thresholds")] if table.has_thresholds else []
    return how + [f"{keys} → {locale.show(cells)}" if keys else locale.show(cells) for keys, cells in rows]


def _definitions(calculation: Calculation, locale: Locale) -> dict[str, _Definition]:
    """Each is known by its label as written, before figures are put in."""
    found: dict[str, _Definition] = {}

    def add(kind: str, label: Text | str, words: str, formulas: Mapping[str, Sequence[Expr]]) -> None:
        """`formulas` are by what stands before them in the text."""
        key = f"{kind} {label if isinstance(label, str) else label.source('')}"
        while key in found:
            key += " again"
        typed = [prefix + ", ".join(map(as_typed, exprs)) for prefix, exprs in formulas.items()]
        found[key] = _Definition(
            locale.say(f"diff.{kind}", label=label),
            ", ".join(filter(None, [words, *typed])),
            figures_used(chain(*formulas.values()), locale),
            (words, *((prefix, *exprs) for prefix, exprs in formulas.items())),
        )

    for entry in find_all(calculation.inputs, Input):
        left_out = {key: getattr(entry, key) for key in ("needed_when", "wanted_when", "inferred")}
        formulas = {f"{key}: ": [expr] for key, expr in left_out.items() if expr}
        add("input", entry.label, _input(entry, locale), formulas)
    for requirement in calculation.requirements:
        add("requirement", requirement.otherwise, "", {"": [requirement.condition]})
    for step in calculation.steps():
        words = "sum" if isinstance(step.body, Sum) else "first" if isinstance(step.body, First) else ""
        add("step", step.label or step.id, words, _formulas_of(step))
    for kind in ("winner", "all_win_when", "ends_when"):
        if formula := getattr(calculation, kind):
            add(kind, "", "", {"": [formula]})
    return found


def _input(entry: Input, locale: Locale) -> str:
    allowed = locale.range(entry.range) if entry.type in NUMBER_TYPES else "/".join(entry.choices)
    details = {"step": entry.step, "default": entry.default, "per_round": entry.per_round}
    details["ends_game"] = entry.ends_game
    details["from"] = entry.picks.catalogue if entry.picks else ""
    extras = [f"{key}: {locale.show(value)}" for key, value in details.items() if value]
    return ", ".join(filter(None, [entry.type, allowed, *extras]))


def _formulas_of(step: Step) -> dict[str, list[Expr]]:
    """By the keys that the editor wrote."""
    body = step.body
    formulas: dict[str, Sequence[Expr | None]] = {"if": [step.condition]}
    if isinstance(body, Gives):
        formulas |= {"each": [body.each], "gives": [body.amount]}
    elif isinstance(body, Lookup):
        formulas |= {"by": body.keys, "first_number_if": [body.first_number_if]}
    formulas |= {"at_least": [step.at_least], "at_most": [step.at_most]}
    return {f"{key}: ": [*filter(None, exprs)] for key, exprs in formulas.items() if any(exprs)}
