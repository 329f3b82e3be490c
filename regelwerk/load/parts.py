"""The files of a book: chapters, scenarios, calculations, decks and the glossary."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from regelwerk.language.numbers import parse_answer
from regelwerk.load.blocks import read_blocks
from regelwerk.load.calculations import read_calculation
from regelwerk.load.figures import define_figures
from regelwerk.load.maps import optional_map
from regelwerk.load.players import read_player_counts
from regelwerk.load.rules import read_rule, read_rules
from regelwerk.load.scope import Scope
from regelwerk.load.tables import define_tables, report_unused_tables
from regelwerk.load.texts import optional_text, read_text
from regelwerk.load.yaml.node import Node
from regelwerk.model.book import AutomaticLinks, Card, CardKind, Deck, Rule, Scenario, Term
from regelwerk.model.calculation import Calculation
from regelwerk.model.numbering import Numbering
from regelwerk.model.players_words import PlayersNames, PlayersWords
from regelwerk.model.sides import NO_SIDES, TWO_SIDES


def read_chapter(name: str, node: Node, scope: Scope, numbering: Numbering) -> Rule:
    return read_rule(name, node.text_of("number"), numbering, node, scope)


def read_scenario(name: str, node: Node, book: Scope, numbering: Numbering, rule_prefix: str) -> Scenario:
    with _own_scope(name, node, book) as scope:
        title, scoring = read_text(node["title"], scope), _scoring_of_scenario(node)
        players = node.get("players") or node.entries_of("scoring").get("players")
        return Scenario(
            id=name,
            number=node.text_of("number"),
            title=title,
            summary=read_text(node["summary"], scope),
            story=optional_text(node, "story", scope),
            credit=optional_text(node, "credit", scope),
            setup=read_blocks(node, "setup", scope),
            rules=read_rules(node, rule_prefix, numbering, scope),
            objective=read_blocks(node, "objective", scope),
            scoring=read_calculation(scoring, node.items_of("examples"), title, TWO_SIDES, scope)
            if scoring
            else None,
            map=optional_map(node, scope),
            unscored_player_counts=() if scoring else read_player_counts(players),
            place=node["title"].head,
        )


def _scoring_of_scenario(node: Node) -> Node | None:
    """One that says nothing but `players` scores nothing."""
    scoring = None if node.entries_of("scoring").keys() == {"players"} else node.get("scoring")
    if "scoring" in node and "players" in node:
        message = "In a scenario with `scoring`, the number of players belongs there."
        raise node["players"].key_fault("key-does-not-fit", message, "Move this line under `scoring:`.")
    if scoring is None and node.items_of("examples"):
        raise node["examples"].key_fault("missing-key", "Examples need something to test.", "Add `scoring:`.")
    return scoring


def read_calculation_file(name: str, node: Node, book: Scope) -> Calculation:
    with _own_scope(name, node, book) as scope:
        title = read_text(node["title"], scope)
        return read_calculation(node, node.items_of("examples"), title, NO_SIDES, scope)


def read_deck(name: str, node: Node, book: Scope) -> Deck:
    with _own_scope(name, node, book) as scope:
        title, summary = read_text(node["title"], scope), read_text(node["summary"], scope)
        text = read_blocks(node, "text", scope)
        kinds = scope.each(node.entries_of("kinds").items(), lambda entry: _kind(*entry, scope))
        return Deck(name, title, summary, text, kinds, place=node["title"].head)


def read_terms(node: Node, scope: Scope) -> tuple[Term, ...]:
    for_all_terms = _automatic_links(node, "yes", scope)
    return tuple(
        Term(
            name,
            read_text(term["name"], scope),
            read_text(term["definition"], scope),
            _words(term.get("abbreviations"), scope),
            _words(term.get("synonyms"), scope),
            term.text_of("rule") or None,
            _automatic_links(term, for_all_terms, scope),
            place=term["rule"].place if "rule" in term else term.head,
        )
        for name, term in node.entries_of("terms").items()
    )


def read_players_words(glossary: Node | None, scope: Scope) -> PlayersWords:
    if glossary is None:
        return PlayersWords()
    words = {
        language: {meant: tuple(word.text for word in typed.items) for meant, typed in node.entries.items()}
        for language, node in glossary.entries_of("players_words").items()
    }
    names = {
        name: PlayersNames(_words(node, scope), place=node.head)
        for name, node in glossary.entries_of("players_names").items()
    }
    return PlayersWords(words, names)


@contextmanager
def _own_scope(name: str, node: Node, outer: Scope) -> Iterator[Scope]:
    scope, failures = outer.inner(name), outer.report.failures
    define_figures(node, scope)
    define_tables(node, scope)
    scope.figures.read_all()
    scope.tables.read_all()
    yield scope
    if scope.report.failures == failures:
        report_unused_tables(scope)


def _kind(name: str, node: Node, scope: Scope) -> CardKind:
    title, text = read_text(node["title"], scope), read_blocks(node, "text", replace(scope, owner=name))
    cards = scope.each(node.entries_of("cards").items(), lambda entry: _card(*entry, scope))
    return CardKind(name, title, text, cards, place=node.head)


def _card(name: str, node: Node, deck: Scope) -> Card:
    with _own_scope(name, node, deck) as scope:
        title, examples = read_text(node["title"], scope), node.items_of("examples")
        if examples and "scoring" not in node:
            raise node["examples"].key_fault(
                "missing-key", "Examples need something to test.", "Add `scoring:`."
            )
        return Card(
            id=name,
            title=title,
            editorial_title=node.answer_of("editorial_title"),
            text=read_blocks(node, "text", scope),
            scoring=read_calculation(node["scoring"], examples, title, TWO_SIDES, scope)
            if "scoring" in node
            else None,
            map=optional_map(node, scope),
            place=node.head,
        )


def _automatic_links(parent: Node, otherwise: AutomaticLinks, scope: Scope) -> AutomaticLinks:
    node = parent.get("automatic_links")
    if node is None:
        return otherwise
    if node.text.casefold() == "abbreviations":
        return "abbreviations"
    if (answer := parse_answer(node.text)) is None:
        message = f"`automatic_links` cannot be `{node.text[:40]}`."
        scope.report.add(node.fault("bad-value", message, "Write `yes`, `abbreviations` or `no`."))
    return "yes" if answer else "no"


def _words(node: Node | None, scope: Scope) -> dict[str, tuple[str, ...]]:
    lists = {} if node is None else node.entries if node.kind == "map" else {scope.language: node}
    return {language: tuple(word.text for word in words.items) for language, words in lists.items()}
