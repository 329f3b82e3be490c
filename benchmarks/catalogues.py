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
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
from support.catalogues import FIELDS, UNITS_CSV, catalogue_library, many_units

ENTRIES, LISTED, TYPED = 5000, 15, "dwarf knight 12"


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


class SlowPhone:
    """Times are those of the page's main thread, so that other work on the machine counts for little."""

    def __init__(self, page: Page) -> None:
        self.page, self.session = page, page.context.new_cdp_session(page)
        self.session.send("Performance.enable", {"timeDomain": "threadTicks"})
        self.session.send("Emulation.setCPUThrottlingRate", {"rate": 4})

    def milliseconds(self) -> float:
        """Since the page was opened, and up to the next frame."""
        self.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
        metrics = self.session.send("Performance.getMetrics")["metrics"]
        return next(one["value"] for one in metrics if one["name"] == "TaskDuration") * 1000

    def time_opening(self, file: Path) -> None:
        self.page.goto(file.as_uri())
        size = len(gzip.compress(file.read_bytes())) // 1000
        print(f"{file.name}: {size} KB packed, opened in {self.milliseconds():.0f} ms")

    def time_typing(self, name: str, selector: str) -> None:
        self.page.focus(selector)
        marks = [self.milliseconds()]
        for key in TYPED:
            self.page.keyboard.type(key)
            marks.append(self.milliseconds())
        first, *others = (after - before for before, after in pairwise(marks))
        usual = statistics.median(others)
        print(f"{name}: first key {first:.0f} ms, then {usual:.0f} ms, at most {max(others):.0f} ms")


def time_pages(site: Path) -> None:
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    with sync_playwright() as playwright:
        program = os.environ.get("CHROMIUM") or next(filter(None, found), None)
        page = playwright.chromium.launch(executable_path=program).new_page(
            viewport={"width": 360, "height": 740}
        )
        phone = SlowPhone(page)
        phone.time_opening(site / "demo/army_list.html")
        for number in range(1, LISTED + 1):
            page.evaluate("document.querySelector('.list > .add').click()")
            page.keyboard.insert_text("Spearman" if number < LISTED else "")
        # After a reload, the first key has to prepare the names again.
        page.reload()
        page.evaluate("[...document.querySelectorAll('details.entry')].at(-1).open = true")
        phone.time_typing(f"picker, in a list of {LISTED}", f'[data-path="troops[{LISTED}].name"]')
        assert page.locator("[role=option]").count()
        phone.time_opening(site / "demo/units.html")
        phone.time_typing("filter", ".catalogue-filter input")
        page.fill("#_search", "spearman")
        page.locator(".search-results a").first.wait_for(timeout=120_000)
        page.fill("#_search", "")
        phone.time_typing("search", "#_search")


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
