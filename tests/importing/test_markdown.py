"""Markdown files and folders."""

from support.imports import Imported, bitmap, imported

from regelwerk.model.table import Table
from regelwerk.model.walk import find_all

RULEBOOK = """---
author: Ada Example
---
# Harbour Wars

A game of *small* boats.

## 1 Moving

### 1.1 Sailing

Sail up to 2.5 cm, then see 2.1 or [the boarding rule](#22-boarding).[^wind]

[^wind]: Wind counts double.

## 2 Fighting

### 2.1 Größe & Range

1. Aim.
2. Roll:
   - one die
   - or two

> Never fire first.
>
> — A captain

### 2.2 Boarding

Read [more](https://example.org/a_(b)).
"""


def test_a_rulebook_becomes_what_an_editor_would_have_written(tmp_path):
    book = imported(tmp_path, "harbour.md", RULEBOOK)
    assert book.codes == []
    assert (book.folder / "chapters/moving.yaml").read_text("utf-8") == (
        "number: 1\ntitle: Moving\n\nrules:\n  sailing:\n    title: Sailing\n    text:\n"
        "      - Sail up to 2.5 cm, then see [[#groesse-range]] or [[boarding|the boarding rule]].{note_1}\n"
        "      - footnotes:\n          note_1: Wind counts double.\n"
    )
    rules = book.chapter("fighting")["rules"]
    assert rules["groesse-range"]["text"] == [
        "1. Aim.\n2. Roll:\n   - one die\n   - or two\n",
        {"quote": {"text": "Never fire first.", "by": "A captain"}},
    ]
    assert rules["boarding"]["text"] == "Read [more](https://example.org/a_%28b%29)."
    about = (book.folder / "book.yaml").read_text("utf-8")
    assert "title: Harbour Wars" in about
    assert "authors: Ada Example" in about
    assert "summary: A game of *small* boats." in about


def test_old_markdown_with_tight_headings_and_html(tmp_path):
    book = imported(
        tmp_path,
        "old.md",
        '##Setup##\n<a name="turn"></a>\n##The Turn\n#1 is first. Go [back](#setup), <b>now</b>, <name>.\n\n'
        "<table><tr><th>A<th>B<tr><td>x<td>y</table>\n\n"
        "[Here](#turn) and [nowhere](#gone).<script>no()</script>\n",
    )
    assert book.outline == ["1 Setup", "2 The Turn"]
    first, table, last = book.chapter("the-turn")["text"]
    assert first == "#1 is first. Go [[setup|back]], **now**, <name>."
    assert table["table"]["pasted"] == "| A   | B   |\n| --- | --- |\n| x   | y   |\n"
    assert last == "[[the-turn|Here]] and nowhere."
    assert "old.md:8: The link “nowhere” to “#gone” leads to no chapter or rule" in book.notes


def test_a_folder_in_reading_order_with_repeated_headings_and_links_between_files(tmp_path):
    (source := tmp_path / "source").mkdir()
    (source / "10 wizard.md").write_text(
        "# Wizard\n## Gear\nA staff.\n## Index\nLike a [bard](2%20bard.md#gear)."
    )
    (source / "2 bard.md").write_text("# Bard\n## Gear\nA lute.\n## Gear\nSee [this](#gear-1).")
    (source / "notes.txt").write_text("Only a sentence.")
    (source / "scan.pdf").write_bytes(b"%PDF-1.4")
    book = Imported(tmp_path / "rules", source)
    assert [chapter.id for chapter in book.book.chapters] == ["bard", "wizard", "notes"]
    assert book.chapter("bard")["rules"]["bard-gear-2"]["text"] == "See [[bard-gear-2|this]]."
    assert book.chapter("wizard")["rules"]["rule-index"]["text"] == "Like a [[bard-gear|bard]]."
    assert "scan.pdf: This file was not read" in book.notes
    assert book.codes == []


def test_pictures_become_files_and_small_ones_in_a_line_become_icons(tmp_path):
    (source := tmp_path / "source").mkdir()
    (source / "Map One.gif").write_bytes(bitmap(kind="GIF"))
    (source / "coin.png").write_bytes(bitmap(20, 20))
    (source / "broken.png").write_bytes(bitmap()[:60])
    (tmp_path / "private.png").write_bytes(bitmap(colour="red"))
    book = imported(
        source,
        "a.md",
        "![The map](Map%20One.gif)\n\nFigure 1: Setup\n\nPay 2![coin](coin.png).\n\n"
        "![Far](https://example.org/a.png)\n\n![Private](../private.png)\n\n![Broken](broken.png)",
    )
    assert book.chapter("a")["text"] == [
        {"picture": {"file": "pictures/map-one.png", "caption": "Figure 1: Setup", "description": "The map"}},
        "Pay 2{coin}.",
        *({"missing": f"Picture: {name}"} for name in ("Far", "Private", "Broken")),
    ]
    assert sorted(path.name for path in book.folder.rglob("*.png")) == ["coin.png", "map-one.png"]
    assert all(f"a.md:{line}: The picture" in book.notes for line in (7, 9, 11))
    assert book.codes == []


def test_cells_beyond_the_headings_and_skipped_list_numbers_are_kept(tmp_path):
    book = imported(
        tmp_path, "a.md", "| a | b |\n|---|---|\n| c | d | surplus |\n\n1. One\n2. Two\n5. Five\n"
    )
    assert "surplus" in book.shown
    assert book.chapter("a")["text"][1:] == ["1. One\n2. Two\n", "5. Five"]
    assert book.codes == []


def test_numbered_paragraphs_keep_their_numbers(tmp_path):
    paragraphs = [
        "1.1 Roll a die.",
        "1.1a Add one.",
        "1.1b Or two.",
        "1.3 **Walls.** They block (1.1a).",
        "7.5 is a lot.",
    ]
    book = imported(tmp_path, "a.md", "\n\n".join(["# 1. Core", *paragraphs, "# Credits", "All of us."]))
    assert book.outline == ["1 Core", "1.1", "1.1a", "1.1b", "1.3 Walls", "Credits"]
    rules = book.chapter("core")["rules"]
    assert rules["roll-a-die"]["numbering"] == "1a"
    assert rules["walls"] == {
        "number": "1.3",
        "title": "Walls",
        "text": ["They block ([[#add-one]]).", "7.5 is a lot."],
    }
    assert book.codes == []


def test_what_exceeds_the_limits_of_a_file_a_text_or_a_table_is_split(tmp_path, monkeypatch):
    monkeypatch.setattr("regelwerk.importing.outline._CHAPTER_BYTES", 30_000)
    rows = "".join(f"| item | {count} |\n" for count in range(1001))
    book = imported(
        tmp_path, "a.md", f"# 1 All\n## 1.1 A\n{'word ' * 5000}\n## 1.2 B\n| a | b |\n|-|-|\n{rows}"
    )
    assert book.outline == ["1 All", "1.1 A", "All (2)", "1.2 B"]
    assert " ".join(book.shown).count("word") == 5000
    assert [len(table.rows) for table in find_all(book.book, Table)] == [1000, 1]
    assert book.codes == []


def test_what_no_print_font_has_gets_a_stand_in(tmp_path):
    book = imported(tmp_path, "a.md", "# 🎲 Dice\n\nRoll ⚔️ as the 侍 do, and go on.")
    assert book.shown == ["(game die) Dice", "Roll ⚔ as the Shi do, and go on."]
    assert "a.md:1: No print font has `🎲`" in book.notes
    assert book.codes == []


def test_appendices_and_other_styles_of_numbers(tmp_path):
    lines = [
        "# 1. Core",
        "1.1 Go.",
        "1.1(a) Far, see A.1.II.",
        "# A. Maps",
        "A.1 Pick.",
        "A.1.I One.",
        "A.1.II Two.",
    ]
    book = imported(tmp_path, "a.md", "\n\n".join([*lines, "# B. Smith says"]))
    assert book.outline == ["1 Core", "1.1", "1.1(a)", "A Maps", "A.1", "A.1.I", "A.1.II", "B. Smith says"]
    assert "Far, see [[#two]]." in str(book.chapter("core"))


def test_a_footnote_that_is_marked_twice_stands_once(tmp_path):
    book = imported(tmp_path, "a.md", "One[^a] and two[^a].\n\n[^a]: Both.")
    assert book.chapter("a")["text"] == ["One{note_1} and two{note_1}.", {"footnotes": {"note_1": "Both."}}]
