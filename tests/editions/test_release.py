"""Keeping an edition, and what `check` says about kept editions."""

import json
import zipfile
from datetime import date

import pytest
from support.command import regelwerk
from support.editions import NOTES, first_edition, second_edition

from regelwerk.load.library import load_library


def findings(rules):
    return json.loads(regelwerk("check", rules, "--json").out)


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def repacked(file, changes):
    with zipfile.ZipFile(file) as archive:
        files = {name: archive.read(name) for name in archive.namelist()}
    with zipfile.ZipFile(file, "w") as archive:
        for name, content in {**files, **changes(files)}.items():
            archive.writestr(name, content)


def test_an_edition_is_one_file_that_a_search_does_not_look_into(tmp_path):
    rules = first_edition(tmp_path)
    [file] = (rules / "demo/old_editions").iterdir()
    assert file.name == "1.0.zip" and b"straight line" not in file.read_bytes()
    [kept] = load_library(rules).library.books["demo"].history.kept
    assert (kept.name, (date.today() - kept.date).days < 2) == ("1.0", True)
    assert set(kept.stamps) == {"raid", "siege", "duel", "hunt", "rain", "fog", "hail"}
    assert findings(rules) == []


def test_keeping_twice_changes_nothing_and_never_overwrites(tmp_path):
    rules = first_edition(tmp_path)
    before = (rules / "demo/old_editions/1.0.zip").read_bytes()
    assert "kept already" in regelwerk("release", "demo", "--rules", rules).out
    edit(rules / "demo/chapters/basics.yaml", "10 cm", "11 cm")
    refused = regelwerk("release", "demo", "--rules", rules)
    assert refused.status == 1 and "new `edition`" in refused.err
    assert (rules / "demo/old_editions/1.0.zip").read_bytes() == before


def test_a_faulty_or_unknown_book_is_not_kept(tmp_path):
    rules = second_edition(tmp_path)
    assert "Did you mean `demo`" in regelwerk("release", "dem", "--rules", rules).err
    edit(rules / "demo/scenarios/raid.yaml", "4-5: 3", "5: 3")
    assert regelwerk("release", "demo", "--rules", rules).status == 1
    assert not (rules / "demo/old_editions/1.1.zip").exists()


@pytest.mark.parametrize(
    ("file", "old", "new", "codes"),
    [
        ("chapters/basics.yaml", "10 cm", "11 cm", ["edition-changed"]),
        ("chapters/basics.yaml", "They are tall", "They are wide", ["edition-changed"]),
        ("scenarios/raid.yaml", "range: 0-5", "range: 0-4", ["edition-changed"]),
        ("chapters/basics.yaml", "title: Basics", "# A comment\n\ntitle: 'Basics'", []),
    ],
)
def test_a_change_under_a_kept_number_is_reported(tmp_path, file, old, new, codes):
    rules = first_edition(tmp_path)
    edit(rules / "demo" / file, old, new)
    found = findings(rules)
    assert [one["code"] for one in found] == codes
    assert all((one["severity"], one["line"]) == ("warning", 5) for one in found)


def test_a_stamp_from_another_version_is_no_change(tmp_path):
    rules = first_edition(tmp_path)

    def other_stamp(files):
        return {"edition.json": json.dumps({**json.loads(files["edition.json"]), "book_stamp": "000000"})}

    repacked(rules / "demo/old_editions/1.0.zip", other_stamp)
    assert findings(rules) == []


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        (lambda files: {"../../outside.yaml": "x"}, "outside the book"),
        (lambda files: {"edition.json": "{"}, "damaged"),
        (lambda files: {"edition.json": "[]"}, "damaged"),
        (lambda files: {"edition.json": files["edition.json"].replace(b'"raid"', b'"../x"')}, "damaged"),
        (lambda files: {"edition.json": '{"format": 2}'}, "newer Regelwerk"),
        (None, "damaged"),
    ],
)
def test_a_damaged_edition_is_named(tmp_path, changes, said):
    rules = first_edition(tmp_path)
    file = rules / "demo/old_editions/1.0.zip"
    repacked(file, changes) if changes else file.write_bytes(file.read_bytes()[:300])
    [found] = findings(rules)
    assert (found["code"], found["file"]) == ("edition-unreadable", str(file)) and said in found["message"]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("raid: Three", "rade: Three", "dead-link"),
        ("leaping", "leeping", "dead-link"),
        ('"1.1"', '"1.2"', "unknown-edition"),
    ],
)
def test_mistakes_in_the_notes(tmp_path, old, new, code):
    rules = second_edition(tmp_path)
    assert findings(rules) == []
    (rules / "demo/changes.yaml").write_text(NOTES.replace(old, new))
    assert [one["code"] for one in findings(rules)] == [code]
