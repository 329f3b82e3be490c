"""Picks, local names, groups and catalogues in formulas, in Python, in the browser and in the prover."""

import random

import pytest
from support.browser_evaluator import compare
from support.catalogues import ARMY, catalogue_library
from support.libraries import shipped_library
from support.release import RELEASED_RULES

import regelwerk
from regelwerk.calc.evaluate import Outcome
from regelwerk.calc.inputs import read_game
from regelwerk.load.library import load_library

TROOPS = [
    {"name": "Spearman", "count": 2},
    {"name": " spearMAN", "count": 3, "cost": 10},
    {"name": "Griffin Rider", "kind": "troop"},
    {"name": "Own", "cost": 5},
]


def with_value(folder, value, army=ARMY):
    army = army.replace("values:\n", f"values:\n  tested: {value}\n")
    return catalogue_library(folder, {"demo/calculations/army.yaml": army})


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("{for_each: u in troops, gives: u.cost}", [14, 10, 90, 5]),
        ("{for_each: u in troops, gives: u.kind}", ["troop", "troop", "hero", "troop"]),
        ("{for_each: u in troops, gives: u.flies}", [False, False, True, False]),
        ("{where: {twice: once * 2, once: total + 1}, gives: twice}", 308),
        ("{for_each: u in troops, group_by: u.name, gives: sum(in_group(u.count))}", [5, 5, 1, 1]),
        (
            "{for_each: u in troops, group_by: [u.kind, u.count > 1], gives: max(in_group(u.cost))}",
            [14, 14, 90, 5],
        ),
        (
            "{for_each: u in troops, group_by: u.kind, where: {dearest: max(in_group(u.cost))},"
            " gives: sum(in_group(dearest - u.cost))}",
            [13, 13, 0, 13],
        ),
        ("units.griffin_rider.cost + units.jaeger.move", 90),
        ("sum(one.cost for one in units if one.kind == 'troop')", 34),
        ("count(one.id for one in units if one.cost > 100)", 0),
        ("sum(one.cost for one in units if one.cost * 5 < total)", 34),
        ("sum(one.cost for one in units for u in troops if same(u.name, one))", 118),
        ("{for_each: u in troops, gives: 'same(u.name, units)'}", [True, True, True, False]),
        ("\"mentions('Two PIKEMAN-bases', units.spearman)\"", True),
    ],
)
def test_python_and_the_browser_give(tmp_path, value, expected):
    rules = with_value(tmp_path, value)
    assert regelwerk.Calculator("demo/army", rules).result({"troops": TROOPS})["values"]["tested"] == expected
    library = load_library(rules).library
    book, games = library.books["demo"], [{"troops": TROOPS}, {"troops": [{"name": "Griffin Rider"}] * 2}]
    assert compare(library, book, book.calculations["army"], games, "en") == {"values": 1, "refused": 1}


@pytest.mark.parametrize(
    ("value", "code"),
    [
        ("{where: {x: y, y: x}, gives: x}", "cycle"),
        ("{where: {total: 1}, gives: total}", "repeated-id"),
        ("{where: {x: 1}, gives: 2}", "unused-name"),
        ("{for_each: u in troops, group_by: u.name, gives: u.cost}", "unused-name"),
        ("{for_each: u in troops, where: {x: u.cost}, gives: sum(x for u in troops)}", "wrong-kind"),
        ("{for_each: u in troops, gives: sum(in_group(u.cost))}", "wrong-kind"),
        ("{for_each: u in troops, group_by: u, gives: 1}", "wrong-kind"),
        (
            "{label: T, for_each: u in troops, group_by: u.kind, if: any(in_group(u.flies)), gives: 1}",
            "unexplained-formula",
        ),
        ("{group_by: total, gives: 1}", "key-does-not-fit"),
        ("{sum: [{where: {x: 1}, gives: x}]}", "key-does-not-fit"),
        ("units", "wrong-kind"),
        ("units.spearman", "wrong-kind"),
        ("units.spaerman.cost", "unknown-name"),
        ("units.spearman.cots", "unknown-name"),
        ("count(one.id for one in units if one.kind == 'heor')", "unknown-choice"),
    ],
)
def test_mistakes(tmp_path, value, code):
    (found,) = regelwerk.check(with_value(tmp_path, value))
    assert (found.code, found.place.line) == (code, ARMY[: ARMY.index("values:")].count("\n") + 2)


@pytest.mark.parametrize(
    "value",
    [
        "{for_each: u in troops, group_by: u.kind, where: {n: sum(in_group(u.count))}, by: n, rows: ROWS}",
        "{by: sum(one.cost for one in units if one.cost < total), rows: ROWS}",
    ],
)
def test_the_prover_finds_a_gap_behind_a_group_or_a_catalogue(tmp_path, value):
    def errors(rows):
        found = regelwerk.check(with_value(tmp_path, value.replace("ROWS", rows)))
        return [one.code for one in found if one.severity == "error"]

    assert errors("{0-33: 1, 35+: 2}") == ["table-gap"]
    assert errors("{0-33: 1, 34+: 2}") == []


def test_a_book_keeps_its_own_meaning_of_the_new_words(tmp_path):
    own = "{gives: units + where + in_group + group_by}\n  units: 1\n  where: 2\n  in_group: 3\n  group_by: 4"
    assert regelwerk.Calculator("demo/army", with_value(tmp_path, own)).result({})["values"]["tested"] == 10


def test_each_player_can_pick(tmp_path):
    duel = (
        "title: Duel\nplayers: 2\nwinner: reach\nvalues: {reach: move}\ninputs:\n"
        "  champion: {label: Champion, from: units}\n  move: {label: Move, type: decimal, needed_when: yes}\n"
    )
    rules = catalogue_library(tmp_path, {"demo/calculations/duel.yaml": duel})
    game = {"a": {"champion": "Spearman"}, "b": {"champion": "Griffin Rider"}}
    assert regelwerk.Calculator("demo/duel", rules).result(game)["winner"] == "b"
    library = load_library(rules).library
    book, games = library.books["demo"], [game, {**game, "a": {"champion": "Jäger"}}]
    assert compare(library, book, book.calculations["duel"], games, "en") == {"values": 1, "refused": 1}


def test_the_shipped_army_list_breaks_the_limits_that_the_released_one_did():
    name, chance = "confrontation-turnier-2008", random.Random(15)
    then, now = (
        library.books[name].calculations["armeeliste"]
        for library in (load_library(RELEASED_RULES).library, shipped_library())
    )
    names = [
        "",
        "Wache",
        "wache ",
        "Krähe",
        "The Crow",
        "Sukkubus",
        "Bote des Lichts",
        "Der Harlekin",
        "crow",
    ]
    extras = ["", "Blitz", "BLITZ", "Beschwörung des Na'Goth", "Arkanum I: Der Magier", "Arkanum II"]

    def entered(inputs, texts):
        def value(one):
            if one.type == "list":
                inner = extras if one.name == "extras" else names
                return [entered(one.fields, inner) for _ in range(chance.randrange(5))]
            numbers = {"army_ap": [200, 400], "cost": [0, 9, 60], "aspects": [1]}.get(one.name, [1, 2, 3])
            options = {"text": texts, "choice": list(one.choices), "yes/no": [True, False]}
            return chance.choice(options.get(one.type, numbers))

        return {one.name: value(one) for one in inputs if chance.random() < (0.4 if one.detail else 0.9)}

    def verdict(calculation, given):
        outcome = Outcome(calculation, read_game(calculation, given))
        breaches = [
            (one.why.rule, [entry["#"] for entry in one.loop_entries.values() if isinstance(entry, dict)])
            for one in outcome.breaches()
        ]
        return breaches, {value: outcome.value(None, value) for value in then.named_values}

    broken = set()
    for given in (entered(then.inputs, names) for _ in range(300)):
        released = verdict(then, given)
        assert verdict(now, given) == released, given
        broken |= {rule for rule, _ in released[0]}
    assert broken == {one.rule for one in then.requirements}
