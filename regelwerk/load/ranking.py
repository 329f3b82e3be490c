"""The key `ranking` of a book's tournament.yaml."""

from collections.abc import Collection

from regelwerk.calc.evaluate import calculate
from regelwerk.calc.inputs import read_game
from regelwerk.calc.refusal import Refusal
from regelwerk.diagnostics import InputError
from regelwerk.language.numbers import is_numeral
from regelwerk.load.scope import Scope
from regelwerk.load.texts import optional_text, read_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.book import Book
from regelwerk.model.calculation import NUMBER_TYPES, Calculation
from regelwerk.model.formula import Datum, Number
from regelwerk.model.results import STATUSES, GameResult, Status
from regelwerk.model.sides import TWO_SIDES
from regelwerk.model.text import Text
from regelwerk.model.tournament import ExtraPoints, Ranking, ResultsSheetColumn, TieBreak
from regelwerk.tournament.tie_breaks import TIE_BREAK_KINDS

_STANDINGS_KEYS = ("rank", "player")


def read_ranking(node: Node, book: Book, scope: Scope) -> Ranking:
    game = named_calculation(node["game"], book, scope)
    if game.sides != TWO_SIDES:
        raise node["game"].fault("wrong-kind", f"`{game.id}` scores no game.", "Give it `players: 2`.")
    columns = scope.each(node["columns"].entries.items(), lambda entry: _column(*entry, game, book, scope))
    labels = _value_labels(game)
    extras = scope.each(node.entries_of("extra_points").items(), lambda entry: _extra(*entry, labels, scope))
    _require_distinct_headings([*columns, *extras], node)
    labels |= {extra.name: extra.heading for extra in extras}
    order = scope.each(node["order"].items, lambda entry: _tie_break(entry, labels, scope))
    _require_counted(extras, order, node)
    bye = _fixed_game(node["bye"], "A bye", game, scope)
    return Ranking(game, columns, order, bye, _forfeits(node, game, scope), extras, place=node.head)


def one_of(node: Node, what: str, known: Collection[str], scope: Scope, hint: str = "") -> str:
    if node.text not in known:
        raise scope.unknown(what, node.text, known, node.place, hint)
    return node.text


def named_calculation(node: Node, book: Book, scope: Scope) -> Calculation:
    hint = "Name a file in the book's folder `calculations`."
    return book.calculations[one_of(node, "calculation", book.calculations, scope, hint)]


def _require_distinct_headings(columns: list[ResultsSheetColumn | ExtraPoints], ranking: Node) -> None:
    nodes = ranking["columns"].entries | ranking.entries_of("extra_points")
    taken: set[str] = set()
    for column in columns:
        headings = {heading.casefold() for heading in column.heading.by_language.values()}
        if headings & taken:
            message = "Another column has the same heading."
            raise nodes[column.name].key_fault("repeated-id", message, "Rename one of them.")
        taken |= headings


def _column(name: str, node: Node, game: Calculation, book: Book, scope: Scope) -> ResultsSheetColumn:
    entry = game.named_inputs.get(name)
    if entry is None:
        raise scope.unknown("input", name, game.named_inputs, node.head)
    if not entry.per_player or entry.per_round or entry.type == "list":
        hint = "Use an input of each player that is neither a list nor per round."
        raise node.key_fault("wrong-kind", f"`{name}` does not fit into one cell for each player.", hint)
    unusual: Number | str | None = None
    if limit := node.get("unusual_above"):
        if entry.type not in NUMBER_TYPES:
            raise limit.key_fault("wrong-kind", f"`{name}` is not a number.", "Remove `unusual_above`.")
        settings = [setting.name for setting in book.settings if setting.type in NUMBER_TYPES]
        hint = "Write a number, or the name of a setting that is a number."
        unusual = (
            limit.number() if is_numeral(limit.text) else one_of(limit, "setting", settings, scope, hint)
        )
    return ResultsSheetColumn(name, read_text(node["heading"], scope), node.answer_of("optional"), unusual)


def _value_labels(game: Calculation) -> dict[str, Text | None]:
    """Of all that players can be ranked by."""
    labels: dict[str, Text | None] = {
        entry.name: entry.label
        for entry in game.inputs
        if entry.per_player and not entry.per_round and entry.type in NUMBER_TYPES
    }
    return labels | {one.name: one.step.label for one in game.values if one.per_player and not one.loop}


def _extra(name: str, node: Node, values: Collection[str], scope: Scope) -> ExtraPoints:
    if name in values:
        message = f"The game has a value `{name}` already."
        raise node.key_fault("repeated-id", message, "Give these points another name.")
    return ExtraPoints(
        name,
        read_text(node["heading"], scope),
        node["at_most"].number() if "at_most" in node else None,
        one_of(node["adds_to"], "value", values, scope) if "adds_to" in node else None,
    )


def _require_counted(extras: tuple[ExtraPoints, ...], order: tuple[TieBreak, ...], ranking: Node) -> None:
    totals = {one.value_name for one in order if one.kind == "total"}
    for extra in extras:
        if extra.adds_to and extra.adds_to not in totals:
            message = f"The standings have no total of `{extra.adds_to}`, so these points would not count."
            hint = f"Add `- total: {extra.adds_to}` under `order`, or name another value."
            raise ranking["extra_points"][extra.name]["adds_to"].fault("bad-value", message, hint)


def _tie_break(node: Node, labels: dict[str, Text | None], scope: Scope) -> TieBreak:
    kinds = [kind for kind in TIE_BREAK_KINDS if kind in node]
    if len(kinds) != 1:
        hint = f"Write `total: VALUE`, or another one of these keys: {', '.join(TIE_BREAK_KINDS)}."
        raise node.fault("wrong-shape", "This has to name one value to rank by.", hint)
    kind, named = kinds[0], node[kinds[0]]
    name = one_of(named, "value", labels, scope)
    if name in _STANDINGS_KEYS:
        raise named.fault("bad-name", f"The standings have a `{name}` of their own.", "Rename the value.")
    if (kind == "ratio") != ("divided_by" in node):
        hint = "Write `ratio: VALUE` together with `divided_by: VALUE`."
        raise node.fault("wrong-shape", "A ratio needs two values, and the other kinds need one.", hint)
    divisor = one_of(node["divided_by"], "value", labels, scope) if kind == "ratio" else None
    default_label = labels[name] if TIE_BREAK_KINDS[kind].stands_for_the_value else None
    label = optional_text(node, "label", scope) or default_label
    if label is None:
        raise node.fault("missing-key", "This column of the standings has no heading.", "Add `label:`.")
    return TieBreak(kind, name, label, node.answer_of("lowest_first"), divisor)


def _forfeits(ranking: Node, game: Calculation, scope: Scope) -> dict[Status, GameResult]:
    """Only the inputs that are named, as the others stay as they were entered."""
    forfeits: dict[Status, GameResult] = {}
    for status in STATUSES:
        node = ranking.get(status)
        if node is None or (status == "no_show" and node.text == "bye"):
            continue
        if node.kind != "map":
            hint = "Write `bye`, or give the inputs of a game under `a` and `b`."
            raise node.fault("bad-value", f"`{node.text}` is not possible here.", hint)
        whole = _fixed_game(node, "This", game, scope)
        forfeits[status] = {
            side: {name: whole[side][name] for name in node.entries_of(side)} for side in whole
        }
    return forfeits


def _fixed_game(node: Node, what: str, game: Calculation, scope: Scope) -> dict[str, dict[str, Datum]]:
    written = [entry for side in node.entries.values() for entry in side.entries.values() if entry.key]
    scope.each(written, lambda entry: one_of(entry.key or entry, "input", game.named_inputs, scope))
    given = {side: {name: entry.text for name, entry in node.entries_of(side).items()} for side in TWO_SIDES}
    try:
        calculate(game, given)
    except (Refusal, InputError):
        hint = f"Give inputs that `regelwerk calc {scope.book}/{game.id}` accepts."
        raise node.key_fault("bad-value", f"{what} has to count as a game that can happen.", hint) from None
    return {side: dict(read_game(game, given).entries[side]) for side in TWO_SIDES}
