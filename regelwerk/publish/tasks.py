"""The slow work of a build, as pure tasks that can be cached by content and run on all cores."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeAlias

from regelwerk.diagnostics import Diagnostic, InputError, in_order

Files: TypeAlias = dict[str, bytes]
Progress: TypeAlias = Callable[[int, int, str], None]


@dataclass(frozen=True)
class Task:
    """`function(*arguments)` gives files by their path in the output, or raises InputError.

    It is a module's own function, and its result may depend on nothing but the package and the `repr` of
    its arguments: pass rendered text, not the library. With `needs`, it gets those files of other tasks as a
    further first argument. `weight` is its rough duration in tenths of a second; heavy tasks start first.
    """

    label: str
    function: Callable[..., Files]
    arguments: tuple[object, ...]
    needs: tuple[str, ...] = ()
    weight: int = 1


def run_tasks(tasks: Sequence[Task], progress: Progress = lambda done, total, label: None) -> Files:
    """Runs them all, and only then raises InputError with whatever went wrong."""
    files: Files = {}
    problems: list[Diagnostic] = []
    for done, task in enumerate(sorted(tasks, key=lambda task: bool(task.needs)), 1):
        if task.needs and problems:
            break
        try:
            needed = [{path: files[path] for path in task.needs}] if task.needs else []
            files.update(task.function(*needed, *task.arguments))
        except InputError as fault:
            problems.extend(fault.diagnostics)
        progress(done, len(tasks), task.label)
    if problems:
        raise InputError(*in_order(problems))
    return files
