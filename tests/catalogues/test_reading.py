from fractions import Fraction

import pytest
from support.catalogues import ARMY, FIELDS, UNITS, UNITS_CSV, catalogue_library, many_units
from support.command import regelwerk as command

import regelwerk
from regelwerk import limits
from regelwerk.load.library import load_library


def units(folder, **options):
    loaded = load_library(catalogue_library(folder, **options))
    return loaded.library.books["demo"].catalogues[0]


def problems(folder, **options):
    return [one.as_json() for one in regelwerk.check(catalogue_library(folder, **options))]


def test_entries_have_typed_values_and_defaults(tmp_path):
    spearman, griffin, hunter = units(tmp_path).entries
    assert [spearman.values[name] for name in ("cost", "kind", "move", "flies")] == [14, "troop", 6, False]
    assert (griffin.values["move"], griffin.values["flies"]) == (Fraction(25, 2), True)
    assert hunter.values.keys() == {"cost", "kind", "flies"}
    assert problems(tmp_path) == []


@pytest.mark.parametrize(
    "csv",
    [
        UNITS_CSV,
        UNITS_CSV.replace(",", ";").replace("12.5", "12,5").replace("\n", "\r\n").encode("cp1252"),
        UNITS_CSV.replace(",", "\t").encode("utf-16"),
        "\ufeff" + UNITS_CSV + ",,,,,,,,\n\n",
        UNITS_CSV.replace("\n", ",_my notes\n"),
    ],
    ids=["commas", "German Excel", "Unicode text", "mark and empty rows", "own notes"],
)
def test_a_csv_file_gives_the_same_catalogue_as_yaml(tmp_path, csv):
    assert units(tmp_path / "csv", csv=csv) == units(tmp_path / "yaml")


def test_columns_translate_names_and_texts(tmp_path):
    csv = "id,name,name (de),cost,kind,text,text (de)\nspearman,Spear,Speer,1,troop,Long.,Lang.\n"
    (entry,) = units(tmp_path, csv=csv).entries
    assert (entry.id, entry.names) == ("spearman", {"en": "Spear", "de": "Speer"})
    assert entry.text[0].by_language == {"en": "Long.", "de": "Lang."}


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "mend"),
    [
        ("Points", "Pionts", "unknown-column", 1, "under `fields`"),
        ("move", "cost", "repeated-key", 1, "Keep one"),
        ("move", "move (de)", "unknown-column", 1, "Keep one column"),
        ("name,", "id,", "missing-key", 1, "heading `name`"),
        (",14,", ",,", "missing-key", 2, "write `-`"),
        (",14,", ",14 pts,", "not-a-number", 2, "`type: text`"),
        (",14,", ",14+,", "not-a-number", 2, "`type: text`"),
        (",14,", ",1.5,", "bad-value", 2, "`type: decimal`"),
        (",14,", ",0,", "bad-value", 2, "which is 1+"),
        ("lands only", "lands, only", "row-shape", 3, "quotes"),
        ("hero", "hreo", "bad-value", 3, "`hero`"),
        (",x,", ",maybe,", "not-an-answer", 3, "`yes` or `no`"),
        ("[[raid]]", "[[riad]]", "dead-link", 3, "`raid`"),
        ("Jäger", "PIKEMAN", "repeated-name", 4, "tell them apart"),
        ("Jäger", "Raid", "repeated-id", 4, "column `id`"),
        ("Jäger", "???", "bad-name", 4, "column `id`"),
        ("Jäger", "", "empty-value", 4, "remove the row"),
        ("Jäger", "*Jäger*", "bad-value", 4, "plain words"),
    ],
)
def test_a_fault_in_a_csv_file_is_told_once_with_its_line_and_a_mend(tmp_path, old, new, code, line, mend):
    (found,) = problems(tmp_path, csv=UNITS_CSV.replace(old, new, 1))
    assert (found["code"], found["line"]) == (code, line)
    assert found["file"].endswith("units.csv") and mend in found["hint"]


@pytest.mark.parametrize(
    ("file", "old", "new", "code"),
    [
        ("units", "cost: 14", "cots: 14", "unknown-key"),
        ("units", "cost: 14", "cost: {en: 14}", "wrong-shape"),
        ("units", "name: Spearman, ", "", "missing-key"),
        ("units", "  save: {", "  text: {", "reserved-name"),
        ("units", "title: Units", "title: Units\nfile: a.csv", "missing-key"),
        ("army", "from: units", "from: unit", "unknown-catalogue"),
        ("army", "from: units", "from: units, type: whole", "key-does-not-fit"),
        ("army", "{label: Points}", "{label: Points, type: yes/no}", "wrong-kind"),
    ],
)
def test_a_fault_in_yaml_is_told_once_at_its_line(tmp_path, file, old, new, code):
    path, text = {"units": ("catalogues/units", UNITS), "army": ("calculations/army", ARMY)}[file]
    (found,) = problems(tmp_path, files={f"demo/{path}.yaml": text.replace(old, new, 1)})
    assert (found["code"], found["line"]) == (code, text[: text.index(old)].count("\n") + 1)


def test_an_entry_that_the_input_would_refuse_is_an_error(tmp_path):
    army = ARMY.replace("{label: Points}", "{label: Points, range: 0-50}")
    (found,) = problems(tmp_path, files={"demo/calculations/army.yaml": army}, csv=UNITS_CSV)
    assert (found["line"], "does not allow `90`" in found["message"]) == (3, True)


def test_a_wrong_column_does_not_flood_the_terminal(tmp_path):
    found = problems(tmp_path, csv=UNITS_CSV + many_units(200).replace(",hero,", ",heroine,"))
    assert [one["code"] for one in found] == ["bad-value"] * limits.CATALOGUE_FAULTS + ["too-many-faults"]


def test_a_csv_file_that_no_catalogue_names_is_not_passed_over(tmp_path):
    (found,) = problems(tmp_path, files={"demo/catalogues/spells.csv": UNITS_CSV})
    assert (found["severity"], "spells.yaml" in found["hint"]) == ("warning", True)


def test_a_long_catalogue_has_cards_only_if_it_asks(tmp_path):
    csv = UNITS_CSV + many_units(limits.CATALOGUE_USUAL_CARDS)
    asking = {"demo/catalogues/units.yaml": f"{FIELDS}cards: yes\nfile: catalogues/units.csv\n"}
    assert not units(tmp_path, csv=csv).has_cards
    assert units(tmp_path, csv=csv, files=asking).has_cards


def test_an_army_file_gets_its_costs_from_the_catalogue(tmp_path):
    rules, army = catalogue_library(tmp_path / "rules"), tmp_path / "army.yaml"
    army.write_text(
        "format: 1\nbook: demo\nentries:\n  troops:\n    - {name: pikeman, count: 2}\n"
        "    - {name: Spearman, cost: 10}\n    - {name: My Own, cost: 5}\n"
    )
    run = command("army", army, "--rules", rules)
    assert (run.status, "Total: 43" in run.out, run.err) == (0, True, "")
    army.write_text("format: 1\nbook: demo\nentries:\n  troops:\n    - {name: Spaerman}\n")
    run = command("army", army, "--rules", rules)
    assert "army.yaml:5:" in run.err and "Did you mean `Spearman`?" in run.err
