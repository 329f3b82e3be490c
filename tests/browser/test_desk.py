"""A whole event at the tournament desk, in Chromium and WebKit."""

import json

import pytest
from support.desk import DeskUser
from support.phones import PHONE
from support.results_sheets import BOOK_2008, json_2008

LAPTOP = {"width": 1280, "height": 800}
MARKUP = "<img src=x onerror=alert(1)>"
NAMES = [
    "Anna Alt",
    "Ben",
    "Clara",
    "Dirk",
    "Eva",
    "Finn",
    "Götz",
    "Hana",
    "Ivo",
    "=Jörg",
    '"Doc" Meier',
    MARKUP,
]


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
def test_an_event_of_thirteen_players(phone, size, desk_folder, serve, tmp_path):
    phone.resize(**size)
    user = DeskUser(phone, f"{serve(desk_folder).url}tournament_desk.html")
    user.tap(f"[data-tile={BOOK_2008}]")
    phone.fill("#desk-name", "Cup")
    user.act("print_announcement")
    assert "10:00 – 11:45" in user.printed() and "Würfel und Maßband" in user.printed()

    user.act("to_players")
    sign_ups = tmp_path / "list.csv"
    clubs = ["Rudel"] * 6 + [""] * 6
    sign_ups.write_text("Name;Verein\n" + "".join(map("{};{}\n".format, NAMES, clubs)), "cp1252")
    phone.choose_files("[data-file=import_players]", str(sign_ups))
    phone.expect_text(".list-title", "0 von 12 sind da")
    user.act("check_in_all")
    phone.fill("#desk-new-name", "Zoë")
    phone.press("Enter")
    phone.expect_text(".list-title", "13 von 13 sind da")
    user.act("to_rounds")

    for number in (1, 2, 3):
        user.act("pair")
        phone.expect_text(".round-steps [aria-current]", f"Runde {number}")
        games = user.games()
        assert sorted(map(len, games)) == [1] + [2] * 6
        assert number > 1 or not any({*game} <= {*NAMES[:6]} for game in games[:6])
        user.act("print_slips")
        assert all(name in user.printed() for game in games[:6] for name in game)
        for table in range(1, 7):
            points = (table + number) % 4
            user.enter(table, [points, (3 - points) // 2, table * 30, 100])
        phone.expect_text(".desk-notice.done", "Sichere das Turnier jetzt als Datei")
        user.tap("#desk-save-now")
        assert user.fits_the_window()
        phone.reload()
        user.watch()

    user.act("to_standings")
    phone.expect_text("h2", "Endstand")
    user.act("save_sheet")
    (tmp_path / "sheet.csv").write_text(user.saved(), "utf-8")
    expected = [[str(one["rank"]), one["player"]] for one in json_2008("standings", tmp_path / "sheet.csv")]
    assert [
        list(row) for row in zip(*(phone.texts(f".standings td:nth-child({n})") for n in (1, 2)), strict=True)
    ] == expected
    assert len(expected) == 13 and user.fits_the_window()
    user.act("publish")
    assert "&lt;img src=x" in user.saved() and MARKUP not in user.saved() and "Runde 3" in user.saved()
    user.tap("#desk-standing-1")
    phone.expect_text("dialog", f"{expected[0][1]} ")
    phone.press("Escape")
    user.act("save_file")
    assert len(json.loads(user.saved())["players"]) == 13
    assert phone.run("() => document.querySelectorAll('.desk img').length") == 0
