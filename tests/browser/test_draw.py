"""Drawing a game from a deck."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

DECK = "saga/szenariokarten.html"


@pytest.fixture
def kinds(shipped):
    return [[card.id for card in kind.cards] for kind in shipped.books["saga"].decks[0].kinds]


def drawn(page):
    return page.locator(".drawn [data-part=title] a").evaluate_all("all => all.map((a) => a.hash.slice(1))")


def draw(page, address):
    page.goto(address)
    page.get_by_role("button", name="Je eine Karte ziehen").click()
    return drawn(page)


def test_one_card_of_each_kind_and_one_drawn_again(page, site, kinds):
    cards = draw(page, site + DECK)
    assert all(card in kind for card, kind in zip(cards, kinds, strict=True))
    for _ in range(5):
        page.get_by_role("button", name="Neu ziehen: Gelände").click()
        before, cards = cards, drawn(page)
        assert cards[0] != before[0] and cards[1:] == before[1:]
    ids = page.locator("[id]").evaluate_all("all => all.map((one) => one.id)")
    assert len(ids) == len(set(ids))
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.reload()
    assert drawn(page) == cards


def test_a_shared_draw_leads_to_its_calculator(open_page, site_folder):
    sender, receiver = open_page(), open_page()
    cards = draw(sender, (site_folder / DECK).as_uri())
    sender.locator(".draw [data-part=share]").click()
    receiver.goto(sender.locator(".draw [data-part=link]").input_value())
    assert drawn(receiver) == cards
    receiver.get_by_role("link", name="Spiel werten").click()
    expect(receiver.locator(f"#calculator-{cards[-1]} .board")).to_be_in_viewport()


def test_only_the_draw_is_printed(page, site, shipped):
    page.add_init_script("window.print = () => {}")
    cards = draw(page, site + DECK)
    page.locator(".draw [data-part=print]").click()
    sheets = PdfReader(io.BytesIO(page.pdf(format="A4"))).pages
    text = "".join("".join(sheet.extract_text() for sheet in sheets).split())
    titles = {
        card.id: "".join(card.title.source("de").split()) for card in shipped.books["saga"].decks[0].cards
    }
    assert len(sheets) <= 2
    assert all(titles[card] in text for card in cards)
    assert "Neuziehen" not in text and "Regelsuchen" not in text


def test_unknown_cards_in_a_link_are_reported_and_can_be_drawn(page, site, kinds):
    page.goto(f"{site}{DECK}#draw-szenariokarten=no-such-card.{kinds[1][0]}")
    assert drawn(page) == [kinds[1][0]]
    expect(page.locator(".draw [data-part=alert]")).to_contain_text("nicht ganz lesbar")
    page.get_by_role("button", name="Neu ziehen: Gelände").click()
    assert drawn(page)[0] in kinds[0]


def test_a_drawn_card_brings_the_rulings_of_its_kind(page, site):
    ruling = page.get_by_text("Wer die höhere Summe hat, gewinnt").locator("visible=true")
    page.goto(site + DECK)
    expect(ruling).to_have_count(1)
    draw(page, site + DECK)
    expect(ruling).to_have_count(2)
    expect(page.locator(".drawn").last).to_contain_text("Wer die höhere Summe hat, gewinnt")
