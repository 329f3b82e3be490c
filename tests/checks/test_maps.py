import pytest
from support.command import regelwerk
from support.libraries import BOOK
from support.maps import ARMY_SIZE, load_map, map_faults


def hut(*keys):
    return f"objects: {{hut: {{name: Hut, {', '.join(keys)}}}}}"


def hut_and_well(own, well):
    return f"objects: {{hut: {{name: Hut, {own}}}, well: {{name: Well, {well}}}}}"


ROUND = "shape: round, size: 10 cm"

# Each with the last length that is in order, and one that is not.
BOUNDARIES = [
    ("deployment: {at: long edges, depth: X}", 30, 30.1, "map-zones-overlap"),
    ("deployment: {at: short edges, from_centre: 50 cm, depth: X}", 10, 10.1, "map-off-table"),
    ("deployment: {at: short edges, from_centre: X}", 59, 60, "map-off-table"),
    ("deployment: {at: opposite corners, width: X, depth: 40 cm}", 60, 61, "map-zones-overlap"),
    ("deployment: {at: all corners, width: X, depth: 10 cm}", 60, 61, "map-zones-overlap"),
    ("deployment: {at: diagonal, from_centre: X}", 53, 54, "map-off-table"),
    ("deployment: {at: edge points, radius: X, apart: 40 cm}", 20, 21, "map-zones-overlap"),
    ("deployment: {at: edge points, radius: 5 cm, apart: X}", 134, 135, "map-off-table"),
    ("table: {width: 60 cm, depth: X}\ndeployment: {at: long edges, depth: 5 cm}", 60, 61, "map-bad-length"),
    (hut("size: 10 cm", "from_centre: {right: X}"), 55, 55.1, "map-off-table"),
    (hut("size: X", "from_centre: {top: 4D6}"), 12, 12.1, "map-off-table"),
    (hut("size: X", "from_centre: {top: D3x5 + D6 + 3}"), 12, 12.1, "map-off-table"),
    (hut("size: X", "row: {count: 3, spacing: 10 cm}"), 10, 10.1, "map-overlap"),
    (hut("size: X", "row: {count: 2, runs: top to bottom, from_edge: 4D6}"), 6, 6.1, "map-overlap"),
    (hut("size: X", "from_centre: {left: 2D6}", "mirrored: through centre"), 4, 4.1, "map-overlap"),
    (hut("from_centre: {left: X}", "mirrored: left to right"), 1, 0, "map-overlap"),
    (hut("placed: {count: 1, from_edge: X}"), 29, 30, "map-off-table"),
    (hut("size: X"), 1, 0, "map-bad-length"),
    (hut("from_edge: {left: 5 cm - X}"), 5, 6, "map-bad-length"),
    (hut_and_well(ROUND, f"{ROUND}, from_centre: {{left: 6 cm, top: X}}"), 8, 7.9, "map-overlap"),
    (hut_and_well("size: 10 cm", f"{ROUND}, from_centre: {{left: 8 cm, top: X}}"), 9, 8.9, "map-overlap"),
    ("areas: {lake: {name: Lake, depth: X}}", 60, 61, "map-off-table"),
]


@pytest.mark.parametrize(("written", "fine", "faulty", "code"), BOUNDARIES)
def test_both_sides_of_each_boundary(tmp_path, written, fine, faulty, code):
    assert map_faults(tmp_path, written.replace("X", f"{fine} cm")) == []
    assert [fault.code for fault in map_faults(tmp_path, written.replace("X", f"{faulty} cm"))] == [code]


def test_objects_may_stand_in_areas_and_zones(tmp_path):
    written = "deployment: {at: long edges, depth: 30 cm}\nareas: {lake: {name: Lake}}\n" + hut("size: 5 cm")
    assert map_faults(tmp_path, written) == []


def test_a_collision_on_one_roll_names_it(tmp_path):
    written = hut_and_well("size: 1 cm, from_centre: {left: 3D6}", "size: 1 cm, from_centre: {left: 5 cm}")
    [fault] = map_faults(tmp_path, written)
    assert fault.message == "`well` and `hut` overlap with a roll of 5 on 3D6."


def test_a_gap_between_the_results_is_no_collision(tmp_path):
    written = hut_and_well("size: 1 cm, from_edge: {left: D66}", "size: 1 cm, from_edge: {left: 18 cm}")
    assert map_faults(tmp_path, written) == []


def test_a_fault_at_one_setting_names_it_once(tmp_path):
    [fault] = map_faults(
        tmp_path, hut("size: 4 cm", "row: {count: army / 25, spacing: 8 cm}"), BOOK + ARMY_SIZE
    )
    assert fault.message.replace("\N{NO-BREAK SPACE}", " ").splitlines() == [
        "`hut` reaches 2 cm beyond the table.",
        "This happens when `army` is 400.",
    ]


@pytest.mark.parametrize(
    ("count", "code"),
    [
        ("army / 200", "map-bad-count"),
        ("300 - army", "map-bad-count"),
        ("army", "map-bad-count"),
        ("floor(100 / abs(army - 300))", "division-by-zero"),
    ],
)
def test_counts_hold_at_every_setting(tmp_path, count, code):
    written = hut(f"row: {{count: '{count}', from_edge: 1 cm}}")
    assert [fault.code for fault in map_faults(tmp_path, written, BOOK + ARMY_SIZE)] == [code]


def test_a_crowd_is_refused(tmp_path):
    written = hut("row: {count: 100, from_edge: 1 cm}", "from_edge: {top: 1 cm}", "mirrored: both ways")
    assert [fault.code for fault in map_faults(tmp_path, written)] == ["map-bad-count"]


def test_an_endless_setting_is_called_unproven_and_its_end_is_tried(tmp_path):
    book = BOOK + "settings:\n  army: {label: Army, range: 1+, default: 10}\n"
    faults = map_faults(tmp_path, hut("size: 100 cm / army"), book)
    assert [(fault.severity, fault.code) for fault in faults] == [
        ("error", "map-off-table"),
        ("warning", "map-unproven"),
    ]


def test_a_map_that_would_take_too_long_is_called_unproven(tmp_path):
    written = hut("size: army * 0.0001 cm", "row: {count: 80, from_edge: D20}", "from_edge: {top: 9D6}")
    book = BOOK + ARMY_SIZE
    assert [fault.code for fault in map_faults(tmp_path, written, book)] == ["map-unproven"]


def test_the_command_fails_and_points_to_the_object(tmp_path):
    load_map(tmp_path, hut("size: 70 cm"))
    run = regelwerk("check", tmp_path)
    assert run.status == 1
    assert "raid.yaml:18:13: error: `hut` reaches 5" in run.out + run.err
