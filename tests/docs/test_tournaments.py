"""The page on tournaments with the commands, followed word for word."""

import re
import shlex
from pathlib import Path

from support.command import regelwerk

PAGE = Path(__file__).parents[2] / "docs/tournament-commands.md"


def test_each_command_prints_what_the_page_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    organisers_part = PAGE.read_text("utf-8").partition("## Further options")[0]
    blocks = re.findall(r"```(\w+)\n(.*?)```", organisers_part, re.DOTALL)
    files = {"yaml": "cup.yaml", "text": "players.txt", "csv": "cup-results.csv"}
    printed, shown = [], []
    for kind, content in blocks:
        if kind == "sh":
            run = regelwerk(*shlex.split(content)[1:])
            assert run.status == 0 and "warning" not in run.err, run.err
            printed.append(run.out)
        elif kind == "console":
            shown.append(content)
        else:
            Path(files[kind]).write_text(content, "utf-8")
    assert shown == printed[1:] and len(shown) == 3
    assert {path.name for path in tmp_path.glob("*.pdf")} == {"cup.pdf", "wall.pdf", "standings.pdf"}
