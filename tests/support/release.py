"""What was recorded from release 1.0, and how today's answers are held to it. See tests/frozen/README.md."""

import json
from pathlib import Path

from support.command import regelwerk

FROZEN = Path(__file__).parents[1] / "frozen"
RELEASED_RULES = FROZEN / "release-1.0/rules"


def recorded(name):
    return json.loads((FROZEN / f"release-1.0/{name}.json").read_bytes())


def departures(released, today, path=""):
    """Where `today` lacks or changes something. It may add keys, but 2 is not 2.0 and 1 is not true."""
    if isinstance(released, dict) and isinstance(today, dict):
        lost = [f"{path}/{key} is gone" for key in released if key not in today]
        kept = [key for key in released if key in today]
        return lost + [one for key in kept for one in departures(released[key], today[key], f"{path}/{key}")]
    if isinstance(released, list) and isinstance(today, list) and len(released) == len(today):
        pairs = enumerate(zip(released, today, strict=True))
        return [one for index, pair in pairs for one in departures(*pair, f"{path}/{index}")]
    same = type(released) is type(today) and released == today
    return [] if same else [f"{path} was {released!r} and is {today!r}"]


def succeeds(*words):
    """Runs the command, which has to end with status 0, and returns what it printed."""
    run = regelwerk(*words)
    assert run.status == 0, run.err
    return run.out
