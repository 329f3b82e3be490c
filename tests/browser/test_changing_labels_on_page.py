"""On the page, labels follow a setting as it is typed."""

from playwright.sync_api import expect
from support.libraries import BOOK, write_library
from support.site import build_site

SETTINGS = "settings:\n  size: {label: Size, range: 100-300, default: 100}\nfigures: {stones: size / 100}\n"
COUNT = """\
title: Count
inputs:
  size: {label: Size, range: 100-300, default: 100}
  held: {label: "Held of {stones}", note: "There are {stones}.", range: 0-3}
values:
  points: {label: "Points for {stones} stones", each: held, gives: 2}
"""


def test_the_form_the_result_and_the_working_show_the_entered_figure(page, tmp_path):
    files = {
        "demo/book.yaml": BOOK + SETTINGS,
        "demo/calculations/count.yaml": COUNT,
        "demo/chapters/basics.yaml": "title: Basics\ntext:\n  - calculation: count\n",
    }
    site = build_site(write_library(tmp_path / "rules", files), tmp_path / "site")
    page.goto((site / "demo/basics.html").as_uri())
    calculator, size = page.locator("#calculator-count"), page.locator("input[data-path=size]")
    calculator.get_by_role("textbox", name="Held of 1").fill("2")
    size.press_sequentially("300")
    expect(size).to_be_focused()
    expect(calculator.get_by_role("textbox", name="Held of 3")).to_have_value("2")
    expect(calculator.locator("[data-part=fields]")).to_contain_text("Held of 3There are 3.")
    expect(calculator.locator(".board-value")).to_contain_text("Points for 3 stones")
    expect(calculator.locator("[data-part=lines]")).to_contain_text("Points for 3 stones")
    page.reload()
    expect(calculator.locator(".board-value")).to_contain_text("Points for 3 stones")
