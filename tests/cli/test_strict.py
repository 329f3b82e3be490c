"""With --strict, a warning fails `check` and `build`."""

from support.command import regelwerk
from support.libraries import SCENARIO, write_library

WITHOUT_EXAMPLE = {"demo/scenarios/raid.yaml": SCENARIO.partition("examples:")[0]}


def test_check_fails_on_a_warning_only_if_strict(tmp_path):
    assert regelwerk("check", write_library(tmp_path), "--strict").status == 0
    assert regelwerk("check", write_library(tmp_path, WITHOUT_EXAMPLE)).status == 0
    assert regelwerk("check", tmp_path, "--strict").status == 1
    assert regelwerk("check", tmp_path, "--strict", "--json").status == 1


def test_a_strict_build_writes_nothing_and_fails_after_a_lenient_one_too(tmp_path, monkeypatch):
    monkeypatch.setattr("regelwerk.pipeline._published", lambda *_: {"index.html": b"<p>Built</p>"})
    rules, out = write_library(tmp_path / "rules", WITHOUT_EXAMPLE), tmp_path / "public"
    refused = regelwerk("build", rules, "--out", out, "--strict")
    assert (refused.status, "[no-example]" in refused.err, "--strict" in refused.err) == (1, True, True)
    assert not out.exists()
    assert regelwerk("build", rules, "--out", out).status == 0
    assert regelwerk("build", rules, "--out", out, "--strict").status == 1
    assert regelwerk("build", write_library(rules), "--out", out, "--strict").status == 0
