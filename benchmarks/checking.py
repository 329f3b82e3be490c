"""How many planted gaps and overlaps `check` reports, and how many of their sound twins it proves.

python benchmarks/checking.py [--count 1000] [--seed SEED] [--keep FOLDER]
"""

import os
import tempfile
from argparse import ArgumentParser
from collections import Counter, defaultdict
from pathlib import Path

from planted_faults import twins, verdict, write_library

from regelwerk.checks.proof.z3_process import z3_process

COLUMNS = ("pairs", "faults found", "twins proven", "twins unproven", "twins refused")


def processor_seconds() -> float:
    """Of this process and of the solver's, which is only counted once it has ended."""
    z3_process().stop()
    return sum(os.times()[:4])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=1000)
    parser.add_argument("--seed", default="1")
    parser.add_argument("--keep", type=Path, help="a folder for the libraries with a wrong verdict")
    arguments = parser.parse_args()
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    slowest: list[tuple[float, int, str]] = []
    with tempfile.TemporaryDirectory() as scratch:
        for index in range(arguments.count):
            pair = twins(arguments.seed, index, Path(scratch))
            counted = ["pairs"]
            for name, files, expected in (("faulty", pair.faulty, {pair.code}), ("sound", pair.sound, set())):
                codes, seconds = verdict(files, Path(scratch))
                slowest.append((seconds, index, name))
                is_right = expected <= codes if expected else not codes
                if is_right:
                    counted.append("faults found" if expected else "twins proven")
                    continue
                if not expected:
                    counted.append("twins unproven" if codes == {"unproven"} else "twins refused")
                print(f"{index} {name}: {pair.kind}, {pair.fault}: {sorted(codes)}", flush=True)
                if arguments.keep:
                    write_library(arguments.keep / f"{index}-{name}", files)
            if index % 100 == 99:
                print(f"[{index + 1}/{arguments.count}]", flush=True)
            for group in (pair.kind, f"fault: {pair.fault}", "all"):
                tallies[group].update(counted)
    print(f"{'':28}" + "".join(f"{column:>16}" for column in COLUMNS))
    for group in sorted(tallies, key=lambda group: (group == "all", ":" in group, group)):
        print(f"{group:28}" + "".join(f"{tallies[group][column]:16}" for column in COLUMNS))
    total = processor_seconds()
    print(
        f"Processor time, with generating: {total:.0f} s. The slowest checks again, each with a new solver:"
    )
    for _, index, name in sorted(slowest, reverse=True)[:5]:
        with tempfile.TemporaryDirectory() as scratch:
            pair = twins(arguments.seed, index, Path(scratch))
            started = processor_seconds()
            verdict(getattr(pair, name), Path(scratch))
            print(f"{index} {name}: {pair.kind}: {processor_seconds() - started:.1f} s")


if __name__ == "__main__":
    main()
