"""The reader keeps their place on a page."""

from playwright.sync_api import expect

CHAPTER = "confrontation-turnier-2008/szenarien.html"


def test_the_other_language_opens_at_the_rule_in_view(phone, site):
    phone.open(f"{site}{CHAPTER}#anfuehrer")
    phone.run("() => { document.getElementById('gelaende-platzieren').scrollIntoView(); scrollBy(0, 90); }")
    phone.tap(".md-header .language")
    phone.wait_for(phone.address, lambda address: address == f"{site}en/{CHAPTER}#gelaende-platzieren")


def test_a_swipe_closes_a_terms_sheet_and_never_scrolls_the_page(open_page, site):
    page = open_page(has_touch=True, is_mobile=True)
    page.goto(f"{site}{CHAPTER}#kontrolle")
    page.locator("#kontrolle ~ p a[data-term]").first.tap()
    sheet, before = page.locator("dialog.definition"), page.evaluate("scrollY")
    device = page.context.new_cdp_session(page)

    def swipe(start, distance):
        for step in range(6):
            points = [{"x": 180, "y": start + distance * step / 5}]
            kind = "touchMove" if step else "touchStart"
            device.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        device.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    top = sheet.bounding_box()["y"] + 20
    swipe(top + 60, -200)
    swipe(top - 100, -200)
    expect(sheet).to_be_visible()
    swipe(top, 100)
    expect(sheet).to_be_hidden()
    assert page.evaluate("scrollY") == before


def test_the_link_beside_a_heading_says_what_it_does(page, site):
    page.goto(site + CHAPTER)
    link = page.locator("#kontrolle .permalink")
    assert link.evaluate("link => getComputedStyle(link, '::after').content") == '"Link kopieren"'
    page.evaluate("navigator.clipboard.writeText = () => Promise.reject(); 0")
    link.click()
    expect(page.get_by_text("Der Link steht jetzt in der Adresszeile.")).to_be_visible()
