"""Positions worked out from the rules' text, in the book's unit from the top left corner."""

import math

import pytest
import shapely
from pytest import approx
from support.maps import plan_of, shipped_plan

from regelwerk.calc.maps.geometry import Box

SIX, MISSIONS = "confrontation-szenarien", "confrontation-turnier-2008"


def boxes(plan, name):
    return [piece.box for group in plan.groups if group.feature.id == name for piece in group.pieces]


def test_every_scenario_and_deployment_card_has_a_map(shipped):
    scenarios = [scenario for book in shipped.books.values() for scenario in book.scenarios]
    cards = [card for card in shipped.books["saga"].decks[0].cards if card.map]
    assert (sum(scenario.map is not None for scenario in scenarios), len(cards)) == (15, 6)


@pytest.mark.parametrize(
    ("address", "zones"),
    [
        (f"{SIX}/grenzsteine", [(0, 52.5, 120, 60), (0, 0, 120, 7.5)]),
        (f"{SIX}/kuerbisernte", [(0, 0, 10, 60), (70, 0, 80, 60)]),
        (f"{SIX}/schafsjagd", [(0, 0, 15, 60), (65, 0, 80, 60)]),
        (f"{MISSIONS}/bomben", [(0, 45, 120, 60), (0, 0, 120, 15)]),
        (f"{MISSIONS}/haltet-die-zugaenge", [(0, 0, 45, 60), (75, 0, 120, 60)]),
        (f"{MISSIONS}/provokation-am-grenzzaun", [(0, 30, 50, 60), (70, 0, 120, 30)]),
        ("alkemy/katakomben", [(0, 0, 5, 36), (43, 0, 48, 36)]),
        ("saga/geteilte-armeen", [(30, 18, 48, 36), (0, 18, 18, 36), (0, 0, 18, 18), (30, 0, 48, 18)]),
    ],
)
def test_zones(shipped, address, zones):
    assert [zone.box for zone in shipped_plan(shipped, address).zones] == zones


def test_diagonal_zones_keep_their_distance_at_right_angles(shipped):
    first, second = shipped_plan(shipped, "saga/diagonale").zones
    diagonal = shapely.LineString([(0, 36), (48, 0)])
    assert [zone.region.distance(diagonal) for zone in (first, second)] == approx([6, 6])
    assert first.region.covers(shapely.Point(47, 35)) and second.region.covers(shapely.Point(1, 1))


def test_zones_around_points_are_a_half_and_a_quarter_circle(shipped):
    first, second = shipped_plan(shipped, "saga/sammelpunkte").zones
    circle = math.pi * 12**2
    assert (first.region.area, second.region.area) == approx((circle / 2, circle / 4), rel=0.01)
    assert math.dist(first.point, second.point) >= 24


def test_bridges_and_fords(shipped):
    plan = shipped_plan(shipped, f"{MISSIONS}/die-drei-bruecken")
    assert boxes(plan, "fluss") == [approx((0, 25.7, 120, 34.3))]
    assert [box.left for box in boxes(plan, "bruecke")] == approx([10, 53.7, 97.4])
    assert [box.left for box in boxes(plan, "furt")] == approx([35, 78.7])


def test_trader_and_cart_leave_the_gap_that_the_text_gives(shipped):
    plan = shipped_plan(shipped, f"{SIX}/kuerbisernte")
    assert boxes(plan, "wagen")[0].top - boxes(plan, "haendler")[0].bottom == 1.25


@pytest.mark.parametrize(("army", "stones"), [(200, 9), (300, 11), (400, 11), (800, 15)])
def test_a_row_follows_the_army_size(shipped, army, stones):
    row = boxes(shipped_plan(shipped, f"{MISSIONS}/grenzkriege", army_ap=army), "grenzstein")
    assert (len(row), row[0].left, row[-1].right) == approx((stones, 6, 114))


@pytest.mark.parametrize(
    ("mission", "spans"),
    [
        ("haltet-die-zugaenge", [(57.5, 2, 62.5, 17), (57.5, 43, 62.5, 58)]),
        ("provokation-am-grenzzaun", [(42, 18, 57, 28), (63, 32, 78, 42)]),
    ],
)
def test_dice_spans(shipped, mission, spans):
    assert [piece.span for piece in shipped_plan(shipped, f"{MISSIONS}/{mission}").groups[0].pieces] == spans


def test_allowed_regions(shipped):
    bombs = shipped_plan(shipped, f"{MISSIONS}/bomben").groups[0]
    assert Box.of(bombs.regions[2]) == approx((0, 15, 120, 45))
    entrances = shipped_plan(shipped, "alkemy/katakomben").groups[2]
    assert [Box.of(half) for half in entrances.regions] == [
        approx((5, 5, 24, 31)),
        approx((24, 5, 43, 31)),
    ]


@pytest.mark.parametrize(
    ("mirrored", "images"),
    [
        ("through centre", [(11, 54)]),
        ("left to right", [(11, 6)]),
        ("top to bottom", [(109, 54)]),
        ("both ways", [(11, 6), (109, 54), (11, 54)]),
    ],
)
def test_mirrors(tmp_path, mirrored, images):
    hut = f"{{name: Hut, size: 2 cm, from_edge: {{right: 10 cm, top: 5 cm}}, mirrored: {mirrored}}}"
    plan, _ = plan_of(tmp_path, f"objects: {{hut: {hut}}}")
    assert [box.centre for box in boxes(plan, "hut")] == [(109, 6), *images]
