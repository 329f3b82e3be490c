"""The form of a game names no wrong winner, and calls the players by their names."""

import re

from playwright.sync_api import expect

BORDERS = "en/confrontation-turnier-2008/grenzkriege.html"
CATACOMBS = "en/alkemy/katakomben.html"


def field(page, path):
    return page.locator(f'[data-path="{path}"]').last


def part(page, name):
    return page.locator(f".calculator.duel [data-part={name}]")


def enter(page, entries):
    for path, value in entries.items():
        field(page, path).fill(str(value))


def test_an_untouched_form_has_no_result_until_it_is_called_a_game(page, site):
    page.goto(site + "en/confrontation-szenarien/brennt-alles-nieder.html")
    enter(page, {"a.#name": "Anna"})
    expect(part(page, "verdict")).to_have_text("Enter the values below.")
    expect(page.locator(".board b")).to_have_text(["–", "–"])
    part(page, "played").click()
    page.reload()
    expect(part(page, "verdict")).to_contain_text("A draw, 1 : 1")
    part(page, "reset").click()
    expect(part(page, "verdict")).to_have_text("Enter the values below.")
    enter(page, {"a.fire": 0})
    expect(part(page, "verdict")).to_contain_text("A draw, 1 : 1")


def test_the_army_size_is_the_maps_and_is_no_game(page, site):
    page.goto(site + BORDERS)
    size = field(page, "army_ap").get_attribute("placeholder")
    expect(page.locator("figure", has=page.locator("svg")).first).to_contain_text(f"at {size} AP")
    enter(page, {"army_ap": 600})
    expect(part(page, "verdict")).to_have_text("Enter the values below.")


def test_a_distance_is_asked_for_only_when_it_decides(page, site):
    page.goto(site + BORDERS)
    enter(page, {"a.stones": 3, "b.advanced_ap": 90})
    expect(part(page, "verdict")).to_contain_text("Player A wins 2 : 1")
    enter(page, {"b.stones": 1, "b.furthest_cm": 10})
    expect(part(page, "verdict")).to_contain_text("(Player A): This is not entered")
    expect(field(page, "a.furthest_cm")).to_have_attribute("aria-invalid", "true")
    expect(page.locator(".duel .board b")).to_have_text(["–", "–"])
    enter(page, {"a.furthest_cm": 5})
    expect(part(page, "verdict")).to_contain_text("Player B wins 2 : 1")
    expect(part(page, "others")).to_contain_text("Ranking points 7 : 3")


def test_remarks_say_what_was_inferred_and_what_a_bonus_lacks(page, site):
    page.goto(site + "en/confrontation-szenarien/eskorte.html")
    enter(page, {"a.saved": 2})
    expect(part(page, "remarks")).to_contain_text("(Player A): “yes” follows from the other entries.")
    enter(page, {"b.saved": 1})
    expect(part(page, "remarks").locator("li")).to_contain_text(["may change a bonus"] * 2)
    expect(part(page, "verdict")).to_contain_text("Player A wins")
    field(page, "b.saved_first").check()
    expect(part(page, "remarks")).to_be_hidden()
    buttons = page.locator(".field", has=field(page, "b.saved_first")).locator(".toggle")
    expect(buttons).to_have_text([re.compile(r"^A\W+no"), re.compile(r"^B\W+yes")], use_inner_text=True)


def test_no_round_is_on_offer_after_a_win_or_a_wipe_out(page, site):
    page.goto(site + CATACOMBS)
    adder = page.locator(".calculator").get_by_role("button", name="Add Round")
    enter(page, {"a.guarded[1]": 4})
    adder.click()
    enter(page, {"a.guarded[2]": 4})
    expect(part(page, "verdict")).to_contain_text("Player A wins 16 : 0")
    expect(adder).to_have_count(0)
    enter(page, {"a.guarded[2]": 3})
    expect(adder).to_be_visible()
    field(page, "b.wiped_out").check()
    expect(part(page, "verdict")).to_contain_text("A draw, 13 : 0")
    expect(adder).to_have_count(0)


def test_names_are_shown_as_text_and_carried_in_a_link(open_page, site):
    sender, receiver = open_page(), open_page()
    sender.goto(site + BORDERS)
    name = "<b>Zoë $& {score}"
    enter(sender, {"a.#name": name, "b.#name": "Ben", "a.stones": 1})
    part(sender, "share").click()
    receiver.goto(part(sender, "link").input_value())
    expect(part(receiver, "verdict")).to_contain_text(f"{name} wins 2 : 0")
    expect(receiver.locator(".board-side span")).to_have_text([f"A: {name}", "B: Ben"])
    assert receiver.evaluate("document.documentElement.scrollWidth") <= 360
    enter(receiver, {"b.stones": 1, "a.furthest_cm": 5})
    expect(part(receiver, "reasons")).to_contain_text("(Ben): This is not entered")


def test_a_new_draw_empties_the_form_of_its_victory_card(page, site):
    page.add_init_script("Math.random = () => 0")
    page.goto(site + "en/saga/szenariokarten.html")
    page.locator(".draw [data-part=draw]").click()
    page.get_by_role("link", name="Score the game").click()
    form = page.locator("#calculator-ueberzahl")
    enter(form, {"a.massacre_points": 9, "b.massacre_points": 4, "a.units": 3, "b.units": 3})
    page.locator(".drawn [data-part=redraw]").first.click()
    page.reload()
    expect(form.locator("[data-part=verdict]")).to_contain_text("Player A wins")
    page.locator(".draw [data-part=draw]").click()
    expect(form.locator("[data-part=verdict]")).to_have_text("Enter the values below.")
    expect(field(form, "a.massacre_points")).to_have_value("")
