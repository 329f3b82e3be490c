"""Putting a finished build in place."""

from pathlib import Path

from regelwerk.publish.tasks import Files


def write_output(files: Files, out: Path) -> None:
    for name, content in files.items():
        (out / name).parent.mkdir(parents=True, exist_ok=True)
        (out / name).write_bytes(content)
