"""Zones and pieces of any shape. Areas are worked out by hand from the figures."""

import math
from pathlib import Path

import pytest
import shapely
from pytest import approx
from support.command import regelwerk
from support.maps import load_map, map_faults, plan_of, shipped_plan

from regelwerk.language.locale import Locale
from regelwerk.load.library import load_library
from regelwerk.render.maps.description import describe
from regelwerk.render.maps.measures import measures

SOUND = Path(__file__).parents[2] / "other_games/sound"


@pytest.fixture(scope="module")
def deployments():
    return load_library(SOUND, only=["deployments"]).library


@pytest.mark.parametrize(
    ("name", "area", "objectives", "distances"),
    [
        (
            "tipping-point",
            12 * 22 + 20 * 22,
            {(22, 8), (38, 36), (14, 34), (46, 10)},
            {12, 20, 22, 8, 14, 10},
        ),
        (
            "sweeping-engagement",
            30 * 8 + 30 * 14,
            {(18, 38), (42, 6), (10, 18), (50, 26)},
            {8, 14, 30, 18, 6, 10},
        ),
        ("crucible-of-battle", 30 * 44 / 2, {(14, 32), (46, 12), (20, 8), (40, 36)}, {30, 14, 12, 20, 8}),
        ("search-and-destroy", 30 * 22 - math.pi * 81 / 4, set(), {30, 22, 9}),
    ],
)
def test_published_deployments(deployments, name, area, objectives, distances):
    plan = shipped_plan(deployments, f"deployments/{name}")
    first, second = (zone.region for zone in plan.zones)
    assert [zone.player for zone in plan.zones] == [0, 1]
    assert (first.area, second.area) == approx((area, area), rel=0.001)
    assert shapely.affinity.rotate(first, 180, (30, 22)).symmetric_difference(second).area < 1e-6
    assert sorted(piece.centre for piece in plan.groups[0].pieces) == sorted({(30, 22), *objectives})
    drawn = measures(plan, Locale(deployments, "en"))
    assert {one.label for one in drawn} == {f"{length}″" for length in (*distances, 60, 44)}
    for one in drawn:
        spanned = (
            math.dist(one.start, one.end) if one.axis is None else one.end[one.axis] - one.start[one.axis]
        )
        assert f"{abs(spanned):g}″" == one.label


def test_a_cut_out_zone_in_words(deployments):
    told = describe(shipped_plan(deployments, "deployments/search-and-destroy"), Locale(deployments, "en"))
    assert (
        "Deployment zone of Attacker: "
        "the ground with corners at 60″ / 22″, 30″ / 22″, 30″ / 0″ and 60″ / 0″, "
        "without the ground within 9″ of 30″ / 22″."
    ) in told


@pytest.mark.parametrize(
    ("zones", "boxes"),
    [
        ("{at: left, depth: 10 cm}, {at: right, depth: 25 cm}", [(0, 0, 10, 60), (95, 0, 120, 60)]),
        (
            "{at: top, depth: 5 cm, width: 40 cm}, {at: left, depth: 5 cm, width: 40 cm}",
            [(40, 0, 80, 5), (0, 10, 5, 50)],
        ),
        (
            "{at: bottom, radius: 20 cm}, {at: top right, radius: 10 cm}",
            [(40, 40, 80, 60), (110, 0, 120, 10)],
        ),
        ("{corners: [{right: 0, top: 0}, {right: 0, bottom: 20}, {right: 30, top: 0}]}", [(90, 0, 120, 40)]),
    ],
)
def test_where_zones_lie(tmp_path, zones, boxes):
    assert [zone.box for zone in plan_of(tmp_path, f"zones: [{zones}]")[0].zones] == [*map(approx, boxes)]


def test_six_players_and_a_second_zone(tmp_path):
    zones = (
        "{at: top left, size: 9 cm, mirrored: both ways}, {at: top, radius: 9 cm, mirrored: top to bottom}"
    )
    plan, _ = plan_of(tmp_path, f"zones: [{zones}, {{player: b, size: 5 cm}}]")
    assert [zone.player for zone in plan.zones] == [0, 1, 2, 3, 4, 5, 1]


def test_an_arc_takes_the_shorter_way(tmp_path):
    corners = "[0, 0], [60, 0], [60, 10], {left: 40, top: 30, arc_around: [60, 30]}, [0, 30]"
    plan, _ = plan_of(tmp_path, f"zones: [{{corners: [{corners}]}}]")
    assert plan.zones[0].region.area == approx(60 * 30 - math.pi * 400 / 4, rel=0.001)


@pytest.mark.parametrize(
    ("grid", "area"), [("squares", 1), ("hexes in columns", 0.866), ("hexes in rows", 0.866)]
)
def test_fields_of_a_board(tmp_path, grid, area):
    written = f"""
        board: {{grid: {grid}, columns: 5, rows: 4, first_row: bottom, without: [B1]}}
        zones: [{{fields: A1-C2}}]
        objects: {{well: {{name: Well, fields: [a4, E1]}}}}
    """
    plan, locale = plan_of(tmp_path, written)
    assert plan.zones[0].region.area == approx(5 * area, rel=0.001)
    assert plan.zones[0].region.geom_type == "Polygon"
    (left, top), (right, bottom) = (piece.centre for piece in plan.groups[0].pieces)
    assert max(left, top) < 0.6 and min(right, bottom) > 3
    assert describe(plan, locale).replace("\xa0", " ") == (
        "A board of 5 × 4 fields. Deployment zone of Player A: A2–C2, A1, C1. 2 × Well: A4, E1."
    )


WALL = "wall: {name: Wall, width: 40 cm, depth: 2 cm, turned: 45}"
HOOK = "hook: {name: Hook, corners: [[10, 10], [40, 10], [40, 15], [15, 15], [15, 40], [10, 40]]}"
RING = "ring: {name: Ring, radius: 20 cm, without: [{radius: 10 cm}]}"


@pytest.mark.parametrize(
    ("written", "fine", "faulty", "code"),
    [
        ("zones: [{corners: [[0, 0], [X, 0], [0, 60]]}]", 120, 121, "map-off-table"),
        (
            "zones: [{corners: [[0, 0], [X, 0], [40, 60], [0, 60]], mirrored: through centre}]",
            80,
            81,
            "map-zones-overlap",
        ),
        ("zones: [{at: left, depth: 50 cm}, {radius: X cm}]", 10, 11, "map-zones-overlap"),
        (
            "zones: [{at: left, depth: 60 cm, without: [{radius: 9 cm}]}, {radius: X cm}]",
            9,
            10,
            "map-zones-overlap",
        ),
        ("areas: {lake: {name: Lake, width: X cm, depth: 1 cm, turned: 90}}", 60, 61, "map-off-table"),
        (
            f"objects: {{{WALL}, well: {{name: Well, radius: X cm, points: [[70, 20]]}}}}",
            13,
            13.2,
            "map-overlap",
        ),
        (f"objects: {{{HOOK}, hut: {{name: Hut, size: X cm, points: [[25, 25]]}}}}", 20, 21, "map-overlap"),
        (f"objects: {{{RING}, well: {{name: Well, size: X cm}}}}", 14, 14.2, "map-overlap"),
        (
            f"objects: {{{RING}, well: {{name: Well, size: X cm, from_centre: {{left: D6}}}}}}",
            6,
            8,
            "map-overlap",
        ),
        (
            "zones: [{corners: [[0, 0], [20, 0], {left: 0, top: X, arc_around: [0, 0]}]}]",
            20,
            22,
            "map-bad-shape",
        ),
        ("zones: [{corners: [[0, 0], [20, 0], [20, 20], [X, 10]]}]", 5, 25, "map-bad-shape"),
        ("zones: [{at: left, depth: 10 cm, without: [{radius: X cm}]}]", 51, 50, "map-bad-shape"),
        ("zones: [{size: 10 cm, without: [{size: X cm}]}]", 9, 10, "map-bad-shape"),
        (
            "board: {columns: 4, rows: 4}\nzones: [{fields: A1-D2}, {fields: AX-D4}]",
            3,
            2,
            "map-zones-overlap",
        ),
        (
            "board: {columns: 4, rows: 4}\nobjects: {a: {name: A, fields: B2}, b: {name: B, fields: BX}}",
            3,
            2,
            "map-overlap",
        ),
    ],
)
def test_both_sides_of_each_boundary(tmp_path, written, fine, faulty, code):
    assert map_faults(tmp_path, written.replace("X", str(fine))) == []
    assert [fault.code for fault in map_faults(tmp_path, written.replace("X", str(faulty)))] == [code]


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ("zones: [{at: left}]", "needs `depth`"),
        ("zones: [{at: top left, depth: 5 cm}]", "needs `width`"),
        ("zones: [{corners: [{left: 1, right: 2}, [0, 0], [1, 1]]}]", "A point needs two distances"),
        ("zones: [{size: 5 cm, from_edge: {left: D6}}]", "cannot be placed by a roll"),
        ("zones: [{size: 5 cm}]\ndeployment: {at: diagonal}", "does not go with `zones`"),
        ("zones: [{size: 5 cm}]\nplayers: [A, B]", "this list names 2"),
        ("zones: [{size: 5 cm, player: d, mirrored: both ways}]", "6 players at most"),
        ("zones: [{fields: A1}]", "Only a board has fields"),
        ("objects: {a: {name: A, turned: 45}}", "`turned` needs a size"),
        ("board: {columns: 4, rows: 4}\nzones: [{fields: E1}]", "no field E1"),
        ("board: {columns: 4, rows: 4}\nzones: [{fields: 1A}]", "not the name of a field"),
        ("board: {columns: 4, rows: 4}\nzones: [{size: 5 cm}]", "does not go with `board`"),
        ("board: {columns: 1, rows: 1, without: A1}", "No field is left"),
    ],
)
def test_mistakes_are_named(tmp_path, written, said):
    [found] = load_map(tmp_path, written).diagnostics
    assert said in found.message and found.hint and found.place.line > 15


def test_diff_names_a_moved_corner_and_changed_fields(tmp_path):
    def changes(written, old, new):
        load_map(tmp_path / "old", written)
        load_map(tmp_path / "new", written.replace(old, new))
        return regelwerk("diff", tmp_path / "old", tmp_path / "new").out.replace("\xa0", " ")

    moved = changes("zones: [{corners: [[0, 0], [30, 0], [0, 60]]}]", "30", "40")
    assert "zones.1.corners.2.from_edge.left 30 cm → 40 cm" in moved
    assert "Well: fields B2 → C3" in changes(
        "board: {columns: 4, rows: 4}\nobjects: {w: {name: Well, fields: B2}}", "B2", "C3"
    )
