"""Range and dice tables arrive so that `check` finds the source's faults, and no others."""

import pytest
from support.imports import imported


def pipes(*rows):
    headings, *body = (f"| {row} |" for row in rows)
    return "\n".join([headings, "|---" * (rows[0].count("|") + 1) + "|", *body, ""])


@pytest.mark.parametrize(
    ("rows", "codes"),
    [
        (["d6|Result", "1–3|Miss", "4-6|Hit"], []),
        (["d6|Result", "1–3|Miss", "5-6|Hit"], ["table-gap"]),
        (["Wurf (2W6)|Result", "2-6|Miss", "7-11|Hit"], ["table-gap"]),
        (["d100|Result", "01-50|Miss", "51-00|Hit"], []),
        (["Roll|Result", "01-50|Miss", "61-00|Hit"], ["table-gap"]),
        (["Points|Size", "150+|Small", "300+|Large"], []),
        (["Points|Size", "up to 150|Small", "up to 300|Large"], []),
        (["Points|Size", "0-100|Small", "100-200|Large"], ["table-overlap"]),
        (["Points|Size", "0-99|Small", "200-100|Large", "201+|Huge"], ["backwards-range"]),
        (["d6|Result|d6|Result", "1|a|4|d", "2|b|5|e", "3|c|6|f"], []),
        (["Roll (2d6+1)|Result", "3-7|Flee", "8-13|Stay"], []),
        (["Roll (2d6+1)|Result", "3-7|Flee", "8-12|Stay"], ["table-gap"]),
        (["d100|Result", "00-49|Flee", "50-99|Stay"], []),
        (["d10|Result", "1-7|Flee", "8-0|Stay"], []),
        (["d36|Result", "11-16|Flee", "21-36|Stay"], []),
        (["d6 + Courage|Result", "1-5|Flee", "6-9|Stay"], []),
        (["Round|Event", "1-2|Calm", "3-4|Wind", "Last|Storm"], []),
        (["Cost|Item", "2|Rope", "1|Nail", "2|Hook", "1-3|Fish"], []),
        (["d6|Result", "**Day**|", "1-3|a", "4-6|b", "**Night**|", "1-2|c", "3-6|d"], []),
    ],
)
def test_check_finds_only_the_faults_of_the_source(tmp_path, rows, codes):
    book = imported(tmp_path, "a.md", pipes(*rows))
    assert book.codes == codes
    assert all(code in book.run.err for code in codes)


def test_a_table_that_is_not_checked_says_so(tmp_path):
    book = imported(
        tmp_path,
        "a.md",
        "**Weather**\n\n## A\n## B\n\n**Wind**\n\n" + pipes("Round|Event", "1-2|a", "3-4|b", "Last|c"),
    )
    (entry,) = book.chapter("b")["text"]
    assert (entry["table"]["title"], entry["table"]["ranges"]) == ("Wind", "no")
    assert "a.md:8: This table is not checked for gaps, as its row `Last`" in book.notes


def test_several_tables_in_one_frame_are_parted(tmp_path):
    rows = ["Stones|", "Stones|Points", "1-2|1", "3+|2", "Losses|", "AP|Points", "0-49|0", "60+|1"]
    book = imported(tmp_path, "a.txt", pipes(*rows))
    assert [entry["table"]["title"] for entry in book.chapter("a")["text"]] == ["Stones", "Losses"]
    assert book.codes == ["table-gap"]
