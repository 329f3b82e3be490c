"""Commands that are pointed at the wrong folder."""

import pytest
from support.libraries import write_library

from regelwerk.cli.main import main


@pytest.mark.parametrize("out", [".", "demo", "demo/scenarios/public"])
def test_the_site_is_not_written_among_the_rules(tmp_path, capsys, out):
    rules = write_library(tmp_path)
    before = set(rules.rglob("*"))
    assert main(["build", str(rules), "--out", str(rules / out)]) == 1
    assert "holds the rules themselves" in capsys.readouterr().err
    assert set(rules.rglob("*")) == before


def test_check_says_when_it_falls_back_on_the_shipped_books(tmp_path, capsys, monkeypatch):
    shipped = write_library(tmp_path / "shipped")
    for module in ("pipeline", "cli.check"):
        monkeypatch.setattr(f"regelwerk.{module}.SHIPPED_RULES", shipped)
    monkeypatch.chdir(tmp_path)
    assert main(["check"]) == 0
    assert "ship with Regelwerk" in capsys.readouterr().err
    assert main(["check", "shipped"]) == 0
    assert capsys.readouterr().err == ""
