"""The command line as a function."""

import contextlib
import io
from dataclasses import dataclass

from regelwerk.cli.main import main


@dataclass
class Run:
    status: int
    out: str
    err: str


def regelwerk(*words):
    out, err = io.StringIO(), io.StringIO()
    with contextlib.redirect_stdout(out), contextlib.redirect_stderr(err):
        try:
            status = main([str(word) for word in words])
        except SystemExit as stop:
            status = stop.code
    return Run(status, out.getvalue(), err.getvalue())
