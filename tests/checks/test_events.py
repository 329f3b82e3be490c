import pytest
from support.libraries import BOOK, SCENARIO, shipped_library
from support.results_sheets import BOOK_2008, MATCH, TOURNAMENT, league

from regelwerk import api
from regelwerk.calc.timetable import clock, timetable
from regelwerk.checks.events import check_event
from regelwerk.load.books import read_book
from regelwerk.load.events import read_event
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.files import Report, read_file

KEYS = {
    "format": "1",
    "book": BOOK_2008,
    "name": "Cup {2027}",
    "start": "9:30",
    "tables": "4",
    "rounds": "[bomben, eskorte, grenzkriege]",
}
GROWING = (
    "[bomben, {scenario: eskorte, settings: {army_ap: 200}}, {scenario: bomben, settings: {army_ap: 700}}]"
)


def checked(folder, **changes):
    """The event, and each problem with the key of its line."""
    keys, report, library = KEYS | changes, Report(), shipped_library()
    (folder / "cup.yaml").write_text("".join(f"{key}: {value}\n" for key, value in keys.items()), "utf-8")
    node, book = read_file(folder / "cup.yaml", "event", report), library.books[BOOK_2008]
    event = node and read_event("cup", node, book, Scope.start(report, book.id, "de"), read_book)
    problems = report.diagnostics + (list(check_event(library, book, event)) if event else [])
    return event, [
        (list(keys)[one.place.line - 1], one.code, f"{one.message} {one.hint}") for one in problems
    ]


def rounds(*games_by_day):
    days = [day for day, games in enumerate(games_by_day, 1) for _ in range(games)]
    return f"[{', '.join(f'{{scenario: bomben, day: {day}}}' for day in days)}]"


@pytest.mark.parametrize(
    "changes",
    [
        {"settings": "{army_ap: 200}", "date": "2027-03-13"},
        {"settings": "{army_ap: 800}", "date": "13.3.2027", "start": "09.00"},
        {"rounds": rounds(4)},
        {"rounds": rounds(2, 2)},
        {"rounds": rounds(3, 3)},
        {"rounds": "[bomben, {scenario: eskorte, start: '11:15'}, bomben]"},
        {"variants": "[soeldner, {evolution-armeegroesse: 40 AP je Figur}]"},
    ],
)
def test_a_legal_event_passes(tmp_path, changes):
    assert checked(tmp_path, **changes)[1] == []


@pytest.mark.parametrize(
    ("key", "value", "code", "words"),
    [
        ("format", "2", "unknown-format", "newer"),
        ("settings", "{army_ap: 100}", "bad-setting", "from 200 up to 800 in steps of 100"),
        ("settings", "{army_ap: 900}", "bad-setting", "`900`"),
        ("settings", "{army_ap: 450}", "bad-setting", "`450`"),
        ("settings", "{armyap: 400}", "unknown-setting", "`army_ap`"),
        ("date", "30.2.2027", "bad-value", "not a date"),
        ("date", "03/04/2027", "bad-value", "day or the month first"),
        ("edition", "0.9", "unknown-edition", "no kept edition 0.9"),
        ("start", "25:00", "bad-value", "not a time"),
        ("tables", "0", "bad-value", "from 1 to 500"),
        ("variants", "[soldner]", "unknown-variant", "`soeldner`"),
        ("variants", "[evolution-armeegroesse]", "missing-note", "your words"),
        ("variants", "[entspanntes-zeitlimit]", "missing-key", "game_minutes"),
        ("game_minutes", "90", "needs-variant", "entspanntes-zeitlimit"),
        ("rounds", GROWING, "needs-variant", "wachsender-konflikt"),
        ("rounds", rounds(2), "number-of-games", "3 to 4 games, not 2"),
        ("rounds", rounds(5), "number-of-games", "`day: 2`"),
        ("rounds", rounds(2, 1), "number-of-games", "4 to 6 games, not 3"),
        ("rounds", rounds(4, 3), "number-of-games", "not 7"),
        ("rounds", rounds(2, 2, 2), "number-of-games", "no event of 3 days"),
        ("rounds", "[bomben, {scenario: bomben, day: 3}]", "bad-value", "from 1 to 2"),
        ("rounds", "[bomben, eskorte, grenzkrieg]", "unknown-scenario", "`grenzkriege`"),
        ("rounds", "[bomben, eskorte, nowhere/raid]", "unknown-book", "`nowhere`"),
        (
            "rounds",
            "[bomben, eskorte, confrontation-szenarien/grenzsteine]",
            "unranked-result",
            "can end with VP",
        ),
        ("rounds", "[bomben, eskorte, alkemy/katakomben]", "unranked-result", "can end with VP"),
        (
            "rounds",
            "[bomben, {scenario: eskorte, start: '11:14'}, bomben]",
            "rounds-overlap",
            "11:15 or later",
        ),
        ("rounds", "[bomben, eskorte, {scenario: bomben, start: '22:16'}]", "past-midnight", "Round 3"),
    ],
)
def test_a_fault_is_named_at_its_line(tmp_path, key, value, code, words):
    ((line, found, message),) = checked(tmp_path, **{key: value})[1]
    assert (line, found) == (key, code) and words in message


@pytest.mark.parametrize(
    ("changes", "times"),
    [
        ({}, "9:30-11:15 11:30-13:15 13:30-15:15"),
        ({"rounds": GROWING, "variants": "[wachsender-konflikt]"}, "9:30-11:15 11:30-12:30 12:45-16:00"),
        (
            {"game_minutes": 120, "break_minutes": 0, "variants": "[entspanntes-zeitlimit]"},
            "9:30-11:30 11:30-13:30 13:30-15:30",
        ),
        (
            {"rounds": "[bomben, {scenario: bomben, start: '14:00'}, {scenario: bomben, day: 2}, bomben]"},
            "9:30-11:15 14:00-15:45 9:30-11:15 11:30-13:15",
        ),
    ],
)
def test_the_timetable_follows_the_game_length(tmp_path, changes, times):
    event, problems = checked(tmp_path, **changes)
    slots = timetable(event, shipped_library().books[BOOK_2008])
    assert (" ".join(f"{clock(slot.start)}-{clock(slot.end)}" for slot in slots), problems) == (times, [])


EVENT = "format: 1\nbook: demo\nname: Cup\nstart: 9:00\ntables: 1\ngame_minutes: 60\nrounds: [raid]\n"


def codes(folder, files):
    return [problem.code for problem in api.check(league(folder, {"demo/events/cup.yaml": EVENT, **files}))]


def test_check_finds_a_result_without_a_rank_that_no_example_shows(tmp_path):
    assert codes(tmp_path, {}) == []
    generous = SCENARIO.replace("3-5: 3", "3-4: 3, 5: 4")
    assert codes(tmp_path, {"demo/scenarios/raid.yaml": generous}) == ["unranked-result"]


def test_a_broken_scenario_is_not_missed_a_second_time(tmp_path):
    assert codes(tmp_path, {"demo/scenarios/raid.yaml": SCENARIO.replace("title", "titel")}) == [
        "unknown-key"
    ]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("game: match", "game: macth", "unknown-calculation"),
        ("points: {heading", "pints: {heading", "unknown-input"),
        ("total: points", "total: pints", "unknown-value"),
        ("total: points", "label: Points", "wrong-shape"),
        (", label: Strength of schedule", "", "missing-key"),
        ("a: {points: 3}", "a: {points: 4}", "bad-value"),
        ("a: {points: 3}", "a: {pints: 3}", "unknown-input"),
        ("ranking:", "game_length: match\nranking:", "wrong-kind"),
        ("ranking:", "games_per_days: days\nranking:", "wrong-kind"),
        ("ranking:", "army_list: army\nranking:", "unknown-calculation"),
        ("ranking:", "announce: [manners]\nranking:", "unknown-rule"),
        ("ranking:", "variants: {title: Options, rules: [fog]}\nranking:", "unknown-rule"),
    ],
)
def test_a_fault_in_the_tournament_rules_is_found(tmp_path, old, new, code):
    files = {"demo/tournament.yaml": TOURNAMENT.replace(old, new), "demo/calculations/match.yaml": MATCH}
    if "days" in new:
        files["demo/book.yaml"] = (
            BOOK + "tables: {days: {columns: {days: Days, games: Games}, rows: {1: 3}}}\n"
        )
    assert codes(tmp_path, files) == [code]
