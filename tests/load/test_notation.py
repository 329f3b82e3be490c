"""The parsers that we wrote: what they are given comes back, and nothing else makes them crash."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from regelwerk.diagnostics import InputError, Place
from regelwerk.formulas.evaluate import figure_value
from regelwerk.language.dice import format_dice
from regelwerk.language.numbers import NotationError
from regelwerk.load.dice_notation import parse_dice
from regelwerk.load.figures import read_figure
from regelwerk.load.notation import parse_range
from regelwerk.load.scope import Scope
from regelwerk.load.yaml.files import Report
from regelwerk.load.yaml.node import Node
from regelwerk.load.yaml.reader import read_yaml
from regelwerk.model.table import Range

WHOLE = st.integers(-999, 99_999)


def figure(written):
    return read_figure(Node("scalar", Place("test"), written), Scope.start(Report(), "demo", "en"))


def soup(*pieces):
    return st.lists(st.sampled_from(pieces), max_size=12).map("".join)


@pytest.mark.parametrize(
    ("written", "expected"),
    [
        ("1‒50", Range(1, 50)),
        ("1261- 1440", Range(1261, 1440)),
        ("0 – 300", Range(0, 300)),
        ("8 +", Range(8, None)),
        ("ab 1951", Range(1951, None)),
        ("bis 200", Range(None, 200)),
        ("6-", Range(None, 6)),
        ("1 bis 2", Range(1, 2)),
        ("mehr als 700", Range(700, None, low_excluded=True)),
        ("> 1701", Range(1701, None, low_excluded=True)),
        (">= 5", Range(5, None)),
        ("-7 - -1", Range(-7, -1)),
        ("-3", Range(-3, -3)),
        ("01–40", Range(1, 40)),
        ("0-22,5", Range(0, Fraction(45, 2))),
        ("between 100 and 199", Range(100, 199)),
        ("zwischen 100 und 199 Punkten", Range(100, 199)),
        ("400 points or more", Range(400, None)),
        ("von 0 bis 100", Range(0, 100)),
        ("from 0 to 100 pts.", Range(0, 100)),
        ("150 P.+", Range(150, None)),
        ("18 <= age < 21", Range(18, 21, high_excluded=True)),
        ("18 < Größe ≤ 21", Range(18, 21, low_excluded=True)),
        ("age < 18", Range(None, 18, high_excluded=True)),
        ("age >= 21", Range(21, None)),
        ("21 < age", Range(21, None, low_excluded=True)),
        (">5-10%", Range(5, 10, low_excluded=True)),
        ("over 5 % up to 10 %", Range(5, 10, low_excluded=True)),
        ("über 5 bis unter 10", Range(5, 10, True, True)),
        ("5 - <10", Range(5, 10, high_excluded=True)),
    ],
)
def test_range_spelling(written, expected):
    assert parse_range(written) == expected


@pytest.mark.parametrize("written", ["5 plus", "1-5 mm", "3 k", ">5-5", "5 < x < 5", "21 > age > 18", "–"])
def test_what_might_mean_something_else_is_no_range(written):
    with pytest.raises(NotationError):
        parse_range(written)


@given(WHOLE, WHOLE, st.sampled_from(["-", " - ", "–", " – ", " bis ", " to ", "..", "‒"]))
def test_a_range_holds_exactly_what_lies_between_its_ends(one, other, dash):
    low, high = sorted((one, other))
    span = parse_range(f"{low}{dash}{high}")
    assert [number in span for number in (low - 1, low, high, high + 1)] == [False, True, True, False]


@given(soup(*"0123456789-+–<>=,. ", "bis", "ab", "x", "٣", "²", "between ", " and ", "P.", "%", "over "))
def test_any_range_is_read_or_refused(written):
    try:
        span = parse_range(written)
    except NotationError as fault:
        assert fault.hint
    else:
        assert None in (span.low, span.high) or span.low <= span.high


@given(st.integers(1, 20), st.sampled_from([2, 3, 6, 10, 20, 100]), st.sampled_from("WwDd"))
def test_dice(count, faces, letter):
    rolls = parse_dice(f"{count}{letter}{faces}").rolls
    assert (rolls[0], rolls[-1], len(rolls)) == (count, count * faces, count * (faces - 1) + 1)


@pytest.mark.parametrize(
    ("written", "shown", "dice", "result"),
    [
        ("2d6+1", "2D6+1", [6, 6], lambda x, y: x + y + 1),
        ("d3 - 2", "1D3−2", [3], lambda x: x - 2),
        ("d6+d8", "1D6+1D8", [6, 8], lambda x, y: x + y),
        ("W6 – W4", "1D6−1D4", [6, 4], lambda x, y: x - y),
        ("10 - d6", "−1D6+10", [6], lambda x: 10 - x),
        ("8dF", "8DF", [3] * 8, lambda *faces: sum(faces) - 16),
        ("d%", "1D100", [100], lambda x: x),
        ("d1000", "1D1000", [1000], lambda x: x),
        ("d6x6", "1D6×6", [6], lambda x: 6 * x),
        ("2W6 × 10 + W4", "2D6×10+1D4", [6, 6, 4], lambda x, y, z: 10 * (x + y) + z),
        ("1d6;1d6", "D66", [6, 6], lambda x, y: 10 * x + y),
        ("d3; d6; d4", "D364", [3, 6, 4], lambda x, y, z: 100 * x + 10 * y + z),
    ],
)
def test_dice_give_what_every_way_of_falling_gives(written, shown, dice, result):
    ways = Counter(result(*faces) for faces in product(*(range(1, one + 1) for one in dice)))
    read = figure(written).dice
    assert (read.ways, read.rolls, format_dice(read, "D")) == (ways, sorted(ways), shown)


@given(soup(*"01236+-x;% ", "d", "d6", "W", "dF"))
def test_any_dice_are_read_or_refused(written):
    dice = parse_dice(written)
    if dice and dice.spread < 2000:
        assert list(dice.ways) == dice.rolls
        assert sum(dice.ways.values()) == prod(die.faces for die in dice.each_die)


@pytest.mark.parametrize("written", ["d66+1", "1+2", "d6+", "d6;d10", "d6x0", "99d9999", "d6 d6"])
def test_these_are_no_dice(written):
    assert parse_dice(written) is None


def test_d66_cannot_roll_17():
    rolls = parse_dice("W66").rolls
    assert (len(rolls), rolls[5:7]) == (36, [16, 21])


@given(
    st.integers(0, 99_999),
    st.sampled_from(".,"),
    st.sampled_from(
        [(" cm", 1), ("mm", Fraction(1, 10)), *((unit, Fraction(254, 100)) for unit in (" in", '"', " Zoll"))]
    ),
)
def test_lengths_are_exact(hundredths, mark, unit):
    read = figure(f"{hundredths // 100}{mark}{hundredths % 100:02}{unit[0]}")
    assert (figure_value(read), read.unit) == (Fraction(hundredths, 100) * unit[1], "cm")


def joined(parts):
    (left, one), op, (right, other) = parts
    if op == "/" and other == 0:
        op = "+"
    value = (
        one + other if op == "+" else one - other if op == "-" else one * other if op == "*" else one / other
    )
    return f"({left} {op} {right})", value


ARITHMETIC = st.recursive(
    st.integers(-99, 99).map(lambda tenths: (f"{tenths / 10}", Fraction(tenths, 10))),
    lambda inner: st.tuples(inner, st.sampled_from("+-*/"), inner).map(joined),
    max_leaves=8,
)


@given(ARITHMETIC)
def test_arithmetic_is_exact(case):
    assert figure_value(figure(case[0])) == case[1]


@given(soup(*"019+-*/()[],.'\" <=_#", "cm", " in ", " if ", " else ", " for ", "x", "min", "a.", "not "))
def test_any_formula_is_read_or_refused(written):
    try:
        assert figure_value(figure(written)) is not None
    except InputError as fault:
        assert fault.diagnostics[0].hint


@given(soup(*"ab1:-,{}[]#&*!|>'\"?% \n\t", ": ", "\n  ", "---\n"))
def test_any_yaml_is_read_or_refused(written):
    try:
        assert read_yaml(written, "test").kind in ("scalar", "list", "map")
    except InputError as fault:
        assert all(problem.hint and str(problem).startswith("test:") for problem in fault.diagnostics)
