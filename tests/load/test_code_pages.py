"""A file in an old one-byte encoding gives the right letters or a message, and Windows-1252 reads as ever."""

import pytest
from support.libraries import SCENARIO, write_library

from regelwerk.load.decoding import decode
from regelwerk.load.library import load_library
from regelwerk.load.spreadsheets.rows import read_worksheets

WESTERN = [
    *[
        "Jürgen",
        "Größe",
        "Weiß",
        "Özil",
        "Übel",
        "François",
        "Benoît",
        "Hélène",
        "Noël",
        "Cœur",
        "Œuvre",
        "Où",
        "Àlex",
        "Muñoz",
        "Íñigo",
        "João",
    ],
    *[
        "Conceição",
        "Søren",
        "Bjørn",
        "Øivind",
        "Bøe",
        "Åsa",
        "Sjöström",
        "Kjær",
        "Hämäläinen",
        "Þórður",
        "Tõnu",
        "Niccolò",
        "più",
        "Miloš",
    ],
    "„Zäh“ – 2×W6, ½ Zoll, 4 m², 90°, § 3, £5, 5 €, Na´Goth, geht’s… Regel®",
    "¿Qué? ¡Sí! 1º, 2ª, «voilà», l’été, one—two",
]


@pytest.mark.parametrize("text", [*WESTERN, "\n".join(WESTERN)])
def test_windows_1252_is_read_without_a_word(text):
    assert decode(text.encode("cp1252"), "file") == (text, [])


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Łukasz", "cp1250"),
        ("Łukasz Wałęsa, Jürgen Müller", "cp1250"),
        ("Michał Dąbrowski, Wiśniewski, Błażej", "iso8859_2"),
        ("Jiří Dvořák, Vojtěch Kučera", "cp1250"),
        ("Šťastný", "cp1250"),
        ("Иван Петров", "cp1251"),
        ("Иван Петров", "koi8_r"),
        ("Γιώργος Παπαδάκης", "cp1253"),
        ("Jürgen", "mac_roman"),
        ("Hélène, François", "mac_roman"),
        ("Jürgen Bär", "cp850"),
    ],
)
def test_a_clear_case_gets_its_letters_and_a_warning(text, encoding):
    read, (warning,) = decode(f"Name\n{text}".encode(encoding), "file")
    assert read == f"Name\n{text}"
    assert (warning.code, warning.severity, warning.place.line) == ("encoding-guessed", "warning", 2)


@pytest.mark.parametrize(
    ("word", "encoding"),
    [(word, "cp1250") for word in ("Dvořák", "Kamiński", "Paweł", "Čech", "Petrović", "Győr")]
    + [(word, "mac_roman") for word in ("Jörg", "Weiß", "López", "Muñoz", "Nordström")]
    + [("Лев", "cp1251"), ("Yılmaz", "cp1254")],
)
def test_a_doubtful_case_is_read_as_ever_and_the_other_reading_is_named(word, encoding):
    read, (warning,) = decode(word.encode(encoding), "file")
    assert read == word.encode(encoding).decode("cp1252")
    assert f"it means `{word}`" in warning.message


def test_an_encoding_that_is_not_known_gets_a_warning():
    assert [one.code for one in decode("王小明".encode("gbk"), "file")[1]] == ["encoding-guessed"]


def test_yaml_and_csv_hand_the_warning_on(tmp_path):
    files = {"demo/scenarios/raid.yaml": SCENARIO.replace("Raid", "Łukasz").encode("cp1250")}
    loaded = load_library(write_library(tmp_path, files))
    assert loaded.library.books["demo"].scenarios[0].title.source("en") == "Łukasz"
    (tmp_path / "players.csv").write_bytes("Jürgen".encode("mac_roman"))
    sheet = read_worksheets(tmp_path / "players.csv")[0]
    assert sheet.rows[0][0].text == "Jürgen"
    assert [one.code for one in (*loaded.diagnostics, *sheet.problems)] == ["encoding-guessed"] * 2
