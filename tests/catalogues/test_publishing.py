"""A catalogue on its page, in the search, in print and between two editions."""

from io import BytesIO

from pypdf import PdfReader
from support.catalogues import UNITS, UNITS_CSV, catalogue_library, many_units
from support.command import regelwerk as command
from support.libraries import BOOK
from support.search import Search

from regelwerk import limits, pipeline
from regelwerk.changes.report import describe_changes
from regelwerk.language.locale import Locale
from regelwerk.render.print.books import book_documents
from regelwerk.render.print.downloads import all_downloads
from regelwerk.render.site.former_addresses import former_addresses
from regelwerk.render.site.pages import PageMaker, site_pages

CHANGED = (
    UNITS.replace("cost: 14", "cost: 15")
    .replace("who stand below", "who look up")
    .replace("jaeger: {name: Jäger", "hunter: {name: Hunter")
)


def locale_of(folder, **options):
    return Locale(pipeline.checked_library(catalogue_library(folder, **options))[0], "en")


def pages_of(locale):
    return {page.path: page.content for page in site_pages(PageMaker(locale))}


def printed(rules, *arguments):
    run = command("print", *arguments, "--rules", rules, "--out", rules.parent / "out.pdf")
    assert run.status == 0, run.err
    pages = PdfReader(BytesIO((rules.parent / "out.pdf").read_bytes())).pages
    return " ".join(" ".join(page.extract_text() for page in pages).split())


def test_rules_link_to_entries_and_an_editors_text_stays_text(tmp_path):
    pages = pages_of(locale_of(tmp_path, csv=UNITS_CSV.replace("Jäger", "<b>Jäger</b>")))
    assert 'href="units.html#spearman">Spearman</a>' in pages["demo/hiring"]
    assert 'href="units.html"' in pages["demo/index"]
    assert all(part in pages["demo/units"] for part in ('id="spearman"', "12.5", "Pikeman", "demo/units.pdf"))
    assert "<b>Jäger" not in pages["demo/units"] + pages["demo/army_list"]


def test_the_search_finds_an_entry_by_any_name_and_by_its_values(tmp_path):
    search = Search(locale_of(tmp_path / "rules").library, "en", tmp_path)
    assert search.titles("pikeman")[0] == "Spearman"
    assert search.titles("causes fear")[0] == "Griffin Rider"


def test_it_is_in_the_book_and_is_a_deck(tmp_path):
    rules = catalogue_library(tmp_path / "rules")
    book = printed(rules, "demo", "--kind", "book")
    assert "Griffin Rider 90 Hero 12.5 3+" in book and "Causes fear" in book
    deck = printed(rules, "demo/units")
    assert all(words in deck for words in ("Spearman", "Jäger", "90 Hero 12.5", "It lands only"))


def test_a_very_long_catalogue_is_on_the_site_but_not_printed_whole(tmp_path):
    locale = locale_of(tmp_path / "rules", csv=UNITS_CSV + many_units(limits.CATALOGUE_PRINTED_ENTRIES))
    assert 'id="spearman"' in pages_of(locale)["demo/units"]
    assert "units" not in [one.part for one in all_downloads(locale.library)]
    parts = book_documents(locale.library.books["demo"], locale).parts
    assert "on the website" in parts["units"].body and "units.spearman" not in parts["hiring"].body
    run = command("print", "demo/units", "--rules", tmp_path / "rules")
    assert (run.status, "demo/ENTRY" in run.err) == (1, True)
    assert "Griffin" in printed(tmp_path / "rules", "demo/griffin-rider")


def test_diff_names_the_entry_the_field_and_the_cards_to_reprint(tmp_path):
    old, new = (
        locale_of(tmp_path / "old"),
        locale_of(tmp_path / "new", files={"demo/catalogues/units.yaml": CHANGED}),
    )
    lines = [line.strip() for line in describe_changes(old.library, new)]
    assert lines[lines.index("Entry: Spearman (Units)") + 1] == "Points: 14 → 15"
    assert any("[-stand below" in line and "{+look up" in line for line in lines)
    assert any(line.startswith("pdf/en/demo/units.pdf: Spearman") for line in lines)
    assert "Jäger (demo/jaeger)" in lines
    assert describe_changes(old.library, locale_of(tmp_path / "csv", csv=UNITS_CSV)) == [
        "Nothing changes for players."
    ]


def test_a_new_catalogue_is_one_change(tmp_path):
    spells = "title: Spells\nsummary: Magic.\ncards: no\nentries: {fog: {name: Fog}}\n"
    old, new = locale_of(tmp_path), locale_of(tmp_path, files={"demo/catalogues/spells.yaml": spells})
    told = "\n".join(describe_changes(old.library, new))
    assert "Catalogue: Spells" in told and "Fog" not in told


def test_a_kept_edition_has_its_csv_file_and_links_to_removed_entries_lead_there(tmp_path):
    rules = catalogue_library(tmp_path, csv=UNITS_CSV)
    assert command("release", "demo", "--rules", rules).status == 0
    later = {"demo/book.yaml": BOOK.replace("edition: 1", "edition: 2")}
    book = locale_of(tmp_path, csv=UNITS_CSV.replace("Jäger", "Hunter"), files=later).library.books["demo"]
    (former,) = former_addresses(book)["units"]
    assert (former.address.anchor, former.edition.name) == ("jaeger", "1")
    changed = printed(rules, "demo", "--changed-since", "1")
    assert "Hunter" in changed and "Spearman" not in changed
