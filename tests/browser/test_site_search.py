"""The search box, for each kind of query that it has to understand."""

import pytest
from playwright.sync_api import expect

GERMAN = {
    "umlauts": [
        ("kurbis", "Kürbisernte"),
        ("kuerbis", "Kürbisernte"),
        ("KÜRBIS", "Kürbisernte"),
        ("Zah", "Zäh"),
        ("armeegroesse", "Armeegröße"),
        ("Fluß", "Den Fluss überqueren"),
    ],
    "parts of compounds": [
        ("schaf", "Schafsjagd"),
        ("ernte", "Kürbisernte"),
        ("deckung", "Deckung: Teildeckung und Volldeckung"),
    ],
    "inflected forms": [
        ("Grenzsteinen", "Grenzsteine"),
        ("Baume", "Baum fällt!"),
        ("Anführers", "Anführer"),
        ("Wälder", "Wald und Sumpf"),
    ],
    "words typed apart": [("schnitter punkte", "Schnitterpunkte"), ("krieg maschine", "Kriegsmaschinen")],
    "words typed together": [("baumfällt", "Baum fällt!"), ("Bombenschaden", "Schaden einer Bombe")],
    "one typo": [
        ("Schafsjgad", "Schafsjagd"),
        ("Sichtline", "Sichtlinie"),
        ("Nebell", "Nebel"),
        ("Maroeur", "Marodeur"),
        ("Kierbisernte", "Kürbisernte"),
    ],
    "synonyms and abbreviations": [("Aufklärer", "Kundschafter"), ("KK", "Kampfkraft")],
    "names, numbers and questions": [
        ("Angriffswucht/X", "Angriffswucht/X"),
        ("1.2.5", "Zäh"),
        ("wie lange dauert ein Spiel", "Spieldauer"),
    ],
}


def titles(page, query):
    page.get_by_role("searchbox").fill(query)
    expect(page.locator(".search-panel [role=status]")).not_to_contain_text("…")
    return page.locator(".search-results strong").evaluate_all("all => all.map(one => one.firstChild.data)")


@pytest.mark.parametrize("kind", GERMAN)
def test_it_is_among_the_first_three(page, site, kind):
    page.goto(site)
    for query, title in GERMAN[kind]:
        assert title in titles(page, query)[:3], query


def test_the_defining_rule_comes_first_and_shows_its_book(page, site):
    page.goto(f"{site}saga/index.html")
    for query, rule in (
        ("Sichtlinie", "Sichtlinie"),
        ("kontrolle", "Kontrolle von Objekten"),
        ("Zäh", "Zäh"),
    ):
        assert titles(page, query)[0] == rule
        expect(page.locator(".search-results small").first).to_contain_text("Turnierregeln 2008")
        assert "glossary" not in page.locator(".search-results a").first.get_attribute("href")


def test_what_is_meant_comes_first(page, site):
    page.goto(site)
    for query, title in (
        ("kurbis", "Kürbisernte"),
        ("Nahkampf", "Nahkampf"),
        ("drucken", "Drucken"),
        ("Ergebniszettel", "Drucken"),
        ("Armeeliste drucken", "Armeeliste prüfen und drucken"),
    ):
        assert titles(page, query)[0] == title
    page.goto(f"{site}en/")
    assert titles(page, "rally")[0] == "Rallying", "the rule, before the card Rallying Points"


def test_two_typos_are_another_word(page, site):
    page.goto(site)
    assert not titles(page, "Kanone"), "not every rule that says “kann”"


def test_a_part_has_to_be_a_word_of_the_compound(page, site):
    page.goto(site)
    assert not [title for title in titles(page, "schaf") if "Meisterschaft" in title]


def test_english_searches_itself_and_knows_the_german_terms(page, site):
    page.goto(f"{site}en/")
    assert "Pumpkin Harvest" in titles(page, "pumpkins")[:3]
    assert titles(page, "Schnitterpunkte")[0] == "Reaper points"
    assert not titles(page, "ausgeschaltet")
    expect(page.locator(".search-panel")).to_contain_text("Nothing found.")
    page.get_by_role("button", name="Close").click()
    expect(page.locator(".search-panel")).to_be_hidden()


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
