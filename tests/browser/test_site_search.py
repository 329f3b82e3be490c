"""The search box, and where its hits lead. tests/site/test_search_ranking.py tests what it finds."""

from playwright.sync_api import expect
from support.phones import ABOVE_KEYBOARD


def titles(page, query):
    page.get_by_role("searchbox").fill(query)
    expect(page.locator(".search-panel [role=status]")).not_to_contain_text("…")
    return page.locator(".search-results strong").evaluate_all("all => all.map(one => one.firstChild.data)")


def test_it_works_by_keyboard(page, site):
    page.goto(site)
    page.keyboard.press("/")
    page.keyboard.type("zaeh")
    expect(page.locator(".search-results a").first).to_be_visible()
    page.keyboard.press("ArrowDown")
    expect(page.locator(".search-results a").first).to_be_focused()
    page.keyboard.press("Enter")
    page.wait_for_url("**/regelaenderungen.html#zaeh")
    expect(page.locator("#zaeh")).to_be_in_viewport()
    titles(page, "<img src=x onerror=alert(1)> (")
    page.keyboard.press("Escape")
    expect(page.locator(".search-panel")).to_be_hidden()


def test_it_says_so_when_it_cannot_load_and_tries_again(page, site):
    page.goto(site)
    page.route("**/search-index.js", lambda route: route.abort())
    page.get_by_role("searchbox").fill("nebe")
    expect(page.locator(".search-panel")).to_contain_text("konnte nicht geladen werden")
    page.unroute("**/search-index.js")
    assert titles(page, "nebel")[0] == "Nebel"


RULES = "confrontation-turnier-2008"


def test_a_hit_opens_at_its_row_and_back_brings_the_results(phone, site):
    phone.open(f"{site}en/index.html")
    phone.fill("#_search", "Does a forest block line of sight?")
    phone.expect_text(".search-results", "Effects of terrain")
    phone.tap(".search-results a[href$='#gelaendeeffekte']")
    phone.expect_text("tr.found-line mark", "wood")
    phone.expect_in_view("tr.found-line")
    phone.back()
    phone.expect_text(".search-results", "Effects of terrain")
    phone.tap("#_search")
    phone.type("fog")
    phone.expect_texts("#_search", ["fog"])


def test_a_hit_on_the_same_page_is_marked_and_leaves_a_fresh_box(phone, site):
    phone.open(f"{site}{RULES}/regelaenderungen.html")
    phone.resize(**ABOVE_KEYBOARD)
    phone.fill("#_search", "Zäh geheilt")
    phone.expect_in_view(".search-results strong")
    phone.press("Enter")
    phone.expect_text("li.found-line mark", "heilen")
    phone.expect_in_view("li.found-line")
    phone.tap("#_search")
    phone.type("Deckung")
    phone.expect_texts("#_search", ["Deckung"])
    phone.back()
    phone.expect_texts("#_search", ["Zäh geheilt"])
    phone.expect_text(".search-results", "Zäh")


def test_a_rulings_title_opens_at_the_ruling(page, site):
    page.goto(site)
    titles(page, "Paarungen Schweizer System")
    page.locator(".search-results a[href$='#rangfolge']").click()
    page.wait_for_selector(".found-line")
    expect(page.locator(".found-line")).to_contain_text("Schweizer System")
    expect(page.locator(".found-line")).to_be_in_viewport()


def test_it_says_what_it_corrected(page, site):
    page.goto(site)
    assert titles(page, "Schafsjgad")[0] == "Schafsjagd"
    expect(page.locator(".search-panel")).to_contain_text("Statt „Schafsjgad“ wird „Schafsjagd“ gesucht.")
    titles(page, "Schafsjagd")
    expect(page.locator(".search-panel")).not_to_contain_text("Statt „")
    assert not titles(page, "qqqq")
    expect(page.locator(".search-panel")).to_contain_text("Nichts gefunden.")
    page.get_by_role("button", name="Schließen").click()
    expect(page.locator(".search-panel")).to_be_hidden()


def test_it_can_be_narrowed_to_the_book_in_hand(page, site):
    page.goto(f"{site}en/saga/index.html")
    places = page.locator(".search-results small")
    titles(page, "terrain")
    expect(places).to_have_count(30)
    assert not all(place.startswith("SAGA") for place in places.all_inner_texts())
    page.get_by_label("Only in “SAGA: Scenario Cards”").check()
    assert {place[:4] for place in places.all_inner_texts()} == {"SAGA"}
    page.goto(f"{site}en/index.html")
    titles(page, "terrain")
    expect(page.get_by_role("checkbox")).to_be_hidden()


def test_typing_leaves_the_page_where_it_is(phone, site):
    phone.open(f"{site}{RULES}/szenarien.html#kontrolle")
    phone.expect_in_view("#kontrolle")
    before = phone.run("() => scrollY")
    phone.run("() => document.getElementById('_search').focus({preventScroll: true})")
    phone.type("Deckung")
    phone.expect_text(".search-results", "Deckung")
    phone.press("Escape")
    assert phone.run("() => scrollY") == before
