"""A calculation, put together from its own keys and the shared steps that it uses."""

from dataclasses import replace
from functools import partial

from regelwerk.diagnostics import InputError, warning
from regelwerk.language.text_parser import parse_text
from regelwerk.language.text_tree import placeholder_names
from regelwerk.load.blocks import read_blocks
from regelwerk.load.catalogues.picks import with_picks
from regelwerk.load.examples import read_example
from regelwerk.load.inputs import read_calculation_input
from regelwerk.load.left_out import with_rules_for_leaving_out
from regelwerk.load.players import (
    read_all_win_when,
    read_player_counts,
    read_winner,
    require_no_input_named_like_a_side,
)
from regelwerk.load.scope import Scope
from regelwerk.load.steps import read_value
from regelwerk.load.texts import read_text, versions
from regelwerk.load.vocabulary import CalculationVocabulary, TypedValue
from regelwerk.load.where import warn_of_unused_local_names, with_local_names
from regelwerk.load.yaml.node import Node
from regelwerk.model.calculation import Calculation, Requirement, Value
from regelwerk.model.formula import Expr, WrittenFormula
from regelwerk.model.sides import NO_SIDES, TWO_SIDES, Sides, first_sides
from regelwerk.model.text import Text

# What an example can expect besides values, with the key that it needs and what stands there.
_VERDICTS = {
    "winner": ("winner", "the value that decides"),
    "placings": ("winner", "the value that decides"),
    "all_win": ("all_win_when", "the condition for winning together"),
}


def read_calculation(
    node: Node, examples: list[Node], title: Text, usual_sides: Sides, scope: Scope
) -> Calculation:
    """Its id is the scope's owner. It has the `usual_sides` unless it says `players`."""
    sides, counts = _sides_and_counts(node, usual_sides)
    shared = dict(scope.each(node.items_of("use"), lambda name: (name.text, _shared(name, scope))))
    parts = [node, *shared.values()]
    text = read_blocks(node, "text", scope)
    for name, part in shared.items():
        text += read_blocks(part, "text", replace(scope, owner=name))

    vocabulary = CalculationVocabulary(scope, sides, min(counts, default=len(sides)))
    in_working_order: list[Value] = []

    def value(name: str, written: Node) -> TypedValue:
        _require_unambiguous(name, written, vocabulary)
        typed = read_value(name, written, vocabulary)
        in_working_order.append(typed.value)
        return typed

    for part in parts:
        vocabulary.inputs.define(
            part.entries_of("inputs"), partial(read_calculation_input, scope=scope, sides=sides)
        )
        vocabulary.values.define(part.entries_of("values"), value)
    inputs, values = vocabulary.inputs.read_all(), vocabulary.values.read_all()
    written = [entry for part in parts for entry in part.items_of("require")]
    requirements = scope.each(written, lambda entry: _requirement(entry, vocabulary))
    if len(inputs) < len(vocabulary.inputs.nodes) or len(values) < len(vocabulary.values.nodes):
        raise InputError
    if not values:
        raise node.key_fault("missing-key", "This works nothing out.", "Add `values:`.")

    require_no_input_named_like_a_side(inputs.values(), sides, vocabulary)

    last = {key: part[key] for part in reversed(parts) for key in part.entries}
    for name, written_name in (vocabulary.inputs.nodes | vocabulary.values.nodes).items():
        _warn_of_hidden_figure(name, written_name, scope)
    for expect in (example.entries_of("expect") for example in examples):
        for name, (key, content) in _VERDICTS.items():
            if name in expect and name not in values and key not in last:
                hint = f"Add `{key}:` with {content}, beside `values`."
                raise expect[name].key_fault("missing-key", "Nothing says who wins.", hint)
    return Calculation(
        scope.owner,
        title,
        text,
        sides,
        scope.each(
            with_picks([*inputs.values()], vocabulary.inputs.nodes, scope),
            lambda entry: with_rules_for_leaving_out(entry, vocabulary),
        ),
        requirements,
        tuple(in_working_order),
        _results(last.get("results"), last.get("winner"), list(values), scope),
        read_winner(last.get("winner"), vocabulary),
        vocabulary.ending(last["ends_when"]) if "ends_when" in last else None,
        scope.each(examples, lambda example: read_example(example, scope, values, sides, counts)),
        counts,
        read_all_win_when(last.get("all_win_when"), "winner" in last, vocabulary),
        any(part.answer_of("asymmetric") for part in parts),
        place=node.head,
    )


def _sides_and_counts(node: Node, usual_sides: Sides) -> tuple[Sides, tuple[int, ...]]:
    counts = read_player_counts(node.get("players"))
    if not counts or (counts == (1,) and usual_sides == NO_SIDES):
        return usual_sides, ()
    return (TWO_SIDES, ()) if counts == (2,) else (first_sides(counts[-1]), counts)


def _shared(name: Node, scope: Scope) -> Node:
    if name.text not in scope.shared_steps:
        hint = "Define it under `shared_steps` in book.yaml."
        raise scope.unknown("shared step", name.text, scope.shared_steps, name.place, hint)
    scope.used_shared_steps.add(name.text)
    return scope.shared_steps[name.text]


def _require_unambiguous(name: str, node: Node, vocabulary: CalculationVocabulary) -> None:
    if other := vocabulary.inputs.node(name):
        message = f"`{name}` is already an input, at {other.head}."
        vocabulary.scope.report.add(node.key_fault("repeated-id", message, "Rename one of them."))


def _warn_of_hidden_figure(name: str, node: Node, scope: Scope) -> None:
    if figure := scope.figures.nodes.get(name):
        message = (
            f"`{name}` is also a figure, in line {figure.head.line}. Texts show that, but formulas use this."
        )
        scope.report.diagnostics.append(warning("hidden-figure", node.head, message, "Rename one of them."))


def _requirement(node: Node, vocabulary: CalculationVocabulary) -> Requirement:
    scope = vocabulary.scope
    loops, variables = vocabulary.loops(node.get("for_each"))
    vocabulary = with_local_names(node, vocabulary, loops, variables)
    condition = vocabulary.formula(node["that"], variables).numeric().expr
    if "if" in node:
        condition = _only_if(vocabulary.formula(node["if"], variables).numeric().expr, condition)
    details: dict[str, Expr] = {}
    for version in versions(node["otherwise"], scope).values():
        for name in placeholder_names(parse_text(version.text)):
            written = Node("scalar", version.place.narrowed_to(name), name)
            figure = scope.figures.get(name)
            if name in details or (figure and figure.dice):
                continue
            typed = vocabulary.formula(written, variables).read()
            if (typed.shape.entry or typed.shape).kind == "record":
                raise written.fault(
                    "wrong-kind", f"`{name}` cannot be shown as a whole.", "Name one of its fields."
                )
            if figure is None or typed.expr != figure.expr:
                details[name] = typed.expr
    warn_of_unused_local_names(node, vocabulary)
    formulas = [condition, *details.values(), *(loop.source for loop in loops if loop.source)]
    return Requirement(
        condition,
        read_text(node["otherwise"], scope, filled_later=details),
        vocabulary.is_per_player(formulas),
        details,
        loops,
        node.text_of("rule") or None,
        place=node.place,
    )


def _only_if(applies: Expr, condition: Expr) -> Expr:
    assert applies.written and condition.written
    written = WrittenFormula(
        f"if: {applies.written.text}, that: {condition.written.text}",
        {**applies.written.figures, **condition.written.figures},
    )
    return Expr("or", (Expr("not", (applies,)), condition), written=written)


def _results(node: Node | None, winner: Node | None, values: list[str], scope: Scope) -> tuple[str, ...]:
    for name in node.items if node else ():
        if name.text not in values:
            raise scope.unknown("value", name.text, values, name.place)
    if node:
        return tuple(name.text for name in node.items)
    return (winner.text if winner and winner.text in values else values[-1],)
