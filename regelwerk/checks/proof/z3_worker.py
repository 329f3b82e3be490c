"""The program in which Z3 runs. It reads one question a line as JSON, and writes one answer a line.

Z3 heeds neither its limit of steps nor Ctrl-C in some of its arithmetic. A process of its own can be ended
at any time, and it ends itself when a question has used up its processor time.
"""

import json
import math
import os
import re
import signal
import sys
import threading
import time
from typing import Any

_DEFINITION = re.compile(r"\(define-fun (v[0-9]+) \(\) (\w+)\s+([^\n]*)\)$", re.MULTILINE)
_MEGABYTES = 2000


class _Worker:
    def __init__(self) -> None:
        import z3

        z3.set_param("memory_max_size", _MEGABYTES)
        self.z3 = z3
        self.solver: Any = None
        self.deadline = math.inf

    def watch(self) -> None:
        while time.process_time() < self.deadline:
            time.sleep(0.1)
        os._exit(1)

    def answer(self, question: dict[str, Any]) -> dict[str, Any]:
        started = time.process_time()
        self.deadline = started + question["seconds"]
        if question["afresh"]:
            self.solver = self.z3.SimpleSolver(ctx=self.z3.Context())
            self.solver.set(rlimit=question["steps"], ctrl_c=False)
        solver, steps = self.solver, 0 if question["afresh"] else self.steps()
        if question["facts"]:
            solver.from_string(question["facts"])
        solver.push()
        solver.from_string(f"(assert {question['condition']})")
        verdict = str(solver.check())
        values = self.values(solver.model()) if verdict == "sat" and question["with_values"] else {}
        steps = self.steps() - steps
        solver.pop()
        self.deadline = math.inf
        return {
            "verdict": verdict,
            "values": values,
            "steps": steps,
            "seconds": time.process_time() - started,
        }

    def steps(self) -> int:
        return int(self.solver.statistics().get_key_value("rlimit count"))

    def values(self, model: Any) -> dict[str, str]:
        """As SMT-LIB writes them. Reading the model's text is much quicker than asking for each."""
        text = model.sexpr()
        if "root-obj" not in text:
            return {name: value for name, _, value in _DEFINITION.findall(re.sub(r"\n {3,}", " ", text))}
        found = {one.name(): model[one] for one in model.decls() if not one.arity()}
        return {
            name: (value.approx(12) if self.z3.is_algebraic_value(value) else value).sexpr()
            for name, value in found.items()
        }


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    worker = _Worker()
    threading.Thread(target=worker.watch, daemon=True).start()
    print("ready", flush=True)
    for line in sys.stdin:
        try:
            answer = worker.answer(json.loads(line))
        except worker.z3.Z3Exception as fault:
            if "memory" in str(fault):
                break
            answer = {"failure": str(fault)}
        print(json.dumps(answer), flush=True)
    os._exit(0)


if __name__ == "__main__":
    main()
