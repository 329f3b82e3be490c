"""The commands of release 1.0 for editors: init, new, build, serve and diff."""

import hashlib
import json
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image
from support.libraries import write_library
from support.preview import fetch, running_preview
from support.release import succeeds

pytestmark = pytest.mark.usefixtures("users_folder")


def settings(folder):
    lines = Path(folder, "rules/library.yaml").read_text("utf-8").splitlines()
    return "\n".join(line for line in lines if not line.startswith("#"))


def test_init_has_its_defaults_and_renews_the_schemas():
    succeeds("init", "sea-war")
    assert [one for one in ("Sea war", "[en]", "#23395b", "#a8431c") if one not in settings("sea-war")] == []
    schemas = sorted(path.name for path in Path("sea-war/schemas").iterdir())
    kinds = "army book calculation chapter common deck event glossary library map scenario steps tournament"
    assert [kind for kind in kinds.split() if f"{kind}.schema.json" not in schemas] == []
    Path("sea-war/schemas/book.schema.json").write_text("{}")
    succeeds("init", "sea-war", "--refresh-schemas")
    assert json.loads(Path("sea-war/schemas/book.schema.json").read_bytes())


def test_init_takes_its_options():
    Image.new("RGB", (64, 64)).save("logo.png")
    options = [
        "--title",
        "Seekrieg",
        "--languages",
        "de,en",
        "--colours",
        "204050,903020",
        "--logo",
        "logo.png",
    ]
    succeeds("init", "fresh", *options, "--site-url", "https://example.org/see/")
    chosen = ["Seekrieg", "[de, en]", "#204050", "#903020", "logo.png", "https://example.org/see/"]
    assert [one for one in chosen if one not in settings("fresh")] == []


def test_new_adds_a_scenario():
    write_library(Path("other"))
    succeeds("new", "hafen/sturm")
    succeeds("new", "demo/storm", "--rules", "other")
    assert (
        Path("rules/hafen/scenarios/sturm.yaml").is_file()
        and Path("other/demo/scenarios/storm.yaml").is_file()
    )


def test_build_updates_a_folder_that_the_release_wrote(monkeypatch):
    written = {"index.html": b"Old", "gone.html": b"Gone"}
    Path("public").mkdir()
    for name, content in written.items():
        Path("public", name).write_bytes(content)
    hashes = {name: hashlib.sha256(content).hexdigest() for name, content in written.items()}
    Path("public/.regelwerk-files.json").write_text(json.dumps(hashes, indent=0))
    monkeypatch.setenv("REGELWERK_CACHE", str(Path("cache").resolve()))
    succeeds("build", write_library(Path("other")), "--no-cache")
    assert "Test Book" in Path("public/index.html").read_text("utf-8")
    assert not Path("public/gone.html").exists()
    assert not any(path.is_file() for path in Path("cache").rglob("*"))


def test_serve_shows_the_named_rules():
    assert "8000" in succeeds("serve", "--help")
    with running_preview(write_library(Path("other"))) as url:
        assert "Place five chests." in fetch(url, "demo/raid.html").text


def test_diff_compares_folders_and_revisions(rules_elsewhere):
    shutil.copytree("elsewhere", "rules")
    for words in (
        "init -q",
        "add elsewhere rules",
        "-c user.name=A -c user.email=a@example.org commit -qm One",
    ):
        subprocess.run(["git", *words.split()], check=True)
    scenario = Path("elsewhere/hafen/scenarios/bergung.yaml")
    text = scenario.read_text("utf-8")
    scenario.write_text(
        text.replace("Berge mehr", "Berge viele").replace("more crates", "many crates"), "utf-8"
    )
    assert "[-mehr-]" in succeeds("diff", "rules", "elsewhere")
    assert "{+viele+}" in succeeds("diff", "HEAD", "elsewhere")
    shutil.rmtree("rules")
    assert "{+many+}" in succeeds("diff", "HEAD", "elsewhere", "--language", "en", *rules_elsewhere)
