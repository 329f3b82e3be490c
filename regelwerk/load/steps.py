"""A calculation's values and the steps that work them out."""

from collections.abc import Sequence
from dataclasses import replace

from regelwerk import limits
from regelwerk.diagnostics import did_you_mean
from regelwerk.language.numbers import NotationError
from regelwerk.load.choice_rows import ANSWERS, keyed_by_first_cells
from regelwerk.load.figures import require_usable_name
from regelwerk.load.formulas.types import ANSWER, NUMBER, TypedFormula, ValueType, common_shape
from regelwerk.load.inputs import read_label
from regelwerk.load.row_results import holds_words, with_numbers, with_pairs
from regelwerk.load.tables import named_table, read_table
from regelwerk.load.texts import optional_text
from regelwerk.load.vocabulary import CalculationVocabulary, TypedValue
from regelwerk.load.where import warn_of_unused_local_names, with_local_names
from regelwerk.load.yaml.node import Node
from regelwerk.model.calculation import First, Gives, Lookup, Step, Sum, Value
from regelwerk.model.formula import Expr, constant
from regelwerk.model.table import Options, Table
from regelwerk.model.text import Text

_BODIES = ("gives", "by", "sum", "first")
_GOES_WITH = {
    "each": "gives",
    "rows": "by",
    "table": "by",
    "column": "table",
    "otherwise": "rows",
    "thresholds": "rows",
    "first_number_if": "by",
}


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
            body = self.lookup(name, node, label, numeric or counts or ("if" in node and "." not in name))
            if words := body.words:
                shape = ValueType("word", choices=tuple(words), labels=words)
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

    def lookup(self, name: str, node: Node, label: Text | None, numeric: bool) -> Lookup:
        if ("rows" in node) == ("table" in node):
            raise node["by"].key_fault(
                "step-shape", "`by` needs either `rows` or `table`.", "Give it one of them."
            )
        keys, options = zip(*map(self.key, node["by"].items or [node["by"]]), strict=True)
        table = self.table(name, node, options)
        column = _column(node, table)
        if "first_number_if" in node:
            table = with_pairs(table, column)
        elif numeric or not holds_words(table, column, self.scope):
            table = with_numbers(table, column, self.scope)
        headings = [*map(self.vocabulary.label, keys), *[self.value_label] * len(table.columns)]
        columns = (
            replace(one, heading=one.heading or heading)
            for one, heading in zip(table.columns, headings, strict=False)
        )
        table = replace(table, title=table.title or label, columns=tuple(columns))
        return Lookup(table, keys, column, self.optional(node, "first_number_if"))

    def key(self, node: Node) -> tuple[Expr, Options]:
        typed = self.formula(node, numeric=False)
        if typed.shape.labels:
            return typed.expr, dict(typed.shape.labels.items())
        return self.formula(node).expr, ANSWERS if typed.shape == ANSWER else {}

    def table(self, name: str, node: Node, options: Sequence[Options]) -> Table:
        scope = self.scope
        table = (
            read_table(name, node, scope, options) if "rows" in node else named_table(node["table"], scope)
        )
        if not table.key_count and any(options):
            table = keyed_by_first_cells(table, options, scope)
        if len(options) != table.key_count:
            message = f"The table's rows have {table.key_count} keys, and `by` gives {len(options)}."
            raise node["by"].fault(
                "step-shape", message, "Write rows like `1-5: 2`; for two keys, `by: [x, y]`."
            )
        columns = list(table.columns)
        for index, known in enumerate(options):
            if any(row.keys[index].label is not None for row in table.rows):
                columns[index] = replace(columns[index], options=known)
            elif known and known != ANSWERS:
                hint = "Write its rows as lists, such as `- [wounded, 1]`."
                raise node["by"].fault("wrong-kind", "This is a choice, but the rows are for numbers.", hint)
        return replace(table, columns=tuple(columns))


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
