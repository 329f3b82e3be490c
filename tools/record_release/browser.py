"""The links that a release's site hands out, and what it stores in Chromium."""

import base64
import json
import shutil
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from playwright.sync_api import Page, sync_playwright
from published import anchors

STORED = "Object.fromEntries(Object.entries(localStorage))"
FILLED_FIELDS = """fields => Object.fromEntries(fields
    .filter((field) => (field.type === "checkbox" ? field.checked : (field.selectedIndex ?? field.value)))
    .map((field) => [field.dataset.path, field.type === "checkbox" || field.value]))"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *details: object) -> None:
        pass


def entries(build: Path, games: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """One record for each calculator and draw, in alternating languages, and one for the dark theme."""
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=str(build)))
    threading.Thread(target=server.serve_forever, daemon=True).start()
    site, recorded = f"http://127.0.0.1:{server.server_port}/", []
    pages = {path: ids for path, ids in anchors(build).items() if not path.startswith("en/")}
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = chromium.new_context(service_workers="block").new_page()
        for number, (path, ids) in enumerate(pages.items()):
            address = f"en/{path}" if number % 2 else path
            for anchor in (one for one in ids if one.startswith(("calculator-", "draw-"))):
                name = f"{path.split('/')[0]}/{anchor.partition('-')[2]}"
                possible = [
                    game["given"] for game in games if game["calculation"] == name and "result" in game
                ]
                shown = _enter(page, site + address, anchor, possible)
                page.locator(f"#{anchor} [data-part=share]").dispatch_event("click")
                link = page.locator(f"#{anchor} [data-part=link]").input_value().removeprefix(site)
                recorded.append({"link": link, "stored": page.evaluate(STORED), "shown": shown})
                page.evaluate("localStorage.clear()")
                page.goto("about:blank")
        page.goto(f"{site}index.html")
        page.locator(".theme-button").first.dispatch_event("click")
        recorded.append({"theme": "dark", "stored": page.evaluate(STORED)})
    server.shutdown()
    return recorded


def _enter(page: Page, address: str, anchor: str, games: list[dict[str, Any]]) -> Any:
    """Draws cards, or opens the fullest of the games, and returns what the page then shows."""
    if anchor.startswith("draw-"):
        page.goto(address)
        page.locator(f"#{anchor} [data-part=draw]").click()
        return page.locator(".drawn [data-part=title] a").evaluate_all(
            "all => all.map((a) => a.hash.slice(1))"
        )
    game = max(games, key=lambda game: json.dumps(game).count(":") - json.dumps(game).count("false"))
    page.goto(f"{address}#{anchor}={base64.urlsafe_b64encode(json.dumps(game).encode()).decode()}")
    if complaint := page.locator(f"#{anchor} [data-part=status]").text_content():
        raise SystemExit(f"{address}#{anchor}: {complaint}")
    return page.locator(f"#{anchor} :is(input, select)[data-path]").evaluate_all(FILLED_FIELDS)
