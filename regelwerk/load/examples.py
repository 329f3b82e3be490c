"""Worked examples: what was entered, and what the editor expects."""

from collections.abc import Iterator, Mapping

from regelwerk.diagnostics import Place
from regelwerk.load.formulas.types import ANSWER, NUMBER, ValueType, list_of
from regelwerk.load.scope import Scope
from regelwerk.load.texts import optional_text
from regelwerk.load.vocabulary import TypedValue
from regelwerk.load.yaml.node import Node
from regelwerk.model.calculation import Example, Expectation
from regelwerk.model.formula import Datum
from regelwerk.model.sides import ALL_SIDES, PLAYERS, Sides, first_sides


def read_example(
    node: Node, scope: Scope, values: Mapping[str, TypedValue], sides: Sides, counts: tuple[int, ...]
) -> Example:
    """`counts` are the calculation's `player_counts`."""
    refused, expect = node.answer_of("refused"), node.entries_of("expect")
    if refused and expect:
        raise node["expect"].key_fault(
            "example-shape", "A refused game has no values.", "Remove one of the two."
        )
    if not (refused or expect):
        hint = "Add `expect:` with the values from the publication, or `refused: yes`."
        raise node.fault(
            "example-expects-nothing", "This example expects nothing, so it tests nothing.", hint
        )
    for side in ALL_SIDES:
        if side in node and side in node.entries_of("given"):
            message = f"`{side}` is here twice; it also stands in line {node[side].head.line}."
            raise node["given"][side].key_fault("repeated-key", message, "Keep one of the two.")
    written = {**node.entries_of("given"), **{side: node[side] for side in ALL_SIDES if side in node}}
    places: dict[str, Place] = {}
    given = {name: as_entered(entry, name, places) for name, entry in written.items()}
    sides = _sides_named(given, sides, counts)
    expected = scope.each(expect.items(), lambda entry: tuple(_expectations(*entry, scope, values, sides)))
    return Example(
        optional_text(node, "title", scope),
        optional_text(node, "note", scope),
        node.answer_of("published"),
        given,
        tuple(one for several in expected for one in several),
        refused,
        places,
        place=node.place,
    )


def _sides_named(given: Mapping[str, Datum], sides: Sides, counts: tuple[int, ...]) -> Sides:
    """Whether that many can play is found when the example is worked out."""
    if not counts:
        return sides
    if (stated := str(given.get(PLAYERS))) in map(str, counts):
        return first_sides(int(stated))
    named = tuple(side for side in ALL_SIDES if isinstance(given.get(side), dict))
    return Sides(named) if named else first_sides(counts[0])


def as_entered(node: Node, path: str, places: dict[str, Place]) -> Datum:
    """As text, like a player's entries. `places` gets each under the path that a refusal would name."""
    places[path] = node.head
    if node.kind == "map":
        return {name: as_entered(entry, f"{path}.{name}", places) for name, entry in node.entries.items()}
    if node.kind == "list":
        return [as_entered(entry, f"{path}[{number}]", places) for number, entry in enumerate(node.items, 1)]
    return node.text


def _expectations(
    name: str, node: Node, scope: Scope, values: Mapping[str, TypedValue], sides: Sides
) -> Iterator[Expectation]:
    if name == "winner":
        if node.text.lower() not in (*sides, "draw"):
            hint = f"Write {', '.join(f'`{side}`' for side in sides)} or `draw`."
            raise node.fault("bad-value", "This does not name the winner.", hint)
        yield Expectation(name, None, node.text.lower(), place=node.place)
        return
    if name in values:
        value = values[name].value
        shape, per_player = (
            list_of(values[name].shape) if value.loop else values[name].shape,
            value.per_player,
        )
    elif name in ("placings", "all_win"):
        shape, per_player = (NUMBER, True) if name == "placings" else (ANSWER, False)
    else:
        raise scope.unknown("value", name, [*values, "winner"], node.head)
    if not per_player:
        yield Expectation(name, None, _datum(node, shape), place=node.place)
    elif len(sides) == 1 and node.kind == "scalar":
        yield Expectation(name, sides.names[0], _datum(node, shape), place=node.place)
    elif node.kind == "map" and name == "placings" and set(node.entries) == set(sides):
        for side, entry in node.entries.items():
            yield Expectation(name, side, _datum(entry, shape), place=entry.place)
    elif len(node.items) == len(sides):
        for side, entry in zip(sides, node.items, strict=True):
            yield Expectation(name, side, _datum(entry, shape), place=entry.place)
    else:
        numbers = [4, 2, 3, 1, 6, 5][: len(sides)]
        hint = f"Write one for each player that the example names ({', '.join(sides)}), like {numbers}."
        hint = f"Write both, like {numbers}." if len(sides) == 2 else hint
        raise node.fault("example-shape", f"Each player has their own `{name}`.", hint)


def _datum(node: Node, shape: ValueType) -> Datum:
    if node.kind != ("list" if shape.entry else "scalar"):
        raise node.fault("example-shape", f"This value is {shape.described}.", f"Write {shape.described}.")
    if shape.entry:
        return [_datum(entry, shape.entry) for entry in node.items]
    return node.text if shape.kind == "word" else node.answer() if shape.kind == "yes/no" else node.number()
