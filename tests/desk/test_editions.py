"""An event that names an edition stays on those rules, and `diff` tells how the tournament rules changed."""

from pypdf import PdfReader
from support.command import regelwerk
from support.editions import second_edition
from support.results_sheets import TOURNAMENT, league

from regelwerk.language.locale import Locale
from regelwerk.load.library import load_library
from regelwerk.render.site.desk import DESK_PAGE, desk_data
from regelwerk.render.site.page import Page

EVENT = 'format: 1\nbook: demo\nedition: "1.0"\nname: Cup\n'
EVENT += "start: 9:00\ntables: 1\ngame_minutes: 60\nrounds: [hunt]\n"


def test_the_pack_the_commands_and_the_desk_use_the_kept_edition(tmp_path):
    rules = second_edition(tmp_path / "rules")
    event = rules / "demo/events/cup.yaml"
    event.parent.mkdir()
    event.write_text(EVENT.replace('edition: "1.0"\n', ""))
    assert "There is no scenario `hunt`" in regelwerk("event", event, "--rules", rules, "--out", tmp_path).err

    event.write_text(EVENT)
    assert regelwerk("check", rules).status == 0
    assert regelwerk("event", event, "--rules", rules, "--out", tmp_path).status == 0
    card = " ".join(page.extract_text() for page in PdfReader(tmp_path / "cup.pdf").pages[2:4])
    assert "Hunt" in card and "Edition 1.0" in card
    (tmp_path / "names.txt").write_text("Ann\nBob")
    assert "Cup · Hunt" in regelwerk("pair", tmp_path / "names.txt", "--event", "cup", "--rules", rules).out

    today, kept = desk_data(Page(Locale(load_library(rules).library, "en"), DESK_PAGE, ""))["books"]
    assert (today["edition"], today["events"], kept["edition"], len(kept["events"])) == ("1.1", [], "1.0", 1)
    assert "demo/old_editions/1.0/hunt.html" in [part["address"] for part in kept["parts"]]


def test_diff_tells_a_new_forfeit_tie_break_or_kind_of_extra_points(tmp_path):
    rules = TOURNAMENT.replace("- total: points", "- {total: points, lowest_first: yes}")
    rules += "  concession: {b: {points: 2}}\n  extra_points: {painting: {heading: Painting, at_most: 5}}\n"
    told = regelwerk(
        "diff", league(tmp_path / "old"), league(tmp_path / "new", {"demo/tournament.yaml": rules})
    ).out
    assert all(words in told for words in ("Concession: – → b.points=2", "painting ≤ 5", "(lowest_first)"))
