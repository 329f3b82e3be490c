"""Table rows, inputs, steps and requirements that differ."""

from collections.abc import Iterator, Mapping

from regelwerk.language.locale import Locale
from regelwerk.model.calculation import NUMBER_TYPES, Calculation, Gives, Input, Lookup, Step, Sum
from regelwerk.model.formula import REFERENCES, Expr
from regelwerk.model.table import Table
from regelwerk.model.text import Text
from regelwerk.model.walk import find_all

_LOOSEST_FIRST = ("if", "or", "and", "== != < <= > >= in", "+ -", "* /")
_BINDING = {op: level for level, ops in enumerate(_LOOSEST_FIRST, 1) for op in ops.split()}


def table_changes(old: object, new: object, was: Locale, now: Locale) -> Iterator[str]:
    before, after = _tables(old), _tables(new)
    for name, table in after.items():
        title = now.say("diff.table", title=table.title or table.id)
        old_rows, new_rows = _rows(before[name], was) if name in before else [], _rows(table, now)
        gone, come = (
            [row for row in old_rows if row not in new_rows],
            [r for r in new_rows if r not in old_rows],
        )
        if gone or come:
            yield f"{title}: {_either(' | '.join(gone), ' | '.join(come))}"
    for name in (name for name in before if name not in after):
        title = now.say("diff.table", title=was.show(before[name].title or before[name].id))
        yield now.say("diff.text_removed", text=title)


def scoring_changes(old: Calculation, new: Calculation, was: Locale, now: Locale) -> Iterator[str]:
    before, after = _definitions(old, was), _definitions(new, now)
    # What only has another label now is told as reworded text.
    relabelled = {before[key][1] for key in before.keys() - after.keys()}
    relabelled &= {after[key][1] for key in after.keys() - before.keys()}
    for key, (label, _) in {**before, **after}.items():
        gone, come = (edition[key][1] if key in edition else "" for edition in (before, after))
        if gone != come and gone + come not in relabelled:
            yield f"{label}: {_either(gone, come)}"


def _either(gone: str, come: str) -> str:
    return " ".join(filter(None, [gone and f"[-{gone}-]", come and f"{{+{come}+}}"]))


def _tables(part: object) -> Mapping[str, Table]:
    """A step's own rows are known by its label, as its id moves when a step is put before it."""
    return {
        table.title.source("") if table.title and "." in table.id else table.id: table
        for table in find_all(part, Table)
    }


def _rows(table: Table, locale: Locale) -> list[str]:
    rows = [(" : ".join(map(locale.range, row.keys)), row.cells) for row in table.rows]
    rows += [(locale.say("otherwise"), table.otherwise)] if table.otherwise else []
    dice = [locale.dice(table.dice)] if table.dice else []
    return dice + [f"{keys} → {locale.show(cells)}" if keys else locale.show(cells) for keys, cells in rows]


def _definitions(calculation: Calculation, locale: Locale) -> dict[str, tuple[str, str]]:
    """Each as its label and what it says, known by the label as written, before figures are put in."""
    found: dict[str, tuple[str, str]] = {}

    def add(kind: str, label: Text | str, definition: str) -> None:
        key = f"{kind} {label if isinstance(label, str) else label.source('')}"
        while key in found:
            key += " again"
        found[key] = locale.say(f"diff.{kind}", label=label), definition

    for entry in find_all(calculation.inputs, Input):
        add("input", entry.label, _input(entry, locale))
    for requirement in calculation.requirements:
        add("requirement", requirement.otherwise, _formula(requirement.condition, locale))
    for step in calculation.steps():
        add("step", step.label or step.id, _step(step, locale))
    for kind, formula in (("winner", calculation.winner), ("ends_when", calculation.ends_when)):
        if formula:
            add(kind, "", _formula(formula, locale))
    return found


def _input(entry: Input, locale: Locale) -> str:
    allowed = locale.range(entry.range) if entry.type in NUMBER_TYPES else "/".join(entry.choices)
    details = {"step": entry.step, "default": entry.default, "per_round": entry.per_round}
    extras = [f"{key}: {locale.show(value)}" for key, value in details.items() if value]
    return ", ".join(filter(None, [entry.type, allowed, *extras]))


def _step(step: Step, locale: Locale) -> str:
    """In the keys that the editor wrote."""
    body = step.body
    formulas: dict[str, Expr | None] = {"if": step.condition}
    if isinstance(body, Gives):
        formulas |= {"each": body.each, "gives": body.amount}
    elif isinstance(body, Lookup):
        formulas["by"] = body.keys[0] if len(body.keys) == 1 else Expr("list", body.keys)
    formulas |= {"at_least": step.at_least, "at_most": step.at_most}
    kind = [] if isinstance(body, Gives | Lookup) else ["sum" if isinstance(body, Sum) else "first"]
    return ", ".join(kind + [f"{key}: {_formula(expr, locale)}" for key, expr in formulas.items() if expr])


def _formula(expr: Expr, locale: Locale, around: int = 0) -> str:
    """`around` is how tightly the operator around it binds."""
    if expr.op == "constant":
        return locale.show(expr.value)
    if expr.op in REFERENCES or expr.op in ("local", "setting"):
        return f"{expr.op}.{expr.value}" if expr.op in ("a", "b", "opponent") else str(expr.value)
    binding = _BINDING.get(expr.op, 0)
    inner = [
        _formula(argument, locale, binding + bool(binding and index))
        for index, argument in enumerate(expr.args)
    ]
    if binding:
        joined = (
            f"{inner[1]} if {inner[0]} else {inner[2]}" if expr.op == "if" else f" {expr.op} ".join(inner)
        )
        return f"({joined})" if binding < around else joined
    if expr.op == "field":
        return f"{inner[0]}.{expr.value}"
    if expr.op == "list":
        return f"[{', '.join(inner)}]" if around else ", ".join(inner)
    return f"{'-' if expr.op == 'negate' else expr.op}({', '.join(inner)})"
