"""Follows docs/tutorial.md: runs each command, makes each change, and looks for what it says is printed."""

import re
import shlex
from pathlib import Path

from pypdf import PdfReader
from support.command import regelwerk
from support.preview import fetch, running_preview

TUTORIAL = (Path(__file__).parents[2] / "docs/tutorial.md").read_text("utf-8")
SNIPPETS = re.findall(r"(?ms)^```(\w+)\n(.*?)\n```$", TUTORIAL)


def test_the_tutorial_leads_to_a_printed_card(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    scenario = Path(re.search(r"`(rules/core/scenarios/.*?)`", TUTORIAL)[1])
    found, runs = None, []
    for kind, snippet in SNIPPETS:
        if kind == "sh":
            for program, *words in map(shlex.split, snippet.splitlines()):
                if program == "cd":
                    monkeypatch.chdir(*words)
                elif words == ["serve"]:
                    with running_preview() as url:
                        assert "Harbour Wars" in fetch(url).text
                else:
                    assert program == "regelwerk"
                    runs.append((words[0], regelwerk(*words)))
        elif kind == "text":
            assert [line for line in snippet.splitlines() if line not in runs[-1][1].out] == []
        elif found is None:
            found = snippet
        else:
            before = scenario.read_text("utf-8")
            assert before.count(found) == 1
            scenario.write_text(before.replace(found, snippet), "utf-8")
            found = None

    statuses = [(command, run.status) for command, run in runs]
    assert statuses == [("init", 0), ("new", 0), ("check", 1), ("check", 0), ("calc", 0), ("build", 0)]
    printed = re.findall(r"`(public/.*?\.pdf)`", TUTORIAL)
    assert len(printed) == 2
    for path in printed:
        text = " ".join(word for page in PdfReader(path).pages for word in page.extract_text().split())
        assert "Seize the contraband" in text
        assert "Place 5 markers" in text
