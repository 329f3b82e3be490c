from fractions import Fraction

import pytest
from support.libraries import write_library

from regelwerk import Calculator, ImpossibleGame, InputError, check
from regelwerk.language.numbers import format_number

FILE = """\
title: Sum
figures: {{reach: "2,5 cm", twice: 2 * reach}}
inputs:
  x: {{label: X, type: decimal, range: -100 - 100}}
  kind: {{label: Kind, choices: {{light: Light, heavy: Heavy}}}}
  units:
    label: Units
    fields:
      name: {{label: Name, type: text}}
      cost: {{label: Cost}}
      hero: {{label: Hero, type: yes/no}}
values:
  price: {{for_each: unit in units, gives: 2 * unit.cost}}
  result:
    label: Result
    gives: >-
      {formula}
"""
UNITS = [{"name": "Orc  Chief", "cost": 30, "hero": True}, {"name": "orc chief", "cost": 5}]


def calculator(tmp_path, formula):
    return Calculator(
        "demo/sum", write_library(tmp_path, {"demo/calculations/sum.yaml": FILE.format(formula=formula)})
    )


@pytest.mark.parametrize(
    ("formula", "expected"),
    [
        ("0.1 + 0.2 == 0.3", True),
        ("x / 3 * 3", 7),
        ("2 + 3 * -x", -19),
        ("floor(-x / 2)", -4),
        ("ceil(x / 2)", 4),
        ("round(2.5) + round(-2.5)", 1),
        ("abs(1 - x)", 6),
        ("1 < x <= 7", True),
        ("not x or 0", False),
        ("(x > 1) + (x > 2)", 2),
        ("max(x > 1, 0)", 1),
        ("1 if kind == 'light' else 1 / 0", 1),
        ("kind not in ['heavy']", True),
        ("twice + 1 in", 7.54),
        ("x × 2 ≥ 14", True),
        ("sum(u.price for u in units if u.hero)", 60),
        ("count(u for u in units)", 2),
        ("count(u.hero for u in units)", 1),
        ("min(u.cost for u in units if u.cost > 99)", 0),
        ("count(v for u in units for v in units if same(u.name, v.name))", 4),
        ("all(u.hero for u in units) or any(price)", True),
    ],
)
def test_formula(tmp_path, formula, expected):
    result = calculator(tmp_path, formula).result({"x": 7, "units": UNITS})["values"]["result"]
    assert (result, type(result)) == (expected, type(expected))


@pytest.mark.parametrize(
    "formula",
    [
        "open('x')",
        "x ** 2",
        "x.real",
        "[1][0]",
        "lambda: 1",
        "f'{x}'",
        "(y := 1)",
        "_0",
        "1e9",
        "0x10",
        "kind + 1",
    ],
)
def test_only_the_closed_subset_is_read(tmp_path, formula):
    with pytest.raises(InputError) as caught:
        calculator(tmp_path, formula)
    assert [problem.place.line for problem in caught.value.diagnostics] in ([16], [17])


@pytest.mark.parametrize(
    ("formula", "working"),
    [
        ("(x + 1) * 2", "(7 + 1) × 2 = 16"),
        ("10 - (x - 1)", "10 − (7 − 1) = 4"),
        ("1 - -x", "1 − (−7) = 8"),
        ("1 + ceil(x / 2)", "1 + (7 ÷ 2, rounded up) = 5"),
        ("x + 1 if x > 9 else x - 1", "7 − 1 = 6"),
        ("sum(price)", "60 + 10 = 70"),
    ],
)
def test_the_working_shows_the_numbers(tmp_path, formula, working):
    assert f"Result: {working}\n" in calculator(tmp_path, formula).working({"x": 7, "units": UNITS})


def test_dividing_by_zero_names_the_place(tmp_path):
    with pytest.raises(InputError, match=r"sum.yaml:14:3: error: A formula divides by 0"):
        calculator(tmp_path, "1 / x").result({})


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ({"x": 101}, "101 is not possible; allowed is −100 … 100"),
        ({"x": "1.000"}, "ambiguous"),
        ({"x": float("nan")}, "not a number"),
        ({"x": 10**5000}, "too many digits"),
        ({"x": True}, "not a number"),
        ({"x": None}, "not a number"),
        ({"kind": "medium"}, "Possible are: light, heavy"),
        ({"units": [{"cost": 1.5}]}, r"units\[1\].cost\): 1.5 is not a whole number"),
        ({"units": [{"hero": "perhaps"}]}, "neither yes nor no"),
        ({"units": [3]}, "needs inputs"),
        ({"units": [{}] * 201}, "at most 200"),
        ({"a": {"x": 1}}, "There is no input a"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_entered_is_refused(tmp_path, given, reason):
    with pytest.raises(ImpossibleGame, match=reason):
        calculator(tmp_path, "x").result(given)


@pytest.mark.parametrize(
    ("given", "read"), [("22,5", 22.5), (" 22.5 ", 22.5), (1.125, 1.125), (3.0, 3), ("−2", -2)]
)
def test_numbers_as_they_are_entered(tmp_path, given, read):
    assert calculator(tmp_path, "x").result({"x": given})["values"]["result"] == read


@pytest.mark.parametrize(
    ("number", "shown"), [(Fraction(45, 2), "22,5"), (-3, "−3"), (Fraction(2, 3), "0,66…"), (100, "100")]
)
def test_numbers_as_they_are_shown(number, shown):
    assert format_number(number, ",") == shown


def test_a_chain_of_squares_is_stopped(tmp_path):
    squares = "".join(f"  f{n + 1}: f{n} * f{n}\n" for n in range(40))
    write_library(tmp_path, {"demo/chapters/big.yaml": f"title: Big\nfigures:\n  f0: 99\n{squares}"})
    assert [problem.code for problem in check(tmp_path)] == ["number-too-large"]
