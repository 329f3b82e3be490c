"""A player with an old card or an old link."""

import pytest
from playwright.sync_api import expect
from support.editions import second_edition
from support.site import site_files, write_site

from regelwerk.editions.comparing import with_changes
from regelwerk.load.library import load_library
from regelwerk.publish.cache import Cache


@pytest.fixture(scope="module")
def editions(tmp_path_factory):
    folder = tmp_path_factory.mktemp("editions")
    library = with_changes(load_library(second_edition(folder / "rules")).library, Cache(None))
    site = write_site(site_files(library), folder / "site")
    return f"{site.as_uri()}/demo/", library.books["demo"].history.kept[0].stamps


@pytest.mark.parametrize(
    ("card", "answer", "detail"),
    [
        ("raid", "“Raid” is out of date", "Three chests decided"),
        ("rain", "“Rain” is out of date", "pours"),
        ("siege", "“Siege” is current", "edition 1.1"),
        ("duel", "“Duel” is current", "edition 1.1"),
        ("hunt", "no longer part of the game", "edition 1.0"),
    ],
)
def test_a_typed_stamp_says_whether_the_card_is_current(page, editions, card, answer, detail):
    book, stamps = editions
    page.goto(f"{book}index.html")
    page.fill("#_search", f"Stamp {stamps[card]['en'][0].upper()}")
    page.get_by_role("link", name=answer).click()
    notice = page.locator(".edition-notice:visible")
    expect(notice).to_contain_text(answer)
    expect(notice).to_contain_text(detail)
    expect(notice.locator("b").first).to_be_in_viewport()


def test_a_code_with_an_unknown_stamp(page, editions):
    page.goto(f"{editions[0]}raid.html")
    expect(page.locator(".edition-notice:visible")).to_have_count(0)
    page.goto(f"{editions[0]}raid.html#stamp-abcdef")
    expect(page.locator(".edition-notice:visible")).to_contain_text("does not know")


def test_old_links_lead_somewhere(page, editions):
    book, _ = editions
    page.goto(f"{book}basics.html#jumping")
    expect(page).to_have_url(f"{book}basics.html#leaping")
    page.goto(f"{book}duel.html#_scoring")
    expect(page).to_have_url(f"{book}showdown.html#_scoring")
    for gone in ("hunt.html", "basics.html#ruling-hiding-lids"):
        page.goto(book + gone)
        page.locator(".edition-notice:visible").get_by_text("Read it in edition 1.0").click()
        expect(page).to_have_url(f"{book}old_editions/1.0/{gone}")


def test_a_kept_edition_scores_by_its_own_rules_and_leads_to_today(page, editions):
    book, _ = editions
    for folder, score in (("", "1 : 0"), ("old_editions/1.0/", "3 : 0")):
        page.goto(f"{book}{folder}raid.html")
        page.locator("[id='calculator-raid:a.chests']").fill("3")
        expect(page.get_by_text(score).locator("visible=true").first).to_be_visible()
    page.goto(f"{book}old_editions/1.0/basics.html#jumping")
    page.get_by_text("This place in the current edition").click()
    expect(page).to_have_url(f"{book}basics.html#leaping")
