"""Thinking goes on in a process of its own, since a thread would take turns with the window.

A job is a function and its arguments. It is pickled down a pipe, and its result is pickled back.
Where there is no process, the thread that would have waited for it does the job itself.
"""

import contextlib
import io
import logging
import os
import pickle
import subprocess
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache, partial
from queue import Empty, SimpleQueue
from typing import IO, TypeVar

from game.lab import processes
from game.rules.common.keeping import kept
from game.rules.common.setup import Setup
from game.rules.registry import rulesets
from game.ui.sweeping import sweep, trimming

log = logging.getLogger(__name__)

T = TypeVar("T")

_IDLE = 0.5
"""Seconds without a job, after which the process tidies up."""
_BROKEN = (OSError, EOFError, ValueError, pickle.UnpicklingError)


class Lost(Exception):
    """The process died on a job, and so did the next, or the window has closed."""


class Thinker:
    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._process: subprocess.Popen[bytes] | None = None
        self._greeted = False
        self._changing = threading.Lock()

    @contextlib.contextmanager
    def apart(self) -> Iterator[None]:
        """Has a process for as long as this lasts."""
        self._process, self._greeted = _start(), False
        try:
            yield
        finally:
            self._thread.shutdown(wait=False, cancel_futures=True)
            self._thread = ThreadPoolExecutor(max_workers=1)
            with self._changing:
                process, self._process = self._process, None
            if process:
                _end(process)

    def submit(self, job: Callable[..., T], *args: object) -> Future[T]:
        return self._thread.submit(self._do, partial(job, *args))

    def renew(self) -> None:
        """A fresh process takes over, if this one has worked. Nothing else frees all its memory."""
        self._thread.submit(self._renew)

    def _renew(self) -> None:
        with self._changing:
            if self._process and self._greeted:
                _end(self._process)
                self._process, self._greeted = _start(), False

    def _do(self, job: Callable[[], T]) -> T:
        for _ in range(2):
            if (process := self._process) is None:
                return job()
            try:
                result: list[T] = self._ask(process, job)
            except _BROKEN:
                self._replace(process)
            else:
                # It may have failed for want of something registered here. If not, it fails again.
                return result[0] if result else job()
        raise Lost

    def _ask(self, process: subprocess.Popen[bytes], job: Callable[[], T]) -> list[T]:
        assert process.stdin and process.stdout
        if not self._greeted:
            self._greeted = pickle.load(process.stdout)
        _send(process.stdin, _packed(job))
        result: list[T] = pickle.load(process.stdout)
        return result

    def _replace(self, dead: subprocess.Popen[bytes]) -> None:
        """One that never got as far as its greeting is not tried again."""
        with self._changing:
            if self._process is not dead:
                raise Lost
            log.warning("The computer's thinking process has stopped")
            _end(dead)
            self._process, self._greeted = _start() if self._greeted else None, False


thinker = Thinker()


def _start() -> subprocess.Popen[bytes] | None:
    try:
        return processes.start(__name__)
    except OSError:
        return None


def _end(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()
    for pipe in filter(None, (process.stdin, process.stdout)):
        with contextlib.suppress(OSError):
            pipe.close()


def _send(pipe: IO[bytes], message: object) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


# The other end


def serve() -> None:
    requests, results = processes.pipes()
    jobs = SimpleQueue[bytes]()
    rulesets()
    with trimming(), contextlib.suppress(OSError):
        _send(results, True)
        threading.Thread(target=_listen, args=[requests, jobs], daemon=True).start()
        while True:
            job = _next(jobs)
            try:
                result = [pickle.loads(job)()]
            except Exception:
                result = []
            _send(results, result)


def _next(jobs: SimpleQueue[bytes]) -> bytes:
    """While the player thinks, the window may need the memory that the last job used."""
    try:
        return jobs.get(timeout=_IDLE)
    except Empty:
        sweep()
        return jobs.get()


def _listen(pipe: IO[bytes], jobs: SimpleQueue[bytes]) -> None:
    """However the window ends, its pipe closes, and this process ends too, even in mid-thought."""
    with contextlib.suppress(*_BROKEN):
        while True:
            jobs.put(pickle.load(pipe))
    os._exit(0)


def _packed(job: Callable[[], object]) -> bytes:
    """A set-up holds caches, so it travels as the data that it is made from."""
    pickler = pickle.Pickler(packed := io.BytesIO())
    pickler.dispatch_table = {Setup: lambda setup: (_setup_from, (_data_of(setup),))}
    pickler.dump(job)
    return packed.getvalue()


@kept(1)
def _data_of(setup: Setup) -> bytes:
    return pickle.dumps((setup.ruleset.id, setup.scenario, setup.numbers))


@lru_cache(maxsize=1)
def _setup_from(data: bytes) -> Setup:
    ruleset, scenario, numbers = pickle.loads(data)
    return Setup(rulesets()[ruleset], scenario, numbers)
