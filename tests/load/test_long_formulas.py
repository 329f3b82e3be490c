"""Long sums and chains of values are accepted, and past a limit the message names that limit."""

import pytest
from support.browser_evaluator import compare
from support.libraries import write_library

from regelwerk import Calculator, check
from regelwerk.load.library import load_library


def library_with(folder, values):
    lines = "".join(f"  {line}\n" for line in values)
    # The requirement makes the evaluator start at the far end of a chain, and the table calls the prover.
    source = (
        "title: Long\ninputs:\n  x: {label: X, range: 0-5}\nrequire: [{that: last >= 0, otherwise: No.}]\n"
        f"values:\n{lines}  row: {{by: last, rows: {{0+: 1}}}}\n"
        "examples: [{given: {x: 1}, expect: {row: 1}}]\n"
    )
    return write_library(folder, {"demo/calculations/long.yaml": source})


def in_a_row(terms, sign="+"):
    return [f"last: {{label: Last, gives: {f' {sign} '.join('x' * terms)}}}"]


def chain(length):
    return ["v1: x", *(f"v{n + 1}: v{n} + 1" for n in range(1, length - 1)), f"last: v{length - 1} + 1"]


ACCEPTED = {
    "a sum of 45 terms": (in_a_row(45), 45),
    "a sum of 100 terms": (in_a_row(100), 100),
    "a product of 45 terms": (in_a_row(45, "*"), 1),
    "45 cases": (["last: " + "".join(f"{n} if x == {45 - n} else " for n in range(45)) + "0"], 44),
    "a chain of 50 values": (chain(50), 50),
    "a chain of 70 values": (chain(70), 70),
    "a chain of 50 values, the last first": (chain(50)[::-1], 50),
}
REFUSED = {
    "more than 100 terms in a row": in_a_row(101),
    "nested more than 40 levels deep": ["last: " + "x + (" * 41 + "x" + ")" * 41],
    "a chain of values that is more than 300 levels deep": chain(80),
    "a chain of more than 60 values that each use one defined further down": chain(65)[::-1],
}


@pytest.mark.parametrize("case", ACCEPTED)
def test_accepted_by_all_three_evaluators(tmp_path, case):
    values, expected = ACCEPTED[case]
    assert [str(problem) for problem in check(library_with(tmp_path, values))] == []
    assert Calculator("demo/long", tmp_path).result({"x": 1})["values"]["last"] == expected
    library = load_library(tmp_path).library
    book = library.books["demo"]
    assert compare(library, book, book.calculations["long"], [{"x": "1"}], "en") == {"values": 1}


@pytest.mark.parametrize("limit", REFUSED)
def test_the_limit_is_named(tmp_path, limit):
    (problem,) = check(library_with(tmp_path, REFUSED[limit]))
    assert problem.code == "formula-too-complex"
    assert limit in problem.message
