"""The slow work of a build, as pure tasks that can be cached by content and run on all cores."""

import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Executor, Future, wait
from dataclasses import dataclass
from typing import TypeAlias

from regelwerk.diagnostics import CommandError, Diagnostic, InputError, in_order
from regelwerk.publish.cache import Cache, digest

Files: TypeAlias = dict[str, bytes]
Progress: TypeAlias = Callable[[int, int, str], None]

# Each worker holds a copy of WeasyPrint; beyond this many they cost more memory than they save time.
MOST_WORKERS = 8


@dataclass(frozen=True)
class Task:
    """`function(*arguments)` gives files by their path in the output, or raises InputError.

    It is a module's own function, and its result may depend on nothing but the package and the
    `content_text` of its arguments, so the less it is given, the more often it is cached. With `needs`, it
    gets those files of other tasks as a further first argument.
    """

    label: str
    function: Callable[..., Files]
    arguments: tuple[object, ...]
    needs: tuple[str, ...] = ()


def no_progress(done: int, total: int, label: str) -> None:
    """For work that nobody watches."""


def available_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, MOST_WORKERS)


def run_tasks(
    tasks: Iterable[Task], progress: Progress = no_progress, cache: Cache | None = None, workers: int = 1
) -> Files:
    """Starts each as it comes, and only when all have run raises InputError with whatever went wrong."""
    run = _Run(progress, cache or Cache(None), workers)
    try:
        run.finish(tasks)
    except BrokenExecutor:
        raise CommandError("A part of the build was stopped from outside. Is memory short?") from None
    finally:
        if run.pool:
            run.pool.shutdown(cancel_futures=True)
    if run.problems:
        raise InputError(*in_order(run.problems))
    return dict(sorted(run.files.items()))


class _Run:
    def __init__(self, progress: Progress, cache: Cache, workers: int) -> None:
        self.progress, self.cache, self.workers = progress, cache, workers
        self.done = self.total = 0
        self.running: dict[Future[Files], tuple[Task, str]] = {}
        self.pool: Executor | None = None
        self.files: Files = {}
        self.problems: list[Diagnostic] = []

    def finish(self, tasks: Iterable[Task]) -> None:
        waiting = []
        for task in tasks:
            self.total += 1
            # Without a pool, starting means running, and progress needs the total first.
            if task.needs or self.workers == 1:
                waiting.append(task)
            else:
                self.start(task)
        while True:
            before, waiting = waiting, []
            for task in before:
                if all(path in self.files for path in task.needs):
                    self.start(task)
                else:
                    waiting.append(task)
            if self.running:
                for future in wait(self.running, return_when=FIRST_COMPLETED).done:
                    self.collect(*self.running.pop(future), future.result)
            elif len(waiting) == len(before):
                break
        assert self.problems or not waiting, f"nothing makes what {waiting[0].label} needs"

    def start(self, task: Task) -> None:
        needed = {path: self.files[path] for path in task.needs}
        arguments = (needed, *task.arguments) if needed else task.arguments
        name = f"{task.function.__module__}.{task.function.__qualname__}"
        sources = {path: digest(content) for path, content in needed.items()}
        key = self.cache.key(name, task.arguments, sources) if self.cache.folder else ""
        if (kept := self.cache.get(key)) is not None:
            self.files.update(kept)
            self.total -= 1
        elif self.workers == 1:
            self.collect(task, key, lambda: task.function(*arguments))
        else:
            self.pool = self.pool or _start_pool(self.workers)
            # The pool would pickle in a thread of its own, while this one still fills cached properties.
            self.running[self.pool.submit(_call, pickle.dumps((task.function, arguments)))] = task, key

    def collect(self, task: Task, key: str, result: Callable[[], Files]) -> None:
        try:
            made = result()
        except InputError as fault:
            self.problems.extend(fault.diagnostics)
        else:
            self.files.update(made)
            self.cache.put(key, made)
        self.done += 1
        self.progress(self.done, self.total, task.label)


def _call(pickled: bytes) -> Files:
    function, arguments = pickle.loads(pickled)
    made: Files = function(*arguments)
    return made


def _start_pool(workers: int) -> Executor:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    # Forking starts at once, but is only safe on Linux and without other threads.
    method = "fork" if sys.platform == "linux" and threading.active_count() == 1 else "spawn"
    return ProcessPoolExecutor(workers, multiprocessing.get_context(method), _prepare_worker)


def _prepare_worker() -> None:
    """Leaves Ctrl-C to the parent, and ends the worker if the parent is killed."""
    import multiprocessing

    def follow_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=follow_parent, daemon=True).start()
