"""Word files, with styles and without."""

from support.imports import Imported, bitmap
from support.word_files import drawing, numbering, paragraph, run, table, write_word_file


def word(tmp_path, *body, **parts):
    return Imported(tmp_path / "rules", write_word_file(tmp_path / "club.docx", *body, **parts))


def test_a_club_file_with_bold_lines_and_typed_numbers(tmp_path):
    book = word(
        tmp_path,
        paragraph(run("Harbour Wars", bold=True, points=24)),
        paragraph(run("1.\tMoving", bold=True, points=16)),
        paragraph(run("1.", bold=True), run("1 Sailing", bold=True)),
        paragraph("A boat sails as far as the wind allows, see 2.1. Pay {", "x} for it."),
        paragraph(run("Never sail backwards.", bold=True)),
        paragraph("•\tone way"),
        paragraph("•\tor another"),
        paragraph(run("2. Fighting", bold=True, points=16)),
        paragraph("2.1 Each boat fires once in a round, at a boat that it can see."),
        paragraph("Range\t\tDice"),
        paragraph("0-10\t2"),
        paragraph("11+\t1"),
        paragraph(run("Credits", bold=True, points=16)),
        paragraph(run("Testers", bold=True), run("\n"), "All the members of the club."),
    )
    assert book.locale.plain(book.book.title) == "Harbour Wars"
    assert book.outline == ["1 Moving", "1.1 Sailing", "2 Fighting", "2.1", "Credits", "Testers"]
    assert book.chapter("moving")["rules"]["sailing"]["text"] == [
        "A boat sails as far as the wind allows, see [[#each-boat-fires-once]]. Pay \\{x\\} for it.",
        "**Never sail backwards.**",
        "- one way\n- or another\n",
    ]
    assert (
        "| 11+   | 1    |"
        in book.chapter("fighting")["rules"]["each-boat-fires-once"]["text"][1]["table"]["pasted"]
    )
    assert "club.docx, paragraph 13: “Credits” is taken as a heading of level 1." in book.notes
    assert book.codes == []


def test_styles_automatic_numbers_and_cross_references(tmp_path):
    field = "".join(
        f"<w:r>{part}</w:r>"
        for part in (
            '<w:fldChar w:fldCharType="begin"/>',
            "<w:instrText> REF _Ref1 \\r \\h</w:instrText>",
            '<w:fldChar w:fldCharType="separate"/>',
            "<w:t>2.1</w:t>",
            '<w:fldChar w:fldCharType="end"/>',
        )
    )
    book = word(
        tmp_path,
        paragraph("Harbour", style="Titel"),
        paragraph("1 Moving\t2", style="Verzeichnis1"),
        paragraph("Moving", style="berschrift1", numbered=(1, 0)),
        paragraph("As in ", field, ", do this:"),
        paragraph("Aim", numbered=(2, 0)),
        paragraph("high", numbered=(2, 1)),
        paragraph("Roll", numbered=(2, 0)),
        paragraph("Be bold.", style="Zitat"),
        paragraph("Fighting", style="berschrift1", numbered=(1, 0)),
        paragraph('<w:bookmarkStart w:name="_Ref1"/>', "Range", style="berschrift2", numbered=(1, 1)),
        numbering=numbering([("decimal", "%1"), ("decimal", "%1.%2")], [("decimal", "%1."), ("bullet", "o")]),
    )
    assert book.outline == ["1 Moving", "2 Fighting", "2.1 Range"]
    assert book.chapter("moving")["text"] == [
        "As in [[#range]], do this:",
        "1. Aim\n   - high\n2. Roll\n",
        {"quote": {"text": "Be bold."}},
    ]
    assert "paragraph 2: The table of contents is left out" in book.notes


def test_footnotes_comments_tracked_changes_and_text_boxes(tmp_path):
    box = f"<w:txbxContent>{paragraph('In the box.')}</w:txbxContent>"
    book = word(
        tmp_path,
        paragraph(
            "Move ",
            "<w:del><w:r><w:delText>four</w:delText></w:r></w:del>",
            f"<w:ins>{run('five')}</w:ins>",
            run(" secretly", settings="<w:vanish/>"),
            ".",
            '<w:r><w:footnoteReference w:id="2"/><w:commentReference w:id="0"/></w:r>',
            f"<w:r><mc:AlternateContent><mc:Choice><w:drawing>{box}</w:drawing></mc:Choice>"
            f"<mc:Fallback><w:pict>{box}</w:pict></mc:Fallback></mc:AlternateContent></w:r>",
        ),
        footnotes=f'<w:footnote w:id="2">{paragraph("On roads.")}</w:footnote>',
        comments=f'<w:comment w:id="0" w:author="Ada">{paragraph("Too far?")}</w:comment>',
        header=paragraph("Club rules 2024"),
    )
    assert book.chapter("club")["text"] == [
        "Move five.{note_1}",
        {"quote": {"text": "In the box."}},
        {"footnotes": {"note_1": "On roads."}},
    ]
    assert [
        lost for lost in ("four", "secretly", "Too far?", "Club rules 2024") if lost not in book.notes
    ] == []


def test_pictures_icons_and_merged_cells(tmp_path):
    def cell(setting, words):
        return f"<w:tc><w:tcPr>{setting}</w:tcPr>{paragraph(words)}</w:tc>"

    book = word(
        tmp_path,
        paragraph(drawing("image1.png", "Two boats")),
        paragraph("The start", style="Beschriftung"),
        paragraph("Pay ", drawing("image2.png", "coin", pixels=14), drawing("image3.emf")),
        table(
            [cell('<w:gridSpan w:val="2"/>', "Boats")],
            ["Kind", "Size"],
            [cell('<w:vMerge w:val="restart"/>', "Barge"), "small"],
            [cell("<w:vMerge/>", ""), "large"],
        ),
        pictures={"image1.png": bitmap(), "image2.png": bitmap(colour="gold"), "image3.emf": b"metafile"},
    )
    picture, text, missing, boats = book.chapter("club")["text"]
    assert picture["picture"] == {
        "file": "pictures/the-start.png",
        "caption": "The start",
        "description": "Two boats",
        "width": "50%",
    }
    assert (book.folder / "pictures/the-start.png").read_bytes() == bitmap()
    assert (text, list(missing)) == ("Pay {coin}", ["missing"])
    assert boats["table"] == {
        "title": "Boats",
        "pasted": "| Kind  | Size  |\n| ----- | ----- |\n| Barge | small |\n| Barge | large |\n",
    }
    assert book.codes == []
