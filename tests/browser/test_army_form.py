import gzip
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

BOOK = "en/confrontation-turnier-2008"
ROOT = Path(__file__).parents[2]


def field(page, path):
    return page.locator(f':is(input, select)[data-path="{path}"]')


def add(page, owner, number, **fields):
    page.locator(f'[id$=":{owner}+"]').click()
    for name, value in fields.items():
        control = field(page, f"{owner}[{number}].{name}")
        control.select_option(value) if name == "kind" else control.fill(value)


def printed_pages(page, tmp_path):
    page.pdf(path=tmp_path / "sheet.pdf", format="A4")
    command = ["pdftotext", "-layout", tmp_path / "sheet.pdf", "-"]
    pages = subprocess.run(command, capture_output=True, text=True, check=True).stdout.split("\f")[:-1]
    return [" ".join(one.split()) for one in pages]


def printed(page, tmp_path):
    (only_page,) = printed_pages(page, tmp_path)
    return only_page


@pytest.fixture
def form(page, site):
    page.goto(f"{site}{BOOK}/army_list.html")
    field(page, "_player").fill("<b>A & B</b>")
    add(page, "figures", 1, name="Captain", cost="62", kind="character")
    add(page, "figures[1].extras", 1, name="Sword", cost="14")
    add(page, "figures", 2, name="Guard", count="3", cost="30")
    return page


@pytest.mark.parametrize("start", [f"{BOOK}/index", f"{BOOK}/turnierregeln", "en/downloads"])
def test_the_form_is_one_tap_away(page, site, start):
    page.goto(f"{site}{start}.html")
    page.get_by_role("link", name="Check and print an army list").click()
    expect(page.get_by_role("button", name="Print the army sheet")).to_be_visible()


def test_a_list_outlasts_a_reload_and_fits_a_phone(form):
    assert form.evaluate("document.documentElement.scrollWidth") <= 360
    form.reload()
    expect(form.locator(".board b")).to_have_text(["166", "Captain"])
    expect(form.locator(".board .met")).to_be_visible()
    expect(field(form, "_player")).to_have_value("<b>A & B</b>")


def test_a_breach_stands_at_its_figure_and_leads_to_its_rule(form):
    field(form, "figures[2].cost").fill("31")
    expect(form.locator(".army-faults")).to_have_count(1)
    faults = form.locator('[data-path="figures[2]"] .army-faults')
    expect(faults).to_contain_text("Guard: 3 figures on one card; at 31 AP each the limit is 2.")
    faults.get_by_role("link", name="Figures per card").click()
    expect(form.locator(":target")).to_contain_text("Figures per card")
    form.go_back()
    expect(form.locator(".board b").first).to_have_text("169")
    expect(faults).to_be_visible()
    expect(field(form, "figures[1].cost")).to_be_hidden()


def test_a_long_leaders_name_is_not_cut_off(form):
    field(form, "figures[2].kind").select_option("character")
    field(form, "figures[2].cost").fill("99")
    field(form, "figures[2].name").fill("Agonn der Glühende, Baron von Allmoon")
    leader = form.locator(".board b").last
    expect(leader).to_contain_text("Allmoon")
    assert leader.evaluate("b => b.scrollWidth <= b.clientWidth && b.scrollHeight <= b.clientHeight + 1")


def test_an_extra_with_only_a_name_gets_a_question(form):
    add(form, "figures[2].extras", 1, name="Fireball")
    expect(form.locator(".army-question")).to_contain_text("Does “Fireball” really count as Artefact?")
    expect(form.locator(".board .met")).to_contain_text("Legal if “Fireball” counts as Artefact.")
    field(form, "figures[2].extras[1].cost").fill("0")
    expect(form.locator(".army-question")).to_have_count(0)
    expect(form.locator(".board .met")).to_have_text("The list is legal.")


def test_printing_gives_the_sheet_and_nothing_else(form, tmp_path):
    form.evaluate("() => { window.print = () => (document.title = 'printing'); }")
    form.get_by_role("button", name="Print the army sheet").click()
    expect(form).to_have_title("printing")
    text = printed(form, tmp_path)
    assert text.startswith("<b>A & B</b> Army sheet")
    rows = ["Captain 1 62 Character Sword (Artefact, AP: 14) 76 76", "Guard 3 30 Troop 30 90"]
    assert all(words in text for words in ["<b>A & B</b>", "The list is legal.", *rows, "166 76 0"]), text
    assert "Share link" not in text


@pytest.mark.parametrize(("cost", "told"), [("31", "the limit is 2"), ("many", "is not a number")])
def test_an_illegal_list_is_printed_as_such(form, tmp_path, cost, told):
    field(form, "figures[2].cost").fill(cost)
    text = printed(form, tmp_path)
    assert "The list is illegal." in text
    assert told in text


def test_a_count_of_zero_is_printed_and_marked_under_its_number(form, tmp_path):
    field(form, "figures[2].count").fill("0")
    text = printed(form, tmp_path)
    assert "Figures no. 2" in text
    assert "1. Captain 1 62" in text
    assert "2. Guard 0 30 Troop Fault in this entry" in text
    assert text.count("Fault in this entry") == 1


def test_every_page_of_an_illegal_list_has_the_name_and_the_mark(form, tmp_path):
    figures = [{"name": f"Guard {number}", "cost": 30} for number in range(40)]
    state = form.evaluate(
        "one => EntryLink.encode(one)", {"_player": "Anna", "_name": "Lions", "figures": figures}
    )
    form.goto(f"{form.url}#calculator-armeeliste={state}")
    expect(form.locator(".board b").first).to_have_text("1200")
    pages = printed_pages(form, tmp_path)
    assert len(pages) == 2
    assert all(one.startswith("Anna · Lions ILLEGAL") for one in pages)


def test_an_empty_form_prints_a_blank_sheet(page, site, tmp_path):
    page.goto(f"{site}{BOOK}/army_list.html")
    text = printed(page, tmp_path)
    assert "Where it applies" in text
    assert "legal" not in text


def test_the_forms_own_files_stay_small():
    files = [*(ROOT / "site/assets/army").iterdir(), ROOT / "templates/army/sheet.css"]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) <= 16_000
