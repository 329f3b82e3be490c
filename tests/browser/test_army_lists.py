"""Several army lists on one device, and their files."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from support.command import regelwerk
from support.phones import ABOVE_KEYBOARD
from support.site import write_site

from regelwerk.publish.site import assets_task, page_task

BOOK = "confrontation-turnier-2008"
EXAMPLE = Path(__file__).parents[2] / "examples/army.yaml"
HEAD = f"format: 1\nbook: {BOOK}\n"
NAMES = ".army-lists li b"
TOTAL = ".board [data-result='0']"


@pytest.fixture(scope="module")
def folder(shipped, tmp_path_factory):
    files = {}
    for task in (page_task(shipped, "en", f"{BOOK}/army_list"), assets_task(shipped)):
        files |= task.function(*task.arguments)
    return write_site(files, tmp_path_factory.mktemp("army"))


@pytest.fixture
def address(serve, folder):
    return f"{serve(folder).url}en/{BOOK}/army_list.html"


def choose(page, **contents):
    files = [
        {"name": f"{name}.yaml", "mimeType": "", "buffer": text if isinstance(text, bytes) else text.encode()}
        for name, text in contents.items()
    ]
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Open files").click()
    chooser.value.set_files(files)


def saved(page, tmp_path):
    with page.expect_download() as download:
        page.get_by_role("button", name="Save as a file").click()
    download.value.save_as(tmp_path / download.value.suggested_filename)
    return tmp_path / download.value.suggested_filename


def verdict(path):
    return json.loads(regelwerk("army", path, "--json").out)


def small_list(player, cost):
    return f"{HEAD}player: {player}\nentries:\n  figures: [{{name: Hero, kind: character, cost: {cost}}}]\n"


def test_a_player_keeps_several_lists_and_a_link_replaces_none(phone, address):
    phone.open(address)
    phone.fill('[data-path="_name"]', "Wolves")
    phone.choose_files("[data-part=chooser]", EXAMPLE)
    phone.expect_texts(TOTAL, ["398"])
    phone.tap("[data-part=share]")
    (link,) = phone.texts("[data-part=link]")
    phone.resize(**ABOVE_KEYBOARD)
    phone.fill('[data-path="_name"]', "Lions")
    phone.expect_in_view('[data-path="_name"]')
    phone.resize(360, 740)
    phone.open(link)
    phone.expect_texts('[data-path="_name"]', ["Grenzwacht"])
    phone.tap("[data-part=keep]")
    phone.open(address)
    phone.expect_texts("[data-part=current]", ["Grenzwacht"])
    phone.tap(".army-lists summary")
    phone.expect_texts(NAMES, ["Wolves", "Lions", "Grenzwacht"])
    phone.tap(".army-lists li button")
    phone.expect_texts('[data-path="_name"]', ["Wolves"])


def test_lists_are_copied_deleted_and_brought_back_and_each_tab_has_its_own(page, address):
    page.goto(address)
    name = page.locator('[data-path="_name"]')
    name.fill("Wolves")
    other = page.context.new_page()
    other.goto(address)
    page.get_by_role("button", name="Make a copy").click()
    page.get_by_role("button", name="New list").click()
    name.fill("Lions")
    other.reload()
    expect(other.locator('[data-path="_name"]')).to_have_value("Wolves")
    page.locator(".army-lists summary").click()
    page.get_by_role("button", name="Delete: Wolves", exact=True).dblclick()
    expect(page.locator(NAMES)).to_have_text(["Wolves (copy)", "Lions"])
    page.reload()
    page.locator(".army-lists summary").click()
    page.get_by_role("button", name="Bring back: Wolves").click()
    expect(other.locator(NAMES)).to_have_text(["Wolves", "Wolves (copy)", "Lions"])
    page.locator(NAMES).last.click()
    page.get_by_role("button", name="Undo").press("Enter")
    expect(other.locator(".army-lists s")).to_have_text("Lions")


def test_a_saved_file_is_the_one_that_the_command_reads(open_page, address, tmp_path):
    page, elsewhere = open_page(), open_page()
    page.goto(address)
    choose(page, example=EXAMPLE.read_text())
    expect(page.locator(TOTAL)).to_have_text("398")
    typed = {
        "_player": 'no: "Doc" #1 \\ 😀',
        "_name": "007",
        "people": "null",
        "faction": "- {a}, [b]\u2028ü",
    }
    for path, text in typed.items():
        page.locator(f'[data-path="{path}"]').fill(text)
    file = saved(page, tmp_path)
    found, expected = verdict(file), verdict(EXAMPLE)
    assert (found["player"], found["name"]) == (typed["_player"], "007")
    assert (found["legal"], found["values"]) == (True, expected["values"])
    elsewhere.goto(address)
    choose(elsewhere, saved=file.read_bytes())
    expect(elsewhere.locator(TOTAL)).to_have_text("398")
    assert saved(elsewhere, tmp_path / "again").read_bytes() == file.read_bytes()


def test_an_organiser_opens_twenty_lists_at_once_or_link_by_link(open_page, address):
    page, organiser = open_page(), open_page()
    page.goto(address)
    choose(page, **{f"p{number}": small_list(f"P{number}", 50 + number) for number in range(20)})
    expect(page.locator(NAMES)).to_have_text([f"P{number}" for number in range(20)])
    expect(page.locator(".army-lists small").nth(0)).to_have_text("illegal · Total (AP): 50")
    expect(page.locator(".army-lists small").nth(19)).to_have_text("legal · Total (AP): 69")
    choose(page, again=small_list("P3", 53))
    expect(page.locator("[data-part=current]")).to_have_text("P3")
    expect(page.locator(NAMES)).to_have_count(20)

    organiser.goto(address)
    organiser.locator('[data-path="_name"]').fill("Mine")
    for number in range(20):
        entries = {"figures": [{"name": "Hero", "cost": 50 + number}]}
        organiser.goto(
            f"{address}#calculator-armeeliste={page.evaluate('one => EntryLink.encode(one)', entries)}"
        )
        expect(organiser.locator(TOTAL)).to_have_text(str(50 + number))
    organiser.locator("[data-part=show-own]").click()
    expect(organiser.locator('[data-path="_name"]')).to_have_value("Mine")
    expect(organiser.locator(NAMES)).to_have_count(1)


def test_files_from_editors_open_and_faulty_ones_are_named_with_their_line(page, address):
    figures = "entries:\n  figures:\n  - name: 'O''Hara' # the boss\n    cost: 80\n    leader: Ja\n"
    sound = {
        "windows": f"---\n{HEAD}name: Zäh\n{figures}".replace("\n", "\r\n").encode("cp1252"),
        "wide": f"{HEAD}name: Weiß\n{figures}".encode("utf-16"),
        "json": json.dumps({"format": 1, "book": "club", "name": "J", "entries": {"army_ap": 200}}, indent=1),
    }
    faulty = {
        "typo": (f"{HEAD}entries:\n  figures:\n    - {{name: A, kost: 3}}\n", "“kost”, as in line 5"),
        "choice": (f"{HEAD}entries:\n  figures:\n    - kind: king\n", "“kind” in line 5"),
        "twice": (f"{HEAD}entries:\n  people: A\n  people: B\n", "Line 5 has “people”"),
        "indent": (f"{HEAD}entries:\n  people: A\n    faction: B\n", "Line 5 cannot be read"),
        "cut": (f"{HEAD}entries:\n  figures:\n    - {{name: A, co", "Line 5 cannot be read"),
        "alias": (f"{HEAD}entries:\n  people: &a A\n", "Line 4 cannot be read"),
        "deep": ("[" * 5000, "Line 1 cannot be read"),
        "empty": ("", "is not an army list"),
        "photo": (b"\xff\xd8" * 150_000, "too large"),
    }
    page.goto(address)
    choose(page, **{name: text for name, (text, _) in faulty.items()}, **sound)
    expect(page.locator(NAMES)).to_have_text(["Zäh", "Weiß", "J"])
    expect(page.locator('[data-path="figures[1].name"]')).to_have_value("O'Hara")
    news = page.locator("[data-part=news] p")
    for name, (_, words) in faulty.items():
        expect(news.filter(has_text=f"{name}.yaml was not opened")).to_contain_text(words)
    expect(news.last).to_contain_text("written for the book “club”")


@pytest.mark.parametrize("is_granted", [True, False])
def test_lasting_storage_is_asked_for_and_a_file_offered_without_it(page, address, is_granted):
    page.add_init_script(f"navigator.storage.persist = async () => (window.asked = {json.dumps(is_granted)})")
    page.goto(address)
    assert page.evaluate("window.asked") is None
    page.locator('[data-path="_name"]').fill("Wolves")
    assert page.evaluate("window.asked") is is_granted
    expect(page.locator("[data-part=may-be-deleted]")).to_be_visible(visible=not is_granted)
