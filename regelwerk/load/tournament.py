"""A book's tournament.yaml."""

from regelwerk.load.ranking import named_calculation, one_of, read_ranking
from regelwerk.load.scope import Scope
from regelwerk.load.tables import named_table
from regelwerk.load.texts import read_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.book import Book, Rule
from regelwerk.model.table import Table
from regelwerk.model.text import Text
from regelwerk.model.tournament import Tournament, Variants


def read_tournament(node: Node, book: Book, scope: Scope) -> Tournament | None:
    """None if it is at fault, which is reported."""
    failures = scope.report.failures
    ranking = game_length = games = variants = army_list = None
    announce: tuple[str, ...] = ()
    with scope.reporting():
        ranking = read_ranking(node["ranking"], book, scope) if "ranking" in node else None
    with scope.reporting():
        game_length = _game_length(node["game_length"], book, scope) if "game_length" in node else None
    with scope.reporting():
        games = _games_per_days(node["games_per_days"], scope) if "games_per_days" in node else None
    with scope.reporting():
        variants = _variants(node["variants"], book, scope) if "variants" in node else None
    with scope.reporting():
        announce = _rule_ids(node.items_of("announce"), book, scope)
    with scope.reporting():
        army_list = named_calculation(node["army_list"], book, scope).id if "army_list" in node else None
    if scope.report.failures > failures:
        scope.report.excused.add("tournament")
        return None
    return Tournament(ranking, game_length, games, variants, announce, army_list, place=node.place)


def _rule_ids(nodes: list[Node], book: Book, scope: Scope) -> tuple[str, ...]:
    known = [part.id for _, part in book.parts() if isinstance(part, Rule)]
    return scope.each(nodes, lambda node: one_of(node, "rule", known, scope, "Use the id of a rule."))


def _game_length(node: Node, book: Book, scope: Scope) -> str:
    calculation = named_calculation(node, book, scope)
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
        return one_of(named, "variant", rules, scope, "Add it under `rules`.")

    return Variants(
        read_text(node["title"], scope),
        rules,
        scope.each(node.items_of("need_note"), variant),
        variant(node["changing_settings"]) if "changing_settings" in node else None,
        variant(node["own_game_length"]) if "own_game_length" in node else None,
        place=node.head,
    )
