"""A calculation's values and the steps that work them out."""

from dataclasses import replace

from regelwerk import limits
from regelwerk.diagnostics import InputError, did_you_mean, error
from regelwerk.language.numbers import NotationError, is_numeral
from regelwerk.language.texts import is_figure
from regelwerk.load.figures import require_usable_name, unchanging_value
from regelwerk.load.formulas.types import NUMBER, TypedFormula, ValueType, common_shape
from regelwerk.load.inputs import read_label
from regelwerk.load.tables import named_table, read_table
from regelwerk.load.texts import optional_text
from regelwerk.load.vocabulary import CalculationVocabulary, TypedValue
from regelwerk.load.where import warn_of_unused_local_names, with_local_names
from regelwerk.load.yaml.node import Node
from regelwerk.model.calculation import First, Gives, Lookup, Step, Sum, Value
from regelwerk.model.formula import Expr, Number, constant
from regelwerk.model.table import Cell, Table
from regelwerk.model.text import Text

_BODIES = ("gives", "by", "sum", "first")
_GOES_WITH = {"each": "gives", "rows": "by", "table": "by", "column": "table", "otherwise": "rows"}


def read_value(name: str, node: Node, vocabulary: CalculationVocabulary) -> TypedValue:
    require_usable_name(node)
    loops, variables = vocabulary.loops(node.get("for_each"))
    if len(loops) > 1 or any(
        shape.kind != "record" or shape.is_player
        for loop in loops
        if loop.source
        for shape in variables.values()
    ):
        hint = "Write `round`, or name a list input, as in `unit in units`."
        raise node["for_each"].fault(
            "wrong-kind", "A value can be worked out for the entries of one list only.", hint
        )
    vocabulary = with_local_names(node, vocabulary, loops, variables)
    reader = _StepReader(vocabulary, variables, read_label(name, node, vocabulary.scope))
    if node.kind == "scalar":
        typed = reader.formula(node, numeric=False)
        step, shape = Step(name, Gives(typed.expr), reader.value_label, place=node.head), typed.shape
    else:
        step, shape = reader.step(name, node, reader.value_label)
    warn_of_unused_local_names(node, vocabulary)
    formulas = [typed.expr for typed in reader.formulas] + [loop.source for loop in loops if loop.source]
    value = Value(name, step, vocabulary.is_per_player(formulas), loops[0] if loops else None)
    levels = max(part.id.count(".") + 1 for part in step.steps()) * limits.LEVELS_PER_STEP
    return TypedValue(value, shape, max(typed.depth for typed in reader.formulas) + levels)


class _StepReader:
    def __init__(
        self, vocabulary: CalculationVocabulary, variables: dict[str, ValueType], label: Text | None
    ) -> None:
        self.vocabulary, self.variables, self.value_label = vocabulary, variables, label
        self.scope = vocabulary.scope
        self.formulas: list[TypedFormula] = []

    def formula(self, node: Node, numeric: bool = True) -> TypedFormula:
        formula = self.vocabulary.formula(node, self.variables)
        typed = formula.numeric() if numeric else formula.read()
        if (typed.shape.entry or typed.shape).kind in ("record", "list"):
            raise node.fault(
                "wrong-kind", "A value cannot be a whole entry of a list.", "Name one of its fields."
            )
        self.formulas.append(typed)
        return typed

    def optional(self, node: Node, key: str) -> Expr | None:
        return self.formula(node[key]).expr if key in node else None

    def step(
        self, name: str, node: Node, label: Text | None, numeric: bool = False
    ) -> tuple[Step, ValueType]:
        kind = _kind_of(node)
        counts = any(key in node for key in ("each", "at_most", "at_least"))
        body: Gives | Lookup | Sum | First
        shape = NUMBER
        if kind == "gives":
            amount = self.formula(node["gives"], numeric or counts or ("if" in node and "." not in name))
            body, shape = Gives(amount.expr, self.optional(node, "each")), NUMBER if counts else amount.shape
        elif kind == "by":
            body = self.lookup(name, node, label)
        else:
            numeric = numeric or counts or kind == "sum" or "if" in node
            numbered = enumerate(node[kind].items, 1)
            parts = self.scope.each(numbered, lambda part: self.part(f"{name}.{part[0]}", part[1], numeric))
            steps = tuple(step for step, _ in parts)
            body = Sum(steps) if kind == "sum" else First(steps)
            shape = NUMBER if kind == "sum" or counts else _shape_of_cases(node[kind], parts)
        condition, at_least, at_most = (self.optional(node, key) for key in ("if", "at_least", "at_most"))
        note = optional_text(node, "note", self.scope)
        return Step(name, body, label, note, condition, at_least, at_most, place=node.head), shape

    def part(self, name: str, node: Node, numeric: bool) -> tuple[Step, ValueType]:
        if "for_each" in node:
            hint = "Make it a value of its own, and add that up with sum(…)."
            raise node["for_each"].key_fault(
                "key-does-not-fit", "A part of a step cannot have `for_each`.", hint
            )
        for key in (key for key in ("where", "group_by") if key in node):
            hint = "Move it up to the value, where it holds for all the parts."
            raise node[key].key_fault("key-does-not-fit", f"A part of a step cannot have `{key}`.", hint)
        label = optional_text(node, "label", self.scope)
        if label is None and self.value_label:
            raise node.fault(
                "missing-key", "This step has no label.", "Add `label:`, which cards and pages show."
            )
        return self.step(name, node, label, numeric)

    def lookup(self, name: str, node: Node, label: Text | None) -> Lookup:
        if ("rows" in node) == ("table" in node):
            raise node["by"].key_fault(
                "step-shape", "`by` needs either `rows` or `table`.", "Give it one of them."
            )
        table = (
            read_table(name, node, self.scope) if "rows" in node else named_table(node["table"], self.scope)
        )
        keys = tuple(self.formula(key).expr for key in node["by"].items or [node["by"]])
        if len(keys) != table.key_count:
            message = f"The table's rows have {table.key_count} keys, and `by` gives {len(keys)}."
            raise node["by"].fault(
                "step-shape", message, "Write rows like `1-5: 2`; for two keys, `by: [x, y]`."
            )
        column = _column(node, table)
        headings = [*map(self.vocabulary.label, keys), *[self.value_label] * len(table.columns)]
        columns = (
            replace(one, heading=one.heading or heading)
            for one, heading in zip(table.columns, headings, strict=False)
        )

        def numeric(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
            return (*cells[:column], _number_in(cells[column], self), *cells[column + 1 :])

        rows = tuple(replace(row, cells=numeric(row.cells)) for row in table.rows)
        otherwise = table.otherwise and numeric(table.otherwise)
        table = replace(
            table, title=table.title or label, columns=tuple(columns), rows=rows, otherwise=otherwise
        )
        return Lookup(table, keys, column)


def _number_in(cell: Cell, reader: _StepReader) -> Number:
    if not isinstance(cell, Text):
        return cell
    written = cell.source(reader.scope.language)
    place, name = next(iter(cell.places.values())), written.strip("{}")
    if all(is_numeral(one) and one == written for one in cell.by_language.values()):
        return Node("scalar", place, written).number()
    if is_figure(cell) and name.isidentifier() and name not in cell.figures:
        raise InputError  # Reported as an unknown figure.
    if (figure := reader.scope.figures.get(name)) and not figure.dice:
        return unchanging_value(figure, name, place)
    message = f"`{written}` is not a number, but a step reckons with this cell."
    hint = did_you_mean(name, reader.scope.figures.names(), "Write a number, or the name of a figure.")
    raise InputError(error("not-a-number", place, message, hint))


def _kind_of(node: Node) -> str:
    for key, partner in _GOES_WITH.items():
        if key in node and partner not in node:
            raise node[key].key_fault(
                "step-shape", f"`{key}` needs `{partner}` beside it.", f"Add `{partner}:`."
            )
    kinds = [key for key in _BODIES if key in node]
    if len(kinds) != 1:
        hint = "Give it exactly one of `gives`, `by`, `sum` and `first`."
        raise node.key_fault("step-shape", "It is not clear what this step gives.", hint)
    return kinds[0]


def _shape_of_cases(node: Node, cases: tuple[tuple[Step, ValueType], ...]) -> ValueType:
    for (step, _), written in zip(cases[:-1], node.items, strict=False):
        if step.condition is None:
            raise written.fault("step-shape", "The cases after this one can never apply.", "Give it an `if`.")
    unmatched = [NUMBER] if cases[-1][0].condition else []
    try:
        return common_shape(
            *(TypedFormula(constant(0), shape) for shape in [shape for _, shape in cases] + unmatched)
        )
    except NotationError as fault:
        raise node.key_fault(
            fault.code, fault.message, "Let all cases give the same kind, the last without `if`."
        ) from None


def _column(node: Node, table: Table) -> int:
    names = [column.name for column in table.columns[table.key_count :]]
    wanted = node.text_of("column", names[0] if len(names) == 1 else node.key.text if node.key else "")
    if wanted not in names:
        where = node.get("column") or node["by"]
        raise where.fault(
            "unknown-column", "`column` has to name a column of results.", did_you_mean(wanted, names)
        )
    return names.index(wanted)
