"""The browser's evaluator, run under Node, gives what Python's gives: values, rows, refusals and words."""

import random
from fractions import Fraction

import pytest
from support.browser_evaluator import compare
from support.libraries import shipped_library, write_library

from regelwerk.language.numbers import format_number
from regelwerk.load.library import load_library

TYPING_MISTAKES = [
    "x",
    "1.000",
    "1,5",
    "-1",
    "−2",
    "+3",
    " 2 ",
    "1e3",
    "9" * 14,
    "0.0000000001",
    "2,",
    "007",
    "12,3450",
]
SHIPPED = [(book.id, name) for book in shipped_library().books.values() for name in book.all_calculations]


def as_typed(inputs, given):
    """An example's inputs as a form holds them."""

    def typed(entry, value):
        if isinstance(value, list):
            return [as_typed(entry.fields, one) if entry.fields else typed(entry, one) for one in value]
        if entry.type == "yes/no":
            return value in (True, "yes", "ja", "true", "1")
        return value if isinstance(value, str) else format_number(value)

    named = {entry.name: entry for entry in inputs}
    return {
        name: typed(named[name], value) if name in named else as_typed(inputs, value)
        for name, value in given.items()
    }


def random_value(entry, dice, share):
    if entry.type == "list":
        return [random_record(entry.fields, dice, share) for _ in range(dice.randrange(4))]
    if entry.type == "yes/no":
        return dice.random() < 0.4
    if entry.type in ("choice", "text"):
        return dice.choice(
            list(entry.choices) or ["Ork", " ork", "Großer  ORK", "großer ork", "", "{x}", "$&"]
        )
    if dice.random() < 0.02:
        return dice.choice(TYPING_MISTAKES)
    low = entry.range.low or 0
    high = entry.range.high if entry.range.high is not None else low + dice.choice([3, 12, 400])
    step = entry.step or (Fraction(1, 4) if entry.type == "decimal" else 1)
    return format_number(low + step * dice.randint(0, (high - low) // step), dice.choice(".,"))


def random_record(inputs, dice, share, rounds=0):
    return {
        entry.name: [random_value(entry, dice, share) for _ in range(rounds)]
        if entry.per_round
        else random_value(entry, dice, share)
        for entry in inputs
        if entry.per_round or dice.random() < share
    }


def random_game(calculation, dice):
    share, rounds = dice.choice([0.3, 0.6, 1]), dice.randint(1, 7)
    game = random_record([one for one in calculation.inputs if not one.per_player], dice, share, rounds)
    for side in calculation.sides:
        game[side] = random_record([one for one in calculation.inputs if one.per_player], dice, share, rounds)
    return game


@pytest.mark.parametrize(("book_id", "name"), SHIPPED)
def test_shipped_calculation(shipped, book_id, name):
    book, dice = shipped.books[book_id], random.Random(name)
    calculation = book.all_calculations[name]
    games = [as_typed(calculation.inputs, example.given) for example in calculation.examples]
    games += [random_game(calculation, dice) for _ in range(150)]
    assert compare(shipped, book, calculation, games, dice.choice(shipped.languages))["values"] > 0


NUMBERS = ["x", "y", "opponent.x", "a.y", "flag", "size", "0", "1", "3", "7", "0.5", "2.25", "999999999999"]
CONDITIONS = [
    "flag",
    "kind == 'light'",
    "kind not in ['heavy']",
    "any(same(u.name, 'großer Ork') for u in units)",
]
NUMBER_FORMS = [
    *(f"(N {sign} N)" for sign in "++--**"),
    *(f"{name}(N)" for name in ("floor", "ceil", "round", "abs", "-")),
    *(f"{name}(N, N, N)" for name in ("min", "max", "sum", "count")),
    "(N / 7)",
    "(N / -3)",
    "(N / (abs(N) + 1))",
    "(N if C else N)",
    "(C)",
    "sum(held)",
    "max(u.cost * N for u in units if C)",
    "min(e.cost for u in units for e in u.extras)",
    "count(u.price > N for u in units)",
]
CONDITION_FORMS = [
    *(f"(N {sign} N)" for sign in ("==", "!=", "<", "<=", ">", ">=")),
    *("(C and N)", "(N or C)", "(not C)", "(N in [N, N])", "all(C, N)", "(N < N <= N)"),
]
STEP_FORMS = [
    "gives: 'N'",
    "gives: 'N', if: 'C'",
    "gives: 'N', at_most: 'N', at_least: 'N'",
    "each: 'N', gives: 'N'",
    "by: 'N', rows: {'< -2': -1.5, '-2 - 0': 0, '> 5': 4}, otherwise: 9",
    "for_each: round, gives: 'held * round_number - opponent.held / 3'",
    "for_each: round, gives: 'sum(earlier(held * y)) - previous(opponent.held) + previous(held > x)'",
    "by: 'N', thresholds: yes, rows: {-2+: 1-2, over 0: 3-4}, otherwise: 0-0, first_number_if: 'C'",
    "by: [kind, 'C'], rows: {light: {yes: one, no: two}}, otherwise: three",
    "for_each: unit in units, gives: 'unit.price - N'",
    "sum: [{label: P, gives: 'N'}, {label: Q, if: 'C', each: 'N', gives: 2}], at_most: 'N'",
    "first: [{label: P, if: 'C', gives: 'N'}, {label: Q, gives: 'N'}]",
]
GENERATED = """\
title: Generated
players: 2
inputs:
  x: {label: X, range: -9 - 9}
  y: {label: Y, type: decimal, range: -5 - 5}
  size: {label: Size, range: 1-20, step: 3, default: 4, shared: yes}
  flag: {label: Flag, type: yes/no}
  kind: {label: Kind, choices: {light: Light, heavy: Heavy}}
  held: {label: Held, range: 0-3, per_round: yes}
  units:
    label: Units
    fields:
      name: {label: Name, type: text}
      cost: {label: Cost}
      extras: {label: Extras, fields: {cost: {label: Cost}}}
require:
  - for_each: unit in units for extra in unit.extras
    that: extra.cost < 390
    otherwise: "{unit.name} has an extra for {extra.cost}."
  - {for_each: round, that: held * x < 27, otherwise: "{held} is too many."}
ends_when: sum(held) > 13 or round_number == 6
winner: risky
values:
  price: {for_each: unit in units, gives: unit.cost + sum(e.cost for e in unit.extras)}
  gap: {by: x, rows: {-9 - 8: 1}}
  huge: (999999999999 * 999999999999 * 999999999999 if x == -9 else 1) * size
  huger: huge * huge * 1000
"""


def grown(form, dice, depth):
    def part(letter):
        leaves, forms = (NUMBERS, NUMBER_FORMS) if letter == "N" else (CONDITIONS, CONDITION_FORMS)
        return grown(dice.choice(forms), dice, depth - 1) if depth else dice.choice(leaves).replace("'", "''")

    return "".join(part(letter) if letter in "NC" else letter for letter in form)


@pytest.mark.parametrize("seed", range(5))
def test_generated_formulas(tmp_path, seed):
    dice = random.Random(seed)
    steps = [grown(dice.choice(STEP_FORMS), dice, dice.randint(1, 3)) for _ in range(80)]
    values = "".join(f"  v{number}: {{label: V, {step}}}\n" for number, step in enumerate(steps))
    source = f"{GENERATED}{values}  risky: {{label: Risky, gives: x / (y - 5)}}\n"
    loaded = load_library(write_library(tmp_path, {"demo/calculations/generated.yaml": source}))
    assert not [str(found) for found in loaded.diagnostics if found.severity == "error"]
    library = loaded.library
    book = library.books["demo"]
    calculation = book.calculations["generated"]
    games = [random_game(calculation, dice) for _ in range(60)]
    kinds = compare(library, book, calculation, games, dice.choice(["de", "en"]))
    assert set(kinds) == {"values", "refused", "fault"}
