"""Times a catalogue of 5,000 entries: python benchmarks/catalogues.py

It is checked and built, and then its picker, page and search are used in Chromium, slowed four times.
"""

import csv
import gzip
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from support.catalogues import FIELDS, UNITS_CSV, catalogue_library, many_units

ENTRIES, LISTED, TYPED = 5000, 15, "dwarf knight 12"
# From a key press to the laid-out page.
TYPE = """([selector, text]) => {
  const box = document.querySelector(selector);
  box.focus();
  box.value = text;
  const start = performance.now();
  box.dispatchEvent(new Event("input", { bubbles: true }));
  document.body.getBoundingClientRect();
  return performance.now() - start;
}"""


def as_yaml(rows: str) -> str:
    entries = (
        f"  unit-{number}: {{name: {name}, cost: {cost}, kind: {kind}, move: {move}, save: {save}, "
        f"flies: {flies}, abilities: {abilities}}}\n"
        for number, (name, cost, kind, move, save, flies, abilities, *_) in enumerate(
            csv.reader(rows.splitlines())
        )
    )
    return f"{FIELDS}entries:\n  spearman: {{name: Spearman, cost: 14, kind: troop}}\n{''.join(entries)}"


def time_command(name: str, *arguments: object) -> None:
    before = os.times()
    subprocess.run([sys.executable, "-m", "regelwerk", *map(str, arguments)], check=True, capture_output=True)
    after = os.times()
    used = after.children_user + after.children_system - before.children_user - before.children_system
    print(f"{name}: {used:.1f} s of processor time, {after.elapsed - before.elapsed:.1f} s on the clock")


def time_opening(page: Page, file: Path) -> None:
    page.goto(file.as_uri())
    ready = page.evaluate("performance.getEntriesByType('navigation')[0].domContentLoadedEventEnd")
    print(
        f"{file.name}: {len(gzip.compress(file.read_bytes())) // 1000} KB packed, ready after {ready:.0f} ms"
    )


def time_typing(name: str, page: Page, selector: str) -> None:
    first, *others = (page.evaluate(TYPE, [selector, TYPED[:length]]) for length in range(1, len(TYPED) + 1))
    usual = statistics.median(others)
    print(f"{name}: first key {first:.0f} ms, then {usual:.0f} ms, at most {max(others):.0f} ms")


def time_pages(site: Path) -> None:
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    with sync_playwright() as playwright:
        program = os.environ.get("CHROMIUM") or next(filter(None, found), None)
        page = playwright.chromium.launch(executable_path=program).new_page(
            viewport={"width": 360, "height": 740}
        )
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        time_opening(page, site / "demo/army_list.html")
        for number in range(1, LISTED + 1):
            page.evaluate("document.querySelector('.list > .add').click()")
            name = f'[data-path="troops[{number}].name"]'
            if number < LISTED:
                page.evaluate(TYPE, [name, "Spearman"])
        page.reload()
        page.evaluate("[...document.querySelectorAll('details.entry')].at(-1).open = true")
        time_typing(f"picker, in a list of {LISTED}", page, name)
        assert page.locator("[role=option]").count()
        time_opening(page, site / "demo/units.html")
        time_typing("filter", page, ".catalogue-filter input")
        page.fill("#_search", "spearman")
        page.locator(".search-results a").first.wait_for(timeout=120_000)
        time_typing("search", page, "#_search")


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        in_yaml = {"demo/catalogues/units.yaml": as_yaml(many_units(ENTRIES - 1))}
        rules = catalogue_library(folder / "csv", csv=UNITS_CSV + many_units(ENTRIES - 3))
        time_command("check, YAML", "check", catalogue_library(folder / "yaml", in_yaml))
        time_command("check, CSV", "check", rules)
        time_command("build", "build", rules, "--no-cache", "--out", folder / "site")
        time_pages(folder / "site")


if __name__ == "__main__":
    main()
