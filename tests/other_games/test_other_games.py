"""Other games' scoring and tables, in YAML alone: sound/ has to pass, and faulty/ to get its verdicts."""

from fractions import Fraction
from functools import cache
from pathlib import Path

import pytest

from regelwerk import pipeline
from regelwerk.calc.evaluate import RulesFault, calculate
from regelwerk.calc.refusal import Refusal
from regelwerk.model.table import Table
from regelwerk.model.walk import find_all


@cache
def checked(library):
    return pipeline.check(Path(__file__).parent / library)


def work_out(name, library="sound", **given):
    book, calculation = name.split("/")
    return calculate(checked(library)[0].books[book].all_calculations[calculation], given)


def both(outcome, name):
    return outcome.value("a", name), outcome.value("b", name)


def test_the_sound_systems_and_tables_pass_without_a_warning():
    library, diagnostics = checked("sound")
    assert (len(library.books), diagnostics) == (6, [])


@pytest.mark.parametrize(
    ("own", "opponent", "points"),
    [
        *[(1, 1, 1), (2, 1, 2), (6, 1, 6), (4, 4, 3), (7, 0, 7), (7, 1, 6)],
        *[(5, 4, 4), (3, 10, 1), (3, 6, 2), (4, 6, 3), (8, 0, 7), (0, 9, 0)],
    ],
)
def test_kings_of_war_scenario_points(own, opponent, points):
    outcome = work_out("kings-of-war/invade", a={"strength": own}, b={"strength": opponent})
    assert outcome.value("a", "scenario_points") == points


@pytest.mark.parametrize(
    ("routed", "bonus"), [(1695, 3), (1690, 2), (1110, 2), (1105, 1), (500, 1), (495, 0)]
)
def test_kings_of_war_bonus_comes_on_top_of_a_draw(routed, bonus):
    outcome = work_out("kings-of-war/invade", a={"strength": 4, "routed": routed}, b={"strength": 4})
    assert both(outcome, "total") == (3 + 1 + bonus, 3 + 1)


@pytest.mark.parametrize(
    ("a", "b", "points"),
    [
        ({"lost": 9}, {"routed": True}, (104, 26)),
        ({"lost": 15}, {"routed": True}, (86, 44)),
        ({"lost": 13}, {"lost": 6}, (40, 58)),
        ({"routed": True}, {"routed": True}, (70, 70)),
    ],
)
def test_dadi_e_piombo(a, b, points):
    assert (
        both(work_out("dadi-e-piombo/battle", a={"army": 34, **a}, b={"army": 30, **b}), "points") == points
    )


def test_kill_team():
    a = {"operatives": 6, "kills": 7, "crit": 5, "tac": 4, "pick": "crit"}
    b = {"operatives": 10, "kills": 3, "crit": 3, "tac": 6, "pick": "tac"}
    assert both(work_out("kill-team/approved-ops", a=a, b=b), "total") == (16, 14)
    assert both(work_out("kill-team/approved-ops", a=a, b={**b, "tac": 9}), "total") == (16, 14)


@pytest.mark.parametrize(
    ("enemies", "needed"), [(6, [1, 2, 4, 5, 6]), (8, [2, 3, 5, 6, 8]), (10, [2, 4, 6, 8, 10])]
)
def test_kill_team_grades(enemies, needed):
    for kills in range(enemies + 1):
        outcome = work_out("kill-team/approved-ops", a={"kills": kills}, b={"operatives": enemies})
        assert outcome.value("a", "grade") == sum(kills >= least for least in needed)


def test_warmachine_ends_at_a_lead_of_five():
    def race(a, b):
        return work_out("warmachine/king-of-the-hill", a={"scored": a}, b={"scored": b})

    early, won = race([1, 3], [0, 0]), race([1, 3, 2], [0, 0, 1])
    assert (early.has_ended, early.winner) == (False, None)
    assert (both(won, "total"), won.has_ended, won.winner) == ((6, 1), True, "a")
    with pytest.raises(Refusal) as refusal:
        race([1, 3, 2, 0], [0, 0, 1, 0])
    assert refusal.value.reasons[0].why == "refusal.after_the_end"


def test_the_wrong_published_example_is_told():
    (found,) = [one for one in checked("faulty")[1] if "wrong-example" in one.place.file]
    assert found.code == "example-mismatch"
    assert "expected to be 24, but the rules give 26" in found.message
    assert "expected to be 16, but the rules give 14" in found.message


def test_each_faulty_table_gets_its_verdict_and_no_other():
    verdicts = [
        (
            Path(one.place.file).stem,
            one.severity,
            one.message.splitlines()[0].replace("\N{NO-BREAK SPACE}", " "),
        )
        for one in checked("faulty")[1]
        if "wrong-example" not in one.place.file
    ]
    assert verdicts == [
        ("descending", "error", "No row of “Points” covers 1160–1199."),
        ("more-than", "error", "No row of “Points” covers 1701."),
        ("open-end", "error", "2000 is in two rows of “Points”: 201–2000 and 2000+."),
        ("percentage", "error", "No row of “Result” covers what lies between 9 and 10."),
        ("shown", "error", "No row of “Points” covers 1160–1199."),
        ("shown", "error", "No row of “Points” covers 1701."),
        ("shown", "error", "2000 is in two rows of “Points”: 201–2000 and 2000+."),
        ("shown", "error", "No row of “Points” covers a roll of 98 on 1D100."),
    ]


def test_a_percentage_of_9_6_has_a_row_only_when_rounded():
    assert work_out("tables/percentage", share=Fraction(96, 10)).value(None, "result") == 2
    with pytest.raises(RulesFault):
        work_out("tables/percentage", "faulty", share=Fraction(96, 10))


@pytest.mark.parametrize(
    ("name", "roll", "row"), [("percentile", 100, 2), ("tens-and-ones", 21, 1), ("two-dice", 2, 0)]
)
def test_dice_rows_mean_what_print_means(name, roll, row):
    tables = {table.id: table for table in find_all(checked("sound")[0].books["tables"].chapters, Table)}
    assert tables[name].rows_holding([roll]) == [row]


@pytest.mark.parametrize(
    ("spelling", "low", "high"),
    [
        ("figure_dash", 1, 50),
        ("loose_hyphen", 1261, 1440),
        ("loose_plus", 8, 9999),
        ("ab", 1951, 9999),
        ("bis", -9999, 200),
        ("von_bis", 1, 2),
        ("mehr_als", 701, 9999),
        ("at_least", 5, 9999),
        ("negative", -7, -1),
        ("between", 100, 199),
        ("with_a_unit", 400, 9999),
        ("von_0_bis", 0, 100),
        ("short_unit", 150, 9999),
        ("compared", 18, 20),
        ("open_band", 6, 10),
    ],
)
def test_range_spellings(spelling, low, high):
    for number in (low - 1, low, high, high + 1):
        if abs(number) <= 9999:
            assert work_out("tables/spellings", number=number).value(None, spelling) == (
                low <= number <= high
            )
