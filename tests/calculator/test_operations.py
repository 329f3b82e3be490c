"""Every function and operator gives the same in Python, in the prover and in the browser."""

import json
from fractions import Fraction
from typing import NamedTuple

import pytest
from support.browser_evaluator import compare as compare_with_browser
from support.libraries import write_library

from regelwerk.calc.evaluate import calculate
from regelwerk.checks.proof.inputs import Unknowns
from regelwerk.checks.proof.script import SolverScript
from regelwerk.checks.proof.solver import Solver
from regelwerk.checks.proof.steps import Observations, SymbolicSides
from regelwerk.checks.proof.terms import YES, ZERO, compare, literal, negation
from regelwerk.formulas.operations import FUNCTIONS, OPERATIONS
from regelwerk.load.library import load_library
from regelwerk.model.sides import GAME
from regelwerk.resources import PACKAGE


class Case(NamedTuple):
    """Without `is_provable`, the prover has to allow the value but need not rule others out."""

    formula: str
    value: object
    is_provable: bool = True


INPUTS = {
    "seven": {"label": "Seven"},
    "minus": {"label": "Minus two and a half", "type": "decimal", "range": "-9 - 9"},
    "zero": {"label": "Zero"},
    "held": {"label": "Held", "type": "yes/no"},
    "name": {"label": "Name", "type": "text"},
    "units": {"label": "Units", "fields": {"cost": {"label": "Cost"}}},
}
GIVEN = {"seven": "7", "minus": "-2.5", "held": True, "name": "Orc Chief"}
GIVEN["units"] = [{"cost": "30"}, {"cost": "0"}, {"cost": "5"}]
COSTS, NO_COSTS = "u.cost for u in units", "u.cost for u in units if u.cost > 99"

CASES = {
    "+": [("seven + minus", Fraction(9, 2)), ("held + held", 2)],
    "-": [("seven - minus", Fraction(19, 2)), ("1 - (seven - 2)", -4)],
    "*": [("seven * minus", Fraction(-35, 2)), ("2 * (seven + held)", 16)],
    "/": [("seven / 2", Fraction(7, 2)), ("seven / (minus / 5)", -14)],
    "negate": [("-minus", Fraction(5, 2)), ("-held", -1)],
    "==": [("seven == 7", True), ("seven == 6", False), ("held == 1", True), ("name == 'orc chief'", False)],
    "!=": [("seven != 7", False), ("seven != 8", True), ("name != 'Elf'", True)],
    "<": [("seven < 6", False), ("seven < 7", False), ("seven < 8", True)],
    "<=": [("seven <= 6", False), ("seven <= 7", True), ("seven <= 8", True)],
    ">": [("seven > 6", True), ("seven > 7", False), ("seven > 8", False)],
    ">=": [("seven >= 6", True), ("seven >= 7", True), ("seven >= 8", False)],
    "in": [("seven in [1, 7]", True), ("name in ['Elf']", False), (f"5 in [{COSTS}]", True)],
    "not": [("not held", False), ("not zero", True), ("not minus", False)],
    "and": [("held and seven", True), ("held and zero", False), ("zero and 1 / zero", False)],
    "or": [("zero or seven", True), ("zero or not held", False), ("held or 1 / zero", True)],
    "if": [("seven if held else 1 / zero", 7), ("1 if zero else minus", Fraction(-5, 2))],
    "each": [(f"sum({COSTS} if u.cost < 9)", 5), ("count(v for u in units for v in units)", 9)],
    "list": [("sum([seven, 1, held])", 9)],
    "entry": [("sum(u.doubled for u in units if u.cost < 9)", 10)],
    "floor": [("floor(minus)", -3), ("floor(seven / 2)", 3), ("floor(seven)", 7)],
    "ceil": [("ceil(minus)", -2), ("ceil(seven / 3)", 3), ("ceil(seven)", 7)],
    "round": [("round(minus)", -2), ("round(-minus)", 3), ("round(seven / 3)", 2)],
    "abs": [("abs(minus)", Fraction(5, 2)), ("abs(2 - seven)", 5), ("abs(held)", 1)],
    "min": [("min(seven, held)", 1), (f"min({COSTS} if u.cost)", 5), (f"min({NO_COSTS})", 0)],
    "max": [("max(minus, -3)", Fraction(-5, 2)), (f"max({COSTS})", 30), (f"max({NO_COSTS})", 0)],
    "sum": [("sum(seven, minus, held)", Fraction(11, 2)), (f"sum({COSTS})", 35), (f"sum({NO_COSTS})", 0)],
    "count": [
        ("count(units)", 3),
        ("count(zero, held, not held)", 2),
        ("count(u.cost > 0 for u in units)", 2),
    ],
    "any": [
        ("any(zero, held)", True),
        ("any(u.cost > 30 for u in units)", False),
        (f"any({NO_COSTS})", False),
    ],
    "all": [("all(seven, held)", True), (f"all({COSTS})", False), (f"all({NO_COSTS})", True)],
    "mentions": [
        ("mentions(name, 'Orc Chief')", True),
        ("mentions(name, 'Chi')", False),
        ("mentions(name, 'Orc Chieftain')", False),
        Case("mentions(name, 'chief')", True, is_provable=False),
        Case("mentions(name, 'Örc´Chief')", True, is_provable=False),
        Case("mentions(name, 'ORCCHIEF')", True, is_provable=False),
        Case("mentions(name, '')", True, is_provable=False),
    ],
    "same": [
        ("same(name, 'Orc Chief')", True),
        ("same(name, 'Elf')", False),
        Case("same(name, ' orc CHIEF')", True, is_provable=False),
    ],
}


def prover_allows(calculation, name, value, longest):
    """Whether the prover lets GIVEN come to `value`, and whether it lets it come to anything else."""
    unknowns = Unknowns(calculation, calculation.sides, SolverScript(), longest)
    observations = Observations()
    game = SymbolicSides(calculation, unknowns, observations, ZERO).by_name[GAME]
    is_value = compare("=", game.read(GAME, name, YES), literal(value))
    for state_facts in observations.later:
        state_facts()

    def fixed(unknown, entered):
        if isinstance(entered, dict):
            return [fact for key in entered if key != "#" for fact in fixed(unknown[key], entered[key])]
        if isinstance(entered, list):
            pairs = zip(unknown.entries, entered, strict=True) if longest else ()
            facts = [fact for (_, record), one in pairs for fact in fixed(record, one)]
            return [*facts, *fixed(unknown.length, len(entered))]
        return [
            compare("=", unknown, unknowns.word(entered) if isinstance(entered, str) else literal(entered))
        ]

    facts = fixed(unknowns.once[GAME], calculate(calculation, GIVEN).game.entries[GAME])
    solver = Solver(unknowns.script)
    return solver.is_possible(*facts, is_value), solver.is_possible(*facts, negation(is_value))


def test_every_operation_has_cases():
    assert {name for name, cases in CASES.items() if cases} == set(OPERATIONS)


def test_the_manual_names_every_function():
    manual = (PACKAGE.parent / "docs/calculations.md").read_text()
    assert [name for name in FUNCTIONS if f"`{name}(" not in manual and f"`{name}`" not in manual] == []


@pytest.mark.parametrize("operation", OPERATIONS)
def test_all_three_evaluators_agree(operation, tmp_path):
    cases = {f"case_{number}": Case(*case) for number, case in enumerate(CASES[operation])}
    values = {name: {"label": "Case", "gives": case.formula} for name, case in cases.items()}
    values["doubled"] = {"for_each": "unit in units", "gives": "2 * unit.cost"}
    written = json.dumps({"title": "Cases", "inputs": INPUTS, "values": values}, indent=1)
    loaded = load_library(write_library(tmp_path, {"demo/calculations/cases.yaml": written}))
    assert not loaded.diagnostics
    book = loaded.library.books["demo"]
    calculation = book.calculations["cases"]
    outcome = calculate(calculation, GIVEN)

    for name, case in cases.items():
        assert operation in {part.op for part in calculation.named_values[name].step.body.amount.parts()}, (
            case
        )
        found = outcome.value(None, name)
        assert (found, type(found)) == (case.value, type(case.value)), case
        assert prover_allows(calculation, name, case.value, longest=None)[0], case
        if case.is_provable:
            assert prover_allows(calculation, name, case.value, longest=3) == (True, False), case
    for language in ("de", "en"):
        assert compare_with_browser(loaded.library, book, calculation, [GIVEN], language) == {"values": 1}
