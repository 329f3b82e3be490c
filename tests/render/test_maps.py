import re
from itertools import combinations
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytest import approx
from support.maps import load_map, plan_of, shipped_plan

from regelwerk.calc.maps.geometry import Box
from regelwerk.calc.maps.plan import lay_out
from regelwerk.checks.maps import check_maps
from regelwerk.language.locale import Locale
from regelwerk.model.map import Map
from regelwerk.model.walk import find_all
from regelwerk.render.html_writer import HtmlWriter
from regelwerk.render.maps.canvas import SIZES, WIDTH
from regelwerk.render.maps.description import describe
from regelwerk.render.maps.drawing import drawing, fitted_canvas
from regelwerk.render.maps.measures import measures
from regelwerk.render.maps.words import table_size
from regelwerk.render.templates import _environment

SVG = "{http://www.w3.org/2000/svg}"
MISSIONS = "confrontation-turnier-2008"


def macro(call, table_map, locale):
    template = _environment().from_string(
        f'{{% import "shared/map.html" as maps with context %}}{{{{ {call} }}}}'
    )
    return template.render(map=table_map, locale=locale, say=locale.say, writer=HtmlWriter(locale))


def spaced(words):
    return words.replace("\N{NO-BREAK SPACE}", " ")


def texts(svg):
    return [spaced(text.text) for text in ElementTree.fromstring(svg).iter(f"{SVG}text")]


def filled(svg, colour):
    paths = [path.get("d") for path in ElementTree.fromstring(svg) if path.get("fill") == colour]
    return [
        Box.around(*((float(x), float(y)) for x, y in re.findall(r"([-\d.]+) ([-\d.]+)", path)))
        for path in paths
    ]


def assert_tidy(plan, locale, size):
    canvas = fitted_canvas(plan, locale, SIZES[size])
    objects = [
        canvas.box(one.box) for group in plan.groups if not group.feature.is_area for one in group.pieces
    ]
    assert not any(one.overlaps(other) for one, other in combinations(canvas.written, 2))
    assert not any(label.overlaps(piece) for label in canvas.written for piece in objects)
    shown = texts(f'<svg xmlns="{SVG[1:-1]}">{canvas.content}</svg>')
    for measure in measures(plan, locale):
        shown.remove(spaced(measure.label))
    return canvas


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("size", ["page", "card"])
def test_shipped_maps_show_every_measure_uncovered_and_at_full_size(shipped, language, size):
    for table_map in find_all(shipped, Map):
        assert assert_tidy(lay_out(table_map, {}), Locale(shipped, language), size).bounds.width <= WIDTH


@pytest.mark.parametrize("language", ["de", "en"])
def test_a_deck_card_names_both_players_in_seven_points(shipped, language):
    locale = Locale(shipped, language)
    for table_map in find_all(shipped.books["saga"], Map):
        assert_tidy(plan := lay_out(table_map, {}), locale, "compact")
        root = ElementTree.fromstring(svg := drawing(plan, locale, "compact").svg)
        millimetres = float(root.get("font-size")) / float(root.get("viewBox").split()[2]) * 52
        assert millimetres / 25.4 * 72 >= 7
        assert {locale.plain(name) for name in table_map.players} <= set(texts(svg))


def test_a_chain_of_short_measures_stays_in_one_lane(shipped):
    svg = drawing(shipped_plan(shipped, "confrontation-szenarien/grenzsteine"), Locale(shipped, "de")).svg
    lefts = [x for text in ElementTree.fromstring(svg).iter(f"{SVG}text") if (x := float(text.get("x"))) < 0]
    assert lefts == [lefts[0]] * 4


def test_the_drawing_is_to_scale(shipped):
    svg = drawing(shipped_plan(shipped, "confrontation-szenarien/grenzsteine"), Locale(shipped, "de")).svg
    table = filled(svg, "#f7f3e8")[0]
    in_cm = [[side * 120 / table.width for side in box] for box in (table, *filled(svg, "#3c4249"))]
    stones = [(x - 1.875, 28.125, x + 1.875, 31.875) for x in range(20, 101, 10)]
    assert in_cm == [approx(box, abs=0.01) for box in ((0, 0, 120, 60), *stones)]


def test_every_measure_says_the_length_that_it_spans(shipped):
    compared = 0
    for table_map in find_all(shipped, Map):
        for measure in measures(lay_out(table_map, {}), Locale(shipped, "en")):
            if measure.axis is not None and (said := re.fullmatch(r"\W*([\d.]+)(\scm|″)", measure.label)):
                spanned = abs(measure.end[measure.axis] - measure.start[measure.axis])
                assert spanned == approx(float(said[1]), abs=0.05 if "≈" in measure.label else 1e-6)
                compared += 1
    assert compared > 100


@pytest.mark.parametrize(
    ("address", "language", "label"),
    [
        ("confrontation-szenarien/grenzsteine", "de", "22,5 cm"),
        ("confrontation-szenarien/grenzsteine", "en", "22.5 cm"),
        (f"{MISSIONS}/haltet-die-zugaenge", "de", "2W6 cm"),
        (f"{MISSIONS}/provokation-am-grenzzaun", "en", "3D6 cm"),
        (f"{MISSIONS}/grenzkriege", "en", "≈ 10.4 cm"),
        ("alkemy/katakomben", "en", "19″"),
        ("saga/kurze-seiten", "de", "L + M"),
    ],
)
def test_lengths_are_written_as_the_book_writes_them(shipped, address, language, label):
    assert label in texts(drawing(shipped_plan(shipped, address), Locale(shipped, language)).svg)


def test_the_description_is_enough_to_set_the_table_up(shipped):
    told = describe(shipped_plan(shipped, f"{MISSIONS}/die-drei-bruecken"), Locale(shipped, "en"))
    assert spaced(told) == (
        "Map of a table of 120 × 60 cm. "
        "Deployment zones along the long edges: Player A at the bottom, Player B at the top, 10 cm deep. "
        "River: 8.6 cm wide, in the middle of the table. "
        "3 × Bridge: 12.6 × 8.6 cm, in a row from left to right, the outer ones 10 cm from the edge. "
        "2 × Ford: 6.3 × 8.6 cm, midway in each gap of the row “Bridge”."
    )


def test_the_legend_follows_an_events_settings(shipped):
    table_map = shipped_plan(shipped, f"{MISSIONS}/grenzkriege").map
    html = spaced(macro("maps.map(map, 'x')", table_map, Locale(shipped, "de", {"army_ap": 800})))
    assert "<b>15 × Grenzstein</b> (3,75 × 3,75 cm; bei 800 AP" in html


def test_what_the_source_lost_is_shown_as_missing(shipped):
    table_map = shipped_plan(shipped, "confrontation-szenarien/baum-faellt").map
    assert "Fehlt in der Quelle:</b> Die Baumfläche" in macro(
        "maps.map(map, 'x')", table_map, Locale(shipped, "de")
    )


def test_a_map_is_one_line_with_one_id_and_low_ink_has_no_colour(shipped):
    for table_map in find_all(shipped, Map):
        html = macro(
            "maps.map(map, 'x', 'card', low_ink=true) ~ maps.thumbnail(none, 'x')",
            table_map,
            Locale(shipped, "en"),
        )
        assert "\n" not in html
        assert re.findall(r' id="([^"]*)"', html) == ["map-x"]
        for colour in set(re.findall(r'"#(\w{6})"', html)):
            assert len(set(bytes.fromhex(colour))) == 1


def test_no_map_gives_nothing(shipped):
    locale = Locale(shipped, "en")
    assert macro("maps.map(map, 'x') ~ maps.thumbnail(map, 'x')", None, locale) == ""
    assert (spaced(table_size(locale, None, shipped.books["saga"])), table_size(locale, None)) == (
        "48 × 36″",
        "",
    )


def test_hostile_labels_stay_text(tmp_path):
    evil = r'"\"><i>&\n\n{{7}}"'
    written = f"""
        players: [{evil}, {evil}]
        deployment: {{at: long edges, depth: 15 cm, arrows: {evil}}}
        areas: {{lake: {{name: {evil}, width: 60 cm, depth: 20 cm, note: {evil}}}}}
        objects:
          hut: {{name: {evil}, around: {{name: {evil}, range: 3 cm}}}}
          spy: {{name: {evil}, placed: {{count: 1}}}}
        note: {evil}
        missing: {evil}
    """
    plan, locale = plan_of(tmp_path, written)
    html = macro("maps.map(map, '\"><i>', 'card')", plan.map, locale)
    root = ElementTree.fromstring(f"<div>{html.replace('&nbsp;', ' ')}</div>")
    tags = {element.tag.removeprefix(SVG) for element in root.iter()}
    assert tags == {"div", "figure", "figcaption", "span", "b", "svg", "path", "rect", "text"}
    assert "\n" not in html
    assert texts(drawing(plan, locale, "card").svg).count('"><i>& {{7}}') == 4


@pytest.mark.parametrize("size", sorted(SIZES))
@pytest.mark.parametrize(
    "written",
    [
        "zones: [{at: top left, radius: 20 cm, mirrored: both ways}, {at: top, depth: 9 cm, width: 30 cm}]",
        "zones: [{at: left, depth: 60 cm, without: [{radius: 9 cm}], mirrored: through centre}]\n"
        "objects: {spy: {name: Spy, placed: {count: 1, in: [each zone, between zones, each half]}}}",
        "objects: {w: {name: W, width: 30 cm, depth: 2 cm, turned: 30, around: {name: Yard, range: 3 cm}}}",
        "board: {grid: hexes in rows, columns: 26, rows: 40}\nareas: {lake: {name: Lake, fields: C3-K20}}",
    ],
)
def test_other_shapes_are_drawn_without_covered_labels(tmp_path, written, size):
    plan, locale = plan_of(tmp_path, written)
    assert assert_tidy(plan, locale, size).written


def test_an_area_in_a_zone_lies_over_its_tint_and_under_its_lines(tmp_path):
    pond = "{name: Pond, look: water, shape: round, size: 20 cm, from_edge: {left: 5 cm, bottom: 5 cm}}"
    written = f"deployment: {{at: opposite corners, width: 40 cm, depth: 30 cm}}\nareas: {{pond: {pond}}}"
    svg = drawing(*plan_of(tmp_path, written)).svg
    assert svg.index('fill="#d7e5f4"') < svg.index('fill="#bfe0e8"') < svg.index('stroke="#1d4f86"')


LENGTHS = st.sampled_from(["0.5 cm", "3 cm", "8 cm", "14 cm"])
SPOTS = st.sampled_from(
    [
        "from_edge: {left: L, bottom: L}, mirrored: both ways",
        "from_edge: {right: D6}, from_centre: {top: L}",
        "from_centre: {right: L, bottom: 2D6}, mirrored: through centre",
        "row: {count: 5, spacing: 2 * L}, from_edge: {top: L}",
        "row: {count: 0, spacing: L}",
        "row: {count: 4, from_edge: D6}, around: {name: Yard, range: L}",
        "placed: {count: 2, in: [each half, each zone], from_edge: L / 4}",
        "placed: {count: 1}, around: {name: Yard, range: 9 * L}",
    ]
)
ZONES = st.sampled_from(
    [
        "long edges, depth: L, arrows: Out",
        "short edges, from_centre: L, arrows: Out",
        "all corners, width: L, depth: L",
        "diagonal, from_centre: L",
        "diagonal",
        "edge points, radius: 4 * L, apart: 8 * L",
    ]
)


@settings(max_examples=40)
@given(ZONES, st.lists(st.tuples(SPOTS, LENGTHS), max_size=3), LENGTHS, st.sampled_from(sorted(SIZES)))
def test_any_map_is_drawn_without_covered_labels(tmp_path_factory, zones, objects, length, size):
    things = [
        f"o{n}: {{name: Thing, size: 2 cm, {spot.replace('L', own)}}}"
        for n, (spot, own) in enumerate(objects)
    ]
    written = f"deployment: {{at: {zones.replace('L', length)}}}\nobjects: {{{', '.join(things)}}}"
    loaded = load_map(tmp_path_factory.mktemp("map"), written)
    assert not loaded.diagnostics
    locale = Locale(loaded.library, "de")
    if not any(check_maps(loaded.library.books["demo"], locale)):
        plan = lay_out(next(find_all(loaded.library, Map)), {})
        assert_tidy(plan, locale, size)
        assert "{" not in describe(plan, locale)
