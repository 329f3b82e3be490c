"""How long the desk takes to pair 128 players in Chromium. Run: python benchmarks/desk_pairing.py"""

import shutil
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import CDPSession, sync_playwright

from regelwerk import pipeline
from regelwerk.publish.site import assets_task, page_task
from regelwerk.render.site.desk import DESK_PAGE
from regelwerk.resources import SHIPPED_RULES

BOOK, PLAYERS, ROUNDS, SLOWDOWN = "confrontation-turnier-2008", 128, 7, 4

SET_UP = """([players, rounds]) => {
  const event = newEvent(deskData.books[0], {rounds: Array.from({length: rounds}, () => ({}))});
  for (let at = 0; at < players; at++)
    event.players.push(newPlayer({name: `Spieler ${at}`, club: `Verein ${at % 9}`, isPresent: true}));
  location.hash = `_desk/${(window.id = new EventStore().add(event))}/rounds`;
}"""
PLAY = """(round) => {
  let state = round + 1;
  const below = (limit) => (state = (state * 48271) % 2147483647) % limit;
  new EventStore().change(id, "", ({rounds}) => {
    for (const game of rounds[round].games) {
      const points = below(4);
      const side = (won) => ({victory_points: String(won), destroyed_ap: String(below(400))});
      game.result = {a: side(points), b: side(below(4 - points))};
    }
  });
  dispatchEvent(new StorageEvent("storage"));
}"""
PAIR = """() => {
  document.querySelector("[data-action=pair]").click();
  document.body.getBoundingClientRect();
  return document.querySelectorAll(".game.open").length;
}"""


def write_desk(folder: Path) -> Path:
    library, _ = pipeline.load_book(SHIPPED_RULES, BOOK)
    for task in (page_task(library, library.languages[0], DESK_PAGE), assets_task(library)):
        for name, content in task.function(*task.arguments).items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
    return folder / f"{DESK_PAGE}.html"


def processor_seconds(session: CDPSession) -> float:
    """Of the page's own thread, which is kept busy while it is slowed."""
    metrics = session.send("Performance.getMetrics")["metrics"]
    return next(float(metric["value"]) for metric in metrics if metric["name"] == "ThreadTime")


if __name__ == "__main__":
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        page.goto(write_desk(Path(scratch)).as_uri())
        page.evaluate(SET_UP, [PLAYERS, ROUNDS])
        session = page.context.new_cdp_session(page)
        session.send("Performance.enable", {"timeDomain": "threadTicks"})
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        print(f"{PLAYERS} players, processor slowed {SLOWDOWN} times, from the tap to the laid-out games")
        for index in range(ROUNDS):
            page.wait_for_selector("[data-action=pair]")
            processor, clock = processor_seconds(session), time.perf_counter()
            assert page.evaluate(PAIR) == PLAYERS // 2
            clock, processor = time.perf_counter() - clock, processor_seconds(session) - processor
            print(f"round {index + 1}: {processor:.2f} s of processor time, {clock:.2f} s by the clock")
            page.evaluate(PLAY, index)
