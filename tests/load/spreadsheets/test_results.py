import csv
import io
import zipfile
from datetime import date, time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.results_sheets import GAMES, HEADER, cells, read, workbook, write_sheet

from regelwerk import limits
from regelwerk.diagnostics import InputError

TEXT = "\n".join([HEADER, *GAMES]) + "\n"
ROWS = [cells(line) for line in (HEADER, *GAMES)]
ENGLISH = TEXT.replace("Runde", "Round").replace("Spieler", "Player")
# Ranking points from the book's table; reaper points are destroyed less lost, plus the bonus.
SCORES = [
    (1, "Anna", "Jörg Müller", 9, 180),
    (1, "Jörg Müller", "Anna", 0, -130),
    (1, "Clara", "Dirk", 5, -30),
    (1, "Dirk", "Clara", 5, 30),
    (1, "Eva", None, 6, 0),
    (2, "Anna", "Eva", 7, 20),
    (2, "Eva", "Anna", 3, 80),
    (2, "Dirk", "Jörg Müller", 2, -50),
    (2, "Jörg Müller", "Dirk", 6, 75),
    (2, "Clara", None, 6, 0),
]


def saved(folder, content):
    (folder / "sheet").write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder / "sheet"


def plain(results):
    return [(one.round, one.player, one.opponent, *one.values.values()) for one in results.scores]


def problems(path, or_names=False):
    with pytest.raises(InputError) as raised:
        read(path, or_names)
    return raised.value.diagnostics


def edited(content, old, new, part="xl/worksheets/sheet1.xml"):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(result, "w", 8) as target:
        assert old in source.read(part)
        for name in source.namelist():
            target.writestr(
                name, source.read(name).replace(old, new, 1) if name == part else source.read(name)
            )
    return result.getvalue()


SAVED = {
    "utf-8": TEXT,
    "german excel": TEXT.replace("\n", "\r\n").encode("cp1252"),
    "utf-8 with a mark": TEXT.encode("utf-8-sig"),
    "unicode text": TEXT.replace(";", "\t").encode("utf-16"),
    "english with commas": ENGLISH.replace(";", ","),
    "sep line": f"sep=;\n{TEXT}",
    "title and empty rows": "OPEN, Tag 1;;;\n;;;;;;;;\n" + TEXT.replace("\n2;", "\n\n;;;;;;;;\n2;"),
    "letter case": TEXT.replace(HEADER, HEADER.upper()).replace("2;Anna", "2;anna"),
    "stray spaces": TEXT.replace(";", " ; ").replace("g M", "g \xa0M"),
    "quoted": "\n".join(" ; ".join(f'"{cell}"' for cell in line.split(";")) for line in (HEADER, *GAMES)),
    "decomposed umlauts": TEXT.replace("ö", "o\u0308", 1),
    "further columns": "\n".join(f";Tisch;{line};Notiz" for line in (HEADER, *GAMES)),
    "other order": "\n".join(";".join(reversed(line.split(";"))) for line in (HEADER, *GAMES)),
    "header again": TEXT.replace("2;Anna", f"Runde 2\n{HEADER}\n2;Anna"),
    "rounds numbered ahead": TEXT + "3;;;;;;;;\n",
    "short rows": TEXT.replace(";;;;;;;", ""),
    "bye in words": TEXT.replace("Eva;;;;;;;", "Eva;Freilos;1;0;0;0;0;0").replace("Clara;;;", "Clara;-;-;"),
    "decimals": TEXT.replace("250", "250,00").replace("2;Anna", "2.;Anna"),
    "xlsx": workbook(ROWS),
    "xlsx with title": workbook([["Notes"]], [["OPEN", date(2027, 3, 13)], [], *ROWS]),
    "xlsx with a tab a round": workbook(ROWS[:4], [ROWS[0], *ROWS[4:]]),
    "xlsx formula": edited(workbook(ROWS), b"<v>250</v>", b"<f>0.1*2500</f><v>250.00000000000003</v>"),
    "xlsx formula that gives nothing": edited(
        workbook(ROWS), b'<c r="I2" t="n"><v>0</v>', b'<c r="I2" t="str"><f>""</f><v></v>'
    ),
    "xlsx with its last row": edited(workbook(ROWS), b"</sheetData>", b'<row r="1048576"/></sheetData>'),
    "xlsx of wrong size": edited(workbook(ROWS), b'ref="A1:I7"', b'ref="A1:A1"'),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_sheet_reads_the_same_however_it_was_saved(tmp_path, how):
    results = read(saved(tmp_path, SAVED[how]))
    assert (plain(results), results.warnings) == (SCORES, ())


@pytest.mark.parametrize(
    ("row", "code", "words"),
    [
        ("2;Anna;Ben;2;2;0;0;0;0", "impossible-result", "2:2 is not possible"),
        ("2;Anna;Ben;4;0;0;0;0;0", "impossible-result", "(VP A): 4 is not possible"),
        ("2;Anna;Ben;1;0;0;-5;0;0", "impossible-result", "(AP B)"),
        ("2;Anna;Ben;1;0;0;0;101;0", "impossible-result", "(Bonus A): 101"),
        ("2;Anna;Ben;1,5;0;0;0;0;0", "impossible-result", "not a whole number"),
        ("2;Anna;Ben;1;0;1.200;0;0;0", "impossible-result", "ambiguous"),
        ("2;Anna;Ben;x;0;0;0;0;0", "impossible-result", "not a number"),
        ("1;Eva;anna;1;0;0;0;0;0", "player-twice", "`Anna` already plays round 1 in row 2"),
        ("1;Ben;;;;;;;", "player-twice", "`Ben`"),
        ("2;Anna;ANNA;1;0;0;0;0;0", "own-opponent", "both sides"),
        ("2;Anna;Ben;1;;0;0;0;0", "half-filled", "`VP B`"),
        ("2;Anna;Ben;;;;;0;", "half-filled", "`VP A`, `VP B`, `AP A`, `AP B`"),
        (";Anna;Ben;1;0;0;0;0;0", "half-filled", "`Runde`"),
        ("2;;Ben;;;;;;", "half-filled", "`Spieler A`"),
        ("2;Anna;;2;1;100;80;0;0", "half-filled", "no `Spieler B`"),
        ("2,Anna,Ben,1,0,0,0,0,0", "half-filled", "one cell"),
        ("2;Freilos;Ben;1;0;0;0;0;0", "bad-name", "not a player"),
        (f"2;{'n' * 81};Ben;1;0;0;0;0;0", "bad-name", "80 characters"),
        ("0;Anna;Ben;1;0;0;0;0;0", "bad-round", "`0`"),
        ("Finale;Anna;Ben;1;0;0;0;0;0", "bad-round", "`Finale`"),
        ("2;Anna;Ben;02. Jan;0;0;0;0;0", "bad-cell", "a date or time"),
        ("2;Anna;Ben;02:01;0;0;0;0;0", "bad-cell", "a date or time"),
        ('2;Anna;Ben;1;0;0;0;0;0;"late\n2;Eva;Dirk;1;0;0;0;0;0', "bad-quotes", "quotation mark"),
    ],
)
def test_a_faulty_row_is_refused_with_its_number(tmp_path, row, code, words):
    (problem,) = problems(write_sheet(tmp_path, "1;Anna;Ben;1;0;0;0;100;0", "", row))
    assert (problem.code, problem.place.line) == (code, 4)
    assert problem.message.startswith("Row 4: ") and words in problem.message


def test_all_problems_come_in_one_run(tmp_path):
    sheet = write_sheet(tmp_path, "1;Anna;Ben;9;0;x;;0;0", "1;Ben;Eva;3;1;0;0;0;0", "1;Udo;Pia;3;1;0;0;0;0")
    assert [(problem.place.line, problem.code) for problem in problems(sheet)] == [
        (2, "impossible-result"),
        (2, "impossible-result"),
        (2, "half-filled"),
        (3, "impossible-result"),
        (3, "player-twice"),
        (4, "impossible-result"),
    ]


@pytest.mark.parametrize(
    ("cell", "words"),
    [
        ("=200+50", "a formula whose result was never saved: `=200+50`"),
        (date(2027, 1, 2), "a date or time: `2027-01-02`"),
        (time(2, 1), "a date or time"),
        ("#REF!", "a formula's error"),
    ],
)
def test_a_workbook_cell_without_a_number_is_named(tmp_path, cell, words):
    (problem,) = problems(saved(tmp_path, workbook([[], ROWS[0], [1, "Anna", "Ben", 1, 0, cell, 0]])))
    assert f"Row 3: `AP A` holds {words}" in problem.message


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("", "no-header"),
        ("\n".join(GAMES), "no-header"),
        (TEXT.replace("Bonus A", "Bonsu A"), "missing-column"),
        (TEXT.replace("Bonus B", "Bonus B;VP A"), "repeated-column"),
        (ENGLISH.replace(";", ",").replace("250", "250,5"), "too-many-cells"),
        (b"\xd0\xcf\x11\xe0 an old workbook", "unreadable-file"),
        (workbook(ROWS)[:-200], "unreadable-file"),
        (edited(workbook(ROWS), b"</sheetData>", b"<row"), "unreadable-file"),
        (
            edited(workbook(ROWS), b"<worksheet", b'<!DOCTYPE x [<!ENTITY a "b">]><worksheet'),
            "unreadable-file",
        ),
        (
            edited(workbook(ROWS), b"<sheetData>", b"<sheetData>" + b" " * limits.SHEET_UNPACKED_BYTES),
            "file-too-large",
        ),
        (edited(workbook(ROWS), b"</sheetData>", b'<row r="99999999999"/></sheetData>'), "too-many-rows"),
        (workbook(*[[]] * (limits.SHEET_TABS + 1)), "file-too-large"),
        (b"\n" * (limits.SHEET_BYTES + 1), "file-too-large"),
        (HEADER + "\n1" * limits.SHEET_ROWS, "too-many-rows"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.islower() and len(value) < 20 else "",
)
def test_a_file_that_is_no_sheet_is_refused(tmp_path, content, code):
    assert [problem.code for problem in problems(saved(tmp_path, content))] == [code]


@pytest.mark.parametrize(
    ("first", "second", "warns"),
    [
        ("Jörg Müller", "Joerg Mueller", True),
        ("Jörg Müller", "Müller, Jörg", True),
        ("Jörg Müller", "Jörg", True),
        ("Christian", "Chirstian", True),
        ("Anna", "Ana", True),
        ("Meier", "Meyer", True),
        ("Jörg Müller", "Anna Müller", False),
        ("Spieler 1", "Spieler 17", False),
    ],
)
def test_a_name_that_is_nearly_another_gets_a_warning(tmp_path, first, second, warns):
    warnings = read(write_sheet(tmp_path, f"1;{first};Udo;1;0;0;0", f"2;{second};Udo;1;0;0;0")).warnings
    assert [(one.code, one.place.line) for one in warnings] == [("similar-names", 3)] * warns


def test_similar_names_in_one_round_are_two_people(tmp_path):
    assert not read(write_sheet(tmp_path, "1;Anna;Anne;1;0;0;0")).warnings


def test_what_is_odd_but_possible_gets_a_warning(tmp_path):
    sheet = write_sheet(
        tmp_path, "1;Anna", "1;Ben", "3;Anna;Ben;1;0;0;0", "Stand: 14 Uhr", header=f"{GAMES[0]}\n{HEADER}"
    )
    assert [(one.place.line, one.code) for one in read(sheet).warnings] == [
        (1, "row-left-out"),
        (4, "second-bye"),
        (5, "missing-round"),
        (6, "row-left-out"),
    ]


@pytest.mark.parametrize(
    "content",
    [
        "Anna\n\n Müller, Jörg \n'=Max\n",
        'Name;\r\nAnna;\r\n"Müller, Jörg";\r\n=Max;\r\n'.encode("cp1252"),
        '"Anna"\n"Müller, Jörg"\n=Max',
        workbook([[None, "Spieler"], [None, "Anna"], [None, "Müller, Jörg"], [None, "'=Max"]]),
    ],
    ids=["text", "csv", "quoted", "xlsx"],
)
def test_a_list_of_names(tmp_path, content):
    assert read(saved(tmp_path, content), or_names=True).entrants == ("Anna", "Müller, Jörg", "=Max")


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("Anna\nBen\nanna", "player-twice"),
        ("\n".join(f"Player {number}" for number in range(1001)), "too-many-players"),
        ("\n".join(GAMES), "no-header"),
        ("\n".join(GAMES).replace(";", ","), "no-header"),
        ("Wer,Verein\nAnna,Rudel", "no-header"),
        (workbook([["Anna"], ["Ben"]], [["Eva"], ["Udo"]]), "no-header"),
    ],
    ids=["twice", "many", "games", "games with commas", "no heading for the names", "two tabs"],
)
def test_a_faulty_list_of_names_is_refused(tmp_path, content, code):
    assert [problem.code for problem in problems(saved(tmp_path, content), or_names=True)] == [code]


@settings(max_examples=60)
@given(
    names=st.lists(st.text("abäß;,\"'|= ", max_size=8), min_size=2, max_size=2),
    destroyed=st.tuples(st.integers(0, 999), st.integers(0, 999)),
    delimiter=st.sampled_from(";,\t"),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "cp1252", "utf-16"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
    order=st.permutations(range(9)),
)
def test_any_names_survive_any_dialect(
    tmp_path_factory, names, destroyed, delimiter, encoding, quoting, order
):
    one, other = (" ".join(f"{letter}{name}".split()) for letter, name in zip("XY", names, strict=True))
    rows, text = [ROWS[0], [1, one, other, 2, 1, *destroyed, 10, 0]], io.StringIO()
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows([row[i] for i in order] for row in rows)
    results = read(saved(tmp_path_factory.getbasetemp(), text.getvalue().encode(encoding)))
    lead = destroyed[0] - destroyed[1]
    assert plain(results) == [(1, one, other, 7, lead + 10), (1, other, one, 3, -lead)]


@settings(max_examples=150)
@given(
    st.sampled_from([TEXT.encode(), SAVED["xlsx"]]),
    st.lists(st.tuples(st.integers(0), st.binary(max_size=3))),
)
def test_a_damaged_sheet_is_refused_or_read_soundly(tmp_path_factory, content, damage):
    for position, noise in damage:
        at = position % len(content)
        content = content[:at] + noise + content[at + 1 :]
    try:
        scores = read(saved(tmp_path_factory.getbasetemp(), content), or_names=True).scores
    except InputError as fault:
        assert any(problem.severity == "error" and problem.hint for problem in fault.diagnostics)
    else:
        assert len({(score.round, score.player) for score in scores}) == len(scores)
