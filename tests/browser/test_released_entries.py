"""Links that the released site handed out, and entries that it stored, open whole in today's site."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from support.release import recorded

*ENTRIES, THEME = recorded("browser")
# All that these tests know about the markup: a section's fields, and the cards of a draw.
SHOWN = """(anchor) => {
  const all = (selector) => [...document.getElementById(anchor).querySelectorAll(selector)];
  if (anchor.startsWith("draw-")) return all("[data-part=title] a").map((link) => link.hash.slice(1));
  return Object.fromEntries(all(":is(input, select)[data-path]").map(
    (field) => [field.dataset.path, field.type === "checkbox" ? field.checked : field.value]));
}"""


def address_of(entry):
    return entry["link"].partition("=")[0]


def assert_shown(page, entry):
    anchor = address_of(entry).partition("#")[2]
    expect(page.locator(f"#{anchor}")).to_be_in_viewport()
    shown = page.evaluate(SHOWN, anchor)
    if isinstance(shown, dict):
        shown = {path: shown.get(path) for path in entry["shown"]}
    assert shown == entry["shown"], address_of(entry)


@pytest.fixture
def returning_page(open_page, site):
    """A browser that holds everything that the released site has stored in it."""
    stored = [
        {"name": key, "value": value} for one in [*ENTRIES, THEME] for key, value in one["stored"].items()
    ]
    origin = {"origin": f"http://{urlsplit(site).netloc}", "localStorage": stored}
    return open_page(storage_state={"cookies": [], "origins": [origin]}, color_scheme="light")


def test_shared_links(page, site):
    """A page's first link loads it, and its further links are followed while it is open."""
    for entry in ENTRIES:
        page.goto(site + entry["link"])
        assert_shown(page, entry)


def test_stored_entries(returning_page, site):
    """The first pages are opened again at the end, since taking entries over must not lose them later."""
    army_list = next(entry for entry in ENTRIES if "army_list.html" in entry["link"])
    for entry in [*ENTRIES, ENTRIES[0], army_list]:
        returning_page.goto(site + address_of(entry))
        assert_shown(returning_page, entry)


def test_the_chosen_theme(returning_page, site):
    returning_page.goto(f"{site}index.html")
    background = returning_page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/g)")
    assert max(map(int, background[:3])) < 80
