"""The released rules give the results that they gave, and today's rules still take the same inputs."""

import json
from collections import defaultdict

import pytest
from support.command import regelwerk as command
from support.release import RELEASED_RULES, departures, recorded

import regelwerk

ARMY_LIST = "confrontation-turnier-2008/armeeliste"
STEP_KEYS = ["id", "player", "round", "row", "value"]
GAMES = defaultdict(list)
for recorded_game in recorded("games"):
    GAMES[recorded_game["calculation"]].append(recorded_game)


@pytest.fixture(autouse=True)
def _where_the_default_is_the_shipped_rules(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def results(name, rules):
    """Each recorded game with today's result, which is None for a refusal."""
    calculator = regelwerk.Calculator(name, rules)
    for game in GAMES[name]:
        try:
            yield game, calculator.result(game["given"])
        except regelwerk.ImpossibleGame:
            yield game, None


def input_names(given, owner=""):
    if isinstance(given, list):
        return {name for entry in given for name in input_names(entry, owner)}
    if not isinstance(given, dict):
        return {owner}
    inner = (
        input_names(value, owner if key in ("a", "b") else f"{owner}/{key}") for key, value in given.items()
    )
    return set().union(*inner)


def test_the_released_rules_have_no_error():
    assert [str(found) for found in regelwerk.check(RELEASED_RULES) if found.severity == "error"] == []


@pytest.mark.parametrize("name", GAMES)
def test_the_released_rules_score_as_they_did(name):
    for game, today in results(name, RELEASED_RULES):
        assert departures(game.get("result"), today) == [], game["given"]
        if "steps" in game:
            steps = [[step[key] for key in STEP_KEYS] for step in today["steps"]]
            assert [step for step in game["steps"] if step not in steps] == []
            assert all(isinstance(step["text"], str) for step in today["steps"])


@pytest.mark.parametrize("name", GAMES)
def test_the_shipped_rules_keep_every_input_and_value(name):
    """A new edition may correct results and refuse more games, so only names are held here."""
    played = [(game, today) for game, today in results(name, None) if "result" in game]
    accepted = [(game, today) for game, today in played if today]
    assert input_names([game["given"] for game, _ in accepted]) == input_names(
        [game["given"] for game, _ in played]
    )
    for game, today in accepted:
        for owner in ("a", "b", "values"):
            assert game["result"][owner].keys() <= today[owner].keys()


def test_the_shipped_rules_allow_the_same_armies():
    for game, today in results(ARMY_LIST, None):
        assert (today is not None) == ("result" in game), game["given"]


@pytest.mark.parametrize("army", recorded("armies"), ids=lambda army: army["verdict"]["values"]["total_ap"])
def test_army_verdicts(army, tmp_path):
    (tmp_path / "army.yaml").write_text(army["file"], "utf-8")
    run = command("army", "army.yaml", "--json", "--rules", RELEASED_RULES)
    assert run.status == (0 if army["verdict"]["legal"] else 1), run.err
    assert departures(army["verdict"], json.loads(run.out)) == []
    assert all(isinstance(breach["message"], str) for breach in json.loads(run.out)["breaches"])


@pytest.mark.parametrize("call", recorded("tournaments"), ids=lambda call: call["words"][0])
def test_standings_and_seeded_pairings(call, tmp_path):
    (tmp_path / "sheet.csv").write_text(call["sheet"], "utf-8")
    run = command(*call["words"], "--json", "--rules", RELEASED_RULES)
    assert run.status == 0, run.err
    assert departures(call["printed"], json.loads(run.out)) == []
