import shlex
import shutil
import subprocess

import pytest
from support.command import regelwerk
from support.libraries import SCENARIO, write_library

from regelwerk.changes.lines import as_plain_text, change_line
from regelwerk.changes.words import changed_words
from regelwerk.resources import SHIPPED_RULES

RAID = "demo/scenarios/raid.yaml"
SKIRMISH = "rules/core/scenarios/skirmish.yaml"
CHAPTER = "rules/core/chapters/game.yaml"


@pytest.fixture(scope="module")
def original(tmp_path_factory):
    folder = tmp_path_factory.mktemp("original")
    assert regelwerk("init", folder, "--languages", "en,de").status == 0
    return folder


@pytest.fixture
def changed(original, tmp_path):
    def diff(file, old, new, *options):
        copy = shutil.copytree(original, tmp_path / "new", dirs_exist_ok=True)
        text = (copy / file).read_text("utf-8")
        assert old in text
        (copy / file).write_text(text.replace(old, new), "utf-8")
        run = regelwerk("diff", original, copy, *options)
        assert (run.status, run.err) == (0, "")
        return run.out

    return diff


def between(tmp_path, old, new):
    folders = [write_library(tmp_path / name, {RAID: text}) for name, text in (("old", old), ("new", new))]
    return regelwerk("diff", *folders)


@pytest.mark.parametrize(
    ("old", "new", "marked"),
    [
        ("a b c", "a x c", "a [-b-]{+x+} c"),
        ("a b", "a b c", "a b {+c+}"),
        ("a b c d e f g h i j k", "a b c d e f g h i j", "… e f g h i j [-k-]"),
        ("a b c d e f g h i j k", "b c d e f g h i j k", "[-a-] b c d e f g …"),
    ],
)
def test_changed_words(old, new, marked):
    assert as_plain_text(change_line(changed_words(old, new))) == marked


def test_the_shipped_books_do_not_differ_from_themselves():
    assert regelwerk("diff", SHIPPED_RULES, SHIPPED_RULES).out == "Für Spieler ändert sich nichts.\n"


@pytest.mark.parametrize(
    ("old", "new"),
    [("number: 1", "# A remark.\n\nnumber: 1"), ("2+: 5", "ab 2: 5"), ("spacing: spacing", "spacing: 30 cm")],
)
def test_what_players_cannot_see_is_no_change(changed, old, new):
    assert changed(SKIRMISH, old, new) == "Nothing changes for players.\n"


def test_a_rewording_leaves_a_translation_behind_and_one_card_to_reprint(changed):
    told = changed(SKIRMISH, "**cannot** be moved", "**may** be moved")
    assert "Rule S1.1: Heavy load (Skirmish)\n    Markers [-cannot-]{+may+} be moved." in told
    assert "de is unchanged: Marker lassen sich nicht bewegen." in told
    assert "pdf/en/core/skirmish.pdf" in told
    assert "pdf/de/" not in told


def test_a_mended_translation_is_shown_and_leaves_nothing_behind(changed):
    told = changed(CHAPTER, "Ein Spiel dauert", "Eine Partie dauert")
    assert "de: [-Ein Spiel-]{+Eine Partie+} dauert 5 Runden." in told
    assert "left behind" not in told
    assert "reprint" not in told


def test_a_figure_shows_in_text_map_and_cards_of_all_languages(changed):
    told = changed(SKIRMISH, "spacing: 30 cm", "spacing: 25 cm")
    assert "Figure spacing: 30 cm → 25 cm" in told
    assert "[-30 cm-]{+25 cm+} apart" in told
    assert "Map: Marker: row.spacing 30 cm → 25 cm" in told
    assert "pdf/en/core/skirmish.pdf" in told
    assert "pdf/de/core/skirmish.pdf" in told
    assert "left behind" not in told
    assert "game" not in told


def test_a_new_rule_renumbers_the_others(changed):
    told = changed(CHAPTER, "  control:\n", "  luck:\n    title: Luck\n    text: Roll again.\n  control:\n")
    assert "Rule 1.2: Luck (The Game): new\n    Roll again." in told
    assert "1.2 → 1.3 Controlling markers" in told
    assert "de is missing: Roll again." in told


def test_a_removed_scenario_is_a_card_to_discard(tmp_path):
    run = between(tmp_path, SCENARIO, None)
    assert "Scenario: Raid: removed" in run.out
    assert "Cards to discard\n  Raid (demo/raid)" in run.out


def test_it_speaks_the_chosen_language(changed):
    assert "Zahl spacing: 30 cm → 22,5 cm" in changed(SKIRMISH, "30 cm", "22.5 cm", "--language", "de")


def test_a_changed_row_comes_with_a_game_that_really_ends_differently(tmp_path):
    told = between(tmp_path, SCENARIO, SCENARIO.replace("1-2: 1, 3-5: 3", "1-3: 1, 4-5: 3")).out
    assert "[-1–2 → 1 | 3–5 → 3-] {+1–3 → 1 | 4–5 → 3+}" in told
    command = shlex.split(next(line for line in told.splitlines() if "regelwerk calc" in line))[1:]
    old, new = (
        regelwerk(*command, "--rules", tmp_path / name).out.splitlines()[-1] for name in ("old", "new")
    )
    assert old != new
    assert f"Before: {old}\n      Now: {new}" in told


def test_rows_that_give_the_same_claim_no_other_game(tmp_path):
    told = between(tmp_path, SCENARIO, SCENARIO.replace("1-2: 1", "1: 1, 2: 1")).out
    assert "games tried ends differently" in told
    assert "Before:" not in told


def test_a_changed_step_and_requirement_are_told(changed):
    assert "[-if: leader, gives: 1-] {+if: leader, gives: 2+}" in changed(SKIRMISH, "gives: 1", "gives: 2")
    assert "Now: impossible: There are only 3 markers." in changed(SKIRMISH, "<= markers", "< markers")


def test_a_figure_in_a_requirement_and_a_book_s_own_facts_are_told(changed):
    told = changed(SKIRMISH, "markers: 3", "markers: 4")
    assert "[-a.held + b.held <= markers (markers = 3)-] {+a.held + b.held <= markers (markers = 4)+}" in told
    told = changed("rules/core/book.yaml", "unit: cm", "lengths: {L: {size: 9 cm}}\nunit: cm")
    assert "Length L: – → 9 cm" in told


def with_bonus(formula, figure="2"):
    scenario = SCENARIO.replace("  winner:", f"    bonus: {formula}\n  winner:")
    return f"{scenario}figures: {{rate: {figure}}}\n"


def test_a_changed_formula_is_shown_as_it_was_typed(tmp_path):
    formula = "sum(n × rate for n in [1, 2.5] if 0 < n <= {})"
    old, new = formula.format("chests"), formula.format("opponent.chests")
    assert f"[-gives: {old}-] {{+gives: {new}+}}" in between(tmp_path, with_bonus(old), with_bonus(new)).out


def test_other_spacing_or_brackets_in_a_formula_are_no_change(tmp_path):
    assert "gives" not in between(tmp_path, with_bonus("chests*rate"), with_bonus("(chests * rate)")).out


def test_a_renamed_input_is_not_taken_for_another_result(tmp_path):
    renamed = SCENARIO.replace("chests:", "boxes:").replace("by: chests", "by: boxes")
    told = between(tmp_path, SCENARIO, renamed).out
    assert "no games were compared" in told
    assert "Before:" not in told


def test_the_old_edition_may_have_the_fault_that_is_mended(tmp_path):
    run = between(tmp_path, SCENARIO.replace("1-2: 1", "1: 1"), SCENARIO)
    assert run.status == 0
    assert "Chests: 2 for Player A" in run.out
    assert "Before: The rules give no result." in run.out


@pytest.mark.parametrize(
    "setup",
    [
        'setup: "[[nowhere]]"',
        "setup: [{calculation: nowhere}]",
        "map: {deployment: {at: long edges, depth: 90 cm}, objects: {x: {name: X, size: 300 cm}}}",
    ],
)
def test_other_faults_of_the_old_edition_do_not_stop_it(tmp_path, setup):
    faulty = SCENARIO.replace("setup: Place five chests.", setup).replace("{chests: 3}", "{chests: 9}")
    run = between(tmp_path, faulty, SCENARIO)
    assert run.status == 0
    assert "pdf/en/demo/raid.pdf" in run.out


def test_an_edition_that_does_not_load_is_named(tmp_path):
    run = between(tmp_path, SCENARIO.replace("summary", "sumary"), SCENARIO)
    assert (run.status, run.out) == (1, "")
    assert f"{tmp_path / 'old' / RAID}:2:1" in run.err


def git(*words):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    return subprocess.run(["git", *identity, *words], check=True, capture_output=True, text=True).stdout


@pytest.fixture
def repository(tmp_path, monkeypatch):
    """A library below the repository's root: broken, then five, six and, uncommitted, seven chests."""
    monkeypatch.chdir(tmp_path)
    git("init")
    for count in ("five, sumary: x", "five", "six", "seven"):
        text = SCENARIO.replace("five", count)
        write_library(tmp_path / "spiele/rules", {RAID: text})
        if count != "seven":
            git("add", ".")
            git("commit", "-m", count)
    monkeypatch.chdir(tmp_path / "spiele")


@pytest.mark.usefixtures("repository")
def test_revisions_are_read_without_touching_the_work_tree(monkeypatch):
    status = git("status", "--porcelain", "--branch")
    assert "[-five-]{+six+}" in regelwerk("diff", "HEAD~1", "HEAD").out
    assert "[-six-]{+seven+}" in regelwerk("diff", "HEAD", "rules").out
    assert git("status", "--porcelain", "--branch") == status
    monkeypatch.chdir("..")
    assert "[-five-]{+six+}" in regelwerk("diff", "HEAD~1", "HEAD", "--rules", "spiele/rules").out


@pytest.mark.usefixtures("repository")
@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["HEAD~2", "HEAD"], f"HEAD~2:rules/{RAID}:3:"),
        (["v9", "HEAD"], "`v9` is neither a folder nor a git revision"),
        (["HEAD", "HEAD", "--rules", "elsewhere"], "--rules"),
        (["HEAD", "-1"], "cannot be a revision"),
    ],
)
def test_a_bad_revision_is_refused(words, said):
    run = regelwerk("diff", *words)
    assert run.status == 1
    assert said in run.err
