"""Moves a staged build into place. Run as a process of its own, it outlives a build that is killed."""

import json
import shutil
import sys
from contextlib import suppress
from pathlib import Path


def commit(plan_file: Path) -> None:
    plan = json.loads(plan_file.read_text("utf-8"))
    staging, out = plan_file.parent, plan_file.parent.parent
    for staged, name in plan["moves"]:
        (staging / staged).replace(out / name)
    for name in plan["removals"]:
        (out / name).unlink(missing_ok=True)
        with suppress(OSError):
            for folder in Path(name).parents[:-1]:
                (out / folder).rmdir()
    shutil.rmtree(staging)


if __name__ == "__main__":
    commit(Path(sys.argv[1]))
