"""Work shared out among processes, any of which may die without harm to the rest.

A process pool will not do. It cannot say which task killed a process, it fails all the others with
it, it cannot be stopped in mid-game, and it runs the calling script again in each process.
"""

import contextlib
import os
import pickle
import queue
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Generator, Iterable
from concurrent import futures
from itertools import islice
from typing import NamedTuple, TypeVar

from game.lab import processes

T = TypeVar("T")
R = TypeVar("R")

GLANCE = 0.1
"""Seconds between looks at whether to stop."""


class Failed(NamedTuple):
    cause: str


def cores() -> int:
    """Those that this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def attempt(work: Callable[[T], R], task: T) -> R | Failed:
    try:
        return work(task)
    except (Exception, SystemExit) as fault:
        if os.environ.get("SANDTABLE_DEBUG"):
            sys.excepthook(type(fault), fault, fault.__traceback__)
        return Failed(f"{type(fault).__name__}: {fault}")


def spread(
    work: Callable[[T], R], tasks: Iterable[T], jobs: int, stop: threading.Event | None = None
) -> Generator[tuple[T, R | Failed], None, None]:
    """Each task with its result, as it finishes. Only a few tasks are drawn ahead."""
    workers = [Worker() for _ in range(jobs)]
    idle = queue.SimpleQueue[Worker]()
    for worker in workers:
        idle.put(worker)

    def ask(request: bytes) -> bytes:
        worker = idle.get()
        try:
            return worker.ask(request)
        finally:
            idle.put(worker)

    waiting, threads = iter(tasks), futures.ThreadPoolExecutor(jobs)
    out: dict[futures.Future[bytes], T] = {}
    try:
        while not (stop and stop.is_set()):
            for task in islice(waiting, 2 * jobs - len(out)):
                out[threads.submit(ask, pickle.dumps((work, task)))] = task
            if not out:
                break
            for future in futures.wait(out, GLANCE, futures.FIRST_COMPLETED).done:
                yield out.pop(future), pickle.loads(future.result())
    finally:
        for worker in workers:
            worker.dismiss()
        threads.shutdown(cancel_futures=True)


class Worker:
    """One process, started when it is first needed and again whenever it has died."""

    def __init__(self) -> None:
        self._process: subprocess.Popen[bytes] | None = None
        self._dismissed = False
        self._asking, self._changing = threading.Lock(), threading.Lock()

    def ask(self, request: bytes) -> bytes:
        """From a pickled (work, task) to its pickled result."""
        with self._asking:
            with self._changing:
                if self._dismissed:
                    return pickle.dumps(Failed("it was called off"))
                process = self._process = self._process or processes.start(__name__)
            assert process.stdin and process.stdout
            try:
                pickle.dump(request, process.stdin)
                process.stdin.flush()
                return bytes(pickle.load(process.stdout))
            except (OSError, EOFError, pickle.UnpicklingError):
                return pickle.dumps(Failed(f"its process died ({_death(self._bury())})"))

    def dismiss(self) -> None:
        """Ends it at once, from any thread."""
        with self._changing:
            self._dismissed = True
            if self._process:
                self._process.kill()
        with self._asking:
            self._bury()

    def _bury(self) -> int:
        with self._changing:
            process, self._process = self._process, None
        if process is None:
            return 0
        # With its pipes closed, one that is still alive has nothing left to do.
        with contextlib.suppress(OSError), process:
            pass
        return process.wait()


def _death(code: int) -> str:
    with contextlib.suppress(ValueError):
        return signal.Signals(-code).name
    return f"exit code {code}"


def serve() -> None:
    """A worker's whole life. It ends when its parent does, however that happens."""
    requests, replies = processes.pipes()
    with contextlib.suppress(EOFError, OSError), requests, replies:
        while True:
            result = attempt(_carry_out, pickle.load(requests))
            sys.stdout.flush()
            pickle.dump(pickle.dumps(result), replies)
            replies.flush()


def _carry_out(request: bytes) -> object:
    work, task = pickle.loads(request)
    return work(task)
