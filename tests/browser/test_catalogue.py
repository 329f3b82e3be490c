"""The picker of the army form, and the filter of a catalogue's page."""

import pytest
from support.catalogues import UNITS_CSV, catalogue_library, many_units
from support.site import build_site

NAME, COST, KIND = (f'[data-path="troops[1].{field}"]' for field in ("name", "cost", "kind"))
TOTAL = '[data-result="0"]'


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    rules = catalogue_library(tmp_path_factory.mktemp("rules"), csv=UNITS_CSV + many_units(150))
    return build_site(rules, tmp_path_factory.mktemp("site"))


def value(phone, selector):
    return phone.run("(selector) => document.querySelector(selector).value", selector)


def test_a_tapped_name_fills_in_the_cost_and_other_names_can_be_typed(phone, serve, folder):
    phone.open(f"{serve(folder).url}demo/army_list.html")
    phone.tap(".list > .add")
    phone.type("rider gri")
    phone.expect_texts("[role=option] small", ["Points 90 · Hero · Flies"])
    phone.expect_in_view("[role=option]")
    phone.tap("[role=option]")
    phone.expect_text(TOTAL, "90")
    assert [value(phone, one) for one in (NAME, COST, KIND)] == ["Griffin Rider", "90", "hero"]

    phone.reload()
    phone.expect_text(TOTAL, "90")
    phone.expect_text("details.entry > summary small", "Points 90 · Hero · Flies")
    phone.tap("details.entry > summary")
    phone.fill(NAME, "My Own")
    phone.expect_text(TOTAL, "0")
    assert [value(phone, one) for one in (COST, KIND)] == ["", "troop"]
    phone.fill(COST, "11")
    phone.fill(NAME, "jäger")
    phone.expect_text(".catalogue-says", "Catalogue: 20")
    phone.expect_text(TOTAL, "11")


def test_the_keyboard_picks_and_the_army_sheet_has_the_cost(page, serve, folder):
    page.goto(f"{serve(folder).url}demo/army_list.html")
    page.click(".list > .add")
    page.keyboard.press("ArrowDown")
    assert page.locator("[role=option]").count() == 30
    assert "Further matches: 123" in page.inner_text(".offers")
    page.keyboard.type("pike")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    assert (page.input_value(NAME), page.locator(".offers").count()) == ("Spearman", 0)
    assert page.locator("#army-paper .army-entry td").all_text_contents()[2] == "14"
    page.fill(COST, "")
    assert page.input_value(COST) == ""
    page.focus(KIND)
    assert page.input_value(COST) == "14"


def test_the_filter_narrows_the_table_and_gives_way_to_a_link(page, serve, folder):
    page.goto(f"{serve(folder).url}demo/units.html")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.fill(".catalogue-filter input", "JAGER")
    assert page.locator(".entries tbody:visible th").all_inner_texts() == ["Jäger"]
    assert page.inner_text(".catalogue-filter small") == "1 of 153 entries"
    page.evaluate("location.hash = 'spearman'")
    assert page.inner_text('#spearman [data-heading="Points"]') == "14"
    assert page.is_visible("#spearman")
