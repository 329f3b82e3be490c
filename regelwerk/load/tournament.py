"""A book's tournament.yaml."""

from collections.abc import Collection

from regelwerk.calc.evaluate import calculate
from regelwerk.calc.inputs import read_game
from regelwerk.calc.refusal import Refusal
from regelwerk.diagnostics import InputError
from regelwerk.load.scope import Scope
from regelwerk.load.tables import named_table
from regelwerk.load.texts import optional_text, read_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.book import Book, Rule
from regelwerk.model.calculation import NUMBER_TYPES, Calculation
from regelwerk.model.formula import Datum
from regelwerk.model.sides import TWO_SIDES
from regelwerk.model.table import Table
from regelwerk.model.text import Text
from regelwerk.model.tournament import Ranking, ResultsSheetColumn, TieBreak, Tournament, Variants
from regelwerk.tournament.tie_breaks import TIE_BREAK_KINDS

_STANDINGS_KEYS = ("rank", "player")


def read_tournament(node: Node, book: Book, scope: Scope) -> Tournament | None:
    """None if it is at fault, which is reported."""
    failures = scope.report.failures
    ranking = game_length = games = variants = army_list = None
    announce: tuple[str, ...] = ()
    with scope.reporting():
        ranking = _ranking(node["ranking"], book, scope) if "ranking" in node else None
    with scope.reporting():
        game_length = _game_length(node["game_length"], book, scope) if "game_length" in node else None
    with scope.reporting():
        games = _games_per_days(node["games_per_days"], scope) if "games_per_days" in node else None
    with scope.reporting():
        variants = _variants(node["variants"], book, scope) if "variants" in node else None
    with scope.reporting():
        announce = _rule_ids(node.items_of("announce"), book, scope)
    with scope.reporting():
        army_list = _calculation(node["army_list"], book, scope).id if "army_list" in node else None
    if scope.report.failures > failures:
        scope.report.excused.add("tournament")
        return None
    return Tournament(ranking, game_length, games, variants, announce, army_list, place=node.place)


def _one_of(node: Node, what: str, known: Collection[str], scope: Scope, hint: str = "") -> str:
    if node.text not in known:
        raise scope.unknown(what, node.text, known, node.place, hint)
    return node.text


def _calculation(node: Node, book: Book, scope: Scope) -> Calculation:
    hint = "Name a file in the book's folder `calculations`."
    return book.calculations[_one_of(node, "calculation", book.calculations, scope, hint)]


def _rule_ids(nodes: list[Node], book: Book, scope: Scope) -> tuple[str, ...]:
    known = [part.id for _, part in book.parts() if isinstance(part, Rule)]
    return scope.each(nodes, lambda node: _one_of(node, "rule", known, scope, "Use the id of a rule."))


def _ranking(node: Node, book: Book, scope: Scope) -> Ranking:
    game = _calculation(node["game"], book, scope)
    if game.sides != TWO_SIDES:
        raise node["game"].fault("wrong-kind", f"`{game.id}` scores no game.", "Give it `players: 2`.")
    columns = scope.each(node["columns"].entries.items(), lambda entry: _column(*entry, game, scope))
    for index, column in enumerate(columns):
        if any(_headings(column) & _headings(earlier) for earlier in columns[:index]):
            message = "Another column has the same heading."
            raise node["columns"][column.name].key_fault("repeated-id", message, "Rename one of them.")
    order = scope.each(node["order"].items, lambda entry: _tie_break(entry, game, scope))
    return Ranking(game, columns, order, _bye(node["bye"], game, scope), place=node.head)


def _headings(column: ResultsSheetColumn) -> set[str]:
    return {heading.casefold() for heading in column.heading.by_language.values()}


def _column(name: str, node: Node, game: Calculation, scope: Scope) -> ResultsSheetColumn:
    entry = game.named_inputs.get(name)
    if entry is None:
        raise scope.unknown("input", name, game.named_inputs, node.head)
    if not entry.per_player or entry.per_round or entry.type == "list":
        hint = "Use an input of each player that is neither a list nor per round."
        raise node.key_fault("wrong-kind", f"`{name}` does not fit into one cell for each player.", hint)
    return ResultsSheetColumn(name, read_text(node["heading"], scope), node.answer_of("optional"))


def _tie_break(node: Node, game: Calculation, scope: Scope) -> TieBreak:
    kinds = [kind for kind in TIE_BREAK_KINDS if kind in node]
    if len(kinds) != 1:
        *others, last = (f"`{kind}: VALUE`" for kind in TIE_BREAK_KINDS)
        hint = f"Write {', '.join(others)} or {last}."
        raise node.fault("wrong-shape", "This has to name one value to rank by.", hint)
    kind, named = kinds[0], node[kinds[0]]
    labels: dict[str, Text | None] = {
        entry.name: entry.label
        for entry in game.inputs
        if entry.per_player and not entry.per_round and entry.type in NUMBER_TYPES
    }
    labels |= {value.name: value.step.label for value in game.values if value.per_player and not value.loop}
    name = _one_of(named, "value", labels, scope)
    if name in _STANDINGS_KEYS:
        raise named.fault("bad-name", f"The standings have a `{name}` of their own.", "Rename the value.")
    default_label = labels[name] if TIE_BREAK_KINDS[kind].stands_for_the_value else None
    label = optional_text(node, "label", scope) or default_label
    if label is None:
        raise node.fault("missing-key", "This column of the standings has no heading.", "Add `label:`.")
    return TieBreak(kind, name, label)


def _bye(node: Node, game: Calculation, scope: Scope) -> dict[str, dict[str, Datum]]:
    written = [entry for side in node.entries.values() for entry in side.entries.values() if entry.key]
    scope.each(written, lambda entry: _one_of(entry.key or entry, "input", game.named_inputs, scope))
    given = {side: {name: entry.text for name, entry in node.entries_of(side).items()} for side in TWO_SIDES}
    try:
        calculate(game, given)
    except (Refusal, InputError):
        hint = f"Give inputs that `regelwerk calc {scope.book}/{game.id}` accepts."
        raise node.key_fault("bad-value", "A bye has to count as a game that can happen.", hint) from None
    return {side: dict(read_game(game, given).entries[side]) for side in TWO_SIDES}


def _game_length(node: Node, book: Book, scope: Scope) -> str:
    calculation = _calculation(node, book, scope)
    if calculation.sides or calculation.named_values[calculation.results[0]].loop:
        hint = "Name a calculation for one side whose first result is the minutes."
        raise node.fault("wrong-kind", f"`{calculation.id}` does not give one length for the game.", hint)
    return calculation.id


def _games_per_days(node: Node, scope: Scope) -> Table:
    table = named_table(node, scope)
    cells = [row.cells for row in table.rows] + ([table.otherwise] if table.otherwise else [])
    if table.key_count != 1 or any(len(row) != 2 or any(isinstance(c, Text) for c in row) for row in cells):
        hint = "Give it rows like `1: [3, 4]`: the days, then the fewest and the most games."
        raise node.fault("wrong-kind", f"The table `{table.id}` does not give games by days.", hint)
    return table


def _variants(node: Node, book: Book, scope: Scope) -> Variants:
    rules = _rule_ids(node["rules"].items, book, scope)

    def variant(named: Node) -> str:
        return _one_of(named, "variant", rules, scope, "Add it under `rules`.")

    return Variants(
        read_text(node["title"], scope),
        rules,
        scope.each(node.items_of("need_note"), variant),
        variant(node["changing_settings"]) if "changing_settings" in node else None,
        variant(node["own_game_length"]) if "own_game_length" in node else None,
        place=node.head,
    )
