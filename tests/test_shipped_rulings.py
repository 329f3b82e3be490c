"""The shipped books' rulings that change a result or the set-up."""

from dataclasses import replace

import pytest
from support.libraries import shipped_library
from support.maps import shipped_plan

from regelwerk.calc.evaluate import calculate
from regelwerk.calc.maps.plan import lay_out
from regelwerk.language.locale import Locale
from regelwerk.model.blocks import Aside, Ruling
from regelwerk.model.walk import find_all

LIBRARY = shipped_library()
ENGLISH = Locale(LIBRARY, "en")
SIX, MISSIONS = "confrontation-szenarien", "confrontation-turnier-2008"


def scenario(book, name):
    return next(one for one in LIBRARY.books[book].scenarios if one.id == name)


def scored(book, name, value, a, b):
    outcome = calculate(scenario(book, name).scoring, {"a": a, "b": b})
    return [outcome.value(side, value) for side in "ab"]


def asked(book, name, input_name):
    entry = next(one for one in scenario(book, name).scoring.inputs if one.name == input_name)
    return f"{ENGLISH.plain(entry.label)}: {ENGLISH.plain(entry.note)}"


def test_the_pumpkin_bonus_has_no_cap():
    assert scored(SIX, "kuerbisernte", "bonus", {"carrying": 16, "killed_leader": True}, {}) == [180, 0]


@pytest.mark.parametrize("name", [one.id for one in LIBRARY.books[SIX].scenarios])
def test_the_six_scenarios_deploy_up_to_the_table_edge(name):
    plan = shipped_plan(LIBRARY, f"{SIX}/{name}")
    assert (plan.table.width, plan.table.height) == (
        80 if name in ("kuerbisernte", "schafsjagd") else 120,
        60,
    )
    for zone in plan.zones:
        assert sum(side == edge for side, edge in zip(zone.box, plan.table, strict=True)) == 3


@pytest.mark.parametrize(
    ("name", "zones"),
    [
        ("bomben", [(0, 75, 120, 120), (0, 0, 120, 45)]),
        ("haltet-die-zugaenge", [(0, 0, 45, 120), (75, 0, 120, 120)]),
    ],
)
def test_a_battle_line_leaves_30_cm_on_the_large_table_too(name, zones):
    standard = scenario(MISSIONS, name).map
    assert [zone.box for zone in lay_out(replace(standard, depth=standard.width), {}).zones] == zones


def test_a_leader_who_died_at_a_spring_costs_the_victory_point():
    assert asked(MISSIONS, "heilende-quellen", "killed_leader").startswith("Enemy leader is dead:")
    dead = {"killed_leader": True}
    assert scored(MISSIONS, "heilende-quellen", "victory_points", dead, {}) == [1, 0]
    assert scored(MISSIONS, "heilende-quellen", "victory_points", dead, dead) == [0, 0]


def test_a_killed_hostage_counts_as_ap_destroyed_beside_the_bonus():
    assert "in the AP destroyed, at 10 AP" in asked(MISSIONS, "eskorte", "hostages_stopped")
    killer = {"hostages_stopped": 1, "destroyed_ap": 10}
    assert scored(MISSIONS, "eskorte", "reaper_points", killer, {}) == [60, -10]


def test_both_players_can_earn_the_bonus_of_one_entrance():
    assert "need not be consecutive" in asked(MISSIONS, "haltet-die-zugaenge", "held_two_rounds")
    both = {"held_two_rounds": 2}
    assert scored(MISSIONS, "haltet-die-zugaenge", "bonus", both, both) == [100, 100]


def test_the_catacombs_keep_13_inches_around_the_main_entrance():
    main = shipped_plan(LIBRARY, "alkemy/katakomben").groups[0]
    assert ENGLISH.figure(main.feature.around.range) == "13″"


def test_the_catacombs_show_their_round_limit_as_missing():
    asides = find_all(scenario("alkemy", "katakomben").objective, Aside)
    assert [(one.kind, "round limit" in ENGLISH.plain(one.text)) for one in asides] == [("missing", True)]


@pytest.mark.parametrize("book", LIBRARY.books)
def test_no_two_rulings_of_a_book_decide_the_same(book):
    decisions = {one.id: ENGLISH.plain(one.decision) for one in find_all(LIBRARY.books[book], Ruling)}
    assert len(set(decisions.values())) == len(decisions) > 0
