"""Times a rebuild after one edit, without kept editions and with five: python benchmarks/editions.py"""

import re
import statistics
import tempfile
from pathlib import Path

from building import EDITED, REGELWERK, copy_rules, edit, timed

BOOK = EDITED.partition("/")[0]
ROUNDS = 3


def library(work: Path, editions: int) -> None:
    """Each kept edition of the edited book differs from the one before in one scenario."""
    copy_rules(work)
    book = work / "rules" / BOOK / "book.yaml"
    for number in range(editions + 1):
        book.write_text(re.sub(r"(?m)^edition: .*", f"edition: {number}", book.read_text("utf-8")), "utf-8")
        edit(work, f"Edition{number}")
        timed([*REGELWERK, "release", BOOK] if number < editions else [*REGELWERK, "build"], work)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        seconds: dict[int, list[float]] = {0: [], 5: []}
        for editions in seconds:
            library(Path(scratch, str(editions)), editions)
        for attempt in range(ROUNDS):
            for editions, times in seconds.items():
                edit(work := Path(scratch, str(editions)), f"Edit{attempt}")
                times.append(timed([*REGELWERK, "build"], work)[0])
    none, five = map(statistics.median, seconds.values())
    print(f"No kept edition: {none:.1f} s. Five: {five:.1f} s. Ratio {five / none:.2f}, target 1.10.")


if __name__ == "__main__":
    main()
