"""Benchmarks. Each row runs beside a baseline: docs/performance.md."""

import importlib
import time
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from game.lab.workers import Failed, spread

T = TypeVar("T")
R = TypeVar("R")

SCENARIO = "dockside"


class Row(NamedTuple):
    name: str
    value: float
    unit: str
    baseline: float
    baseline_name: str

    @property
    def ratio(self) -> float:
        """The value over its baseline."""
        return self.value / self.baseline


class Unmeasured(Exception):
    """Why a row cannot be trusted, or cannot be had."""


def rows_of(parts: Sequence[str]) -> Iterator[Row]:
    """From these modules. Each of several has a process, so that none inherits another's heap."""
    for part in parts:
        yield from _rows(part) if len(parts) == 1 else in_a_fresh_process(_rows, part)


def _rows(part: str) -> list[Row]:
    return list(importlib.import_module(part).rows())


def in_a_fresh_process(work: Callable[[T], R], task: T) -> R:
    [(_, result)] = spread(work, [task], jobs=1)
    if isinstance(result, Failed):
        raise Unmeasured(result.cause.removeprefix(f"{Unmeasured.__name__}: "))
    return result


def milliseconds(work: Callable[..., object], *args: object) -> float:
    started = time.perf_counter()
    work(*args)
    return (time.perf_counter() - started) * 1000


def agree(name: str, ours: ArrayLike, baseline: ArrayLike, within: float) -> None:
    """A quick wrong answer is worth nothing, so it stops the benchmark."""
    if not np.allclose(ours, baseline, rtol=0, atol=within):
        worst = np.nanmax(np.abs(np.subtract(ours, baseline)))
        raise Unmeasured(f"{name}: {worst:.3g} from the baseline, past {within:.3g}")
