"""Starting z3_worker.py when it is first needed, talking to it, and ending it."""

import atexit
import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import Any

from regelwerk.diagnostics import CommandError


class Z3Process:
    """It holds the facts of one solver at a time, which is its `client`. Hold `lock` while using it."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.client: object = None
        self._process: subprocess.Popen[bytes] | None = None

    def ask(self, question: dict[str, Any]) -> dict[str, Any] | None:
        """None if the process has ended, which it does when it runs out of time or memory."""
        line = b""
        try:
            process = self._process or self._start()
            assert process.stdin
            assert process.stdout
            with suppress(OSError):
                process.stdin.write(json.dumps(question).encode() + b"\n")
                process.stdin.flush()
                line = process.stdout.readline()
        finally:
            if not line.endswith(b"\n"):
                self.stop()
        answer: dict[str, Any] | None = json.loads(line) if self._process else None
        if answer and "failure" in answer:
            self.stop()
            raise RuntimeError(f"Z3 did not understand a question: {answer['failure']}")
        return answer

    def stop(self) -> None:
        process, self._process, self.client = self._process, None, None
        if process:
            process.kill()
            with suppress(OSError), process:
                pass

    def _start(self) -> "subprocess.Popen[bytes]":
        process = self._process = subprocess.Popen(
            [sys.executable, "-P", str(Path(__file__).with_name("z3_worker.py"))],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
        )
        assert process.stdout
        if not process.stdout.readline():
            raise CommandError(
                "The solver Z3, which checks the tables, could not be started. Install Regelwerk again."
            )
        return process


# By process id: a forked process must not talk into the pipes of its parent.
_RUNNING: dict[int, Z3Process] = {}


def z3_process() -> Z3Process:
    if os.getpid() not in _RUNNING:
        _RUNNING[os.getpid()] = Z3Process()
    return _RUNNING[os.getpid()]


atexit.register(lambda: z3_process().stop())
