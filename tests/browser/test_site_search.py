"""The search box, and where its hits lead. tests/site/test_search_ranking.py tests what it finds."""

from playwright.sync_api import expect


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
