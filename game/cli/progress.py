"""How far a run has got: a bar on a terminal, and in a log a line for each tenth."""

import contextlib
import sys
from collections.abc import Callable, Iterator

from game.cli.output import tell


@contextlib.contextmanager
def progress(done: int, games: int) -> Iterator[Callable[[], None]]:
    """Gives what is to be called as each game ends."""
    if sys.stderr and sys.stderr.isatty():
        with _bar(done, games) as advance:
            yield advance
        return

    def count() -> None:
        nonlocal done
        done += 1
        if done * 10 // games > (done - 1) * 10 // games:
            tell(f"Played {done} of {games}")

    yield count


@contextlib.contextmanager
def _bar(done: int, games: int) -> Iterator[Callable[[], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

    with Progress(
        "Played {task.completed} of {task.total}",
        BarColumn(),
        TimeElapsedColumn(),
        "gone,",
        TimeRemainingColumn(),
        "left",
        console=Console(stderr=True),
        refresh_per_second=4,
        speed_estimate_period=600,
        redirect_stdout=False,
    ) as bar:
        task = bar.add_task("", total=games, completed=done)
        yield lambda: bar.advance(task)
