"""How long `regelwerk pair` takes for the last round of a made-up event. Run: python benchmarks/pairing.py"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from regelwerk import pipeline
from regelwerk.load.spreadsheets.results import read_results
from regelwerk.model.results import Score
from regelwerk.resources import SHIPPED_RULES
from regelwerk.tournament.pairing import pair

BOOK = "confrontation-turnier-2008"
HEADER = "Runde;Spieler A;Spieler B;VP A;VP B;AP A;AP B;Bonus A;Bonus B"
PLAYERS, PLAYED_ROUNDS, RUNS = (32, 320), 5, 5


def median_seconds(work: Callable[[], object]) -> float:
    times = []
    for _ in range(RUNS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def measure(count: int, sheet: Path) -> None:
    library, book = pipeline.load_book(SHIPPED_RULES, BOOK)
    assert book.ranking
    dice, players = random.Random(count), [f"Spieler {number}" for number in range(count)]
    rows = [HEADER]
    scores: tuple[Score, ...] = ()
    for number in range(1, PLAYED_ROUNDS + 1):
        for one, other in pair(scores, book.ranking.order, players).pairs:
            points = dice.randint(0, 3)
            result = [points, dice.randint(0, 3 - points), dice.randint(0, 400), dice.randint(0, 400), 0, 0]
            rows.append(";".join(map(str, [number, one, other, *result])))
        sheet.write_text("\n".join(rows), "utf-8")
        scores = read_results(sheet, library, book.ranking).scores
    command = [sys.executable, "-m", "regelwerk", "pair", sheet, "--book", BOOK, "--rules", SHIPPED_RULES]
    alone = median_seconds(partial(pair, scores, book.ranking.order, players))
    whole = median_seconds(partial(subprocess.run, command, check=True, capture_output=True))
    print(f"{count:>4} players: pairing {alone:.3f} s, whole command {whole:.2f} s")


if __name__ == "__main__":
    print(f"Round {PLAYED_ROUNDS + 1}, median of {RUNS} runs")
    with tempfile.TemporaryDirectory() as folder:
        for size in PLAYERS:
            measure(size, Path(folder) / "results.csv")
