from urllib.parse import urlsplit

from playwright.sync_api import expect
from support.libraries import SCENARIO, write_library
from support.preview import running_preview
from support.site import build_site

RAID = "demo/scenarios/raid.yaml"
LONG = SCENARIO.replace(
    "setup: Place five chests.", "setup:\n" + "  - Wait.\n" * 60 + "  - Place five chests."
)
PATIENCE = 30_000


def test_a_page_follows_a_mistake_and_its_mending_and_keeps_its_place(open_page, tmp_path):
    page = open_page(service_workers="allow")
    with running_preview(write_library(tmp_path, {RAID: LONG})) as url:
        page.goto(f"{url}demo/raid.html")
        page.evaluate("scrollTo({top: 900, behavior: 'instant'})")

        write_library(tmp_path, {RAID: LONG.replace("summary:", "<i>sumary</i>:")})
        expect(page.locator(".preview-error pre")).to_contain_text("<i>sumary</i>", timeout=PATIENCE)
        expect(page.locator("main")).to_contain_text("Place five chests.")

        write_library(tmp_path, {RAID: LONG.replace("five", "nine")})
        expect(page.locator("main")).to_contain_text("Place nine chests.", timeout=PATIENCE)
        expect(page.locator(".preview-banner")).to_have_count(0)
        page.wait_for_function("Math.abs(scrollY - 900) < 5")


def test_a_preview_that_started_broken_recovers(page, tmp_path):
    with running_preview(write_library(tmp_path, {RAID: "title: [Raid"})) as url:
        page.goto(f"{url}demo/raid.html")
        expect(page.locator(".preview-error")).to_contain_text("raid.yaml")
        write_library(tmp_path)
        expect(page.locator("main")).to_contain_text("Place five chests.", timeout=PATIENCE)


def test_a_site_that_was_stored_at_the_same_address_gives_way(open_page, serve, tmp_path):
    build_site(write_library(tmp_path / "rules"), tmp_path / "public")
    built, page = serve(tmp_path / "public"), open_page(service_workers="allow")
    page.goto(f"{built.url}demo/raid.html")
    expect(page.locator(".stored")).to_be_visible(timeout=PATIENCE)
    built.stop()
    write_library(tmp_path / "rules", {RAID: SCENARIO.replace("five", "nine")})
    with running_preview(tmp_path / "rules", port=urlsplit(built.url).port):
        page.reload()
        expect(page.locator("main")).to_contain_text("Place nine chests.", timeout=PATIENCE)
