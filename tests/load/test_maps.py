import re

import pytest
from support.libraries import BOOK
from support.maps import load_map, map_faults

from regelwerk.resources import SCHEMAS


def hut(keys):
    return f"objects: {{hut: {{name: Hut, {keys}}}}}"


@pytest.mark.parametrize(
    ("written", "code", "underlined"),
    [
        ("deployment: {at: long edge, depth: 5 cm}", "bad-value", "long edge"),
        ("deployment: {at: long edges}", "missing-key", "deployment"),
        ("deployment: {at: all corners, depth: 5 cm}", "missing-key", "deployment"),
        ("deployment: {at: diagonal, depth: 5 cm}", "key-does-not-fit", "depth"),
        ("deployment: {at: long edges, depth: 5}", "missing-unit", "5"),
        ("deployment: {at: long edges, depth: 2D6}", "wrong-kind", "2D6"),
        (hut("sise: 5 cm"), "unknown-key", "sise"),
        (hut("size: 5 cm, width: 3 cm"), "key-does-not-fit", "width"),
        (hut("width: 3 cm"), "missing-key", "hut"),
        (hut("shape: round"), "missing-key", "round"),
        (hut("from_edge: {left: 1 cm, right: 2 cm}"), "key-does-not-fit", "right"),
        (hut("from_edge: {left: 99D99}"), "map-bad-length", "99D99"),
        (hut("from_edge: {left: d3 - 2}"), "map-bad-length", "d3 - 2"),
        (hut("row: {count: 2, spacing: 1 cm}, from_edge: {left: 1 cm}"), "key-does-not-fit", "left"),
        (hut("row: {count: 2}"), "missing-key", "row"),
        (hut("row: {count: 2, spacing: 1 cm, from_edge: 1 cm}"), "key-does-not-fit", "from_edge"),
        (hut("row: {count: 2 cm, spacing: 1 cm}"), "wrong-kind", "2 cm"),
        (hut("between: hut"), "unknown-row", "hut"),
        (hut("placed: {count: 1}, mirrored: both ways"), "key-does-not-fit", "mirrored"),
        (hut("placed: {count: 1, in: each zone}"), "missing-key", "each zone"),
        (hut("placed: {count: 1, in: [table, between zones]}"), "key-does-not-fit", "between zones"),
        ("areas: {hut: {name: Yard}}\n" + hut("size: 1 cm"), "repeated-id", "hut"),
        ("objects:\n" + "".join(f"  hut-{n}: {{name: Hut}}\n" for n in range(21)), "map-bad-count", "map"),
    ],
)
def test_one_mistake_gives_one_message_at_its_place(tmp_path, written, code, underlined):
    [fault] = load_map(tmp_path, written).diagnostics
    start = fault.place.column - 1
    assert (fault.code, fault.place.excerpt[start : start + fault.place.length]) == (code, underlined)
    assert fault.hint


def test_mistakes_in_several_parts_are_all_reported(tmp_path):
    written = "deployment: {at: long edges}\nobjects: {a: {name: A, size: 1}, b: {name: B, size: D6}}"
    codes = {fault.code for fault in load_map(tmp_path, written).diagnostics}
    assert codes == {"missing-key", "missing-unit", "wrong-kind"}


def test_the_table_is_the_maps_own_or_else_the_books(tmp_path):
    assert map_faults(tmp_path, hut("size: 50 cm")) == []
    assert map_faults(tmp_path, "table: {width: 40 cm, depth: 40 cm}\n" + hut("size: 50 cm"))
    [fault] = load_map(tmp_path, hut("size: 50 cm"), re.sub("table:.*\n", "", BOOK)).diagnostics
    assert fault.message == "The map needs the size of the table."


def test_the_manuals_example_passes(tmp_path):
    example = (SCHEMAS.parent / "docs" / "maps.md").read_text("utf-8").split("```")[1].removeprefix("yaml\n")
    figures, written = example.split("map:\n")
    assert map_faults(tmp_path, written, BOOK + figures) == []
