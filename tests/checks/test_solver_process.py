"""The solver can be stopped in the middle of any question, and the next one is still answered."""

import signal
import sys

import pytest

from regelwerk import limits
from regelwerk.checks.proof.script import SolverScript
from regelwerk.checks.proof.solver import Allowance, Solver, Undecided
from regelwerk.checks.proof.terms import ONE, ZERO, all_of, any_of, compare, negation
from regelwerk.checks.proof.z3_process import z3_process


@pytest.fixture
def endless(monkeypatch):
    """Whether 30 pigeons fit into 29 holes, with no limit on steps."""
    monkeypatch.setattr(limits, "PROOF_STEPS_PER_QUESTION", 0)
    script = SolverScript()
    sits = [[script.unknown("Bool") for _ in range(29)] for _ in range(30)]
    alone = (
        negation(all_of(*pair))
        for index, pigeon in enumerate(sits)
        for other in sits[:index]
        for pair in zip(pigeon, other, strict=True)
    )
    return script, all_of(*(any_of(*pigeon) for pigeon in sits), *alone)


def assert_answers():
    script = SolverScript()
    solver, number = Solver(script), script.unknown("Int")
    assert solver.is_possible(compare("<=", ZERO, number, ONE))
    assert not solver.is_possible(compare("<", ZERO, number, ONE))


def test_a_question_ends_when_its_processor_time_is_used_up(endless):
    script, question = endless
    with pytest.raises(Undecided):
        Solver(script, Allowance(0.2)).is_possible(question)
    assert_answers()


@pytest.mark.skipif(sys.platform == "win32", reason="needs a timer signal")
def test_ctrl_c_ends_a_question_and_its_process(endless):
    script, question = endless
    assert_answers()
    process, solver = z3_process()._process, Solver(script, Allowance(600))
    usual = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        signal.setitimer(signal.ITIMER_REAL, 2)
        with pytest.raises(KeyboardInterrupt):
            solver.is_possible(question)
    finally:
        signal.signal(signal.SIGALRM, usual)
    assert process.poll() is not None
    assert_answers()
