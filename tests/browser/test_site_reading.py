"""Reading the site: on a phone, by keyboard, without scripts and from disk."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

AXE = Path(__file__).parents[2] / "node_modules" / "axe-core" / "axe.min.js"
SCENARIO = "confrontation-szenarien/grenzsteine.html"
CHAPTER = "confrontation-turnier-2008/regelaenderungen.html"
KINDS_OF_PAGE = [
    "index.html",
    "scenarios.html",
    "downloads.html",
    "sources.html",
    "editors.html",
    "saga/index.html",
    "en/alkemy/glossary.html",
    "alkemy/rulings.html",
    "saga/szenariokarten.html",
    CHAPTER,
    SCENARIO,
]
UNFOLD = "document.querySelectorAll('article details').forEach((one) => (one.open = true))"
# The theme hides what overflows, so the page's own width would not tell.
TOO_WIDE = "['html', 'body', 'article'].some((tag) => document.querySelector(tag).scrollWidth > 360)"


def grave_violations(page):
    page.evaluate(AXE.read_text("utf-8"))
    found = page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
    return [
        (one["id"], one["nodes"][0]["html"][:200])
        for one in found
        if one["impact"] in ("serious", "critical")
    ]


def test_no_page_scrolls_sideways_or_misses_a_file(page, site, site_folder):
    missing, wide = [], []
    page.on(
        "response", lambda response: response.ok or response.status == 304 or missing.append(response.url)
    )
    for path in sorted(path.relative_to(site_folder).as_posix() for path in site_folder.rglob("*.html")):
        page.goto(site + path)
        page.evaluate(UNFOLD)
        if page.evaluate(TOO_WIDE):
            wide.append(path)
    assert (wide, missing) == ([], [])
    page.evaluate("document.querySelector('h1').style.width = '400px'")
    assert page.evaluate(TOO_WIDE)


def test_a_broad_table_becomes_a_list_on_a_phone(page, site):
    page.goto(f"{site}confrontation-turnier-2008/szenarien.html")
    cell = page.locator(".broad td:last-child").first.bounding_box()
    assert 300 < cell["width"] < cell["x"] + cell["width"] <= 360


@pytest.mark.parametrize(("scheme", "width"), [("light", 360), ("dark", 1280)])
def test_axe_finds_nothing_grave(open_page, site, scheme, width):
    page = open_page(color_scheme=scheme, viewport={"width": width, "height": 800})
    for path in KINDS_OF_PAGE:
        page.goto(site + path)
        assert not grave_violations(page), path
    page.get_by_role("searchbox").fill("stein")
    expect(page.locator(".search-results a").first).to_be_visible()
    assert not grave_violations(page)
    page.keyboard.press("Escape")
    page.locator("a.term").first.click()
    assert not grave_violations(page)
    page.evaluate("document.querySelector('dialog').append(document.createElement('button'))")
    assert grave_violations(page)


def test_a_term_explains_itself_and_leads_on_to_its_rule(page, site):
    page.goto(site + SCENARIO)
    term = page.locator("a.term", has_text="Kampfkraft").first
    term.press("Enter")
    expect(page.get_by_role("dialog", name="Kampfkraft")).to_contain_text("KK")
    assert page.url == site + SCENARIO
    page.keyboard.press("Escape")
    expect(term).to_be_focused()
    term.click()
    page.mouse.click(180, 100)
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.locator("a.term", has_text="Grenzsteine").first.click()
    page.get_by_role("link", name="Zur Regel").click()
    expect(page.locator("#steine-schieben")).to_be_in_viewport()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_objective_and_score_are_one_tap_away(page, site):
    page.goto(site + SCENARIO)
    for name, anchor in (("Ziel", "#_objective"), ("Rechner", "#_calculator"), ("Wertung", "#_scoring")):
        link = page.locator(".jumps").get_by_role("link", name=name)
        expect(link).to_be_in_viewport(ratio=1)
        link.click()
        bar = page.locator(".jumps").bounding_box()
        assert 0 <= page.locator(anchor).bounding_box()["y"] - bar["y"] - bar["height"] < 40


def test_a_rules_link_is_copied_and_survives_a_change_of_language(open_page, site):
    page = open_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(site + CHAPTER)
    page.get_by_role("link", name="Link kopieren: Zäh").click()
    expect(page.get_by_text("Link kopiert")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == f"{site}{CHAPTER}#zaeh"
    page.get_by_role("link", name="English").click()
    page.wait_for_url(f"{site}en/{CHAPTER}#zaeh")


def test_dark_follows_the_system_until_the_reader_chooses(open_page, site):
    page = open_page(color_scheme="dark")
    page.goto(site)
    expect(page.locator("body")).to_have_css("background-color", "rgb(21, 24, 29)")
    page.get_by_role("button", name="Hell oder dunkel").click()
    page.goto(site + SCENARIO)
    expect(page.locator("body")).to_have_css("background-color", "rgb(255, 254, 251)")


def test_rules_and_menu_work_without_scripts_and_by_keyboard(open_page, site):
    page = open_page(java_script_enabled=False)
    page.goto(site + SCENARIO)
    expect(page.get_by_role("rowheader", name="151–250")).to_be_visible()
    expect(page.get_by_role("searchbox")).to_be_hidden()
    page.locator("a.term", has_text="Kampfkraft").first.press("Enter")
    page.wait_for_url("**/glossary.html#kampfkraft")
    page.goto(site + SCENARIO)
    for key in ("Tab", "Tab", "Enter", "Tab", "Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    page.wait_for_url(f"{site}scenarios.html")


def test_it_works_from_disk(page, site_folder):
    page.goto((site_folder / "index.html").as_uri())
    page.get_by_role("searchbox").fill("grenzsteinen")
    page.locator(".search-results a").first.click()
    page.get_by_role("link", name="Rechner", exact=True).click()
    page.locator(".calculator input:visible").first.fill("4")
    expect(page.locator(".calculator")).to_contain_text("Spieler A gewinnt")
    page.locator("a.term").first.click()
    expect(page.get_by_role("dialog")).to_be_visible()


def test_a_link_to_a_calculation_marks_only_its_title(page, site):
    page.goto(f"{site}confrontation-turnier-2008/turnierregeln.html#_calculation-mystiker")
    expect(page.locator(":target")).to_have_css("background-color", "rgba(0, 0, 0, 0)")
    expect(page.locator(":target > .calculation-title")).not_to_have_css(
        "background-color", "rgba(0, 0, 0, 0)"
    )
