"""The same games on a dask.distributed cluster.

Each of a dask worker's threads hands its games to a process of its own. So the threads do not wait
for each other's turn at the interpreter, and a game that kills its process takes no other with it.
"""

import contextlib
import logging
import pickle
import pkgutil
import queue
import threading
import time
import uuid
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import Any

from game.lab.edition import edition
from game.lab.games import Task, play_task
from game.lab.run import Replies
from game.lab.workers import GLANCE, Failed, Worker

PATIENCE = 10.0
"""Seconds to wait for the scheduler to answer."""
PATIENCE_FOR_WORKERS = 30.0
ROLL_CALL = 1.0
"""Seconds between counts of the workers, which may come and go."""

SAME_EVERYWHERE = "install the same Sandtable on the scheduler and on every worker"


class ClusterTrouble(Exception):
    """The run cannot go on there. The message says why."""


def play_on_cluster(address: str, tasks: Iterable[Task]) -> Replies:
    run, ours = uuid.uuid4().hex, edition()
    with _connected(address) as client:
        _check_installed(client)
        try:
            yield from _play(client, iter(tasks), run, ours)
        finally:
            with contextlib.suppress(Exception):
                if client.status == "running":
                    client.run(_dismiss, run, callback_timeout=PATIENCE)


@contextlib.contextmanager
def _connected(address: str) -> Iterator[Any]:
    try:
        import distributed
    except ImportError as lack:
        raise ClusterTrouble(
            "this needs the optional extra 'cluster' (dask.distributed). In Sandtable's folder,"
            ' run: pip install ".[cluster]"'
        ) from lack
    # It would log with tracebacks what is told here in a line.
    for name in list(logging.root.manager.loggerDict):
        if name.partition(".")[0] == "distributed":
            logging.getLogger(name).disabled = True
    connect: Any = distributed.Client
    try:
        client = connect(address, timeout=PATIENCE, set_as_default=False)
    except (ValueError, TypeError) as fault:
        raise ClusterTrouble(f"this is not an address such as tcp://HOST:8786 ({fault})") from fault
    except Exception as fault:
        raise ClusterTrouble(
            f"no scheduler answered within {PATIENCE:g} s. Start one with 'dask scheduler',"
            " and give the address that it prints"
        ) from fault
    try:
        yield client
    finally:
        with contextlib.suppress(Exception):
            client.close(timeout=PATIENCE)


def _check_installed(client: Any) -> None:
    """Asked by name, since a machine that lacks this module cannot even read a call to it."""
    with _naming_trouble():
        for run in (client.run_on_scheduler, client.run):
            run(pkgutil.resolve_name, f"{__name__}:PATIENCE")


def _play(client: Any, tasks: Iterator[Task], run: str, ours: str) -> Replies:
    out: dict[Any, Task] = {}
    done = queue.SimpleQueue[Any]()
    threads = _Threads(client)
    while True:
        # One is sent even to an empty cluster, for that is how an adaptive one knows to grow.
        for task in islice(tasks, max(2 * threads.count() + 1 - len(out), 0)):
            request = pickle.dumps((play_task, task))
            with _naming_trouble():
                future = client.submit(_play_there, run, ours, request, pure=False)
                future.add_done_callback(done.put)
            out[future] = task
        if not out:
            return
        try:
            future = done.get(timeout=GLANCE)
        except queue.Empty:
            continue
        yield out.pop(future), _result(future)


def _result(future: Any) -> Any:
    from distributed import KilledWorker

    with _naming_trouble():
        try:
            return pickle.loads(future.result(timeout=PATIENCE_FOR_WORKERS))
        except KilledWorker:
            return Failed("every dask worker that tried it died")
        finally:
            future.release()


@contextlib.contextmanager
def _naming_trouble() -> Iterator[None]:
    """Dask tells of a lost scheduler with many kinds of exception."""
    try:
        yield
    except ClusterTrouble:
        raise
    except ImportError as fault:
        raise ClusterTrouble(f"{fault}; {SAME_EVERYWHERE}") from fault
    except Exception as fault:
        raise ClusterTrouble(f"contact was lost ({type(fault).__name__})") from fault


class _Threads:
    """How many games the cluster can play at once."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._count = 0
        self._next_call = self._last_seen = time.monotonic()

    def count(self) -> int:
        if (now := time.monotonic()) < self._next_call:
            return self._count
        self._next_call = now + ROLL_CALL
        with _naming_trouble():
            self._count = sum(self._client.nthreads(callback_timeout=PATIENCE).values())
        if self._count:
            self._last_seen = now
        elif now - self._last_seen > PATIENCE_FOR_WORKERS:
            raise ClusterTrouble(
                f"it has had no workers for {PATIENCE_FOR_WORKERS:g} s."
                " Start some with 'dask worker ADDRESS'"
            )
        return self._count


# What follows runs on the dask workers.

_players: dict[int, tuple[str, Worker]] = {}
"""By thread: the run that it last played for, and its process."""


def _play_there(run: str, wanted: str, request: bytes) -> bytes:
    last_run, worker = _players.get(thread := threading.get_ident(), ("", Worker()))
    if last_run != run:
        # A new process loads the code as it is now, and a user's own player with it.
        worker.dismiss()
        if edition() != wanted:
            raise ClusterTrouble(f"a worker has other rules or players; {SAME_EVERYWHERE}")
        _players[thread] = (run, worker := Worker())
    return worker.ask(request)


def _dismiss(run: str) -> None:
    for last_run, worker in list(_players.values()):
        if last_run == run:
            worker.dismiss()
