"""The manual's links lead somewhere, and the snippets of its pages for programmers run."""

import re
import shlex
from pathlib import Path

import pytest
from support.command import regelwerk

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
CODE = re.compile(r"```.*?```|`[^`\n]*`", re.DOTALL)


def anchors(page):
    headings = re.findall(r"(?m)^#+ (.*)", page.read_text("utf-8"))
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    writer = CODE.sub("", page.read_text("utf-8"))
    dead = []
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', writer):
        name, _, anchor = link.partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            dead.append(link)
    assert dead == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"docs/{page.name}" not in readme] == []


def test_the_python_example_runs(capsys):
    (snippet,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/api.md").read_text("utf-8"), re.DOTALL)
    exec(snippet, {})
    printed = capsys.readouterr().out
    assert "A draw, 2 : 2" in printed
    assert "7 is not possible" in printed


def test_the_calc_examples_run():
    text = PAGES[0].read_text("utf-8") + (ROOT / "docs/commands.md").read_text("utf-8")
    commands = re.findall(r"(?m)^regelwerk (calc .*)", text)
    assert commands
    assert [command for command in commands if regelwerk(*shlex.split(command)).status] == []
